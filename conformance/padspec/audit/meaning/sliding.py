"""Where the windows of a convolution or a pool lie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from padspec.audit.meaning.pads import padded
from padspec.audit.meaning.request import NodeRequest, Undecided
from padspec.definitions import Invalid, windows
from padspec.dtypes import Array
from padspec.operators import Pair, Window

Tap = tuple[int, ...]


@dataclass(frozen=True)
class Sliding:
    """A window with its widths and its number of positions along each spatial axis."""

    window: Window
    widths: list[Pair]
    counts: list[int]

    def taps(self) -> Iterator[tuple[Tap, tuple[slice, ...]]]:
        """Yield each cell of the kernel, with the slices of the padded tensor that it visits."""
        for tap in np.ndindex(*self.window.kernel):
            axes = zip(tap, self.window.dilation, self.window.stride, self.counts, strict=True)
            visited = [
                slice(k * dilation, k * dilation + count * stride, stride) for k, dilation, stride, count in axes
            ]
            yield tap, (slice(None), slice(None), *visited)

    def reaches(self) -> list[int]:
        """Return how many cells the windows cover along each axis, from the first one's start to the last one's end."""
        axes = zip(self.counts, self.window.stride, windows.spans(self.window), strict=True)
        return [(count - 1) * stride + span for count, stride, span in axes]

    def cells(self, x: Array, fill: float = 0, beyond: float | None = None) -> Iterator[tuple[Tap, Array]]:
        """Yield each cell of the kernel with what it sees at every position.

        The padding holds `fill`. Cells past the padding, which only ceil mode reaches, hold `beyond` if it is given.
        """
        x = padded(x, self.widths, fill)
        overhangs = [(0, max(reach - n, 0)) for reach, n in zip(self.reaches(), x.shape[2:], strict=True)]
        if np.any(overhangs):
            x = padded(x, overhangs, fill if beyond is None else beyond)
        for tap, visited in self.taps():
            yield tap, x[visited]


def read_window(request: NodeRequest, kernel: Sequence[int]) -> Window:
    """Return the window that a node's attributes describe."""
    rank = len(kernel)
    if min(kernel, default=0) < 1 or list(request.attributes.get("kernel_shape", kernel)) != list(kernel):
        raise Invalid(f"the kernel cannot have the shape {list(kernel)}")
    strides, dilations = request.ints("strides", rank, 1), request.ints("dilations", rank, 1)
    pads = request.ints("pads", 2 * rank, 0)
    rule = request.choice("auto_pad", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
    if rule == "NOTSET":
        return Window(tuple(kernel), tuple(zip(pads[:rank], pads[rank:], strict=True)), strides, dilations)
    if any(pads):
        raise Invalid("pads cannot be used together with auto_pad")
    if rule == "VALID":
        return Window(tuple(kernel), "valid", strides, dilations)
    return Window(tuple(kernel), "same" if rule == "SAME_UPPER" else "same_lower", strides, dilations)


def slide(request: NodeRequest, kernel: Sequence[int], lengths: Sequence[int], keeps_last: bool = False) -> Sliding:
    """Place a node's windows on spatial axes of these lengths.

    `keeps_last` keeps a last window of ceil mode that starts past the input.
    """
    window = read_window(request, kernel)
    if len(lengths) != len(kernel) or 0 in lengths:
        raise Invalid(f"a kernel of {list(kernel)} does not suit spatial axes of {list(lengths)}")
    # With auto_pad, the text's formulas for ceil mode and for floor mode give the same lengths.
    rounds_up = request.attributes.get("ceil_mode", 0) and not isinstance(window.padding, str)
    widths, counts = [], []
    for axis, (n, span, stride) in enumerate(zip(lengths, windows.spans(window), window.stride, strict=True)):
        before, after = windows.widths(window, axis, n)
        room = n + before + after - span
        last = -(-room // stride) if rounds_up else room // stride
        if last < 0:
            raise Invalid(f"a window of {span} cells does not fit an axis of length {n} and its padding")
        if window.padding in ("same", "same_lower") and room % stride > 1:
            raise Undecided("SAME does not say where its windows start when they leave two or more cells over")
        if rounds_up and not keeps_last and last * stride >= before + n:
            last -= 1
        widths.append((before, after))
        counts.append(last + 1)
    return Sliding(window, widths, counts)
