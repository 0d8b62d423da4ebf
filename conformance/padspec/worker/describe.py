"""Prints what an adapter would do with a request, without running the operator: the call, and a program around it."""

from __future__ import annotations

import contextlib
import os
from dataclasses import fields, replace
from typing import Any

from padspec.call import Call
from padspec.operators import Operator
from padspec.worker.checks import METHODS, Checks
from padspec.worker.extract import Program, Unprintable
from padspec.worker.layouts import LAYOUTS
from padspec.worker.spelling import Speller
from padspec.worker.wire import Frame


class _Translated(BaseException):
    """Stops a check once its operator has been translated."""


def describe(checks: Checks, target: str, request: Frame, op: Operator) -> Frame:
    header = request.header
    call, bundled = "", target.startswith("padspec.backends.")
    try:
        translation, names = _translate(checks, op, request)
        program = Program(checks.backend, op)
        call = Speller(program, names).text(translation)
        if header.get("call_only"):
            return Frame({"status": "ok", "call": call}, [])
        if not bundled:
            raise Unprintable("a user's adapter is imported, not copied")
        method = program.check(METHODS[header["check"]])
        program.add_function(f"def {op.name}({', '.join(names.values())}):\n    return {call}", first=True)
        text = program.text(_run(program, header, op, f"{method}("))
    except Exception as error:
        if bundled and not isinstance(error, Unprintable):
            raise  # a fault of ours, which must not pass for a script that merely imports its adapter
        program = Program(checks.backend, op)
        text = program.text(
            _importing(target, op), _run(program, header, op, f"backend.{METHODS[header['check']]}(op, ")
        )
    return Frame({"status": "ok", "call": call, "program": text}, [])


def _translate(checks: Checks, op: Operator, request: Frame) -> tuple[Call, dict[int, str]]:
    """The Call that the check would run, and the names of the tensors in it, by their ids."""
    backend = checks.backend
    found = []

    def intercept(op: Operator, x: Any, **own: Any) -> None:
        found.append((getattr(backend, op.name)(x, replace(op, **own)), {"x": x, **own}))
        raise _Translated

    # A compiler that rewrites the function it is given may never get here; then the check is tried without it.
    attempts: list[dict[str, Any]] = [{"apply": intercept}, {"apply": intercept, "compile": lambda fn: fn}]
    before = dict(vars(backend))
    for hooks in attempts:
        vars(backend).update(hooks)
        with contextlib.suppress(_Translated, Exception):
            checks.call(request.header, op, [x.copy() for x in request.tensors])
        for hook in hooks:
            del vars(backend)[hook]
        vars(backend).update({hook: before[hook] for hook in hooks if hook in before})
        if found and isinstance(found[0][0], Call):
            return found[0][0], {id(tensor): name for name, tensor in found[0][1].items()}
    raise Unprintable("the operator method does not return a Call")


def _importing(target: str, op: Operator) -> str:
    source, _, name = target.rpartition(":")
    kind = type(op).__name__
    if source.endswith(".py"):
        path = os.path.relpath(source)
        load = f"sys.path += [{os.path.dirname(path) or '.'!r}, '.']\nbackend = runpy.run_path({path!r})[{name!r}]()"
        load = f"import runpy, sys\nfrom padspec import {kind}\n\n{load}"
    else:
        here = "" if source.startswith("padspec.") else "import sys\nsys.path.append('.')\n"
        load = f"{here}from padspec import {kind}\nfrom {source} import {name}\n\nbackend = {name}()"
    arguments = ", ".join(f"{f.name}={Speller.literal(getattr(op, f.name))}" for f in fields(op))
    return f"{load}\nop = {kind}({arguments})"


def _run(program: Program, header: dict[str, Any], op: Operator, call: str) -> str:
    """The source of `run`, which does for a script what `Checks.call` does for a request."""
    check, shape = header["check"], tuple(header["shape"])
    upstream = "list(upstream)" if op.returns_list else "upstream"
    star = "*" * op.returns_list
    dtype = program.dtype(header["dtype"])
    parameters, answer = {
        "forward": ("x", f"{star}{call}x)"),
        "gradient": (f"x, {star}upstream", f"{call}x, {upstream})"),
        "fill-gradient": (f"x, {star}upstream", f"{call}x, {upstream})"),
        "second-gradient": ("x, upstream, direction", f"{call}x, upstream, direction)"),
        "shape": ("", f"np.array([-1 if n is None else n for n in {call}{shape}, np.dtype({dtype}))], 'int64')"),
        "free": ("*xs", f"*{call}{shape}, list(xs))"),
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
    if header.get("watch") and parameters.startswith("x"):
        unchanged = "assert repr(x.tolist()) == before, 'the input was changed'"
        lines = ["before = repr(x.tolist())", f"answer = [{answer}]", unchanged, "return answer"]
    if header.get("layout", "contiguous") != "contiguous" and parameters.startswith("x"):
        lines.insert(0, f"x = {program.function(LAYOUTS[header['layout']])}(x)")
    return f"def run({parameters}):\n    " + "\n    ".join(lines)
