"""The rewrites of each operator, with the plainest first."""

from collections.abc import Callable
from functools import partial

from padspec.audit.repair import pads, resampling, windows
from padspec.audit.repair.builder import Original, Tensor

Rewrite = Callable[[Original], list[Tensor]]


def _each_way(rewrite: Callable[..., list[Tensor]]) -> list[Rewrite]:
    return [partial(rewrite, way=way) for way in (pads.as_one_pad, pads.as_concat, pads.as_gather)]


_PAD = [pads.plain_pad, *_each_way(pads.pad_and_slice)]
_CONVOLUTION = [windows.explicit_pads, *_each_way(windows.pad_then_window)]
_POOL = [*_CONVOLUTION, *_each_way(windows.pool_as_slices)]
_RESIZE: list[Rewrite] = [resampling.resize_as_copies, resampling.resize_as_gather]

REWRITES: dict[str, list[Rewrite]] = {
    "AveragePool": _POOL,
    "CenterCropPad": _PAD,
    "Col2Im": [windows.fold_then_slice],
    "Conv": _CONVOLUTION,
    "ConvInteger": _CONVOLUTION,
    "ConvTranspose": [windows.transposed_with_explicit_pads, *_each_way(windows.transposed_then_slice)],
    "DFT": _each_way(resampling.pad_then_dft),
    "GridSample": [resampling.grid_sample_as_gather],
    "LpPool": [*_CONVOLUTION, *_each_way(windows.norm_as_average)],
    "MaxPool": _POOL,
    "Pad": _PAD,
    "QLinearConv": _CONVOLUTION,
    "Resize": _RESIZE,
    "STFT": [resampling.stft_as_conv],
    "Upsample": _RESIZE,
}
