"""One bug in a backend is one or two entries, in the facts that explain it. An old baseline can be upgraded."""

import os
import shutil
from pathlib import Path

import pytest

from padspec.cli._accept import accept_into
from padspec.gate.baseline import read_baseline
from padspec.gate.merge import load_runs

LIBRARY = f"{Path(__file__).with_name('planted_library.py')}:Library"
FORMATS = Path(__file__).with_name("formats")
IMAGES = "operator=pad;dtype=float32|int16;rank=4;crop=false;first_axis=2.."
WINDOWS = "operator=conv|max_pool|avg_pool"


def with_bug(bug):
    return {"env": os.environ | {"BUG": bug}}


@pytest.mark.parametrize(
    ("bug", "tier", "select", "scope", "facts", "way"),
    [
        ("mode", "quick", "pad", IMAGES, {"mode"}, "behaves as symmetric"),
        ("mode", "full", "pad/*/combined", IMAGES, {"mode"}, "behaves as symmetric"),
        ("dtype", "quick", "pad", "operator=pad;crop=false", {"dtype"}, "values"),
        ("limit", "quick", "pad", "operator=pad;crop=false", {"mode", "rank"}, "raises ValueError"),
        ("swap", "quick", "implicit", WINDOWS, {"operator", "rank", "padding"}, "shape"),
        ("swap", "full", "implicit/*combined", WINDOWS, {"operator", "rank", "padding"}, "shape"),
        ("batch", "full", "implicit/combined", WINDOWS, {"operator", "batch"}, "values"),
        ("ceil", "quick", "implicit", WINDOWS, {"operator", "ceil_mode"}, "ignores ceil_mode"),
        ("count", "full", "implicit/pool-*", WINDOWS, {"operator", "padding", "count_padding"}, "padding counted"),
    ],
)
def test_one_bug_is_one_or_two_entries(padspec, tmp_path, bug, tier, select, scope, facts, way):
    options = ("--tier", tier, "--select", select, "--scope", f"{scope};check=forward;invalid=false")
    padspec("run", "-b", LIBRARY, *options, **with_bug(bug))
    [results], path = load_runs([tmp_path / "padspec-out"]), tmp_path / "known.yaml"
    accept_into(path, [results])
    record = read_baseline(path)["library"]
    failures = {text: entry for text, entry in record.entries.items() if entry.expected.described_verdict}
    text, entry = next(iter(failures.items()))
    assert len(failures) <= 2 and way in entry.expected.how[0] and path.stat().st_size < 3000
    assert {condition.partition("=")[0] for condition in text.split(";")} == facts
    assert "axis=" not in path.read_text().partition("expected:")[2].replace("unit_axis", "")
    assert not record.changes(results["results"])
    worse = [row | {"verdict": "wrong", "ways": ["NaN everywhere"]} for row in results["results"]]
    assert len(record.changes(worse)) == len(worse)
    passes = [row for row in results["results"] if row["verdict"] == "pass"]
    caught_up = [row | {"verdict": entry.expected.verdicts[0], "ways": list(entry.expected.how)} for row in passes]
    assert {change.kind for change in record.changes(caught_up)} == {"regression"}
    assert len(record.changes(caught_up)) == len(passes)


@pytest.mark.parametrize(("stored", "status"), [("undeclared", 0), ("declared", 1)])
def test_upgrade_takes_the_cases_of_an_extension_only_if_it_was_not_declared(padspec, tmp_path, stored, status):
    shutil.copy(FORMATS / f"baseline-2-{stored}.yaml", tmp_path / "known.yaml")
    select = [word for name in ("ceil-mode", "pool-same", "three-axes") for word in ("--select", f"implicit/{name}")]
    done = padspec("upgrade", "-b", LIBRARY, *select, "--baseline", "known.yaml", **with_bug("ceil"))
    assert done.returncode == status and ("absent -> wrong: implicit/ceil-mode" in done.stdout) == bool(status)
    record = read_baseline(tmp_path / "known.yaml")["library"]
    [results] = load_runs([tmp_path / "padspec-out"])
    assert all("ceil_mode=true" in row["facts"] for row in results["results"] if record.changes([row]))
    assert "does not declare" not in (tmp_path / "known.yaml").read_text()
