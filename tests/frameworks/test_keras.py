import pytest
from one_worker import check, examine
from real_runs import Run

ON_BOTH = [
    "pad/symmetric/basics",
    "pad/symmetric/gradient:sums",
    "pad/gradient/second-order:fill-drops-out",
    "pad/unknown/shape:rows",
    "pad/unknown/free:rows",
    "pad/dtype/floats:given-fill:dtype=float64",
    "pad2d/nhwc:four-different-sides",
    "implicit/conv-causal:dilated",
    "implicit/transposed-same:odd-cell-off-the-end",
    "implicit/bias:between-the-strides",
    "implicit/pool-same:padding-never-wins",
    "graph/batch-and-channels:batch-before-conv",
]
NO_SPELLING = ["pad2d/reflect", "implicit/conv-padding-mode", "implicit/same-lower"]


def test_on_tensorflow():
    passes = [*ON_BOTH, "pad/dtype/string:long-fill"]
    check("keras", passes=passes, refused=["pad/wrap/basics:two-by-three"], absent=NO_SPELLING)


def test_on_torch():
    passes = [*ON_BOTH, "pad/wrap/basics:two-by-three"]
    check("keras-torch", passes=passes, wrong=["pad/fill/limits:largest-int64"], absent=NO_SPELLING)


@pytest.mark.parametrize("backend", ["keras", "keras-torch"])
def test_the_users_own_keras_backend_does_not_change_the_column(monkeypatch, backend):
    monkeypatch.setenv("KERAS_BACKEND", "numpy")
    case = "pad/symmetric/gradient:sums"
    assert examine(backend, [case])[0] == {case: {"pass"}}


@pytest.mark.parametrize("backend", ["keras", "keras-torch"])
def test_every_fault_of_the_quick_tier_is_shown_by_its_script(tmp_path, backend):
    run = Run(tmp_path, backend, "--tier", "quick")
    assert not run.verdicts() & {"error", "timeout"}
    assert run.faults
    assert not run.unconfirmed()
