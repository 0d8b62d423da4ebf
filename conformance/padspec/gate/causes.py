"""Says why the cases of a run did not pass, so that cases with one cause can share an entry."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from padspec.facts import FACTS
from padspec.judge.verdict import kind_of
from padspec.results import Row
from padspec.words import gist

_LONGEST = 100  # characters of a comment
_VALUES = "|".join(sorted({value for name in ("operator", "steps", "check", "dtype", "mode") for value in FACTS[name]}))
_PARTICULARS = re.compile(rf"\b({_VALUES})\b|\d+|'[^']*'|\"[^\"]*\"")


class Cause(NamedTuple):
    """Why one case did not pass. Cases of one `kind` probably have one bug or one limit behind them."""

    kind: str = ""
    comment: str = ""  # for its entry; a wrong answer needs none, since the entry's `how` says it


def causes_of(rows: list[Row]) -> dict[str, Cause]:
    """Return the cause of each case that did not pass: the way of a wrong answer, and else the framework's message."""
    others = [row for row in rows if row["verdict"] not in ("pass", "wrong")]
    causes = {row["case"]: _from_message(row.get("message") or row.get("symptom", "")) for row in others}
    ways = shared_ways(row for row in rows if row["verdict"] == "wrong")
    return causes | {case_id: Cause(way) for case_id, way in ways.items()}


def shared_ways(rows: Iterable[Row]) -> dict[str, str]:
    """Choose one way for each row that has any: the way that most rows share. In a tie, prefer the most telling."""
    chosen: dict[str, str] = {}
    left = [row for row in rows if row.get("ways")]
    while left:
        [(way, _)] = Counter(way for row in left for way in row["ways"]).most_common(1)
        chosen |= {row["case"]: way for row in left if way in row["ways"]}
        left = [row for row in left if row["case"] not in chosen]
    return chosen


@lru_cache(maxsize=4096)
def _from_message(message: str) -> Cause:
    return Cause(_PARTICULARS.sub("_", kind_of(message)), gist(message, _LONGEST))
