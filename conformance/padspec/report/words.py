"""Phrases about cases and findings that every form of the report shares."""

from collections.abc import Mapping

from padspec.definitions import definition_of, fields
from padspec.operators import Operator
from padspec.results import Finding, Row, ShownCase
from padspec.words import gist, shape_text
from padspec.worker.wire import op_from_json

_VERDICT_WORDS = {"absent": "not offered", "error": "adapter error"}


def request(shown: ShownCase) -> str:
    """Say what a case asks for, in the suite's own terms."""
    try:
        asked = _written(op_from_json(shown, shown["dtype"]))
    except (LookupError, TypeError, ValueError):  # this release does not know the operator, or the file was edited
        asked = f"{shown['operator']} {shown['op']}"
    check = "" if shown["check"] == "forward" else f", check: {shown['check']}"
    return f"{asked} on {shown['dtype']} {shape_text(shown['shape'])}{check}"


def _written(op: Operator) -> str:
    """Write an operator as a call, or a graph as its steps. Fields at their defaults are left out, but for a mode."""
    inner = {name: _written(value) for name, value in vars(op).items() if isinstance(value, Operator)}
    if not inner and (steps := definition_of(op).steps(op)):
        return ", then ".join(map(_written, steps))
    shown = {"mode", *fields.asked(op)}
    arguments = [f"{name}={inner.get(name) or repr(value)}" for name, value in vars(op).items() if name in shown]
    return f"{op.name}({', '.join(arguments)})"


def verdict_word(verdict: str) -> str:
    return _VERDICT_WORDS.get(verdict, verdict)


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {verdict_word(verdict)}" for verdict, number in counts.items())


def outcome(row: Row) -> str:
    """Return the variants that a pass fits, or else the verdict."""
    return " or ".join(row.get("variants", ())) or row["verdict"]


def reason(finding: Finding) -> str:
    """Return the likely mistake, or else the symptom that the cases share."""
    return finding.get("diagnosis") or symptom_of(finding)


def symptom_of(finding: Finding) -> str:
    """Word a finding's symptom. That of a refusal is its message without the numbers, so the message is shown."""
    message = finding["smallest"].get("message")
    is_a_message = finding["verdict"] in ("refused", "absent", "error")
    return gist(message, 200) if message and is_a_message else finding["symptom"]


def verdict_with(verdict: str, why: str) -> str:
    """Join a verdict and its reason, without saying "wrong" twice."""
    return why if why.startswith(f"{verdict} ") else f"{verdict}: {why}".removesuffix(": ")
