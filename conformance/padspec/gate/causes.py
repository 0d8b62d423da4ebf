"""Why each case of a run did not pass, in the few words that stand beside a baseline's entry."""

import re
from functools import lru_cache
from typing import NamedTuple

from padspec.facts import FACTS
from padspec.judge.verdict import kind_of
from padspec.results import Finding, Results
from padspec.selection import feature_of
from padspec.words import line

_LONGEST = 100
_VALUES = "|".join(sorted({value for name in ("operator", "check", "dtype", "mode") for value in FACTS[name]}))
_PARTICULARS = re.compile(rf"\b({_VALUES})\b|\d+|'[^']*'|\"[^\"]*\"")


class Cause(NamedTuple):
    """Cases of one `kind` probably have one bug or one limit behind them. It is empty where nothing tells."""

    kind: str
    words: str


def causes_of(results: Results) -> dict[str, Cause]:
    findings: dict[tuple[str, str, str | None], list[Finding]] = {}
    for finding in results["findings"]:
        findings.setdefault((finding["feature"], finding["verdict"], finding["symptom"]), []).append(finding)
    causes = {}
    for row in results["results"]:
        if row["verdict"] == "pass":
            continue
        own = findings.get((feature_of(row["case"]), row["verdict"], row.get("symptom")), [])
        message = row.get("message") or row.get("symptom", "")
        if row["verdict"] == "wrong":
            diagnoses = {finding.get("diagnosis", "") for finding in own}
            diagnosis = diagnoses.pop() if len(diagnoses) == 1 else ""
            causes[row["case"]] = Cause(diagnosis, line(diagnosis or message, _LONGEST))
        elif row["verdict"] != "refused" and len(own) == 1:  # of a crash, it also has what the worker printed
            causes[row["case"]] = _from_message(own[0]["smallest"].get("message", message))
        else:
            causes[row["case"]] = _from_message(message)
    return causes


@lru_cache(maxsize=4096)
def _from_message(message: str) -> Cause:
    """Frameworks put their own node, file or function first, which says least."""
    words = line(re.sub(r"\{\{.*?\}\}", "", message))
    if len(words) > _LONGEST and re.search(r"\.(cc|cpp|h):\d+", words[:_LONGEST]):
        words = f"...{words[3 - _LONGEST :]}"
    return Cause(_PARTICULARS.sub("_", kind_of(message)), line(words, _LONGEST))
