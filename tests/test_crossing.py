"""Every pair of an operator's classes of edge values meets in some case, unless no valid call has both."""

import pytest

from padspec.operators import OPERATORS
from tools.crossing.search import Crossing


def missed_pairs(operator, cases):
    """The pairs that no case has, though the search finds a valid call with both."""
    crossing = Crossing(operator, [case for case in cases if case.op.name == operator])
    return [f"{one}, with {other}" for one, other in crossing.unmet if any(crossing.witnesses((one, other), 2))]


@pytest.mark.parametrize("operator", OPERATORS)
def test_no_pair_of_classes_is_unmet(features, operator):
    cases = [case for feature in features for case in feature.cases]
    assert missed_pairs(operator, cases) == [], "add cases for them: python -m tools.crossing"


def test_a_pair_that_no_case_has_is_named(features):
    cases = [case for feature in features for case in feature.cases if (case.dtype, len(case.shape)) != ("bool", 3)]
    assert "dtype: bool, with rank: 3" in missed_pairs("pad", cases)
