"""Writes a convolution or a pool as a CNTK program. It runs on Python 3.6."""

from typing import Any

LAYERS = {"conv_bias": "Convolution", "conv_transpose_bias": "ConvolutionTranspose"}
OPERATORS = ["conv", "conv_transpose", "max_pool", "avg_pool", *LAYERS]

BUILD = """\
def build(data, **options):
    dtype = data.dtype.type
    x = C.input_variable(data.shape[1:], dtype=dtype, **options)
{body}
"""
POOL = "    return x, None, {call}"
WEIGHTS = "    weights = (np.arange(np.prod({shape})) % {period} + 1).reshape({shape}).astype(dtype)\n"
FUNCTION = "    w = C.parameter(init=weights, dtype=dtype)\n    return x, w, {call}"
LAYER = """\
    with C.default_options(dtype=dtype):
        y = {call}
    named = {{parameter.name: parameter for parameter in y.parameters}}
    w, b = named["W"], named["b"]
    w.value, b.value = weights, np.array({bias}, dtype).reshape(b.shape)
    return x, w, y"""
GRADIENT = """\
def run(data, upstream):
    x, w, y = build(data, needs_gradient=True)
    state, _ = y.forward({{x: data}}, [y.output], {{y.output}})
    return [y.backward(state, {{y.output: upstream}}, {{{of}}})[{of}]]
"""
CHECKS = {
    "forward": """\
def run(*inputs):
    x, _, y = build(inputs[0])
    return [y.eval({x: data}) for data in inputs]
""",
    "gradient": GRADIENT.format(of="x"),
    "weight-gradient": GRADIENT.format(of="w"),
}


class Absent(Exception):
    """CNTK's API has no spelling for the request."""


class NotMeasured(Absent):
    """CNTK may well do this, but the worker cannot ask."""


def _is_padded(op: "dict[str, Any]") -> bool:
    """Return CNTK's flag for padding, which centres a window on each cell."""
    if op["padding"] == "same":
        if any(n != 1 for n in op["stride"]) or not all(n % 2 for n in op["kernel"]):
            raise NotMeasured("auto_padding does not say where an odd cell goes, under a stride or an even kernel")
        return True
    if op["padding"] != "valid" and (isinstance(op["padding"], str) or any(map(any, op["padding"]))):
        raise Absent("CNTK's windows pad automatically or not at all")
    return False


def _out_channels(op: "dict[str, Any]") -> int:
    return int(op["filters"] or op["channels"] * op["multiplier"])


def _convolution(name: str, x: str, op: "dict[str, Any]") -> str:
    if op.get("padding_mode", "constant") != "constant":
        raise Absent("CNTK's convolutions pad with zeros")
    if "transpose" in name and op["groups"] > 1:
        raise Absent("CNTK's transposed convolutions have no groups")
    if any(op.get("output_padding", ())):
        raise NotMeasured("the worker does not give a transposed convolution its output_shape")
    groups = f", groups={op['groups']}" if op["groups"] > 1 else ""
    stride, dilation = tuple(op["stride"]), tuple(op["dilation"])
    if name in LAYERS:
        options = f"pad={_is_padded(op)}, strides={stride}, dilation={dilation}{groups}"
        return f"C.layers.{LAYERS[name]}({tuple(op['kernel'])}, {_out_channels(op)}, {options})({x})"
    flags = [False] + [_is_padded(op)] * len(stride)
    function = "convolution" if name == "conv" else "convolution_transpose"
    return f"C.{function}(w, {x}, strides={stride}, auto_padding={flags}, dilation={dilation}{groups})"


def _pool(name: str, x: str, op: "dict[str, Any]") -> str:
    if any(n != 1 for n in op["dilation"]):
        raise Absent("C.pooling has no dilation")
    kind = "C.MAX_POOLING" if name == "max_pool" else "C.AVG_POOLING"
    flags = [False] + [_is_padded(op)] * len(op["kernel"])
    options = f"auto_padding={flags}, ceil_out_dim={op['ceil_mode']}, include_pad={op.get('count_padding', False)}"
    return f"C.pooling({x}, {kind}, {tuple(op['kernel'])}, {tuple(op['stride'])}, {options})"


def native_call(request: "dict[str, Any]") -> str:
    """Return the call on `x`, whose batch axis is dynamic. CNTK takes channels first."""
    name, op = request["operator"], request["op"]
    if request["dtype"] == "bfloat16":
        raise Absent("CNTK has no bfloat16 tensors")
    window, last = _pool if name.endswith("pool") else _convolution, len(op["kernel"])
    if op["data_format"] == "NCHW":
        return window(name, "x", op)
    y = window(name, f"C.transpose(x, {(last, *range(last))})", op)
    return f"C.transpose({y}, {(*range(1, last + 1), 0)})"


def parts(request: "dict[str, Any]") -> "list[str]":
    """Return the source of the functions `build` and `run`."""
    name, op, call = request["operator"], request["op"], native_call(request)
    if request["check"] not in CHECKS:
        raise NotMeasured("the worker builds a window only for the shape of its data")
    if name.endswith("pool"):
        body = POOL.format(call=call)
    else:
        made = _out_channels(op)
        first, second = (op["channels"], made) if "transpose" in name else (made, op["channels"])
        shape = (first, second // op["groups"], *op["kernel"])
        bias = [3 * (k % 13 + 1) * (-1) ** (k % 13) for k in range(made)]
        body = WEIGHTS.format(shape=shape, period=op["weight_period"] or f"np.prod({shape})")
        body += (LAYER if name in LAYERS else FUNCTION).format(call=call, bias=bias)
    return [BUILD.format(body=body), CHECKS[request["check"]]]
