"""Runs random examples on a backend until the time is up, and shrinks one failure for each cause."""

import json
import time
import zlib
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from hypothesis import HealthCheck, Phase, Verbosity, given, reject, seed, settings
from hypothesis.errors import Flaky, Unsatisfiable

from padspec import reference
from padspec.case import Case, size
from padspec.engine.runner import Runner
from padspec.engine.sequence import shortest_sequence
from padspec.errors import Mistake, PadspecError
from padspec.facts import Scope, facts_of
from padspec.fuzz.examples import CHECKS, MAX_CELLS, OPERATORS, examples
from padspec.fuzz.others import DRAWS, Example
from padspec.judge.diagnosis import fitting
from padspec.judge.findings import ONLY_AFTER_OTHERS
from padspec.judge.trial import Trial
from padspec.judge.verdict import CHANGED, Judged
from padspec.spec.build import build_case, open_questions, operator_key

VARIANTS = {
    "crop-first": "The cropped cells are removed, and what is left is padded.",
    "pad-first": "The whole axis is padded, and then cropped.",
}
SHRINK_SECONDS = 10  # that a find may take past the end of the search
HISTORY = 64  # the earlier calls that are tried again, for a failure that does not happen alone
_MOST_EMPTY_ROUNDS = 2  # before it is clear that the scope has no case that can be drawn

_SETTINGS = settings(
    max_examples=250,
    database=None,
    deadline=None,
    phases=(Phase.generate, Phase.shrink),
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)


@dataclass
class Find:
    """A failing example."""

    example: Example
    judged: Judged
    fits: list[str]  # the usual mistakes that explain it
    earlier: list[tuple[Example, Case]] = field(default_factory=list)  # the calls that it needs before it

    @property
    def causes(self) -> set[tuple[str, ...]]:
        """Failures that share one of these are taken to be one bug."""
        case = self.judged.case
        unexplained = (self.judged.verdict, case.op.name, case.check, getattr(case.op, "mode", ""))
        return {(name,) for name in self.fits} or {unexplained}

    def resembles(self, other: "Find") -> bool:
        if other.fits:
            return not self.causes.isdisjoint(other.causes)
        return self.judged.verdict == other.judged.verdict

    def smallness(self) -> tuple[int, int]:
        return size(self.judged.case), len(str(self.example))


def case_of(feature: str, example: Example) -> Case | None:
    """None for an example that is invalid or too large. Its name, and so its data, follow from the example alone."""
    name = operator_key(example)
    variants = VARIANTS if takes_variants(name) else {}
    try:
        case = build_case(f"{feature}:{name}-{zlib.crc32(json.dumps(example).encode()):08x}", example, variants)
    except Mistake:
        return None
    if size(case) > MAX_CELLS or (name in DRAWS and open_questions(case)):
        return None
    return case


def takes_variants(operator: str) -> bool:
    """The other operators' cases are those on which all conventions agree."""
    return operator not in DRAWS and hasattr(reference.definition(operator), "CONVENTIONS")


class _Shrink(Exception):
    """Tells Hypothesis to shrink this example."""


class _Stop(BaseException):
    """Ends a round at once. Hypothesis would take an ordinary exception for a failure."""


