"""An operator is one new module, its specs and an adapter's method. Outside those, nothing switches on an operator."""

import ast
import os
import shutil
from pathlib import Path

import pytest
import yaml

import padspec as package
from padspec.definitions import DEFINITIONS

PACKAGE = Path(package.__file__).parent
CHECKOUT = Path(__file__).parent.parent
SPEC = """
format: 1
id: toy/halo
says: A halo holds the input's largest or smallest cell.
examples:
  - {name: by-one, halo: {pads: [[1, 0]]}, input: [3, 5], expect: [5, 3, 5]}
sweeps:
  - name: fields
    for: {n: 2..4, width: 1..3, extreme: [largest, smallest], negated: [false, true]}
    halo: {pads: [..., [$width, 1]], extreme: $extreme, negated: $negated}
    shape: [2, $n]
"""
ADAPTERS = """
import numpy as np
from padspec import Backend, Call

class Right(Backend):
    def halo(self, x, op):
        fill = x.max() if op.extreme == "largest" else x.min()
        return Call(np.pad, x, op.pads, constant_values=-fill if op.negated else fill)

class Forgetful(Backend):
    def halo(self, x, op):
        return Call(np.pad, x, op.pads, constant_values=x.max() if op.extreme == "largest" else x.min())
"""
DIAGNOSIS = "ignores negated: pass it on, or raise Unsupported"


@pytest.fixture
def with_the_toy(padspec, tmp_path):
    """Runs a copy of the package that has one more module in `definitions/`."""
    copy = tmp_path / "site" / "padspec"
    shutil.copytree(PACKAGE, copy)
    for folder in ("specs", "backends"):
        (copy / folder).symlink_to(CHECKOUT / folder)
    shutil.copy(CHECKOUT / "tests/toy_operator.py", copy / "definitions/halo.py")
    (tmp_path / "halo.yaml").write_text(SPEC)
    (tmp_path / "toy.py").write_text(ADAPTERS)
    return lambda *words: padspec(*words, env=os.environ | {"PYTHONPATH": str(copy.parent)})


def test_a_new_operator_goes_through_run_diagnosis_accept_and_report(with_the_toy, tmp_path):
    right = with_the_toy("run", "halo.yaml", "-b", "toy.py:Right", "-b", "reference", "--out", "right")
    assert right.returncode == 0, right.stdout + right.stderr

    wrong = with_the_toy("run", "halo.yaml", "-b", "toy.py:Forgetful", "--out", "wrong")
    assert wrong.returncode == 1 and DIAGNOSIS in wrong.stdout, wrong.stdout + wrong.stderr

    assert with_the_toy("accept", "wrong", "--baseline", "known.yaml").returncode == 0
    entries = yaml.safe_load((tmp_path / "known.yaml").read_text())["backends"]["Forgetful"]["expected"]
    assert len(entries) == 1 and "negated=true" in next(iter(entries))
    assert with_the_toy("run", "halo.yaml", "-b", "toy.py:Forgetful", "--baseline", "known.yaml").returncode == 0
    assert with_the_toy("run", "halo.yaml", "-b", "toy.py:Forgetful", "--scope", "negated=false").returncode == 0

    assert with_the_toy("report", "right", "wrong", "--out", "tables").returncode == 0
    assert "halo" in (tmp_path / "tables/COMPATIBILITY.md").read_text()
    assert "np.pad(x, " in (tmp_path / "tables/FINDINGS.md").read_text()


def test_a_new_operator_is_fuzzed_and_its_find_is_shrunk(with_the_toy, tmp_path):
    options = ["--scope", "negated=true", "--seconds", 2, "--seed", 1, "--out", "finds.yaml"]
    done = with_the_toy("fuzz", "-b", "toy.py:Forgetful", *options)
    assert done.returncode == 1 and DIAGNOSIS in done.stdout, done.stdout + done.stderr
    [find] = yaml.safe_load((tmp_path / "finds.yaml").read_text())["examples"]
    assert find["halo"]["negated"] and len(find["input"]) == 1 and len(find["expect"]) == 2


def switches_in(path):
    """The lines that compare something with an operator's name, or test for an operator's class."""
    classes = {definition.kind.__name__ for definition in DEFINITIONS.values()} | {"Window"}
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Compare):
            constants = [c for side in (node.left, *node.comparators) for c in getattr(side, "elts", [side])]
            if any(isinstance(c, ast.Constant) and c.value in DEFINITIONS for c in constants):
                yield node.lineno
        is_class_test = isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass")
        if is_class_test and any(isinstance(n, ast.Name) and n.id in classes for n in ast.walk(node.args[1])):
            yield node.lineno


def test_only_an_operators_own_modules_switch_on_it():
    own = ("operators", "definitions")
    others = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in own]
    assert list(switches_in(PACKAGE / "definitions/quantised.py"))
    assert [f"{path.relative_to(PACKAGE)}:{line}" for path in others for line in switches_in(path)] == []
