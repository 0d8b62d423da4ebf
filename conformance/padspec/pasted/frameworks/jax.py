"""JAX's signatures, and what their arguments mean."""

from padspec.errors import Mistake
from padspec.operators import DataFormat, InteriorPad
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, ListDtypes, rows_of
from padspec.pasted.frameworks import numpy, scipy
from padspec.pasted.steps import Sliding, Weights
from padspec.pasted.values import Tensor

_LISTS = ListDtypes("int32", "float32")
_NARROWED = {"int64": "int32", "uint64": "uint32", "float64": "float32", "complex128": "complex64"}
_RULES = {"valid": "valid", "same": "same", "same_lower": "same_lower"}
_SAMPLING_MODES = {"constant": "constant", "nearest": "edge", "mirror": "reflect", "reflect": "symmetric"}
_SAMPLING_MODES["wrap"] = "wrap"


def _input(given: Arguments) -> Tensor:
    """Return the input. By default JAX narrows 64 bits to 32, and --dtype is the way to say otherwise."""
    x = given.input(_LISTS)
    return x if given.dtype_option else x.converted(_NARROWED.get(x.dtype, x.dtype))


def _interior_pad(given: Arguments) -> Tensor:
    x, config = _input(given), rows_of(given.value("padding_config"), "padding_config", 3)
    pads, gaps = [row[:2] for row in config], [row[2] for row in config]
    x.require([2 if gap else 1 for gap in gaps])
    if not any(gaps):
        return steps.pad(x, pads, "constant", given.value("padding_value"), "pad-first")
    return steps.extend(x, InteriorPad, pads, interior=gaps, value=given.value("padding_value"))


def _layouts(given: Arguments, axes: int) -> tuple[DataFormat, str]:
    """Return the input's layout, and the weight's as "O", "I" and a "K" for each spatial axis."""
    numbers = given.value("dimension_numbers")
    if numbers is None:
        return "NCHW", "OI" + "K" * axes
    if isinstance(numbers, list) and len(numbers) == 3 and numbers[0] == numbers[2]:
        image, weight = str(numbers[0]), str(numbers[1])
        spatial = image.replace("N", "").replace("C", "")
        if len(spatial) == axes and weight in (f"OI{spatial}", f"{spatial}IO"):
            layout = weight.replace(spatial, "K" * axes)
            if image in (f"NC{spatial}", f"N{spatial}C"):
                return "NCHW" if image[1] == "C" else "NHWC", layout
    raise Mistake("padspec reads dimension_numbers such as ('NCHW', 'OIHW', 'NCHW') or ('NHWC', 'HWIO', 'NHWC')")


def _conv(given: Arguments) -> Tensor:
    x, stride = _input(given), given.wholes("window_strides")
    axes = len(stride)
    data_format, layout = _layouts(given, axes)
    weight = given.weight("rhs", [{"O": "OUT", "I": "IN"}.get(letter, letter) for letter in layout])
    order = [layout.index("O"), layout.index("I"), *[axis for axis, letter in enumerate(layout) if letter == "K"]]
    outputs, inputs, *kernel = (weight.shape[axis] for axis in order)
    if given.each("lhs_dilation", axes, [1] * axes) != [1] * axes:
        raise Mistake("padspec has no operator for lhs_dilation; paste a transposed convolution")
    is_rule = isinstance(given.value("padding"), str)
    padding = given.choice("padding", _RULES, any_case=True) if is_rule else rows_of(given.value("padding"), "padding")
    sliding = Sliding(kernel, padding, stride, given.each("rhs_dilation", axes, [1] * axes), data_format)
    groups = given.whole("feature_group_count", 1)
    cells = None if weight.cells is None else weight.cells.transpose(order)
    return steps.convolve(x, sliding, Weights(inputs * groups, outputs, groups, cells=cells))


FUNCTIONS = {
    "jax.numpy.pad": Function(numpy.PAD_PARAMETERS, lambda given: numpy.pad(_input(given), given)),
    "jax.lax.pad": Function("operand, padding_value, padding_config", _interior_pad),
    "jax.lax.conv": Function("lhs, rhs, window_strides, padding, precision=None, preferred_element_type=None", _conv),
    "jax.lax.conv_general_dilated": Function(
        "lhs, rhs, window_strides, padding, lhs_dilation=None, rhs_dilation=None, dimension_numbers=None, "
        "feature_group_count=1, batch_group_count=1, precision=None, preferred_element_type=None, out_sharding=None",
        _conv,
    ),
    "jax.scipy.ndimage.map_coordinates": Function(
        "input, coordinates, order, mode='constant', cval=0.0",
        lambda given: scipy.map_coordinates(_input(given), given, _SAMPLING_MODES),
    ),
    **numpy.constructors("jax.numpy", _LISTS),
}
