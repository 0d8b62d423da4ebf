"""Tells whether a worker's hello offers what a case needs."""

from typing import Any, NamedTuple

from padspec.case import Case, is_oversized
from padspec.definitions import definition_of
from padspec.operators import HELPERS


class Lack(NamedTuple):
    """Why a case cannot be sent. Where that tells only of the adapter, the case is not measured."""

    reason: str
    not_measured: bool = False


def lacking(hello: dict[str, Any], case: Case) -> Lack | None:
    for name in definition_of(case.sent).methods(case.sent):
        if name not in hello["operators"]:
            # A helper pads nothing, so an adapter that leaves one out says nothing about how its framework pads.
            if name in HELPERS or name in hello.get("not_asked", ()):
                return Lack(f"the adapter does not ask for {name}", not_measured=True)
            return Lack(f"the backend has no {name}")
    if case.check not in hello["checks"]:
        return Lack(f"the backend has no {case.check} check", not_measured=not case.check.endswith("gradient"))
    if case.layout and not hello.get("layouts"):
        return Lack("the backend takes no layouts", not_measured=True)
    if not hello.get("limits_memory") and is_oversized(case):
        return Lack("the worker cannot limit its memory for a size that overflows", not_measured=True)
    return None