class RandomSearch:
    """One search on one backend, and its tally."""

    def __init__(self, runner: Runner, feature: str, scope: Scope) -> None:
        self.runner = runner
        self.scope = scope
        self.feature = feature
        self.verdicts: Counter[str] = Counter()
        self.messages: dict[str, str] = {}  # the first for each verdict
        self.unrepeatable: list[Find] = []
        self._known: set[tuple[str, ...]] = set()
        self._history: deque[tuple[Example, Case]] = deque(maxlen=HISTORY)
        hello = runner.worker.hello
        for offered, wanted in ((hello["operators"], OPERATORS), (hello["checks"], CHECKS)):
            if set(offered).isdisjoint(wanted):
                raise PadspecError(f"the backend has nothing to fuzz: it has none of {', '.join(wanted)}")
        self._examples = examples(hello["operators"], hello["checks"], scope)

    def finds(self, seconds: float, start: int) -> Iterator[Find]:
        """Each new find, confirmed in a fresh worker. The same `start` gives the same examples in the same order."""
        end, rounds = time.monotonic() + seconds, 0
        while not self._over(end) and (self.verdicts or rounds < _MOST_EMPTY_ROUNDS):
            rounds += 1
            if not (failures := self._round(f"{start}/{rounds}", end)):
                continue
            first = failures[0]
            smallest = next(filter(self._fails_alone, sorted(failures[1:], key=Find.smallness)[:3]), first)
            seen = not self._known.isdisjoint(smallest.causes) or self._fails_as_known(smallest)
            # Many mistakes fit a tiny case by chance, so a name has to hold for the large one too.
            smallest.fits = [name for name in smallest.fits if name in first.fits]
            if not seen and self._known.isdisjoint(smallest.causes):
                yield smallest
            self._known |= smallest.causes | (set() if first.fits else first.causes)

    def _fails_as_known(self, find: Find) -> bool:
        """Whether a failure with no diagnosis also happens under the check and mode of an earlier one."""
        verdict, name = find.judged.verdict, find.judged.case.op.name
        for _, _, check, mode in sorted(known for known in self._known if known[:2] == (verdict, name)):
            fields = find.example[name] | ({"mode": mode} if mode else {})
            case = None if find.fits else self._case(find.example | {name: fields, "check": check})
            if case and self.runner.judge(case).verdict == verdict:
                return True
        return False

    def _case(self, example: Example) -> Case | None:
        case = case_of(self.feature, example)
        return case if case and self.scope.holds(facts_of(case)) else None

    def _over(self, end: float) -> bool:
        """However short the time, one case is run."""
        return bool(self.verdicts) and time.monotonic() > end

    def _round(self, start: str, end: float) -> list[Find]:
        """The first failure of a new cause, then those like it that shrinking came upon."""
        failures: list[Find] = []

        @seed(zlib.crc32(start.encode()))
        @_SETTINGS
        @given(self._examples)
        def attempt(example: Example) -> None:
            if self._over(end + SHRINK_SECONDS if failures else end):
                raise _Stop
            find = self._run(example)
            if find and (find.resembles(failures[0]) if failures else self._is_new(find)):
                failures.append(find)
                raise _Stop if find.earlier else _Shrink

        with suppress(_Shrink, _Stop, Flaky, Unsatisfiable):
            attempt()
        return failures

    def _run(self, example: Example) -> Find | None:
        case = self._case(example) or reject()
        one = self.runner.judge(case)
        if not self.runner.lacks(case):
            self._history.append((example, case))
        self.verdicts[one.verdict] += 1
        self.messages.setdefault(one.verdict, one.message)
        if one.verdict not in ("wrong", "crash", "timeout"):
            return None
        if one.actual is None:
            return Find(example, one, [])
        return Find(example, one, [CHANGED] if one.changed_input else fitting(Trial(one.subject), one.actual))

    def _is_new(self, find: Find) -> bool:
        if not self._known.isdisjoint(find.causes):
            return False
        steps = {case.id: (example, case) for example, case in self._history if case.id != find.judged.case.id}
        if self._fails_alone(find):
            return True
        earlier = shortest_sequence(self.runner, [case for _, case in steps.values()], find.judged)
        if not earlier:
            self.unrepeatable.append(find)
            self._known |= find.causes
            return False
        find.earlier, find.fits = [steps[case.id] for case in earlier], [ONLY_AFTER_OTHERS]
        return self._known.isdisjoint(find.causes)

    def _fails_alone(self, find: Find) -> bool:
        self._history.clear()
        return self.runner.judge(find.judged.case, fresh=True).verdict == find.judged.verdict
