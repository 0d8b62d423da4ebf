"""Puts the small cases of a site to one backend, and looks for a substitute where one fails."""

from contextlib import suppress
from dataclasses import replace

from padspec.audit.messages import first_sentence
from padspec.audit.outcomes import PASS, UNCHECKED, Outcome
from padspec.audit.translate.examples import cases_of, spec_of
from padspec.audit.translate.translation import Translation
from padspec.case import open_questions, size
from padspec.engine.amend import without_the_runtimes_faults
from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurer
from padspec.engine.runner import Runner
from padspec.judge.compare import mismatch
from padspec.judge.findings import OBSERVED
from padspec.judge.pictures import show_case
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.report.words import reason, request
from padspec.results import WORST_FIRST

_ORDER_FAULT = "order fault: after the calls before it"


class Checker:
    """Checks translated sites on one backend."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.loads_onnx = bool(runner.worker.hello.get("loads_onnx"))
        self._measurer = Measurer(runner)
        self._failures: dict[str, Outcome] = {}

    def outcome(self, site: Translation) -> Outcome:
        """Return the worst verdict of the site's cases, and what that case shows.

        Cases that have passed are run again for each node that has them, as the model would, which shows order faults.
        """
        if not site.examples:
            return Outcome(UNCHECKED, site.untranslated)
        outcome = self._failures.get(site.name) or self._measured(site)
        if outcome != PASS:
            self._failures[site.name] = outcome
        return self.latest(site)

    def latest(self, site: Translation) -> Outcome:
        """Return how a site that was checked stands now. Its cases may have failed while later sites were checked."""
        return self._failures.get(site.name, PASS)

    def _measured(self, site: Translation) -> Outcome:
        hello, every = self.runner.worker.hello, cases_of(site.name, site.examples)
        # A backend that builds no graph ahead of its input meets each size by itself.
        cases = [one for one in every if one.check != "free" or "free" in hello["checks"]]
        judged, spoilt, overturned = self._measurer.measure(cases)
        for one in overturned:
            self._note(one, "it passed at first, but when it was asked again")
        for seen in spoilt:
            self._note(seen.judged, _ORDER_FAULT)
        if len(judged) < len(cases):
            return Outcome(UNCHECKED, self._measurer.stopped)
        if hello.get("only_optimises"):
            judged = [without_the_runtimes_faults(self.runner, one) for one in judged]
        optional = {case.id for case, entry in zip(every, site.examples, strict=True) if "required" in entry}
        judged = [one for one in judged if one.verdict != "absent" or one.id not in optional]
        if unasked := [one for one in judged if one.not_measured]:
            judged = [one for one in judged if not one.not_measured and one.verdict != "pass"]
            if not judged:
                return Outcome(UNCHECKED, unasked[0].message)
        worst = min(judged, key=lambda one: (WORST_FIRST.index(one.verdict), one.case.check == "free", size(one.case)))
        if worst.verdict != "pass":
            return self._explained(worst, [one for one in judged if one.kind == worst.kind])
        # A model is run more than once, so even a site with one case must be right a second time.
        for seen in list(self.runner.run([one.case for one in judged])):
            self._note(seen.judged, _ORDER_FAULT)
        if self.latest(site) != PASS:
            self.runner.worker.stop()
        return PASS

    def _note(self, one: Judged, when: str) -> None:
        """Fail the site of a case that has failed after it had passed."""
        if one.verdict != "pass":
            self._failures.setdefault(
                spec_of(one.case), Outcome(one.verdict, f"{when}, {one.message}", asks=_asks(one))
            )

    def _explained(self, worst: Judged, alike: list[Judged]) -> Outcome:
        explainer = Explainer(self.runner)
        finding = max(explainer.findings(alike, scripts=False), key=lambda one: one["count"])
        mistakes = [] if finding.get("diagnosis") in OBSERVED else finding["fits"][:3]  # One case may fit several.
        diagnosis = _convention(worst) or ", or ".join(mistakes)
        why = first_sentence(worst.message) if worst.verdict in ("refused", "absent") else reason(finding)
        outcome = Outcome(worst.verdict, diagnosis or why, bool(diagnosis), asks=_asks(worst))
        # A backend that loads ONNX gets a rewrite of the model's own node instead.
        if not self.loads_onnx and (code := explainer.substitute(worst.case)):
            outcome = replace(outcome, substitute=code, substitute_shape=worst.case.shape)
        self.runner.worker.stop()
        return outcome


def _asks(one: Judged) -> str:
    return request(show_case("", Trial(one.case)))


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
