"""Ways to write a pad. Each takes widths that are constants or that the graph computes, and holds at every size."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from padspec.audit.repair.builder import DoesNotApply, Original, Tensor, require

END = 2**63 - 1  # A Slice that ends here stops at the end of its axis.
_MOST_COPIES = 3  # of a whole input, which wrap repeats to do without its shape


@dataclass(frozen=True)
class Widening:
    """A pad of `x`: `before` and `after` have a width for each of `axes`. The fill is zero if it is None."""

    x: Tensor
    rank: int
    axes: list[int]
    before: Tensor
    after: Tensor
    mode: str = "constant"
    fill: Tensor | None = None

    def by_axis(self) -> list[tuple[int, Tensor, Tensor]]:
        """Return each axis that may be padded, with its two widths."""
        every = [(axis, self.before[[k]], self.after[[k]]) for k, axis in enumerate(self.axes)]
        return [(axis, before, after) for axis, before, after in every if not (before.is_all(0) and after.is_all(0))]


Way = Callable[[Widening], Tensor]


def read_pad(node: Original) -> Widening:
    """Return what a Pad or a CenterCropPad asks for, with axes counted from 0 and no fill that goes unused."""
    builder, rank = node.builder, node.rank
    given_axes = node.known(3).tolist() if node.optional(3) else node.attributes.get("axes", range(rank))
    axes = [axis % rank for axis in given_axes]
    if node.kind == "CenterCropPad":
        total = node.input(1).cast(np.int64) - node.x.shape()[axes]
        before = total.at_least(0) // 2 - (-total).at_least(0) // 2
        return Widening(node.x, rank, axes, before, total - before)
    mode, count = node.attributes.get("mode", "constant"), len(axes)
    if builder.opset >= 11:
        widths, fill = node.input(1), node.optional(2)
    else:
        widths = builder.constant(node.attributes["pads"])
        fill = builder.constant(node.attributes.get("value", 0), node.x.dtype)
    fill = fill.reshape([]) if fill and mode == "constant" else None
    return Widening(node.x, rank, axes, widths[range(count)], widths[range(count, 2 * count)], mode, fill)


def as_one_pad(pad: Widening) -> Tensor:
    """Write a Pad node that has a pair of widths for every axis."""
    builder, count = pad.x.builder, len(pad.axes)
    if pad.before.is_all(0) and pad.after.is_all(0):
        return pad.x
    widths = builder.concat([pad.before, pad.after])
    if pad.axes != list(range(pad.rank)):
        places = {axis: k for k, axis in enumerate(pad.axes)}
        order = [
            places[axis] + side if axis in places else 2 * count for side in (0, count) for axis in range(pad.rank)
        ]
        widths = builder.concat([widths, builder.constant([0])])[order]
    if builder.opset >= 11:
        return builder.op("Pad", pad.x, widths, *filter(None, [pad.fill]), mode=pad.mode)
    value = np.zeros(()) if pad.fill is None else pad.fill.known
    if widths.known is None or value is None or pad.x.dtype.kind != "f":
        raise DoesNotApply
    return builder.op("Pad", pad.x, pads=widths.known.tolist(), mode=pad.mode, value=float(value))


def as_concat(pad: Widening) -> Tensor:
    """Join blocks to the ends of each axis. No runtime merges these into a neighbour. No width may be negative."""
    x = pad.x
    for axis, before, after in pad.by_axis():
        if pad.mode == "constant":
            ends = [_filled(x, pad, axis, width) for width in (before, after)]
        else:
            ends = [
                _copied(x, pad.mode, axis, before, is_after=False),
                _copied(x, pad.mode, axis, after, is_after=True),
            ]
        x = x.builder.concat([*ends[0], x, *ends[1]], axis)
    return x


def _filled(x: Tensor, pad: Widening, axis: int, width: Tensor) -> list[Tensor]:
    """Return a block of the fill that has the shape of `x`, but `width` cells along one axis."""
    if width.is_all(0):
        return []
    builder = x.builder
    shape = builder.concat([x.shape(), width])[[pad.rank if other == axis else other for other in range(pad.rank)]]
    return [builder.op("Expand", pad.fill or builder.constant("" if x.dtype.kind == "O" else 0, x.dtype), shape)]


def _copied(x: Tensor, mode: str, axis: int, width: Tensor, is_after: bool) -> list[Tensor]:
    """Return the slices of `x` that go at one end of an axis."""
    if width.known is None:
        raise DoesNotApply
    builder, count = x.builder, width.known.item()

    def cell(index: int) -> Tensor:
        return builder.slice(x, [axis], [index], [index + 1 or END])

    if count == 0:
        return []
    if mode == "edge":
        return [cell(-1 if is_after else 0)] * count
    if mode == "wrap":
        return [_wrapped(x, axis, count, is_after)]
    if count == 1 or builder.opset < 10:
        return [cell(-2 - k if is_after else count - k) for k in range(count)]
    return [builder.slice(x, [axis], [-2 if is_after else count], [-2 - count if is_after else 0], step=-1)]


def _wrapped(x: Tensor, axis: int, count: int, is_after: bool) -> Tensor:
    """Return the cells that wrap adds at one end. An axis of fewer than `count` cells goes round more than once."""
    builder = x.builder
    if count > _MOST_COPIES:  # Repeat only the cells that are needed. tract does not stop a Slice at the axis's end.
        n = x.shape()[[axis]]
        starts, ends = (builder.constant([0]), n.at_most(count)) if is_after else ((n - count).at_least(0), n)
        x = builder.slice(x, [axis], starts, ends)
    repeated = builder.concat([x] * count, axis)
    return (
        builder.slice(repeated, [axis], [0], [count]) if is_after else builder.slice(repeated, [axis], [-count], [END])
    )


def as_gather(pad: Widening) -> Tensor:
    """Copy cells by indices that are computed from the length of each axis. No width may be negative."""
    require(pad.mode != "constant")
    x, builder = pad.x, pad.x.builder
    for axis, before, after in pad.by_axis():
        # tract treats an int64 that comes from a shape as a symbol, and cannot multiply a tensor by it.
        n, start = x.shape()[[axis]].cast(np.int32), before.cast(np.int32)
        places = builder.count_to(x.shape()[[axis]] + before + after).cast(np.int32) - start
        if pad.mode == "edge":
            indices = places.at_least(0).at_most(n - 1)
        elif pad.mode == "reflect":
            indices = n - 1 - abs(n - 1 - abs(places))
        else:
            indices = (places + n * start) % n
        x = builder.op("Gather", x, indices, axis=axis)
    return x


def cropping_apart(pad: Widening, way: Way) -> Tensor:
    """Write negative widths as a Slice, and the others in the given way.

    A copying mode crops first, since it does not copy what is cropped. A fill is added first, since a crop may pass
    the far end of the input.
    """
    grown = replace(pad, before=pad.before.at_least(0), after=pad.after.at_least(0))
    cuts = grown.before - pad.before, grown.after - pad.after
    if pad.mode == "constant":
        return cropped(way(grown), pad.axes, *cuts)
    return way(replace(grown, x=cropped(pad.x, pad.axes, *cuts)))


def cropped(x: Tensor, axes: list[int], before: Tensor, after: Tensor) -> Tensor:
    """Leave out cells at the two ends of each of `axes`."""
    if before.is_all(0) and after.is_all(0):
        return x
    if after.known is None:
        return x.builder.slice(x, axes, before, x.shape()[axes] - after)
    return x.builder.slice(x, axes, before, np.where(after.known, -after.known, END))


def plain_pad(node: Original) -> list[Tensor]:
    """Write the same pad with no `axes`, a scalar fill or none, and its widths as one constant if they are known."""
    is_plain = node.kind == "Pad" and not any(node.inputs[2:])
    require(not is_plain or node.input(1).known is not None)
    return [as_one_pad(read_pad(node))]


def pad_and_slice(node: Original, way: Way) -> list[Tensor]:
    return [cropping_apart(read_pad(node), way)]
