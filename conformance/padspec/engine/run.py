"""Takes one backend's run from its plan to its results."""

import platform
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from padspec.case import Feature
from padspec.engine.amend import through_a_substitute, without_the_runtimes_faults
from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurer
from padspec.engine.plan import Plan
from padspec.engine.runner import Runner, Seen
from padspec.engine.substitutes import Search
from padspec.errors import PadspecError
from padspec.host.catalog import Entry
from padspec.host.worker import Worker
from padspec.judge.findings import CAUSES_IN_FULL, causes, with_diagnoses
from padspec.judge.pictures import example_case
from padspec.judge.rows import EarlyRows, row_of
from padspec.judge.verdict import Judged
from padspec.judge.ways import effect_of
from padspec.results import FORMAT, FeatureInfo, Finding, OrderFault, Results, Row, RunInfo
from padspec.selection import feature_of

_SHRUNK_IN_A_FEATURE = 3


def source_of(entry: Entry, project: Path, substitutes: bool) -> str:
    """Return the text that tells one backend's runs from another's in a folder."""
    return entry.source_from(project) + (" --substitutes" if substitutes else "")


class BackendRun:
    """Call `measure` for each feature, and then `results`, which explains them all in a fresh worker."""

    def __init__(self, worker: Worker, plan: Plan, tier: str | None, project: Path, substitutes: bool = False) -> None:
        self.plan = plan
        self.tier = tier or worker.entry.tier
        self.source = source_of(worker.entry, project, substitutes)
        self.substitutes = substitutes
        self.steps = plan.steps(self.tier)
        self.runner = Runner(worker, "-substitutes" if substitutes else "")
        if substitutes and not Search(self.runner).is_possible:
            raise PadspecError(f"{self.source}: a substitute is a chain, and the backend has no chain")
        self.measurer = Measurer(self.runner)
        self.explainer = Explainer(self.runner, plan.selection, self.tier)
        # These are by feature.
        self.judged: dict[str, list[Judged]] = {}
        self.rows: dict[str, list[Row]] = {}
        self.spoilt: dict[str, list[tuple[str, Seen]]] = {}  # each failure that earlier calls caused, after its effect

    def measure(self, feature: str, is_chosen: Callable[[str], bool] = bool) -> None:
        """Measure one feature. `is_chosen` may leave examples and sweeps out, by their names."""
        cases = [case for name, own in self.steps[feature].items() if is_chosen(name) for case in own]
        rows = EarlyRows()
        judged, spoilt, overturned = self.measurer.measure(cases, meanwhile=rows.prepare)
        self.judged[feature] = self._amended(judged)
        self.rows[feature] = list(map(rows.row_of, self.judged[feature]))
        self.spoilt[feature] = [(effect_of(seen.judged), seen) for seen in spoilt]
        self._overturn(overturned)

    def _overturn(self, overturned: list[Judged]) -> None:
        """Replace the verdicts of cases that were measured before, and have since been seen to do worse."""
        for one in self._amended(overturned):
            feature = feature_of(one.id)
            index = [row["case"] for row in self.rows[feature]].index(one.id)
            self.judged[feature][index], self.rows[feature][index] = one, row_of(one)

    def _amended(self, judged: list[Judged]) -> list[Judged]:
        amendments = []
        if self.runner.worker.hello.get("only_optimises"):
            amendments.append(without_the_runtimes_faults)
        if self.substitutes:
            amendments.append(through_a_substitute)
        for amend in amendments if any(one.verdict != "pass" for one in judged) else ():
            judged = [amend(self.runner, one) for one in judged]
            self.runner.worker.stop()  # the next feature must not meet what these calls have left
        return judged

    def _order_faults(self) -> list[OrderFault]:
        """Explain each effect of earlier calls. Doing so runs cases again, so it may come upon further failures."""
        faults: dict[str, OrderFault] = {}
        spoilt = [pair for own in self.spoilt.values() for pair in own]
        while effects := {effect for effect, _ in spoilt} - faults.keys():
            for effect in sorted(effects):
                faults[effect] = self.explainer.order_fault(effect, [seen for its, seen in spoilt if its == effect])
            with suppress(PadspecError):
                overturned, further = self.measurer.ledger.balance()
                spoilt = [(effect_of(seen.judged), seen) for seen in further]
                self._overturn(overturned)
            self.runner.worker.stop()
        return [faults[effect] for effect in sorted(faults)]

    def _findings(self, judged: list[Judged], shrinks: bool) -> list[Finding]:
        """Explain the verdicts. Only the largest faults are shrunk, a few of each feature, so the calls are bounded."""
        findings = self.explainer.findings(judged)
        most = self.runner.worker.entry.most_shrunk if shrinks else 0
        shrunk: Counter[str] = Counter()  # by feature
        faults: dict[int, tuple[Finding, bool]] = {}  # by their places among the findings
        for index, finding in sorted(enumerate(findings), key=lambda pair: -pair[1]["count"]):
            if "cases" in finding:
                may_shrink = shrunk.total() < most and shrunk[finding["feature"]] < _SHRUNK_IN_A_FEATURE
                shrunk[finding["feature"]] += may_shrink
                faults[index] = finding, may_shrink
        for index, finding in zip(faults, self.explainer.sharpened(list(faults.values()), self.judged), strict=True):
            findings[index] = finding
        return findings

    def sharpened(self, finding: Finding, may_shrink: bool = True) -> Finding:
        """Add a shrunk case to a finding, and what sets its cases apart from the passes of its feature."""
        [sharpened] = self.explainer.sharpened([(finding, may_shrink)], self.judged)
        return sharpened

    def by_cause(self, findings: list[Finding], results: Results) -> list[Finding]:
        """Join the findings of each fault across features. `results` are those of the whole run."""
        cases = {case.id: case for steps in self.steps.values() for own in steps.values() for case in own}
        joined = []
        for place, cause in enumerate(causes(with_diagnoses(findings))):
            is_shown = place < CAUSES_IN_FULL and "cases" in cause[0]
            joined += [self.explainer.joined(cause, results, cases)] if is_shown else cause
        return joined

    def results(self, shrinks: bool = True) -> Results:
        """Explain the features that have been measured, and return their results. Only a report needs `shrinks`."""
        self.runner.worker.stop()
        plan, stopped = self.plan, self.measurer.stopped
        order_faults = self._order_faults()
        features = [feature for feature in plan.features if self.judged.get(feature.id)]
        judged = [one for feature in features for one in self.judged[feature.id]]
        run = RunInfo(
            date=datetime.now(UTC).date().isoformat(),
            platform=f"{platform.system()} {platform.machine()}",
            padspec=version("padspec"),
            tier=self.tier,
            whole=plan.whole,
            source=self.source,
            asked=plan.asked,
        )
        if plan.selection.scope:
            run["scope"] = list(plan.selection.scope.texts)
        if plan.shard:
            run["shard"] = list(plan.shard)
        if stopped:
            run["stopped"] = stopped
        return Results(
            format=FORMAT,
            complete=not stopped and plan.shard in (None, (1, 1)),
            backend=self.runner.backend,
            run=run,
            suite=plan.suite,
            features=list(map(self._info, features)),
            findings=self._findings(judged, shrinks),
            order_faults=order_faults,
            results=[row for feature in features for row in self.rows[feature.id]],
        )

    def _info(self, feature: Feature) -> FeatureInfo:
        return FeatureInfo(
            id=feature.id,
            says=feature.says,
            sources=feature.sources,
            variants=feature.variants,
            digest=feature.digest,
            size=len(feature.cases),
            example=self.explainer.example(example_case(feature), self.judged[feature.id]),
        )
