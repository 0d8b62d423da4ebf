"""One backend's part of a run: its worker, its gate, and what has come back."""

import platform
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from typing import NotRequired

from typing_extensions import TypedDict

from padspec.gate.gate import Gate
from padspec.judge.findings import joined, name_causes
from padspec.judge.limits import limit
from padspec.judge.pictures import exhibit
from padspec.judge.trial import Trial, size
from padspec.results import FORMAT, Exhibit, FeatureInfo, Finding, Results, Row, RunInfo
from padspec.run.plan import Plan, Step
from padspec.run.runner import Runner
from padspec.spec.case import Case, Feature
from padspec.spec.load import revision


class Record(TypedDict):
    """What one pytest item found. It travels on the item's report, so it also comes back from an xdist worker."""

    column: str
    feature: str
    name: str
    rows: list[Row]
    findings: list[Finding]
    unexpected: list[str]  # case ids
    stopped: str
    example: NotRequired[Exhibit]


def example_case(feature: Feature) -> Case:
    """The case that shows the feature's rule: its first with an answer written out, or else its smallest."""
    for item in feature.items:
        for case in item.cases if item.is_example else ():
            if case.written and case.written.outcomes:
                return case
    return min(feature.cases, key=size)


@dataclass
class Column:
    label: str  # what ends its items' names
    runner: Runner
    gate: Gate
    plan: Plan
    tier: str
    selected: int = 0  # items that pytest means to run
    records: dict[tuple[str, str], Record] = field(default_factory=dict)

    @property
    def steps(self) -> list[Step]:
        return self.plan.steps(self.tier)

    def example(self, feature: Feature) -> Exhibit:
        trial = Trial(example_case(feature))
        shown = exhibit(trial.case.id, trial)
        describer = self.runner.describer
        describer.put_off[feature.id] = partial(describer.add_call, shown, trial)
        return shown

    def results(self) -> Results:
        done: dict[str, list[tuple[Step, Record]]] = {}
        for step in self.steps:
            if record := self.records.get((step.feature.id, step.name)):
                done.setdefault(step.feature.id, []).append((step, record))
        records = [record for parts in done.values() for _, record in parts]
        findings = joined(finding for record in records for finding in record["findings"])
        name_causes(findings)
        run: RunInfo = {
            "date": datetime.now(UTC).date().isoformat(),
            "platform": f"{platform.system()} {platform.machine()}",
            "padspec": version("padspec"),
            "tier": self.tier,
            "whole": self.plan.whole and self.selected == len(self.steps),
        }
        if self.plan.shard:
            run["shard"] = list(self.plan.shard)
        cut_short = f"it ended after {len(records)} of {self.selected} examples and sweeps" * (
            len(records) < self.selected
        )
        if stopped := next((record["stopped"] for record in records if record["stopped"]), cut_short):
            run["stopped"] = stopped
        features = self.plan.features
        return {
            "format": FORMAT,
            "complete": not stopped and (self.plan.shard or (1, 1))[1] == 1,
            "backend": self.runner.backend,
            "run": run,
            "suite": {
                "revision": revision(features),
                "bundled": self.plan.bundled,
                "features": [f.id for f in features],
            },
            "features": [_info(parts) for parts in done.values() if any(record["rows"] for _, record in parts)],
            "findings": findings,
            "results": [row for record in records for row in record["rows"]],
        }


def _info(parts: list[tuple[Step, Record]]) -> FeatureInfo:
    feature = parts[0][0].feature
    case = example_case(feature)
    info: FeatureInfo = {
        "id": feature.id,
        "says": feature.says,
        "sources": feature.sources,
        "variants": feature.variants,
        "digest": feature.digest,
        "size": len(feature.cases),
        "example": parts[0][1].get("example") or exhibit(case.id, Trial(case)),
    }
    passed = [row["verdict"] == "pass" for _, record in parts for row in record["rows"]]
    if any(passed) and not all(passed):
        cases = [case for step, record in parts for case in step.cases[: len(record["rows"])]]
        if words := limit(cases, passed):
            info["limit"] = words
    return info
