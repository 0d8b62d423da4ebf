"""The numpy backend on the bundled suite."""

import pytest
from real_runs import Run


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("numpy"), "numpy", "--tier", "quick")


def test_it_gives_no_wrong_answer(run):
    assert run.verdicts() == {"pass", "refused", "absent"}


@pytest.mark.parametrize(
    "feature", ["pad/reflect/wide", "pad/constant/ranks", "pad/dtype/string", "pad/memory/", "numpy-modes/"]
)
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_of_plain_pads_it_refuses_only_negative_widths(run):
    refused = [row for row in run.rows.values() if row["verdict"] == "refused"]
    messages = [row["message"] for row in refused if not row["facts"].startswith("operator=spelt_pad;")]
    assert messages and all("negative" in message for message in messages)


def test_it_inserts_but_has_no_gradients(run):
    assert run.rows["insert/basics:at-the-end"]["verdict"] == "pass"
    assert run.verdicts("pad/reflect/gradient") == {"absent"}


def test_the_script_of_a_pass_passes(run):
    done = run.repro("insert/basics:at-the-end")
    assert done.returncode == 0, done.stderr
