"""Joins and groups findings, so that one bug reads as one finding however many cases it fails."""

from collections import Counter
from collections.abc import Iterable, Sequence

from padspec.results import DIFFERS, WORST_FIRST, Finding, OrderFault

# These are seen by running a case again, and not in its answer. The cases that show one are a finding of their own.
FUSED = "right alone, wrong when fused"
ONLY_AFTER_OTHERS = "fails only after other cases"
OBSERVED = (DIFFERS, FUSED, ONLY_AFTER_OTHERS)
CAUSES_IN_FULL = 3  # how many causes a run's summary shows with a case


def _smallness(finding: Finding) -> tuple[int, int, str]:
    return finding["cells"], len(finding["smallest"]["case"]), finding["smallest"]["case"]


def with_diagnoses(findings: Sequence[Finding]) -> list[Finding]:
    """Diagnose each finding. Of several mistakes that fit it, take the one that explains the most cases in all."""
    explained: Counter[str] = Counter()
    for finding in findings:
        explained.update(dict.fromkeys(finding["fits"], finding["count"]))
    named = [finding.copy() for finding in findings]
    for finding in named:
        if fits := finding["fits"]:
            finding["diagnosis"] = fits[0] if fits[0] in OBSERVED else max(fits, key=explained.__getitem__)
    return named


def joined_order_faults(faults: Iterable[OrderFault]) -> list[OrderFault]:
    """Join the order faults of several processes or shards by effect, keeping the shortest sequence that repeats."""
    groups: dict[str, list[OrderFault]] = {}
    for fault in faults:
        groups.setdefault(fault["effect"], []).append(fault)
    joined = []
    for _, group in sorted(groups.items()):
        best = min(group, key=lambda fault: (not fault["repeats"], len(fault["sequence"]), fault["sequence"])).copy()
        best["count"] = sum(fault["count"] for fault in group)
        best["spoilt"] = sorted({case for fault in group for case in fault["spoilt"]})
        joined.append(best)
    return joined


def causes(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Group findings by cause, the worst verdict and then the most cases first. Each starts with its smallest."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=_smallness):
        groups.setdefault((finding["verdict"], finding.get("diagnosis", finding["symptom"])), []).append(finding)
    return sorted(groups.values(), key=lambda g: (WORST_FIRST.index(g[0]["verdict"]), -sum(f["count"] for f in g)))
