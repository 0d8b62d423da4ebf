"""Which ONNX operators read past a border, and the definition of each."""

from collections.abc import Callable

import numpy as np
import onnx

from padspec.audit.meaning import convolutions, pads, pools, resize, sampling, spectra
from padspec.audit.meaning.request import NodeRequest, attributes
from padspec.dtypes import Array

Definition = Callable[[NodeRequest], list[Array]]

# These stay inside their input unless one of PADDING_ATTRIBUTES says otherwise.
WINDOWS: dict[str, Definition] = {
    "AveragePool": pools.average_pool,
    "Col2Im": convolutions.col2im,
    "Conv": convolutions.conv,
    "ConvInteger": convolutions.conv_integer,
    "ConvTranspose": convolutions.conv_transpose,
    "LpPool": pools.lp_pool,
    "MaxPool": pools.max_pool,
    "MaxUnpool": pools.max_unpool,
    "QLinearConv": convolutions.qlinear_conv,
}
PADDING_ATTRIBUTES = ("pads", "auto_pad", "ceil_mode", "output_padding", "output_shape")

DEFINITIONS: dict[str, Definition] = {
    **WINDOWS,
    "CausalConvWithState": convolutions.causal_conv_with_state,
    "CenterCropPad": pads.center_crop_pad,
    "DeformConv": convolutions.deform_conv,
    "DFT": spectra.dft,
    "GridSample": sampling.grid_sample,
    "LRN": pools.lrn,
    "Pad": pads.pad,
    "Resize": resize.resize,
    "RoiAlign": sampling.roi_align,
    "STFT": spectra.stft,
    "Upsample": resize.upsample,
}


def reads_past_border(node: onnx.NodeProto) -> bool:
    """Tell whether a node's answer can depend on cells beyond a border of its input, or on where it is cut off."""
    if node.domain not in ("", "ai.onnx") or node.op_type not in DEFINITIONS:
        return False
    if node.op_type == "DFT":
        return any(node.input[1:2])  # Only dft_length pads the signal.
    if node.op_type not in WINDOWS:
        return True
    if any(attribute.ref_attr_name and attribute.name in PADDING_ATTRIBUTES for attribute in node.attribute):
        return True
    written = attributes(node)
    if written.pop("auto_pad", "").startswith("SAME"):
        return True
    return any(np.any(written.get(name, 0)) for name in PADDING_ATTRIBUTES)


def answer(node: onnx.NodeProto, opset: int, inputs: list[Array | None]) -> list[Array]:
    """Return the outputs that ONNX's text gives a node on these inputs. An input that is left out is None.

    Raises `Invalid` if the text forbids the request, and `Undecided` if it leaves the answer open.
    """
    count = 1 + max(k for k, name in enumerate(node.output) if name)
    with np.errstate(all="ignore"):  # Infinities and NaNs are answers like any other.
        return DEFINITIONS[node.op_type](NodeRequest(attributes(node), opset, inputs, count))[:count]
