"""Whether a worker's hello offers what a case needs."""

from typing import Any, NamedTuple

from padspec.case import Case
from padspec.operators import HELPERS, Chain


class Lack(NamedTuple):
    """Why a case cannot be sent. Where that tells only of the adapter, the case is not measured."""

    reason: str
    not_measured: bool = False


def lacking(hello: dict[str, Any], case: Case) -> Lack | None:
    op = case.sent
    for part in (op, *op.steps) if isinstance(op, Chain) else (op,):
        if part.name not in hello["operators"]:
            return _no_operator(hello, part.name)
    if case.check not in hello["checks"]:
        return Lack(f"the backend has no {case.check} check", not_measured=not case.check.endswith("gradient"))
    if case.layout and not hello.get("layouts"):
        return Lack("the backend takes no layouts", not_measured=True)
    return None


def _no_operator(hello: dict[str, Any], name: str) -> Lack:
    # A helper pads nothing, so an adapter that leaves one out says nothing about how its framework pads.
    if name in HELPERS or name in hello.get("not_asked", ()):
        return Lack(f"the adapter does not ask for {name}", not_measured=True)
    return Lack(f"the backend has no {name}")
