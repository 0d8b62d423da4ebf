"""Sizes that overflow: such a case loads, is refused cleanly, and cannot fill the machine."""

import resource
import subprocess
import sys

import numpy as np
import pytest

from padspec import Backend, Call
from padspec.case import is_oversized
from padspec.errors import Mistake
from padspec.host.offers import lacking
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged, judge
from padspec.repro.script import script
from padspec.spec.build import build_case
from padspec.worker import memory, serve
from padspec.worker.checks import Checks
from padspec.worker.wire import encode, read_frame

needs_a_limit = pytest.mark.skipif(not memory.can_be_limited(), reason="this system does not limit a process's memory")


def rejection(pads, shape=(2, 3)):
    control = {"pad": {"pads": [[1, 1]] * len(shape)}}
    return build_case("a:b", {"pad": {"pads": pads}, "shape": list(shape), "reject": True, "control": control}, ())


@pytest.mark.parametrize(
    ("pads", "shape", "oversized"),
    [
        ([[0, 0], [0, 2**63 - 1]], (2, 3), True),
        ([[0, 0], [-(2**63), 0]], (2, 3), True),
        ([[0, 255]] * 8, (1,) * 8, True),
        ([[0, 0], [-4, 0]], (2, 3), False),
    ],
)
def test_only_a_worker_that_limits_its_memory_is_asked(pads, shape, oversized):
    case, hello = rejection(pads, shape), {"operators": ["pad"], "checks": ["forward"]}
    assert is_oversized(case) == Trial(case).request.header.get("oversized", False) == oversized
    assert bool(lacking(hello, case)) == oversized
    assert not lacking(hello | {"limits_memory": True}, case)


@pytest.mark.parametrize("pads", [[[0, 0], [0, 2**63]], [[0, 0], [-(2**63) - 1, 0]], [[0, 0], [0, 2**31]]])
def test_a_width_past_int64_and_an_output_that_a_machine_could_hold_are_mistakes(pads):
    with pytest.raises(Mistake, match="past the limit"):
        rejection(pads)


class AllocatesFirst(Backend):
    def pad(self, x, op):
        return Call(np.copyto, np.empty(op.pads[1][1], np.uint8), 0)


class HasInt32Widths(Backend):
    def pad(self, x, op):
        return Call(np.pad, x, np.array(op.pads, np.int32))


@pytest.mark.parametrize(("backend", "verdict"), [(AllocatesFirst, "pass"), (HasInt32Widths, "absent")])
def test_no_adapter_is_blamed_for_sizes_that_it_cannot_hold(backend, verdict):
    trial = Trial(rejection([[0, 0], [0, 2**62]]))
    judged = judge(trial, Checks(backend()).answer(trial.request, trial.case.op))
    assert (judged.verdict, judged.not_measured) == (verdict, verdict == "absent")


class ReservesARow(Backend):
    """Touches nothing, so it is harmless also where the limit fails."""

    def pad(self, x, op):
        np.empty(2 * memory.HEADROOM, np.uint8)
        return x


@needs_a_limit
def test_a_worker_limits_its_memory_for_that_case_alone(tmp_path):
    case, before = rejection([[0, 2**31], [0, 2**31]]), resource.getrlimit(resource.RLIMIT_DATA)
    requests = [Trial(one).request for one in (case, case.control)]
    (tmp_path / "in").write_bytes(b"".join(encode(r._replace(header=r.header | {"number": 1})) for r in requests))
    with open(tmp_path / "in", "rb") as given, open(tmp_path / "out", "wb") as answers:
        serve._serve("mine", ReservesARow, False, given, answers)
    with open(tmp_path / "out", "rb") as answers:
        assert [read_frame(answers).header["status"] for _ in range(3)] == ["ready", "refused", "ok"]
    assert resource.getrlimit(resource.RLIMIT_DATA) == before


@needs_a_limit
def test_its_repro_script_has_the_same_limit():
    case = rejection([[0, 2**31], [0, 2**31]])
    program = "import numpy as np\ndef run(x):\n    np.empty(2**31, np.uint8)\n    return [x]"
    text = script("A title", {}, [(Trial(case), program)], Judged(case, "crash", case))
    done = subprocess.run([sys.executable, "-c", text], capture_output=True, text=True)
    assert done.returncode == 0 and "refused, as it may be" in done.stdout, done.stderr
