"""`padspec fuzz`. Searches stop at their first find or after a count of cases, so no test depends on the clock."""

import math
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from mutants.catalogue import address
from mutants.correct.variants import Cautious, PadFirst
from mutants.faults.axes import SwapsSides
from mutants.faults.crops import LeadingCropTakesTheEnd
from mutants.faults.degenerate import ScalarCrashes
from mutants.faults.gradients import GradientOverwrites
from mutants.faults.history import FillSticks
from padspec import Insert, Pad
from padspec.case import size
from padspec.cli.fuzz import command
from padspec.definitions.dice import Dice
from padspec.engine.drafts import Draft
from padspec.engine.runner import Runner
from padspec.facts import Query, Scope
from padspec.fuzz.examples import CHECKS, draw
from padspec.fuzz.search import Find, RandomSearch, case_of
from padspec.fuzz.specfile import spec_text
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import OPERATORS
from padspec.spec.load import load_suite

FOREVER = 10**6


@pytest.fixture(autouse=True)
def _from_the_checkout(monkeypatch):
    monkeypatch.chdir(Path(__file__).parent.parent)


class Counting(RandomSearch):
    """Ends after a number of cases."""

    most = FOREVER

    def _over(self, end):
        return self.verdicts.total() >= self.most


@contextmanager
def searching(backend, cases):
    with Worker(catalog.find(address(backend))) as worker:
        search = Counting(Runner(worker), "fuzz/test", Scope())
        search.most = cases
        yield search


def saved(finds, folder):
    path = folder / "finds.yaml"
    path.write_text(spec_text("fuzz/test", "Finds.", finds), encoding="utf-8")
    return load_suite([path])[0].cases


def verdicts(backend, cases):
    with Worker(catalog.find(backend)) as worker:
        return [Runner(worker).judge(case).verdict for case in cases]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mutant", "verdict", "fits", "most_cells"),
    [
        (GradientOverwrites, "wrong", ["gradient overwrites instead of summing"], 8),
        (LeadingCropTakesTheEnd, "wrong", [], 8),
        (ScalarCrashes, "crash", [], 1),
        (FillSticks, "wrong", ["fails only after other cases"], None),
    ],
)
def test_a_find_is_small_and_its_file_fails_only_on_the_faulty_backend(mutant, verdict, fits, most_cells, tmp_path):
    with searching(mutant, 5000) as search:
        find = next(search.finds(FOREVER, 1))
    assert find.judged.verdict == verdict
    assert set(fits) <= set(find.fits)
    if most_cells:
        assert Trial(find.judged.case).inputs[0].size <= most_cells
    else:
        assert len(find.earlier) == 1
    cases = saved([find], tmp_path)
    assert verdicts(address(mutant), cases)[-1] == verdict
    assert set(verdicts("reference", cases)) == {"pass"}


@pytest.mark.slow
def test_one_bug_is_one_find_and_a_seed_repeats_it():
    runs = []
    for _ in range(2):
        with searching(SwapsSides, 100) as search:
            runs.append(([find.example for find in search.finds(FOREVER, 2)], search.verdicts))
    assert len(runs[0][0]) == 1
    assert runs[0][1]["wrong"] > 5
    assert runs[0] == runs[1]


@pytest.mark.slow
def test_a_crash_in_every_mode_is_one_find():
    with searching(ScalarCrashes, 200) as search:
        finds = [find.judged.case.op.name for find in search.finds(FOREVER, 1)]
    assert finds.count("pad") == 1


@pytest.mark.parametrize("seconds", ["nan", "inf", "0"])
def test_a_time_that_would_never_end_or_begin_is_refused(seconds):
    done = CliRunner().invoke(command, ["-b", "reference", "--seconds", seconds])
    assert done.exit_code == 2
    assert "--seconds" in done.output


@pytest.mark.parametrize(("backend", "seen"), [(PadFirst, {"pass"}), (Cautious, {"pass", "refused"})])
def test_a_variant_or_a_refusal_is_no_find(backend, seen):
    with searching(backend, 150) as search:
        assert list(search.finds(FOREVER, 3)) == []
    assert set(search.verdicts) == seen


