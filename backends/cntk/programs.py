"""Writes a request as a CNTK program, which the worker runs and repro scripts show. It runs on Python 3.6."""

import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import windows
else:  # run as a script
    import windows

MODES = {"constant": "C.ops.CONSTANT_PAD", "reflect": "C.ops.REFLECT_PAD", "symmetric": "C.ops.SYMMETRIC_PAD"}
RECIPE = "a recipe (unpack, pad, repack): CNTK has no operator that pads sequences"

PAD = """\
def pad(x):
    return {call}


def build(shape, dtype, **options):
    x = C.input_variable(shape, dtype=dtype.type, dynamic_axes=[], **options)
    return x, pad(x)
"""
PAD_CHECKS = {
    "forward": """\
def run(*inputs):
    x, y = build({shape}, inputs[0].dtype)
    return [y.eval({{x: data}}) for data in inputs]
""",
    "gradient": """\
def run(data, upstream):
    x, y = build({shape}, data.dtype, needs_gradient=True)
    state, _ = y.forward({{x: data}}, [y.output], {{y.output}})
    return [y.backward(state, {{y.output: upstream}}, {{x}})[x]]
""",
    "shape": """\
def run():
    _, y = build({shape}, np.dtype({dtype!r}))
    return [np.array([-1 if n in (C.FreeDimension, C.InferredDimension) else n for n in y.shape], np.int64)]
""",
}
SEQUENCE = """\
def build(data, **options):
    # This is {recipe}.
    sequences = C.sequence.input_variable(data.shape[2:], dtype=data.dtype.type, **options)
    x, valid = C.sequence.unpack(sequences, padding_value=0).outputs
    lengths = C.stop_gradient(C.reduce_sum(valid, axis=0)) + {added}
    y = C.to_sequence({call}, lengths)
    return sequences, y, [row[:n] for row, n in zip(data, {lengths})]
"""
SEQUENCE_CHECKS = {
    "forward": """\
def run(*inputs):
    built = [build(data) for data in inputs]
    return [part for x, y, rows in built for part in y.eval({{x: rows}})]
""",
    "gradient": """\
def run(data, *upstream):
    x, y, rows = build(data, needs_gradient=True)
    state, _ = y.forward({{x: rows}}, [y.output], {{y.output}})
    gradient = np.zeros_like(data)  # CNTK is not given the cells past a sequence's length
    for row, part in zip(gradient, y.backward(state, {{y.output: list(upstream)}}, {{x}})[x]):
        row[: len(part)] = part
    return [gradient]
""",
}
RELOADED = """\
def reloaded(model):
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        model.save(file.name, format=C.ModelFormat.ONNX)
        return C.Function.load(file.name, format=C.ModelFormat.ONNX)
"""
ONNX_CHECKS = {
    "forward": """\
def both_ways(data):
    x, y = build(data.shape, data.dtype)
    model = reloaded(y)
    as_variable = model.eval({{model.arguments[0]: data}})
    as_constant = reloaded(pad(C.constant(data))).eval()
    before = y.eval({{x: data}})
    # Both must survive the round trip, so the answer is the one that it changed, if any.
    kept = (as_variable.shape, as_variable.tobytes()) == (before.shape, before.tobytes())
    return as_constant if kept else as_variable


def run(*inputs):
    return [both_ways(data) for data in inputs]
""",
    "free": """\
def run(*inputs):
    model = reloaded(build({shape}, inputs[0].dtype)[1])
    return [model.eval({{model.arguments[0]: data}}) for data in inputs]
""",
}
CHECKS = {"cntk": [*PAD_CHECKS, "free", "inferred", "weight-gradient"], "cntk-onnx": list(ONNX_CHECKS)}
OPERATORS = {"cntk": ["pad", "spelt_pad", "listed_pad", "sequence_pad", *windows.OPERATORS], "cntk-onnx": ["pad"]}
Absent, NotMeasured = windows.Absent, windows.NotMeasured


def _fill(value: Any, dtype: str) -> str:
    if not isinstance(value, str) or dtype == "string":
        return repr(value)
    return value if value.endswith("j") or math.isfinite(float(value)) else f"float({value!r})"


def _spelt_pad(op: "dict[str, Any]", dtype: str) -> str:
    if op["axes"] or op["widths_as"] != "usual" or op["fill_as"] != "usual":
        raise Absent("C.pad takes numbers, and widths for every axis")
    mode = "" if op["defaults"] == "omitted" and op["mode"] == "constant" else f", mode={MODES[op['mode']]}"
    fill = f", constant_value={_fill(op['value'], dtype)}" if op["value_given"] or op["defaults"] == "written" else ""
    return f"C.pad(x, {[tuple(pair) for pair in op['pads']]}{mode}{fill})"


def _listed_pad(op: "dict[str, Any]", rank: int) -> str:
    if op["last_axes"] != rank:
        raise Absent("C.pad takes widths for every axis")
    pairs = [(1, 1)] * (op["count"] // 2) + [(1,)] * (op["count"] % 2)
    return f"C.pad(x, {pairs}, mode={MODES[op['mode']]})"


def native_call(request: "dict[str, Any]") -> str:
    op = request["op"]
    if request["operator"] in windows.OPERATORS:
        return windows.native_call(request)
    if op["mode"] not in MODES:
        raise Absent(f"C.pad has no {op['mode']} mode")
    if request["operator"] == "listed_pad":
        return _listed_pad(op, len(request["shape"]))
    if request["dtype"] in ("bfloat16", "string"):
        raise Absent(f"CNTK has no {request['dtype']} tensors")
    if request["operator"] == "spelt_pad":
        return _spelt_pad(op, request["dtype"])
    pairs = op["pads"] if request["operator"] == "pad" else [op["pads"]] + [(0, 0)] * (len(request["shape"]) - 2)
    filled = op["mode"] == "constant" and op["value_given"]
    fill = f", constant_value={_fill(op['value'], request['dtype'])}" if filled else ""
    return f"C.pad(x, {[tuple(pair) for pair in pairs]}, mode={MODES[op['mode']]}{fill})"


def program(path: str, request: "dict[str, Any]") -> str:
    """Return the source of a program that defines `run(*tensors)`."""
    check, op, imports = request["check"], request["op"], "import cntk as C\nimport numpy as np\n"
    if request["operator"] in windows.OPERATORS:
        return "\n\n".join([imports, *windows.parts(request)])
    unknown = "C.InferredDimension" if check == "inferred" else "C.FreeDimension"
    lengths = [unknown if n is None else str(n) for n in request["shape"]]
    shape = f"({lengths[0]},)" if len(lengths) == 1 else f"({', '.join(lengths)})"
    fields = {"call": native_call(request), "shape": shape, "dtype": request["dtype"]}
    if request["operator"] == "sequence_pad":
        if check not in SEQUENCE_CHECKS:
            raise Absent("the recipe's lengths come with the data")
        fields.update(recipe=RECIPE, added=str(sum(op["pads"])), lengths=str(op["lengths"]))
        parts = [imports, SEQUENCE, SEQUENCE_CHECKS[check]]
    elif path == "cntk-onnx":
        parts = ["import tempfile\n\n" + imports, PAD, RELOADED, ONNX_CHECKS[check]]
    else:
        parts = [imports, PAD, PAD_CHECKS["forward" if check in ("free", "inferred") else check]]
    return "\n\n".join(parts).format(**fields)
