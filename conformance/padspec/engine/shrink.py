"""Shrinks a failure to the simplest case that still fails. A shrunk case explains, and changes no verdict."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from padspec.case import NO_VARIANT, REFUSES, Case, open_questions
from padspec.dtypes import FLOATS
from padspec.engine.amend import without_the_runtimes_faults
from padspec.engine.drafts import Draft, crops_an_axis_away
from padspec.engine.runner import Runner
from padspec.errors import Mistake
from padspec.facts import facts_of, read_facts
from padspec.judge.diagnosis import fitting
from padspec.judge.shared import Trait, has_all
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.selection import Selection
from padspec.spec.build import build_case
from padspec.spec.cells import float_info

CALLS = {"full": 200, "quick": 40}  # for one failure, by the tier: a backend that takes the quick one is slow
CRASHES = 6  # for one failure, since each costs a fresh worker
_CONFIRMATIONS = 3  # of the simplest cases, how many are tried in a fresh worker
# These have faults and conventions of their own, so a shrunk case has one only if the case that it came from does.
_CORNERS = ("crop", "deep_crop", "wide", "empty", "unit_axis")


def shrink_steps(start: Draft, still_fails: Callable[[Draft], bool], is_over: Callable[[], bool]) -> list[Draft]:
    """Take one simplifying step after another, and return those that still fail. The simplest is the last.

    After a step, the search goes on from the same place among the neighbours, since the earlier ones have just passed.
    """
    path, tried = [start], {str(start.example)}
    nearby, place, misses = list(start.smaller()), 0, 0
    while misses < len(nearby) and not is_over():
        place %= len(nearby)
        draft, text = nearby[place], str(nearby[place].example)
        if text not in tried and still_fails(draft):
            path.append(draft)
            nearby, misses = list(draft.smaller()), 0
        else:
            place, misses = place + 1, misses + 1
        tried.add(text)
    return path[1:]


class Signs(NamedTuple):
    """What marks a fault. A simpler case that fails without them may have met another one."""

    mistakes: Sequence[str]  # the usual ones that explain its answers
    traits: Sequence[Trait]  # what sets its cases apart from those that pass


class Shrunk(NamedTuple):
    """What shrinking one failure found."""

    simplest: Judged | None  # None if no simpler case fails in the same way
    passes: list[Case]  # the cases on the way that passed in its mode. Other modes would hide what its failures share


class Shrinker:
    """Shrinks one failing case of a spec, within a budget of calls, so that the result does not depend on the clock."""

    def __init__(self, runner: Runner, failure: Judged, signs: Signs, within: Selection, tier: str) -> None:
        """The shrunk case must have the symptom of `failure` and its `signs`, and stay `within` a run's scope."""
        self.runner, self.failure = runner, failure
        self.mistakes, self.traits = signs
        self.within = replace(within, select=())
        self.calls_left, self.crashes_left = CALLS[tier], CRASHES
        self.counts_up = True
        self._facts = read_facts(facts_of(failure.subject))
        self._failing: dict[str, Judged] = {}  # by the text of the draft's example
        self._passes: list[Case] = []

    def shrunk(self) -> Shrunk:
        start = Draft.of(self.failure.subject)
        if not self._still_fails(start):
            self.counts_up = False  # the failure may need the data that the case had
            if not self._still_fails(start):
                return Shrunk(None, [])
        steps = shrink_steps(start, self._still_fails, lambda: min(self.calls_left, self.crashes_left) <= 0)
        for draft in steps[::-1][:_CONFIRMATIONS]:
            one = self.runner.judge(self._failing[str(draft.example)].case, fresh=True)
            if self._is_alike(one):
                return Shrunk(one, self._passes)
        return Shrunk(None, self._passes)

    def _still_fails(self, draft: Draft) -> bool:
        case = next(filter(self._is_fair, self._built(draft)), None)
        if not case:
            return False
        one = self.runner.judge(case)
        self.calls_left -= 1
        self.crashes_left -= {"crash": 1, "timeout": CRASHES}.get(one.verdict, 0)
        is_same_mode = read_facts(facts_of(case))["mode"] == self._facts["mode"]
        if one.verdict == "pass" and not one.message and is_same_mode:
            self._passes.append(case)
        if not self._is_alike(one):
            return False
        if self.runner.worker.hello.get("only_optimises") and without_the_runtimes_faults(self.runner, one) is not one:
            return False
        self._failing[str(draft.example)] = one
        return True

    def _built(self, draft: Draft) -> Iterator[Case]:
        """Yield the draft's case, with the variants of the failing one, if it is valid."""
        original = self.failure.subject
        named = original.outcomes
        with suppress(Mistake):
            case = build_case(original.id, draft.example, [name for name in named if name not in (NO_VARIANT, REFUSES)])
            if REFUSES in named:
                case.out_shapes[REFUSES] = None
            yield replace(case, is_shrunk=True, counts_up=self.counts_up)

    def _is_fair(self, case: Case) -> bool:
        """Tell whether a wrong answer to this case would be the backend's fault, and no fault of another kind."""
        original, facts = self.failure.subject, facts_of(case)
        if case.op.name != original.op.name or self.runner.lacks(case):
            return False
        if any(read_facts(facts)[name] == "true" != self._facts[name] for name in _CORNERS):
            return False
        if crops_an_axis_away(case) and not crops_an_axis_away(original):
            return False
        if self.failure.verdict == "wrong" and _demands_more_than_its_dtype(case):
            return False
        is_settled = all(not set(names).isdisjoint(case.out_shapes) for names in open_questions(case).values())
        return is_settled and has_all(case, self.traits) and self.within.matches(self.failure.id, facts)

    def _is_alike(self, one: Judged) -> bool:
        if one.kind != self.failure.kind or _has_a_right_shape(one) != _has_a_right_shape(self.failure):
            return False
        return not self.mistakes or set(fitting(Trial(one.case), one.actual or [], self.mistakes)) == set(self.mistakes)


def can_shrink(failure: Judged) -> bool:
    """Tell whether shrinking could explain a failure. A smaller invalid case might be invalid for another reason."""
    is_valid = any(shapes is not None for shapes in failure.subject.out_shapes.values())
    return failure.verdict in ("wrong", "crash") and is_valid and not failure.varies and not failure.subject.substitute


def _demands_more_than_its_dtype(case: Case) -> bool:
    """Tell whether a case allows for rounding, but for less than one rounding in its own dtype may take."""
    return case.dtype in FLOATS and 0 < case.tolerance < float(float_info(case.dtype).eps)


def _has_a_right_shape(one: Judged) -> bool:
    """Tell whether the first array of an answer has a shape that some variant expects."""
    first_shapes = [tuple(shapes[0]) for shapes in one.subject.out_shapes.values() if shapes]
    return bool(one.actual) and (one.subject.check != "forward" or (one.actual or [])[0].shape in first_shapes)
