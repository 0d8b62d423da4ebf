"""Runs random examples on a backend until the time is up, and shrinks one failure for each cause."""

import json
import time
import zlib
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from padspec.case import Case, open_questions, size
from padspec.definitions import DEFINITIONS, fields
from padspec.definitions.dice import Dice
from padspec.engine.drafts import Draft, Example, crops_an_axis_away
from padspec.engine.runner import Runner
from padspec.engine.sequence import shortest_sequence
from padspec.engine.shrink import shrink_steps
from padspec.errors import Mistake, PadspecError
from padspec.facts import Query, Scope, facts_of
from padspec.fuzz.examples import CHECKS, draw
from padspec.judge.diagnosis import fitting
from padspec.judge.findings import ONLY_AFTER_OTHERS
from padspec.judge.trial import Trial
from padspec.judge.verdict import CHANGED, Judged
from padspec.operators import OPERATORS
from padspec.spec.build import build_case, operator_key

VARIANTS = {
    "crop-first": "The cropped cells are removed, and what is left is padded.",
    "pad-first": "The whole axis is padded, and then cropped.",
}
SHRINK_SECONDS = 10  # that a find may take past the end of the search
HISTORY = 64  # the earlier calls that are tried again, for a failure that does not happen alone
MAX_CELLS = 2**18
_MOST_MISSES = 5000  # draws in a row that are invalid or out of scope, before the search gives up


@dataclass
class Find:
    """A failing example."""

    draft: Draft
    judged: Judged
    fits: list[str]  # the usual mistakes that explain it
    earlier: list[tuple[Example, Case]] = field(default_factory=list)  # the calls that it needs before it

    @property
    def example(self) -> Example:
        return self.draft.example

    @property
    def causes(self) -> set[tuple[str, ...]]:
        """What may be behind the failure. Failures that share one of these are taken to be one bug."""
        case = self.judged.case
        unexplained = (self.judged.verdict, case.op.name, case.check, DEFINITIONS[case.op.name].mode(case.op))
        return {(name,) for name in self.fits} or {unexplained}

    def resembles(self, other: "Find") -> bool:
        if other.fits:
            return not self.causes.isdisjoint(other.causes)
        return self.judged.verdict == other.judged.verdict


def case_of(feature: str, example: Example) -> Case | None:
    """Build the example's case, or return None if it is invalid, too large, or one that frameworks disagree on.

    Its name, and so its data, follow from the example alone.
    """
    name = operator_key(example)
    variants = VARIANTS if takes_variants(name) else {}
    try:
        case = build_case(f"{feature}:{name}-{zlib.crc32(json.dumps(example).encode()):08x}", example, variants)
    except Mistake:
        return None
    if size(case) > MAX_CELLS or crops_an_axis_away(case) or (not variants and open_questions(case)):
        return None
    return case


def takes_variants(operator: str) -> bool:
    """Tell whether either order of crop and pad passes. Other operators get only cases that all conventions share."""
    return DEFINITIONS[operator].copies and set(VARIANTS) <= set(DEFINITIONS[operator].conventions)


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

    def finds(self, seconds: float, seed: int) -> Iterator[Find]:
        """Yield each new find, confirmed in a fresh worker. A seed gives the same examples in the same order."""
        end = time.monotonic() + seconds
        for draft, case in self._draws(Dice(str(seed))):
            if self._over(end):
                return
            first = self._run(draft, case)
            if not first or not self._is_new(first):
                continue
            smallest = first if first.earlier else self._shrunk(first, end + SHRINK_SECONDS)
            seen = not self._known.isdisjoint(smallest.causes) or self._fails_as_known(smallest)
            # Many mistakes fit a tiny case by chance, so a name has to hold for the large one too.
            smallest.fits = [name for name in smallest.fits if name in first.fits]
            if not seen and self._known.isdisjoint(smallest.causes):
                yield smallest
            self._known |= smallest.causes | (set() if first.fits else first.causes)

    def _draws(self, dice: Dice) -> Iterator[tuple[Draft, Case]]:
        hello = self.runner.worker.hello
        queries = list(map(Query, self.scope.texts or ["rank=0.."]))
        misses = 0
        while misses < _MOST_MISSES:
            misses += 1
            draft = draw(dice, hello["operators"], hello["checks"], dice.pick(queries))
            if draft and (case := self._case(draft)) and not self.runner.lacks(case):
                misses = 0
                yield draft, case

    def _shrunk(self, first: Find, end: float) -> Find:
        """Return the simplest case that fails like the first, and does so alone."""
        path = []

        def still_fails(draft: Draft) -> bool:
            case = self._case(draft)
            if case and (find := self._run(draft, case)) and find.resembles(first):
                path.append(find)
                return True
            return False

        shrink_steps(first.draft, still_fails, lambda: self._over(end))
        return next(filter(self._fails_alone, path[::-1][:3]), first)

    def _fails_as_known(self, find: Find) -> bool:
        """Tell whether a failure with no diagnosis also happens under the check and mode of an earlier one."""
        verdict, op = find.judged.verdict, find.draft.op
        definition = DEFINITIONS[op.name]
        for _, _, check, mode in sorted(known for known in self._known if known[:2] == (verdict, op.name)):
            has_mode = mode in definition.choices.get(definition.mode_field, ())
            other = fields.with_field(op, definition.mode_field, mode) if has_mode else op
            case = None if find.fits else self._case(replace(find.draft, op=other).with_check(check))
            if case and self.runner.judge(case).verdict == verdict:
                return True
        return False

    def _case(self, draft: Draft) -> Case | None:
        case = case_of(self.feature, draft.example)
        return case if case and self.scope.holds(facts_of(case)) else None

    def _over(self, end: float) -> bool:
        """Tell whether the time is up. However short it is, one case is run."""
        return bool(self.verdicts) and time.monotonic() > end

    def _run(self, draft: Draft, case: Case) -> Find | None:
        one = self.runner.judge(case)
        self._history.append((draft.example, case))
        self.verdicts[one.verdict] += 1
        self.messages.setdefault(one.verdict, one.message)
        if one.verdict not in ("wrong", "crash", "timeout"):
            return None
        if one.actual is None:
            return Find(draft, one, [])
        return Find(draft, one, [CHANGED] if one.changed_input else fitting(Trial(one.subject), one.actual))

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
