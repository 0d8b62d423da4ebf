"""Phase 2: groups failures, diagnoses and shrinks them, and gets their calls and scripts. It changes no verdict."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from padspec.case import Case, size, uses_its_mode
from padspec.engine.other_sizes import at_several_sizes
from padspec.engine.runner import Runner, Seen
from padspec.engine.sequence import shortest_sequence
from padspec.engine.shrink import Shrinker, Shrunk, Signs, can_shrink
from padspec.engine.substitutes import EverySizeSearch
from padspec.errors import PadspecError
from padspec.facts import facts_of, read_facts
from padspec.judge.diagnosis import AS_THE_REFERENCE, by_mistake, pad_alone
from padspec.judge.findings import FUSED, OBSERVED, with_diagnoses
from padspec.judge.pictures import show_case, show_judged
from padspec.judge.shared import Trait, in_words, shared_traits
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import steps_of
from padspec.repro.describer import Describer
from padspec.results import DIFFERS, FAULTS, WORST_FIRST, Finding, OrderFault, Results, ShownCase
from padspec.selection import Selection, feature_of, is_crossed

_LONGEST_SCRIPT = 8  # earlier cases


class Explainer:
    """Makes verdicts into what a person reads. If the worker no longer starts, calls and scripts are left out."""

    def __init__(self, runner: Runner, within: Selection | None = None, tier: str | None = None) -> None:
        """Shrunk cases stay `within` the run's scope, and the `tier` sets how many calls each may take."""
        self.runner = runner
        self.within = within or Selection()
        self.tier = tier or runner.worker.entry.tier
        self._shrunk: dict[tuple[str, ...], Shrunk] = {}  # by the case's id, and the signs that it must keep
        self.describer = Describer(runner.worker, runner.label)

    def findings(self, judged: Iterable[Judged], scripts: bool = True) -> list[Finding]:
        """Make one finding of the cases of a feature that went the same way. A plain pass has none."""
        groups: dict[tuple[str, int, str, str, str], list[Judged]] = {}
        for one in judged:
            if one.symptom:
                key = feature_of(one.id), WORST_FIRST.index(one.verdict), one.symptom, _corner(one), self._observed(one)
                groups.setdefault(key, []).append(one)
        findings = []
        for (*_, observed), group in sorted(groups.items()):
            for part, mistakes in by_mistake(group) if group[0].verdict == "wrong" else [(group, [])]:
                findings.append(self._finding(part, [observed, *mistakes] if observed else mistakes, scripts))
        return with_diagnoses(findings)

    def _finding(self, group: list[Judged], fits: list[str], scripts: bool) -> Finding:
        smallest = _smallest(group)
        finding = Finding(
            feature=feature_of(smallest.id),
            verdict=smallest.verdict,
            symptom=smallest.symptom,
            count=len(group),
            cells=size(smallest.subject),
            fits=fits,
            smallest=self.show(smallest, with_script=scripts and smallest.verdict != "pass"),
        )
        if smallest.verdict in FAULTS:
            finding["cases"] = [one.id for one in group]
        worker = self.runner.worker
        if fits and (worker.entry.is_bundled or worker.hello.get("loads_onnx")):
            finding["passed_on"] = True
        if smallest.not_measured:
            finding["not_measured"] = True
        is_lacking = smallest.verdict not in ("pass", "error") and not smallest.not_measured
        is_sought = scripts and self.runner.worker.entry.substitutes and not is_crossed(finding["feature"])
        code, calls = self._substitute(smallest.case) if is_lacking and is_sought else ("", [])
        if code:
            others = [list(other.runs[0]) for other in at_several_sizes(smallest.case)]
            shapes = [shape for shape in others if shape != list(smallest.case.shape)]
            finding["smallest"] |= {"substitute": code, "substitute_calls": calls, "substitute_shapes": shapes}
        return finding

    def sharpened(self, findings: Sequence[tuple[Finding, bool]], judged: Mapping[str, list[Judged]]) -> list[Finding]:
        """Add to each fault's finding what sets its cases apart and, where it is paired with True, a shrunk case.

        `judged` is by feature. The cases are shown last, since each search ends in a fresh worker, which would have to
        read the adapter's source again.
        """
        searched = [self._searched(finding, judged[finding["feature"]], shrinks) for finding, shrinks in findings]
        for finding, simplest in searched:
            if simplest:
                finding["shrunk"] = self.show(simplest, "repro" in finding["smallest"])
        return [finding for finding, _ in searched]

    def _searched(self, finding: Finding, judged: list[Judged], shrinks: bool) -> tuple[Finding, Judged | None]:
        """Return a copy of the finding with what its cases share, and a simpler case that fails alike."""
        if "cases" not in finding:
            return finding, None
        finding, by_id = finding.copy(), {one.id: one for one in judged}
        failures = [by_id[case_id].case for case_id in finding["cases"]]
        passes = [one.case for one in judged if one.verdict == "pass" and not one.message]
        traits = shared_traits(failures, passes)
        smallest = by_id[finding["smallest"]["case"]]
        found = self.shrunk(smallest, finding["fits"], traits) if shrinks else Shrunk(None, [])
        if found.simplest:
            traits = shared_traits([*failures, found.simplest.case], passes + found.passes)
        if traits and finding["count"] > 1:
            finding["shared"] = in_words(traits)
        return finding, found.simplest

    def shrunk(self, one: Judged, fits: Sequence[str], traits: Sequence[Trait] = ()) -> Shrunk:
        """Look for the simplest case that fails as this one does, with the same mistakes and traits."""
        mistakes = [name for name in fits if name not in OBSERVED]
        key = one.id, *mistakes, in_words(traits)
        if key not in self._shrunk and can_shrink(one) and AS_THE_REFERENCE not in fits:
            with suppress(PadspecError):
                self._shrunk[key] = Shrinker(self.runner, one, Signs(mistakes, traits), self.within, self.tier).shrunk()
        return self._shrunk.get(key, Shrunk(None, []))

    def simplest(self, one: Judged, judged: Sequence[Judged]) -> Judged:
        """Shrink a failure, or return it as it is. `judged` are the cases that were run with it."""
        if not can_shrink(one):
            return one
        alike = [other for other in judged if other.kind == one.kind]
        passes = [other.case for other in judged if other.verdict == "pass" and not other.message]
        finding = next(found for found in self.findings(alike, scripts=False) if one.id in found["cases"])
        failures = [other.case for other in alike if other.id in finding["cases"]]
        return self.shrunk(one, finding["fits"], shared_traits(failures, passes)).simplest or one

    def joined(self, cause: list[Finding], results: Results, cases: Mapping[str, Case]) -> Finding:
        """Make one finding of a fault's findings in several features, and set it against all the passes of the run."""
        ids = {case_id for finding in cause for case_id in finding["cases"]}
        within = [finding for finding in results["findings"] if ids.issuperset(finding.get("cases", [""]))]
        shrunk = [finding for finding in (*within, *cause) if "shrunk" in finding]
        best = min(shrunk, key=lambda finding: _cells_of(finding["shrunk"]), default=cause[0])
        joined = cause[0] | {"count": len(ids), "cases": sorted(ids), "symptom": best["symptom"]}
        joined.pop("shared", None)
        if shrunk:
            joined["shrunk"] = best["shrunk"]
        found = [one for (case_id, *_), one in self._shrunk.items() if case_id == best["smallest"]["case"]]
        failures = [cases[case_id] for case_id in joined["cases"]]
        failures += [one.simplest.case for one in found if one.simplest]
        passes = [cases[row["case"]] for row in results["results"] if row["verdict"] == "pass"]
        passes = [case for case in passes if not case.control] + [case for one in found for case in one.passes]
        if len(ids) > 1 and (traits := shared_traits(failures, passes)):
            joined["shared"] = in_words(traits)
        return joined

    def substitute(self, case: Case) -> str:
        """Find a substitute that holds at every size on this backend, and return its code, or nothing."""
        return self._substitute(case)[0]

    def _substitute(self, case: Case) -> tuple[str, list[str]]:
        with suppress(PadspecError):
            if found := EverySizeSearch(self.runner).to_show(case, self.describer):
                code, functions = self.describer.code_and_functions(Trial(found))
                return code, list(dict.fromkeys(functions or [step.name for step in steps_of(found.sent)]))
        return "", []

    def _observed(self, one: Judged) -> str:
        """Name what running the case again, or running its pad alone, shows of its failure."""
        if one.varies:
            return DIFFERS
        if one.verdict == "wrong" and (pad := pad_alone(one.subject)):
            with suppress(PadspecError):
                return FUSED if self.runner.judge(pad).verdict == "pass" else ""
        return ""

    def show(self, one: Judged, with_script: bool = True, earlier: Sequence[Case] = ()) -> ShownCase:
        """Show one case in full, whatever its verdict. `earlier` are the calls that its script must make first."""
        trial = Trial(one.subject)
        shown = show_judged(one, trial)
        if one.verdict in ("absent", "error"):
            return shown
        if with_script:
            return self.describer.with_script(shown, trial, one, earlier)
        return self.describer.with_call(shown, trial, one)

    def example(self, case: Case, judged: Sequence[Judged]) -> ShownCase:
        """Show the case with its call and answer if it passed, or else the smallest case that did."""
        # A pass that has a message is a refusal.
        right = [one for one in judged if one.verdict == "pass" and not one.message]
        if not right:
            return show_case(case.id, Trial(case))
        one = next((one for one in right if one.id == case.id), None) or _smallest(right)
        trial = Trial(one.case)
        return self.describer.with_call(show_case(one.id, trial, one.actual), trial, one)

    def order_fault(self, effect: str, group: list[Seen]) -> OrderFault:
        """Explain the failures that earlier calls caused with one effect, by the one that had the fewest before it."""
        one, history, position = min(group, key=lambda seen: seen.position)
        earlier: list[Case] = []
        with suppress(PadspecError):
            earlier = shortest_sequence(self.runner, history[:position], one)
        spoilt = sorted({seen.judged.id for seen in group})
        return OrderFault(
            effect=effect,
            verdict=one.verdict,
            count=len(spoilt),
            spoilt=spoilt,
            sequence=[case.id for case in (*earlier, one.case)],
            repeats=bool(earlier),
            last=self.show(one, 0 < len(earlier) <= _LONGEST_SCRIPT, earlier),
        )


def _smallest(judged: list[Judged]) -> Judged:
    """Return the smallest of cases with one verdict. If readers will copy its call, prefer one that really pads."""
    by_size = sorted(judged, key=lambda one: (size(one.subject), len(one.id), one.id))
    is_to_copy = by_size[0].verdict in ("pass", "refused", "absent")
    return next((one for one in by_size if not is_to_copy or uses_its_mode(one.subject)), by_size[0])


def _cells_of(shown: ShownCase) -> int:
    return sum(math.prod(picture["shape"]) for picture in (*shown["given"].values(), *(shown["expected"] or ())))


def _corner(one: Judged) -> str:
    """Set crops and empty inputs apart, since they have faults of their own that would hide the other cases'."""
    if one.verdict not in ("wrong", "crash"):
        return ""
    facts = read_facts(facts_of(one.subject))
    return next((name for name in ("empty", "crop") if facts[name] == "true"), "")
