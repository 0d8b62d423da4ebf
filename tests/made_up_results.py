"""Results with chosen verdicts, for the tests of what reads them."""

from collections import Counter

from padspec.selection import feature_of


def row(case, outcome):
    """`outcome` is a verdict, a tuple of a verdict and its ways, or the list of variants that a pass fits."""
    if isinstance(outcome, tuple):
        return row(case, outcome[0]) | {"ways": list(outcome[1:])}
    if outcome == "not measured":
        return row(case, "absent") | {"not_measured": True}
    if isinstance(outcome, list):
        return {"case": case, "verdict": "pass", "facts": "", "variants": outcome}
    return {"case": case, "verdict": outcome, "facts": ""}


def results_of(outcomes, suite=None, name="mine", version="1.0", **run):
    """A run that gave these outcomes, by case id. `suite` has the ids of all cases, where only some ran."""
    sizes = Counter(map(feature_of, suite or outcomes))
    ran = sorted(set(map(feature_of, outcomes)))
    asked = {"select": [], "exclude": [], "narrowed": "-k some" if suite else ""}
    run = {"tier": "full", "whole": not suite, "source": "", "asked": asked} | run
    return {
        "format": 3,
        "complete": "shard" not in run and "stopped" not in run,
        "backend": {"name": name, "version": version},
        "run": {"date": "2026-01-01", "platform": "any", "padspec": "1.0.0"} | run,
        "suite": {"revision": "0", "bundled": False, "features": sorted(sizes)},
        "features": [
            {"id": feature, "says": "A rule.", "sources": [], "variants": {}, "digest": "0", "size": sizes[feature]}
            for feature in ran
        ],
        "findings": [],
        "order_faults": [],
        "results": [row(case, outcomes[case]) for case in sorted(outcomes, key=feature_of)],
    }
