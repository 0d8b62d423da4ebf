import pytest
from other_interpreters import RunElsewhere


@pytest.fixture(scope="module")
def nd(tmp_path_factory):
    return RunElsewhere(tmp_path_factory.mktemp("nd"), "mxnet")


@pytest.fixture(scope="module")
def np(tmp_path_factory):
    return RunElsewhere(tmp_path_factory.mktemp("np"), "mxnet-np")


def test_nd_pad_and_the_layer(nd):
    assert not nd.verdicts() & {"error", "timeout"}
    for mode in ("constant", "reflect", "edge"):
        assert nd.verdicts(f"pad/{mode}/basics") == nd.verdicts(f"pad/{mode}/gradient") == {"pass"}
    assert nd.verdicts("pad2d/reflect") == nd.verdicts("pad/fill/basics") == {"pass"}
    assert nd.verdict("pad/constant/axes:batch") == "refused"  # raised only when the result is read


@pytest.mark.parametrize("feature", ["implicit/conv-explicit", "implicit/ceil-mode", "implicit/lp-pool:"])
def test_what_it_offers_of_a_window_is_right(nd, feature):
    assert nd.verdicts(feature) & {"pass", "wrong", "crash"} == {"pass"}


def test_np_pad(np):
    assert not np.verdicts() & {"error", "timeout"}
    for mode in ("constant", "reflect", "symmetric", "edge"):
        assert np.verdicts(f"pad/{mode}/basics") == {"pass"}
    assert np.verdicts("pad/constant/gradient") == {"pass"}
    assert np.verdicts("pad/wrap/basics") == {"refused"}


def test_a_refusal_does_not_reach_the_cases_after_it(np):
    """np.pad has a gradient in constant mode alone, and a rank limit of 5."""
    for row in np.rows.values():
        if row["verdict"] == "refused" and not row["message"].startswith("in "):
            assert "Other modes" not in row["message"] or "gradient" in row["check"], row
            assert "too large" not in row["message"] or len(row["shape"]) > 5, row


def test_np_pad_ignores_the_fill(np):
    assert np.verdict("pad/fill/basics:four-by-five") == "wrong"
    assert np.found("pad/fill/basics") == {"fill ignored"}


def test_scripts_agree_with_the_runs(nd, np):
    assert not nd.unconfirmed()
    assert not np.unconfirmed()
    assert not nd.failing_scripts(["pad2d/reflect:one-width", "pad/reflect/gradient:sums"])
    assert not np.failing_scripts(["pad/reflect/basics:right-by-two"])
