"""Migrates results of formats 1 and 2 as they are read. No other module knows of those formats."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Any

from padspec.definitions.mistakes import ignores
from padspec.host import catalog
from padspec.judge.diagnosis import AS_THE_REFERENCE
from padspec.judge.findings import OBSERVED
from padspec.judge.verdict import kind_of
from padspec.judge.ways import DIES, raising
from padspec.results import DIFFERS, FORMAT, Finding, Results, Row
from padspec.selection import feature_of
from padspec.spec import revisions

# The diagnoses that have other words today.
_RENAMED = {
    "ceil mode ignored": ignores("ceil_mode"),
    "output padding ignored": ignores("output_padding"),
    "data format ignored": ignores("data_format"),
    "offset ignored": ignores("offset"),
    "sample rank ignored": ignores("sample_rank"),
    "stat_length ignored": ignores("stat_length"),
    "frames not centred": ignores("centre"),
    "end not padded": ignores("pad_end"),
    **{f"samples as in {mode} mode": f"behaves as {mode}" for mode in ("zeros", "border", "reflection")},
}


def with_present_keys(data: dict[str, Any]) -> dict[str, Any]:
    """Add the keys that the present format requires, so that the file can be validated."""
    data = {"order_faults": []} | data | {"format": FORMAT}
    with suppress(AttributeError, LookupError, TypeError):  # validation then names what is wrong with the file
        run = data["run"]
        narrowed = "" if run.get("whole") else "a selection that was not recorded"
        run.setdefault("asked", {"select": [], "exclude": [], "narrowed": narrowed})
        run.setdefault("source", "")
        for row in data["results"]:
            row.setdefault("facts", "")
        for fault in data["order_faults"]:
            fault.setdefault("spoilt", [fault["last"]["case"]])
    return data


def derive_the_rest(results: Results, written_in: int) -> None:
    """Fill in what an old file did not record, as far as its findings and the bundled suite tell it."""
    findings: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in results["findings"]:
        findings[finding["feature"], finding["verdict"]].append(finding)
        if code := finding["smallest"].get("substitute", "").strip():
            finding["smallest"]["substitute_calls"] = list(dict.fromkeys(_calls_in(code)))
    if written_in == 1:
        _from_format_1(results)
    for row in results["results"]:
        own = findings[feature_of(row["case"]), row["verdict"]]
        if row["verdict"] in ("refused", "error"):
            row.setdefault("symptom", kind_of(_own_words(row)) or row["verdict"])
        elif written_in == 1 and row["verdict"] != "pass" and (symptom := _symptom(row, own)):
            row["symptom"] = symptom
        if "ways" not in row and (ways := _ways(row, [f for f in own if f["symptom"] == row.get("symptom")])):
            row["ways"] = ways


def _from_format_1(results: Results) -> None:
    backend, infos = results["backend"], results["features"]
    entry = catalog.bundled().get(backend["name"])
    if entry and entry.says == backend.get("says"):  # only a bundled backend has that backend's description
        results["run"]["source"] = entry.name
    is_all_bundled = results["suite"]["bundled"]
    bundled = {info["id"] for info in infos if is_all_bundled or revisions.is_bundled(info["id"], info["digest"])}
    facts = revisions.bundled_facts(bundled)
    for row in results["results"]:
        row["facts"] = facts.get(row["case"], "")
    for info in infos:
        if info["variants"] and "example" in info:
            # The example has the answer under the first variant, which may not be what the call gave.
            info["example"].pop("call", None)


def _symptom(row: Row, findings: list[Finding]) -> str:
    """Return the row's symptom, if the findings of its feature and verdict leave no doubt of it."""
    showing_it = [finding for finding in findings if finding["smallest"]["case"] == row["case"]]
    symptoms = {finding["symptom"] for finding in showing_it or findings}
    return symptoms.pop() if len(symptoms) == 1 else ""


def _calls_in(code: str) -> list[str]:
    """Read the names of a substitute's functions, or of its ONNX nodes, out of its code."""
    if " => " in code:
        return re.findall(r"= ([A-Z]\w+) ", code)
    steps = [step.removeprefix("x = ") for step in code.splitlines()[-1].split("; ")]
    return ["a slice" if step.startswith("x[") else step.partition("(")[0] for step in steps]


def _own_words(row: Row) -> str:
    """Return a row's message without padspec's note of which call gave it."""
    return row.get("message", "").removeprefix("in its control case: ").removeprefix("in the call before it: ")


def _ways(row: Row, findings: list[Finding]) -> list[str]:
    """Return the ways that the row is sure to have. `findings` are those that it may belong to."""
    message = row.get("message", "")
    if not message or message.endswith(f"({DIFFERS})"):
        return []
    if row["verdict"] == "crash":
        return [DIES]
    if row["verdict"] == "refused":
        return [raising(_own_words(row).partition(":")[0])]
    if row["verdict"] != "wrong" or not findings or findings[0]["symptom"].startswith("wrong dtype"):
        return []
    shared = [name for name in findings[0]["fits"] if all(name in finding["fits"] for finding in findings)]
    return [_RENAMED.get(name, name) for name in shared if name not in (*OBSERVED, AS_THE_REFERENCE)]
