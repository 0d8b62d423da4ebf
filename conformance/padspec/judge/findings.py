"""Findings joined and grouped, so that one bug reads as one finding however many cases it fails."""

from collections import Counter
from collections.abc import Iterable

from padspec.results import Finding

# These are seen by running a case again, and not in its answer, so one sighting holds for the whole finding.
DIFFERS = "differs between runs"
ONLY_AFTER_OTHERS = "fails only after other cases"
FUSED = "right alone, wrong when fused"
OBSERVED = (DIFFERS, ONLY_AFTER_OTHERS, FUSED)

_WORST_FIRST = ("error", "wrong", "crash", "timeout", "refused", "absent", "pass")


def _smallness(finding: Finding) -> tuple[int, int, str]:
    return finding["cells"], len(finding["smallest"]["case"]), finding["smallest"]["case"]


def joined(findings: Iterable[Finding]) -> list[Finding]:
    """One finding for each feature and symptom, from those of the feature's examples and sweeps."""
    groups: dict[tuple[str, int, str], list[Finding]] = {}
    for finding in findings:
        key = finding["feature"], _WORST_FIRST.index(finding["verdict"]), finding["symptom"]
        groups.setdefault(key, []).append(finding)
    result = []
    for _, group in sorted(groups.items()):
        whole = min(group, key=_smallness).copy()
        whole["count"] = sum(finding["count"] for finding in group)
        seen = [name for name in OBSERVED if any(name in finding["fits"] for finding in group)]
        whole["fits"] = seen + [n for n in whole["fits"] if n not in seen and all(n in f["fits"] for f in group)]
        result.append(whole)
    return result


def name_causes(findings: list[Finding]) -> None:
    """Where several mistakes fit a finding, name the one that explains the most cases of the whole run."""
    explained: Counter[str] = Counter()
    for finding in findings:
        explained.update(dict.fromkeys(finding["fits"], finding["count"]))
    for finding in findings:
        finding.pop("diagnosis", None)
        if fits := finding["fits"]:
            finding["diagnosis"] = fits[0] if fits[0] in OBSERVED else max(fits, key=explained.__getitem__)


def causes(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The findings of one run by cause: the worst verdict first, then the most cases; in each, the smallest first."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=_smallness):
        groups.setdefault((finding["verdict"], finding.get("diagnosis", finding["symptom"])), []).append(finding)
    return sorted(groups.values(), key=lambda g: (_WORST_FIRST.index(g[0]["verdict"]), -sum(f["count"] for f in g)))