def some_drafts(name, check):
    dice = Dice(f"{name}/{check}")
    drafts = [draw(dice, [name], [check], Query("rank=0..")) for _ in range(20)]
    return [draft for draft in drafts if (case := case_of("fuzz/test", draft.example)) and size(case) < 2000][:6]


@pytest.mark.parametrize("name", OPERATORS)
def test_a_case_of_any_operator_shrinks_to_a_few_cells(name):
    for draft in some_drafts(name, "forward")[:2]:
        tried = set()
        while True:
            tried.add(str(draft.example))
            nearby = (d for d in draft.smaller() if str(d.example) not in tried)
            smaller = next((d for d in nearby if case_of("fuzz/test", d.example)), None)
            if not smaller:
                break
            draft = smaller
        assert math.prod(draft.shape) <= (64 if name == "chain" else 4), draft


def test_every_kind_of_example_means_the_same_once_written(tmp_path):
    drawn = [Draft(Pad(((-1, 1),), "wrap", value_given=False), (3,)), Draft(Insert(0, 1, "after"), (300,))]
    for name, check in product(OPERATORS, CHECKS):
        drawn += some_drafts(name, check)
    cases = {case.id: (draft, case) for draft in drawn if (case := case_of("fuzz/test", draft.example))}
    written = saved([Find(draft, Judged(case, "wrong", case), []) for draft, case in cases.values()], tmp_path)
    assert {case.op.name for case in written} == set(OPERATORS)
    assert {case.check for case in written} == {*CHECKS, "fed"}
    assert list(Trial(written[0]).expected) == ["crop-first", "pad-first"]
    for case, (_, original) in zip(written, cases.values(), strict=True):
        one, other = Trial(case), Trial(original)
        assert (case.id, repr(case.op), case.layout) == (original.id, repr(original.op), original.layout)
        assert not mismatch(case, one.given, other.given)
        for variant, outcome in other.expected.items():
            assert not mismatch(case, one.expected.get(variant) or next(iter(one.expected.values())), outcome)


def backend_file(folder, body):
    header = "import numpy as np\nfrom padspec import Backend\nclass Mine(Backend):\n    def pad(self, x, op):\n"
    (folder / "mine.py").write_text(f"{header}        {body}\n")
    return "mine.py:Mine"


def test_the_command_writes_a_file_that_run_fails_on(padspec, tmp_path):
    backend = backend_file(tmp_path, "return np.zeros(7)")
    done = padspec("fuzz", "-b", backend, "--seconds", 0.2, "--seed", 4)
    assert done.returncode == 1, done.stderr
    assert "padspec run fuzz-4.yaml -b mine.py:Mine" in done.stdout
    assert {path.name for path in tmp_path.iterdir()} - {"__pycache__"} == {"mine.py", "fuzz-4.yaml"}
    assert yaml.safe_load((tmp_path / "fuzz-4.yaml").read_text())["examples"][0]["pad"]["pads"] == []
    assert padspec("run", "fuzz-4.yaml", "-b", backend).returncode == 1


def test_the_command_writes_nothing_without_a_find(padspec, tmp_path):
    done = padspec("fuzz", "-b", "reference", "--seconds", 0.2)
    assert (done.returncode, done.stderr) == (0, "")
    assert "--seed" in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_a_backend_that_refuses_everything_is_no_success(padspec, tmp_path):
    done = padspec("fuzz", "-b", backend_file(tmp_path, "raise ValueError('never')"), "--seconds", 0.2)
    assert done.returncode == 2
    assert "answered no case: ValueError: never" in done.stderr


@pytest.mark.parametrize(
    ("out", "message"),
    [("mine.yaml", "exists"), ("finds.txt", "ends in .yaml"), ("mine.yaml/finds.yaml", "not a writable folder")],
)
def test_a_bad_destination_is_refused_before_the_search(out, message, padspec, tmp_path):
    (tmp_path / "mine.yaml").write_text("mine")
    done = padspec("fuzz", "-b", "reference", "--out", out)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert (tmp_path / "mine.yaml").read_text() == "mine"
