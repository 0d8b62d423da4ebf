"""Phrases about cases and findings that every form of the report shares."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from padspec.dtypes import from_json
from padspec.operators import Operator, PadGraph
from padspec.results import Finding, Row, ShownCase
from padspec.words import gist, line, shape_text
from padspec.worker.wire import op_to_json

_VERDICT_WORDS = {"absent": "not offered", "error": "adapter error"}
_USUAL = {"channels": 1, "padding_mode": "constant", "data_format": "NCHW", "index_dtype": "int64", "sums": False}
_USUAL |= {"groups": 1, "multiplier": 1, "weight_period": 0, "ceil_mode": False}


def request(shown: ShownCase) -> str:
    """What the case asks for, in the suite's own terms."""
    asked = _operator(shown["operator"], shown["op"], shown["dtype"])
    check = "" if shown["check"] == "forward" else f", check: {shown['check']}"
    return f"{asked} on {shown['dtype']} {shape_text(shown['shape'])}{check}"


def _operator(name: str, given: dict[str, Any], dtype: str) -> str:
    """A graph is its steps. Of a window, the fields that ask for nothing are left out."""
    if name == "chain":
        return ", then ".join(_operator(step["operator"], step["op"], dtype) for step in given["steps"])
    if name == "pad_graph" and (steps := _steps(given)):
        return ", then ".join(_operator(step.name, op_to_json(step), dtype) for step in steps)
    unsaid = ("value_given", "given_as", "value" if given.get("value_given") is False else "")
    texts = {
        key: repr(from_json(value, "string"))
        for key, value in given.items()
        if key not in unsaid and value not in (None, [], ()) and not _is_usual(key, value)
    }
    if "value" in texts and dtype != "string":
        texts["value"] = str(given["value"])  # a number that JSON cannot hold is kept as text
    if "step" in given:
        texts["step"] = _operator(given["step"]["operator"], given["step"]["op"], dtype)
    form = f", with the padding as a {given['given_as']}" if given.get("given_as") in ("list", "tensor") else ""
    return f"{name}({', '.join(f'{key}={text}' for key, text in texts.items())}){form}"


def _steps(fields: dict[str, Any]) -> Sequence[Operator]:
    """Empty for fields that are not a graph's, as in a file that was edited."""
    try:
        return PadGraph(**{key: from_json(value, "string") for key, value in fields.items()})._steps
    except (TypeError, ValueError, KeyError):
        return ()


def _is_usual(key: str, value: Any) -> bool:
    if key in ("stride", "dilation"):
        return set(value) == {1}
    if key == "output_padding":
        return not any(value)
    return key in _USUAL and value == _USUAL[key]


def calls_in(code: str) -> str:
    """The functions of a substitute, for where there is no room for its code."""
    if " => " in code:  # an ONNX graph
        return ", then ".join(dict.fromkeys(re.findall(r"= ([A-Z]\w+) ", code)))
    steps = [step.removeprefix("x = ") for step in code.splitlines()[-1].split("; ")]
    names = ["a slice" if step.startswith("x[") else step.partition("(")[0] for step in steps]
    return line(", then ".join(dict.fromkeys(names)), 80)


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
