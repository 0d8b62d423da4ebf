"""Ways to write a convolution or a pool so that the runtime has less padding to work out, or none."""

from dataclasses import dataclass, replace

import numpy as np

from padspec.audit.meaning.pools import DROPS_LAST_WINDOW_FROM
from padspec.audit.repair.builder import DoesNotApply, Original, Tensor, require
from padspec.audit.repair.pads import END, Way, Widening, cropped
from padspec.dtypes import Array

UNPADDED = {"pads": None, "auto_pad": None, "ceil_mode": None, "count_include_pad": None}


@dataclass(frozen=True)
class Geometry:
    """A node's window. Each array has a number for each spatial axis, and the widths are those of `pads`."""

    kernel: Array
    strides: Array
    dilations: Array
    before: Array
    after: Array
    auto_pad: str

    @property
    def spans(self) -> Array:
        return np.asarray((self.kernel - 1) * self.dilations + 1)

    @property
    def axes(self) -> list[int]:
        return list(range(2, 2 + len(self.kernel)))

    @property
    def is_same(self) -> bool:
        return self.auto_pad.startswith("SAME")

    def split(self, total: Tensor) -> tuple[Tensor, Tensor]:
        """Share cells between the two ends. An odd one goes after only for SAME_UPPER."""
        half = total // 2
        return (half, total - half) if self.auto_pad == "SAME_UPPER" else (total - half, half)


def read_geometry(node: Original) -> Geometry:
    rank, given = node.rank - 2, node.attributes
    kernel = given.get("kernel_shape") or node.known(3 if node.kind == "QLinearConv" else 1).shape[2:]
    strides, dilations = (np.array(given.get(name) or [1] * rank) for name in ("strides", "dilations"))
    before, after = np.reshape(given.get("pads") or [0] * 2 * rank, (2, rank))
    return Geometry(np.array(kernel), strides, dilations, before, after, given.get("auto_pad", "NOTSET"))


def _widths(node: Original, window: Geometry) -> tuple[Tensor, Tensor]:
    """Return the widths that `pads` or `auto_pad` asks for. With a stride, those of SAME follow the input's shape."""
    if not window.is_same:
        return node.builder.constant(window.before), node.builder.constant(window.after)
    total = node.builder.constant(window.spans - 1)
    if ((window.strides > 1) & (window.spans > 1)).any():
        total = total - (node.x.shape()[window.axes] - 1) % window.strides
    return window.split(total.at_least(0) if (window.strides > window.spans).any() else total)


def _overhang(node: Original, window: Geometry) -> Array:
    """Return the widths that, added after the padding, give floor mode the windows of ceil mode at every size."""
    if not node.attributes.get("ceil_mode") or window.auto_pad != "NOTSET":
        return np.zeros_like(window.strides)
    # No window fits that starts further on than one cell before the end of the input, or else of its padding.
    fitting = window.spans - 1 - window.after
    if node.builder.opset < DROPS_LAST_WINDOW_FROM and node.kind == "LpPool":
        return window.strides - 1
    if node.builder.opset < DROPS_LAST_WINDOW_FROM and node.attributes.get("count_include_pad"):
        fitting = window.spans - 1
    require((fitting >= 0).all())
    return np.asarray(np.minimum(window.strides - 1, fitting))


def _as_attribute(before: Tensor, after: Tensor) -> list[int]:
    if before.known is None or after.known is None:
        raise DoesNotApply
    return [*before.known.tolist(), *after.known.tolist()]


def explicit_pads(node: Original) -> list[Tensor]:
    """Write SAME and ceil mode as `pads`."""
    window = read_geometry(node)
    require(window.is_same or node.attributes.get("ceil_mode"))
    (before, after), overhang = _widths(node, window), _overhang(node, window)
    require(not (overhang.any() and node.attributes.get("count_include_pad")))
    return node.again(node.inputs, pads=_as_attribute(before, after + overhang), auto_pad=None, ceil_mode=None)


def _padding(node: Original, window: Geometry) -> Widening:
    """Return the pad after which the node needs none. Its fill is one that changes no window's answer."""
    before, after = _widths(node, window)
    fill, dtype = None, node.x.dtype
    if node.kind == "MaxPool":
        fill = node.builder.constant(np.iinfo(dtype).min if dtype.kind in "iu" else -np.inf, dtype)
    elif node.kind in ("ConvInteger", "QLinearConv") and node.optional(2):
        fill = node.input(2).reshape([])
    return Widening(node.x, node.rank, window.axes, before, after + _overhang(node, window), fill=fill)


def pad_then_window(node: Original, way: Way) -> list[Tensor]:
    """Pad the input first, and give the node no padding of its own."""
    window = read_geometry(node)
    pad = _padding(node, window)
    padded = way(pad)
    y, *indices = node.again([padded, *node.inputs[1:]], **UNPADDED, storage_order=None)
    if node.kind == "AveragePool" and (counted := _counted_cells(node, window, way)):
        return [y / node.again([counted], **UNPADDED)[0]]
    return [y, *[_indices_without_padding(node, flat, padded, pad) for flat in indices]]


