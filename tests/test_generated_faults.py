"""The generated faults: that each is real, that they cover every operator, and that the score can fall."""

from itertools import islice

import pytest

from mutants.generated.branches import branches, kernel_of
from mutants.generated.draw import faults
from mutants.generated.score import Scorer
from mutants.generated.slips import Fault, Slip
from padspec.case import Feature, Item
from padspec.operators import OPERATORS
from padspec.spec.build import build_case


def suite(quick=(), full=()):
    items = [Item("quick", list(quick), len(quick), False), Item("full", list(full), 0, False)]
    return [Feature("mine", "", None, "", items=items)]


def pool(row, padding=(1, 0), data="plain"):
    fields = {"kernel": [2], "padding": [list(padding)]}
    return build_case(f"mine:pool:n={row}", {"max_pool": fields, "shape": [1, 1, row], "data": data}, ())


def fault_in_the_tail(slip):
    case = pool(19)
    [tail] = [branch for branch in branches(case) if branch.is_tail and branch.tile == 16]
    return Fault("max_pool", kernel_of(case), (tail,), slip)


def test_every_operator_gets_faults_that_a_valid_call_shows():
    drawn = list(islice(faults(1), len(OPERATORS)))
    assert {fault.operator for fault, _ in drawn} == set(OPERATORS)
    assert {fault.slip.kind for fault, _ in drawn} == {"border", "loop", "precision"}
    for fault, witness in drawn[:20]:
        assert Scorer(suite(full=[witness])).catching_tiers(fault) == ("full",), fault
    assert [fault for fault, _ in islice(faults(1), 3)] == [fault for fault, _ in drawn[:3]]


@pytest.mark.parametrize(
    ("quick", "full", "tiers"), [([19], [], ("quick", "full")), ([13], [35], ("full",)), ([13], [16, 32], ())]
)
def test_only_a_case_that_takes_the_branch_catches_the_fault(quick, full, tiers):
    scorer = Scorer(suite(list(map(pool, quick)), list(map(pool, full))))
    assert scorer.catching_tiers(fault_in_the_tail(Slip("loop", "the last cell is not written"))) == tiers


@pytest.mark.parametrize(
    ("padding", "data", "tiers"), [((0, 1), "negative", ("full",)), ((0, 1), "plain", ()), ((1, 0), "negative", ())]
)
def test_a_slip_at_the_border_of_a_tail_needs_padding_there_and_data_that_shows_it(padding, data, tiers):
    fault = fault_in_the_tail(Slip("border", "max pool pads with zeros"))
    assert Scorer(suite(full=[pool(19, padding, data)])).catching_tiers(fault) == tiers
