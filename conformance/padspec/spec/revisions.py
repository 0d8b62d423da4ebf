"""Which cases each revision of the bundled suite had, so that a baseline need only give the revision's number.

A released example or sweep never changes, so its name stands for its cases. After adding some, or changing the quick
tier, run `python -m tools.revision` to record the next revision.
"""

import json
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from padspec.facts import facts_of
from padspec.spec.load import bundled_specs, load_suite


class Recorded(NamedTuple):
    """One feature in one revision."""

    digest: str
    names: frozenset[str]  # of its examples and sweeps
    quick: frozenset[str]  # the ids of its cases in the quick tier, without the feature


Revision = dict[str, Recorded]


def latest() -> int:
    return len(list((bundled_specs() / "revisions").glob("*.json")))


@cache
def revision(number: int) -> Revision:
    features = json.loads((bundled_specs() / "revisions" / f"{number}.json").read_bytes())
    return {
        name: Recorded(digest, frozenset(names), frozenset(quick)) for name, (digest, names, quick) in features.items()
    }


def is_bundled(feature: str, digest: str | None = None) -> bool:
    """Tell whether some revision has this feature, and with this digest if one is given."""
    found = (revision(number).get(feature) for number in range(1, latest() + 1))
    return any(recorded and digest in (None, recorded.digest) for recorded in found)


@cache
def _facts_in(feature: str) -> dict[str, str]:
    [loaded] = load_suite([bundled_specs() / f"{feature}.yaml"])
    return {case.id: facts_of(case) for case in loaded.cases}


def bundled_facts(features: Iterable[str]) -> dict[str, str]:
    """Return the facts of each case of those features that are bundled, by id. The whole suite takes seconds."""
    return {case: facts for name in sorted(features) if is_bundled(name) for case, facts in _facts_in(name).items()}