def _counted_cells(node: Original, window: Geometry, way: Way) -> Tensor | None:
    """Return one padded channel with 1 in each cell that an average counts, or None if it counts them all."""
    builder, pad = node.builder, _padding(node, window)
    lengths = node.x.shape()[window.axes]
    if node.attributes.get("count_include_pad"):
        overhang = builder.constant(_overhang(node, window))
        if overhang.is_all(0):
            return None
        lengths = lengths + (window.before + window.after)
        pad = replace(pad, before=overhang * 0, after=overhang)
    ones = builder.op("Expand", builder.constant(1, node.x.dtype), builder.concat([builder.constant([1, 1]), lengths]))
    return way(replace(pad, x=ones))


def _indices_without_padding(node: Original, flat: Tensor, padded: Tensor, pad: Widening) -> Tensor:
    """Turn row-major indices into the padded tensor into indices into the node's own input, in its storage order."""
    lengths, padded_lengths = node.x.shape(), padded.shape()
    places = {}
    for k, axis in reversed(list(enumerate(pad.axes))):
        places[axis] = flat % padded_lengths[[axis]] - pad.before[[k]]
        flat = flat // padded_lengths[[axis]]
    for axis in sorted(places, reverse=bool(node.attributes.get("storage_order"))):
        flat = flat * lengths[[axis]] + places[axis]
    return flat


def pool_as_slices(node: Original, way: Way) -> list[Tensor]:
    """Pad the input, and then combine one strided slice for each cell of the kernel, an axis at a time."""
    require(node.output_count == 1)
    builder, window = node.builder, read_geometry(node)

    def pooled(x: Tensor) -> Tensor:
        for axis, span, dilation, stride in zip(
            window.axes, window.spans, window.dilations, window.strides, strict=True
        ):
            taps = [builder.slice(x, [axis], [k], [k + 1 - span or END], stride) for k in range(0, span, dilation)]
            x = builder.op("Max" if node.kind == "MaxPool" else "Sum", *taps) if len(taps) > 1 else taps[0]
        return x

    padded = way(_padding(node, window))
    if node.kind == "MaxPool":
        return [pooled(padded)]
    counted = _counted_cells(node, window, way)
    return [pooled(padded) / (pooled(counted) if counted else window.kernel.prod())]


def norm_as_average(node: Original, way: Way) -> list[Tensor]:
    """Write an LpPool as the root of a sum of powers, which is an unpadded average times the size of the kernel."""
    builder, window, p = node.builder, read_geometry(node), node.attributes.get("p", 2)
    require(builder.opset >= 19 or "dilations" not in node.attributes)
    powers = builder.op("Pow", abs(way(_padding(node, window))), builder.constant(p, node.x.dtype))
    [means] = replace(node, kind="AveragePool").again([powers], **UNPADDED, p=None)
    return [builder.op("Pow", means * window.kernel.prod(), builder.constant(1 / p, node.x.dtype))]


def _cuts(node: Original, window: Geometry) -> tuple[Tensor, Tensor]:
    """Return how many cells each end of a whole transposed convolution loses. A negative count adds zeros."""
    builder = node.builder
    extra = np.array(node.attributes.get("output_padding") or np.zeros_like(window.strides))
    if "output_shape" in node.attributes:
        last_starts = (node.x.shape()[window.axes] - 1) * window.strides
        total = last_starts + (window.spans + extra - node.attributes["output_shape"])
    elif window.is_same:
        total = builder.constant(window.spans + extra - window.strides)
    else:
        return builder.constant(window.before), builder.constant(window.after - extra)
    before, _ = window.split(total.at_least(0))
    return before, total - before - extra


def transposed_with_explicit_pads(node: Original) -> list[Tensor]:
    """Write SAME as `pads` and `output_padding`."""
    window = read_geometry(node)
    require(window.is_same)
    before, after = _cuts(node, window)
    pads = _as_attribute(before, after.at_least(0))
    extra = _as_attribute(before, (-after).at_least(0))[len(window.axes) :]
    return node.again(node.inputs, pads=pads, output_padding=extra, auto_pad=None)


def transposed_then_slice(node: Original, way: Way) -> list[Tensor]:
    """Write the whole transposed convolution, cut its ends off, and then add the bias."""
    window = read_geometry(node)
    before, after = _cuts(node, window)
    [whole] = node.again(node.inputs[:2], **UNPADDED, output_padding=None, output_shape=None)
    # The text decides an output that passes the last kernel by its output_padding and one more cell, at most.
    most = np.add(node.attributes.get("output_padding") or 0 * window.strides, 1)
    zeros = node.builder.constant(most) if after.known is None else (-after).at_least(0)
    grown = way(Widening(whole, node.rank, window.axes, zeros * 0, zeros))
    y = cropped(grown, window.axes, before, after + zeros)
    return [y + node.input(2).reshape([-1] + [1] * len(window.axes)) if node.optional(2) else y]


def fold_then_slice(node: Original) -> list[Tensor]:
    """Write a Col2Im as one whose image includes the padding, and cut the padding off."""
    require("pads" in node.attributes)
    before, after = np.reshape(node.attributes["pads"], (2, -1))
    [whole] = node.again([node.x, node.input(1) + (before + after), node.input(2)], pads=None)
    axes = list(range(2, 2 + len(before)))
    return [cropped(whole, axes, node.builder.constant(before), node.builder.constant(after))]
