"""OpenCV on the bundled suite."""

import numpy as np
import pytest
from real_runs import Run

from padspec import Pad
from padspec.backends.opencv.adapter import OpenCV


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("opencv"), "opencv")


def test_the_adapter_never_fails(run):
    assert not run.verdicts() & {"error", "timeout"}


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


@pytest.mark.parametrize(
    "feature", ["pad/constant/basics", "pad/reflect/wide", "pad/symmetric/wide", "pad/edge/wide", "pad/wrap/wide"]
)
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_negative_widths_reach_it(run):
    assert run.rows["pad/constant/crop:both-ends"]["verdict"] == "refused"


def test_int64_comes_back_as_int32(run):
    assert "int32" in run.rows["pad/fill/limits:largest-int64"]["message"]


@pytest.mark.parametrize("shape", [(2, 3), (2, 3, 3)])
def test_an_image_has_the_fill_in_every_channel(shape):
    pads = ((1, 0), (2, 3), (0, 0))[: len(shape)]
    x = np.ones(shape, np.uint8)
    np.testing.assert_array_equal(OpenCV().forward(Pad(pads, value=9), x), np.pad(x, pads, constant_values=9))
