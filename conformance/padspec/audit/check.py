"""Puts the small cases of a site to one backend, and looks for a substitute where one fails."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import Any

from padspec import definitions
from padspec.audit.examples import cases_of
from padspec.audit.messages import first_sentence
from padspec.audit.outcomes import PASS, UNCHECKED, Outcome
from padspec.audit.translation import Translation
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

_MOST_CELLS = 2**22  # of an input on which a substitute is run at its real size


class Checker:
    """Checks translated sites on one backend."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._measurer = Measurer(runner)
        self._failures: dict[tuple[str, bool], Outcome] = {}

    def outcome(self, site: Translation) -> Outcome:
        """Return the worst verdict of the site's cases, and what that case shows.

        Cases that have passed are run again for each node that has them, as the model would, which shows order faults.
        """
        if not site.examples:
            return Outcome(UNCHECKED, site.untranslated)
        key = site.name, site.sizes_vary
        outcome = self._failures.get(key) or self._measured(site)
        if outcome != PASS:
            self._failures[key] = outcome
        return outcome

    def _measured(self, site: Translation) -> Outcome:
        hello = self.runner.worker.hello
        # A backend that builds no graph ahead of its input meets each size by itself.
        cases = [one for one in cases_of(site.name, site.examples) if one.check != "free" or "free" in hello["checks"]]
        judged, spoilt, _ = self._measurer.measure(cases)
        if len(judged) < len(cases):
            return Outcome(UNCHECKED, self._measurer.stopped)
        if hello.get("only_optimises"):
            judged = [without_the_runtimes_faults(self.runner, one) for one in judged]
        worst = min(judged, key=lambda one: (WORST_FIRST.index(one.verdict), one.case.check == "free", size(one.case)))
        if worst.verdict != "pass":
            return self._explained(site, worst, [one for one in judged if one.kind == worst.kind])
        # A model is run more than once, so even a site with one case must be right a second time.
        if spoilt := spoilt or [seen for seen in self.runner.run(cases) if seen.judged.verdict != "pass"]:
            self.runner.worker.stop()
            one = spoilt[0].judged
            return Outcome(one.verdict, f"order fault: after the calls before it, {one.message}", asks=_asks(one))
        return PASS

    def _explained(self, site: Translation, worst: Judged, alike: list[Judged]) -> Outcome:
        explainer = Explainer(self.runner)
        finding = max(explainer.findings(alike, scripts=False), key=lambda one: one["count"])
        mistakes = [] if finding.get("diagnosis") in OBSERVED else finding["fits"][:3]  # One case may fit several.
        diagnosis = _convention(worst) or ", or ".join(mistakes)
        why = first_sentence(worst.message) if worst.verdict in ("refused", "absent") else reason(finding)
        outcome = Outcome(worst.verdict, diagnosis or why, bool(diagnosis), asks=_asks(worst))
        if found := self._substitute(site, worst.case):
            outcome = replace(
                outcome,
                substitute=explainer.describer.code(Trial(found)),
                substitute_shape=found.shape,
                one_size_only=site.sizes_vary and _depends_on_sizes(site, found),
            )
        self.runner.worker.stop()
        return outcome

    def _substitute(self, site: Translation, case: Case) -> Case | None:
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


def _asks(one: Judged) -> str:
    return request(show_case("", Trial(one.case)))


def _has_lengths(case: Case) -> bool:
    """Whether its substitute has indices, factors or a shape, which hold for one size only."""
    return any(step.name in ("take", "scale", "reshape") for step in steps_of(case.sent))


def _depends_on_sizes(site: Translation, case: Case) -> bool:
    is_computed = any("computed_pad" in example for example in site.examples)
    strided = [op for op in (case.op, *steps_of(case.op)) if isinstance(op, Window) and max(op.stride) > 1]
    is_rounded = any(op.padding in ("same", "same_lower") or getattr(op, "ceil_mode", False) for op in strided)
    return is_computed or is_rounded or _has_lengths(case)


def _convention(one: Judged) -> str:
    """Name the convention that a different answer follows, where frameworks differ for good reason."""
    if one.verdict != "wrong" or one.actual is None:
        return ""
    trial = Trial(one.case)
    for question, names in open_questions(one.case).items():
        for name in names:
            with suppress(ValueError):
                if not mismatch(one.case, trial.answer(one.case.op, name), one.actual):
                    return f"another convention, {name}: frameworks differ in {question}"
    return ""
