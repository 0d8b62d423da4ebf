"""Says why the cases of a run did not pass, so that cases with one cause can share an entry."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from padspec.facts import FACTS
from padspec.judge.verdict import kind_of
from padspec.results import Row
from padspec.words import gist

_LONGEST = 100  # characters of a comment
_NEARLY_ALL = 0.8
_FEWEST_FOR_A_PATTERN = 3  # fewer cases share a way by chance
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
    alike: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.get("ways"):
            alike[row.get("symptom", "")].append(row)
    chosen: dict[str, str] = {}
    left = [row for group in alike.values() for row in group]
    while left:
        [(way, _)] = Counter(way for row in left for way in row["ways"]).most_common(1)
        chosen |= {row["case"]: way for row in left if way in row["ways"]}
        left = [row for row in left if row["case"] not in chosen]
    for group in alike.values():
        chosen |= _sharper_ways(group, chosen) | _varying_ways(group)
    return chosen


def _sharper_ways(rows: list[Row], chosen: dict[str, str]) -> dict[str, str]:
    """Give rows of one symptom a more telling way than the chosen one, if nearly all of them have it."""
    earlier = {row["case"]: row["ways"][: row["ways"].index(chosen[row["case"]])] for row in rows}
    for way, having in Counter(way for ways in earlier.values() for way in ways).most_common(1):
        if having >= max(_NEARLY_ALL * len(rows), _FEWEST_FOR_A_PATTERN):
            return {case: way for case, ways in earlier.items() if way in ways}
    return {}


def _varying_ways(rows: list[Row]) -> dict[str, str]:
    """Where half the answers of one symptom vary between runs, take it that the others held still by luck."""
    ways = {row["case"]: row["way_if_it_varies"] for row in rows if "way_if_it_varies" in row}
    varying = sum(ways.get(row["case"]) in row["ways"] for row in rows)
    return ways if 2 * varying >= len(rows) else {}


@lru_cache(maxsize=4096)
def _from_message(message: str) -> Cause:
    return Cause(_PARTICULARS.sub("_", kind_of(message)), gist(message, _LONGEST))
