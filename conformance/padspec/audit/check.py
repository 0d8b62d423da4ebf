"""Puts the cases of a site to one backend, and looks for a substitute where it fails."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from padspec import definitions
from padspec.audit.sites import Site
from padspec.case import NO_VARIANT, Case, open_questions, size
from padspec.engine.amend import without_the_runtimes_faults
from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurer
from padspec.engine.runner import Runner
from padspec.engine.substitutes import Search
from padspec.judge.compare import mismatch
from padspec.judge.findings import OBSERVED
from padspec.judge.pictures import show_case
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import Chain, Window, steps_of
from padspec.operators.windows import Weighted
from padspec.report.words import reason, request
from padspec.results import WORST_FIRST

UNCHECKED = "unchecked"
_MOST_CELLS = 2**22  # of an input on which a substitute is run at its real size


class Outcome(NamedTuple):
    """A site on one backend: the worst verdict of its cases, and what that case shows."""

    verdict: str
    asks: str = ""
    reason: str = ""
    substitute: str = ""  # code in x
    substitute_shape: tuple[int | None, ...] = ()  # the shape of x on which it was run
    one_size_only: bool = False  # the model's sizes vary at the site, and the substitute's numbers depend on them


class Checker:
    """Checks sites on one backend."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._measurer = Measurer(runner)

    def outcome(self, site: Site, cases: list[Case]) -> Outcome:
        judged = self._measurer.measure(cases).judged
        if not cases or len(judged) < len(cases):
            return Outcome(UNCHECKED, reason=site.unchecked or self._measurer.stopped)
        if self.runner.worker.hello.get("only_optimises"):
            judged = [without_the_runtimes_faults(self.runner, one) for one in judged]
        # A backend that builds no graph ahead of its input has met each size by itself.
        judged = [one for one in judged if one.case.check != "free" or "free" in self.runner.worker.hello["checks"]]
        worst = min(judged, key=lambda one: (WORST_FIRST.index(one.verdict), one.case.check == "free", size(one.case)))
        if worst.verdict == "pass":
            return Outcome("pass")
        explainer = Explainer(self.runner)
        [finding] = explainer.findings([worst], scripts=False)
        mistakes = [] if finding.get("diagnosis") in OBSERVED else finding["fits"][:3]  # one case may fit several
        why = _convention(worst) or ", or ".join(mistakes) or reason(finding)
        why = worst.message if worst.verdict in ("refused", "absent") else why
        outcome = Outcome(worst.verdict, request(show_case("", Trial(worst.case))), why)
        if found := self._substitute(site, worst.case):
            outcome = outcome._replace(
                substitute=explainer.describer.code(Trial(found)),
                substitute_shape=found.shape,
                one_size_only=site.sizes_vary and _depends_on_sizes(site, found),
            )
        self.runner.worker.stop()
        return outcome

    def _substitute(self, site: Site, case: Case) -> Case | None:
        """Indices and factors hold for one size only, so a substitute that has them is run again at the real one."""
        search = Search(self.runner)
        found = search.find(case)
        if not found or not _has_lengths(found.case):
            return found and found.case
        if isinstance(case.op, Weighted | Chain):
            return found.case
        for shape in site.real_shapes:
            is_alike = all(n % 2 == m % 2 or m <= 2 for n, m in zip(shape, case.runs[0], strict=True))
            if is_alike and math.prod(shape) <= _MOST_CELLS:
                out_shapes: Any = {NO_VARIANT: definitions.shapes(case.op, shape)}
                real = search.find(replace(case, shape=shape, runs=[shape], out_shapes=out_shapes, written=None))
                return (real or found).case
        return found.case


def _has_lengths(case: Case) -> bool:
    """Whether its substitute has indices, factors or a shape, which hold for one size only."""
    return any(step.name in ("take", "scale", "reshape") for step in steps_of(case.sent))


def _depends_on_sizes(site: Site, case: Case) -> bool:
    is_computed = any("computed_pad" in example for example in site.examples)
    strided = [op for op in (case.op, *steps_of(case.op)) if isinstance(op, Window) and max(op.stride) > 1]
    is_rounded = any(op.padding in ("same", "same_lower") or getattr(op, "ceil_mode", False) for op in strided)
    return is_computed or is_rounded or _has_lengths(case)


def _convention(one: Judged) -> str:
    """Where frameworks differ for good reason, the convention that a different answer follows."""
    if one.verdict != "wrong" or one.actual is None:
        return ""
    trial = Trial(one.case)
    for question, names in open_questions(one.case).items():
        for name in names:
            with suppress(ValueError):
                if not mismatch(one.case, trial.answer(one.case.op, name), one.actual):
                    return f"another convention, {name}: frameworks differ in {question}"
    return ""
