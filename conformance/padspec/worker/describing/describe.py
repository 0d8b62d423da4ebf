"""Prints what an adapter would do with a request, without running the operator: the call, and a program around it."""

from __future__ import annotations

import os
from typing import Any

from padspec.backend import Unsupported
from padspec.dtypes import numpy_dtype
from padspec.operators import Operator, steps_of
from padspec.worker.checks import METHODS, Checks
from padspec.worker.describing.extract import Program
from padspec.worker.describing.sources import Unprintable, adopt
from padspec.worker.describing.spelling import Speller, literal
from padspec.worker.describing.translation import translate
from padspec.worker.feeds import other_inputs
from padspec.worker.layouts import LAYOUTS
from padspec.worker.paths import JOINT, parts_of
from padspec.worker.wire import WireFrame


def describe(checks: Checks, target: str, request: WireFrame, op: Operator) -> WireFrame:
    """The adapter's code is copied into the program. Where that cannot be done, the program imports the adapter."""
    header = request.header
    call, helpers, bundled = "", "", all(part.startswith("padspec.backends.") for part in target.split(JOINT))
    for part in parts_of(checks.backend):
        adopt(type(part))
    try:
        if header.get("program_only"):
            raise Unprintable("the worker died as it translated the operator")
        program = Program(checks.backend, op)
        is_onnx = hasattr(checks.backend, "_model")
        call = _add_model(program, header) if is_onnx else _add_operator(program, checks, request, bundled)
        helpers = program.helpers()
        # The calls of a sequence must go to one adapter, which holds whatever the earlier ones left.
        if not header.get("call_only") and (bundled or not header.get("in_sequence")):
            method = program.check(METHODS[header["check"]])
            text = program.text(_run(program, header, op, f"{method}("))
            return WireFrame({"status": "ok", "call": call, "program": text}, [])
    except Exception as error:
        if bundled and not isinstance(error, (Unprintable, Unsupported)):
            raise  # a fault of ours, which must not pass for a script that merely imports its adapter
    if header.get("call_only"):
        return WireFrame({"status": "ok", "call": call, "helpers": helpers}, [])
    program = Program(checks.backend, op)
    run = _run(program, header, op, f"backend.{METHODS[header['check']]}(op, ")
    loading = "" if header.get("continues") else _loading(target, bundled)
    return WireFrame({"status": "ok", "call": call, "program": program.text(loading, _operator(op), run)}, [])


def _add_operator(program: Program, checks: Checks, request: WireFrame, bundled: bool) -> str:
    """Add the operator as a function, and give its calls."""
    translation, names = translate(checks, program.op, request, bundled)
    *earlier, last = map(Speller(program, names).text, translation)
    assignments = [f"x = {step}" for step in earlier]
    lines = [f"def {program.op.name}({', '.join(names.values())}):", *assignments, f"return {last}"]
    program.add_function("\n    ".join(lines), first=True)
    return "; ".join([*assignments, last])


def _add_model(program: Program, header: dict[str, Any]) -> str:
    """Add the ONNX model as a constant, and give its graph."""
    from padspec.backends.onnx.adapter import in_onnx_order
    from padspec.worker.describing import onnx_text

    backend: Any = program.backend
    feed = in_onnx_order(other_inputs(program.op, header["dtype"])[0]) if header["check"] == "fed" else None
    model = backend._model(program.op, header["shape"], numpy_dtype(header["dtype"]), feed)
    if not header.get("call_only"):
        program.imported("onnx")
        program.add_statement(onnx_text.source(model))
    return onnx_text.one_line(model)


def _loading(target: str, bundled: bool) -> str:
    """An adapter may name modules and files from the folder in which padspec ran it."""
    lines = [] if bundled else [f"import os\nos.chdir({os.getcwd()!r})"]
    return "\n".join([*lines, "from padspec.worker.paths import load_path", "", f"backend = load_path({target!r})()"])


def _operator(op: Operator) -> str:
    kinds = sorted({type(part).__name__ for part in (op, *steps_of(op))})
    return f"from padspec import {', '.join(kinds)}\nop = {literal(op)}"


def _feeds(program: Program, op: Operator, dtype: str) -> str:
    """Source for the feeds of a computed pad, whose data is in `xs`."""
    feeds = []
    for index, others in enumerate(other_inputs(op, dtype)):
        feeds.append(f"{{'x': xs[{index}], **{Speller(program, {}).text(others)}}}")
    return f"[{', '.join(feeds)}]"


def _run(program: Program, header: dict[str, Any], op: Operator, call: str) -> str:
    """The source of `run`, which does for a script what `Checks.call` does for a request."""
    check, shape = header["check"], tuple(header["shape"])
    upstream = "list(upstream)" if op.returns_list else "upstream"
    star = "*" if op.returns_list else ""
    dtype = program.dtype(header["dtype"])
    parameters, answer = {
        "forward": ("x", f"{star}{call}x)"),
        "gradient": (f"x, {star}upstream", f"{call}x, {upstream})"),
        "fill-gradient": (f"x, {star}upstream", f"{call}x, {upstream})"),
        "second-gradient": ("x, upstream, direction", f"{call}x, upstream, direction)"),
        "shape": ("", f"np.array([-1 if n is None else n for n in {call}{shape}, np.dtype({dtype}))], 'int64')"),
        "free": ("*xs", f"*{call}{shape}, list(xs))"),
        "fed": ("*xs", f"*{call}{shape}, feeds)"),
        "inferred": ("x", f"{star}{call}{shape}, x)"),
        "alias": ("x", f"np.shares_memory({call}x), x)"),
    }[check]
    if op.returns_list and check == "second-gradient":
        parameters, answer = "x, *rest", f"*{call}x, list(rest[:-1]), rest[-1])"
    elif op.returns_list and check == "shape":
        answer = f"*[np.array([-1 if n is None else n for n in s], 'int64') for s in {call}{shape}, np.dtype({dtype}))]"
    elif op.returns_list and check == "free":
        answer = f"*[y for ys in {answer[1:]} for y in ys]"
    elif op.returns_list and check == "alias":
        answer = f"any(np.shares_memory(y, x) for y in {call}x))"
    lines = [f"return [{answer}]"]
    if check == "fed":
        lines.insert(0, f"feeds = {_feeds(program, op, header['dtype'])}")
    if header.get("watch") and parameters.startswith("x"):
        unchanged = "assert repr(x.tolist()) == before, 'the input was changed'"
        lines = ["before = repr(x.tolist())", f"answer = [{answer}]", unchanged, "return answer"]
    if header.get("layout", "contiguous") != "contiguous" and parameters.startswith("x"):
        lines.insert(0, f"x = {program.function(LAYOUTS[header['layout']])}(x)")
    return f"def run({parameters}):\n    " + "\n    ".join(lines)
