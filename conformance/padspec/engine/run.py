"""One backend's run, from its plan to its results."""

import platform
from collections.abc import Callable
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from padspec.case import Feature
from padspec.engine.amend import through_a_substitute, without_the_runtimes_faults
from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurement, Measurer
from padspec.engine.plan import Plan
from padspec.engine.runner import Runner
from padspec.engine.substitutes import Search
from padspec.errors import PadspecError
from padspec.host.catalog import Entry
from padspec.host.worker import Worker
from padspec.judge.pictures import example_case
from padspec.judge.rows import row_of
from padspec.judge.verdict import Judged
from padspec.results import FORMAT, FeatureInfo, Results, Row, RunInfo


def source_of(entry: Entry, project: Path, substitutes: bool) -> str:
    """What tells one backend's runs from another's in a folder."""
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
        self.explainer = Explainer(self.runner)
        self.measured: dict[str, Measurement] = {}
        self.rows: dict[str, list[Row]] = {}  # of the same features

    def measure(self, feature: str, is_chosen: Callable[[str], bool] = bool) -> None:
        """`is_chosen` may leave examples and sweeps out, by their names."""
        cases = [case for name, own in self.steps[feature].items() if is_chosen(name) for case in own]
        judged, spoilt = self.measurer.measure(cases)
        if self.runner.worker.hello.get("only_optimises"):
            judged = self._amended(judged, without_the_runtimes_faults)
        if self.substitutes:
            judged = self._amended(judged, through_a_substitute)
        self.measured[feature] = Measurement(judged, spoilt)
        self.rows[feature] = list(map(row_of, judged))

    def _amended(self, judged: list[Judged], amend: Callable[[Runner, Judged], Judged]) -> list[Judged]:
        amended = [amend(self.runner, one) for one in judged]
        if any(one.verdict != "pass" for one in judged):
            self.runner.worker.stop()  # the next feature must not meet what these calls have left
        return amended

    def results(self) -> Results:
        """Of the features measured so far."""
        self.runner.worker.stop()
        plan, stopped = self.plan, self.measurer.stopped
        features = [f for f in plan.features if f.id in self.measured and self.measured[f.id].judged]
        judged = [one for feature in features for one in self.measured[feature.id].judged]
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
            findings=self.explainer.findings(judged),
            order_faults=self.explainer.order_faults(seen for part in self.measured.values() for seen in part.spoilt),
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
            example=self.explainer.example(example_case(feature), self.measured[feature.id].judged),
        )
