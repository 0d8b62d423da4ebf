"""Whose fault a failure is: the framework's, or the adapter's."""

import io
import json
import subprocess
import sys

import numpy as np
import pytest

from padspec import Backend, Call, Unsupported
from padspec.judge.trial import Trial
from padspec.judge.verdict import judge
from padspec.spec.build import build_case
from padspec.worker.checks import Checks
from padspec.worker.wire import read_frame

TRIAL = Trial(build_case("test:case", {"pad": {"pads": [[1, 0]]}, "input": [0, 0]}, ()))


def judged(pad=lambda self, x, op: np.pad(x, op.pads), **members):
    backend = type("Mine", (Backend,), {"pad": pad, "__module__": __name__, **members})()
    return judge(TRIAL, Checks(backend).answer(TRIAL.request, TRIAL.case.op))


def raising(error):
    def method(*_):
        raise error

    return method


def helper(x):
    return undefined(x)  # noqa: F821


def imports(self, x, op):
    import no_such_kernel  # noqa: F401


@pytest.mark.parametrize(
    "pad",
    [
        lambda self, x, op: helper(x),
        lambda self, x, op: helper(x, op),
        lambda self, x, op: self.helpr(x),
        lambda self, x, op: np.padd(x),
        lambda self, x, op: x.shpae,
        lambda self, x, op: op.widths,
        imports,
    ],
)
def test_a_slip_of_the_adapter_is_an_error(pad):
    one = judged(pad)
    assert one.verdict == "error" and "test_blame.py:" in one.message


@pytest.mark.parametrize(
    "pad", [lambda self, x, op: np.pad(x, -1), lambda self, x, op: json.load(x), raising(IndexError("past the end"))]
)
def test_what_the_framework_raises_is_a_refusal_whatever_its_type(pad):
    assert judged(pad).verdict == "refused"


def looks_up(self, x, op):
    return Call(np.pad, x, op.pads, {"edge": "edge"}[op.mode])


def unpacks(self, x, op):
    (top, bottom), (left, right) = op.pads
    call: Call = Call(np.pad, x, ((top, bottom), (left, right)))
    return call


def checks_for_itself(self, x, op):
    if op.mode == "constant":
        raise ValueError("this should be Unsupported")
    return Call(np.pad, x, op.pads)


def dispatches(this, x, op):
    return {"constant": unpacks}[op.mode](this, x, op)


def looks_up_and_answers(self, x, op):
    return np.pad(x, op.pads, {"edge": "edge"}[op.mode])


def answers(self, x, op):
    return np.pad(x, op.pads[0][0] - 2)


def asks_as_it_translates(self, x, op):
    return Call(np.asarray, np.pad(x, -1))


def is_refused_in_its_call(self, x, op):
    return Call(np.pad, x, -1)


@pytest.mark.parametrize("annotations", [{}, {"return": Call}, {"return": "np.ndarray"}])
@pytest.mark.parametrize(
    ("pad", "verdict"),
    [
        *[(pad, "error") for pad in (looks_up, unpacks, checks_for_itself, dispatches, looks_up_and_answers)],
        *[(pad, "refused") for pad in (answers, asks_as_it_translates, is_refused_in_its_call)],
    ],
)
def test_blame_follows_what_a_method_does_and_not_its_annotation(pad, verdict, annotations, monkeypatch):
    monkeypatch.setattr(pad, "__annotations__", annotations)
    assert judged(pad).verdict == verdict


def test_an_adapter_is_not_taken_for_an_onnx_one_by_the_names_of_its_attributes():
    assert judged(_model="mine", _default_runtime="cpu", _optimisers=["fuse"], optimise=True).verdict == "pass"


@pytest.mark.parametrize("first", [Unsupported("constant only"), NameError("a slip")])
def test_a_fallback_that_fails_is_judged_by_its_own_failure(first):
    def pad(self, x, op):
        try:
            raise first
        except type(first):
            return np.pad(x, -1)

    assert judged(pad).verdict == "refused"


@pytest.mark.parametrize("chained", [False, True])
def test_a_compiler_may_wrap_what_it_meets_as_it_traces(chained):
    def compile_(self, fn):
        def run(t):
            try:
                return fn(t)
            except Exception as error:
                if chained:
                    raise RuntimeError("tracing failed") from error
                raise RuntimeError("tracing failed")  # noqa: B904

        return run

    assert judged(raising(Unsupported("no such mode")), compile=compile_).verdict == "absent"


def test_a_tensor_that_cannot_be_made_says_what_to_raise():
    one = judged(to_native=raising(TypeError("bad dtype")))
    assert one.verdict == "error" and "no float32 tensors, raise padspec.Unsupported" in one.message


def test_a_lazy_framework_refuses_in_to_numpy():
    one = judged(to_numpy=raising(ValueError("too wide")))
    assert one.verdict == "error" and "computes_in_to_numpy" in one.message
    assert judged(to_numpy=raising(ValueError("too wide")), computes_in_to_numpy=True).verdict == "refused"
    assert judged(to_numpy=lambda self, y: y.nunpy(), computes_in_to_numpy=True).verdict == "error"


class Negative:
    shape = (-1, -1)


@pytest.mark.parametrize("members", [{}, {"to_numpy": lambda self, y: np.empty(y.shape)}])
def test_a_negative_shape_is_wrong(members):
    one = judged(lambda self, x, op: Negative(), **members)
    assert (one.verdict, one.message) == ("wrong", "the shape (-1, -1) has a negative length")


OVERCROPS = """\
import os
import types
import numpy as np
from padspec import Backend, Call

def crop(x, pads):
    shape = [n + before + after for n, (before, after) in zip(x.shape, pads)]
    if min(shape) < 0 and os.environ.get("MENDED"):
        raise ValueError("too few cells")
    return types.SimpleNamespace(shape=shape)

class Overcrops(Backend):
    def pad(self, x, op) -> Call:
        return Call(crop, x, op.pads)

    def to_numpy(self, y):
        return np.zeros(y.shape, "float32")
"""


def test_the_script_of_a_negative_shape_fails_until_the_call_is_refused(padspec, tmp_path, monkeypatch):
    (tmp_path / "over.py").write_text(OVERCROPS)
    script = padspec("repro", "over.py:Overcrops", "pad/reject/negative-length:one-too-many").stdout
    (tmp_path / "repro.py").write_text(script)
    done = subprocess.run([sys.executable, "repro.py"], cwd=tmp_path, capture_output=True, text=True)
    assert "AssertionError: the answer is unreadable" in done.stderr
    monkeypatch.setenv("MENDED", "1")
    assert subprocess.run([sys.executable, "repro.py"], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("entry", "verdict"),
    [
        ({"shape": [3], "bytes": 12}, "pass"),
        ({"shape": [-1], "bytes": 12}, "wrong"),
        ({"shape": [-1, -1], "bytes": 0}, "wrong"),
        ({"shape": [3], "bytes": 0, "omitted": True}, "error"),
    ],
)
def test_a_workers_tensor_passes_only_with_its_shape_and_cells(entry, verdict):
    header = json.dumps({"status": "ok", "tensors": [{"dtype": "float32"} | entry]})
    assert judge(TRIAL, read_frame(io.BytesIO(f"{header}\n".encode() + bytes(entry["bytes"])))).verdict == verdict


@pytest.mark.parametrize(("mask", "verdict"), [(False, "pass"), ([True, False, False], "wrong")])
def test_a_masked_cell_is_no_answer(mask, verdict):
    assert judged(lambda self, x, op: np.ma.masked_array(np.pad(x, op.pads), mask)).verdict == verdict
