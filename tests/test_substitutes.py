"""Each record's substitutes against its own answer, and what they make of real frameworks."""

import json
import random

import numpy as np
import pytest

from padspec import Chain, definitions
from padspec.case import size
from padspec.judge.trial import Trial
from padspec.spec.load import bundled_specs, load_suite, spec_files

ROWS = ["pad/*/basics", "pad/*/wide", "pad/*/axes", "pad/constant/crop", "implicit/*-same", "implicit/*-explicit"]


@pytest.fixture(scope="module")
def cases():
    folders = ["implicit", "graph", "insert", "interior_pad", "pad2d", "pad/wrap", "pad/reflect", "pad/constant"]
    suite = load_suite(spec_files([bundled_specs() / folder for folder in folders]))
    valid = [c for f in suite for c in f.cases if c.check == "forward" and None not in c.out_shapes.values()]
    plain = [case for case in valid if case.dtype == "float32" and size(case) < 1000 and not case.control]
    random.Random(0).shuffle(plain)
    return plain


@pytest.mark.parametrize(
    "name", ["pad", "pad2d", "insert", "interior_pad", "conv", "conv_transpose", "max_pool", "avg_pool", "pad_graph"]
)
def test_a_substitute_gives_the_definitions_answer(cases, name):
    own = [case for case in cases if case.op.name == name][:300]
    substitutes = definitions.DEFINITIONS[name].substitutes
    rewritten = [(case, steps) for case in own for steps in substitutes(case.op, case.shape)]
    assert len(rewritten) > 50
    for case, steps in rewritten:
        x = Trial(case).inputs[0]
        [actual], [expected] = definitions.outputs(Chain(tuple(steps)), x), definitions.outputs(case.op, x)
        np.testing.assert_allclose(actual, expected, rtol=1e-5, strict=True, err_msg=case.id)


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["torch", "tensorflow"])
def test_with_them_a_framework_passes_what_it_lacks_under_another_name(padspec, tmp_path, backend):
    rows = [word for row in [*ROWS, "pad/symmetric/gradient"] for word in ("--select", row)]
    done = padspec("run", "-b", backend, "--substitutes", "--tier", "quick", *rows, "--out", "out")
    assert done.returncode == 0, done.stdout + done.stderr
    [results] = [json.loads(path.read_text()) for path in tmp_path.glob("out/results/*.json")]
    assert results["backend"]["name"] == f"{backend}-substitutes"
    assert {row["verdict"] for row in results["results"]} == {"pass"}
    assert {row.get("substituted", False) for row in results["results"]} == {False, True}


def test_one_that_the_framework_gets_wrong_is_never_shown(padspec, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import numpy as np\n"
        "from padspec import Backend, Call\n"
        "class Good(Backend):\n"
        "    def take(self, x, op) -> Call:\n"
        "        return Call(np.take, x, op.indices, op.axis)\n"
        "class Bad(Good):\n"
        "    def take(self, x, op) -> Call:\n"
        "        return Call(np.take, x, op.indices[::-1], op.axis)\n"
    )
    good, bad = (padspec("try", "np.pad([1, 2, 3], (0, 2), 'wrap')", f"-bmine.py:{name}") for name in ("Good", "Bad"))
    assert "np.take(x, (0, 1, 2, 0, 1), 0)" in good.stdout
    assert bad.returncode == 0 and "instead" not in bad.stdout


def test_the_substitute_shown_for_a_missing_mode_is_not_that_of_a_case_which_adds_no_cell(padspec, tmp_path):
    padspec("run", "-b", "torch", "--select", "pad/symmetric/ranks", "--select", "pad/symmetric/crop")
    table = (tmp_path / "padspec-out" / "COMPATIBILITY.md").read_text()
    rows = [row for row in table.splitlines() if row.startswith(("| **ranks**", "| **crop**"))]
    assert len(rows) == 2 and all("index_select" in row for row in rows)
