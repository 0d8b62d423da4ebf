"""Writes what an audit found: as text for the terminal, and as audit.json."""

import json
from dataclasses import asdict
from pathlib import Path

from padspec.audit.outcomes import ORDER, UNCHECKED, Audit, Outcome, Site, WholeModel
from padspec.audit.repair.fix import Repair
from padspec.audit.repair.saving import digest
from padspec.audit.specs import spec_file
from padspec.report.failure import block
from padspec.words import count, line, some

FORMAT = 1
_WORDS = {"absent": "not offered", UNCHECKED: "NOT CHECKED", "error": "adapter error"}
_MOST_NAMES = 12


def as_json(audit: Audit, repair: Repair | None = None) -> str:
    whole = {backend: asdict(outcome) for backend, outcome in audit.whole.items()}
    sites = list(map(_entry, audit.sites))
    written = {"format": FORMAT, "model": audit.survey.path.name, "sites": sites, "whole_model": whole}
    if repair:
        replaced = [{"node": name, "code": substitute.text} for name, substitute in repair.replaced]
        written["fix"] = {
            "replaced": replaced,
            "unrepaired": repair.unrepaired,
            "doubt": repair.doubt,
            "sha256": digest(audit.survey.path),
        }
    return json.dumps(written, indent=1) + "\n"


def digest_of_last_repair(audit_json: Path) -> str:
    """Return the digest that an audit.json records of its repaired model, or "" if there is none."""
    try:
        return str(json.loads(audit_json.read_bytes())["fix"]["sha256"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""


def _entry(site: Site) -> dict[str, object]:
    outcomes = site.outcomes.items()
    entry: dict[str, object] = {"nodes": site.names, "kind": site.kind}
    entry["verdicts"] = {backend: outcome.verdict for backend, outcome in outcomes}
    entry["reasons"] = {backend: outcome.reason for backend, outcome in outcomes if outcome.reason}
    entry["met"] = {backend: outcome.met for backend, outcome in outcomes if outcome.met}
    entry["substitutes"] = {
        backend: {"code": outcome.substitute, "shape": outcome.substitute_shape, "one_size_only": False}
        for backend, outcome in outcomes
        if outcome.substitute
    }
    if site.examples:
        return entry | {"spec": spec_file(site)}
    is_unchecked = all(outcome.verdict == UNCHECKED for _, outcome in outcomes)
    return entry | {"unchecked" if is_unchecked else "no_spec": site.untranslated}


def as_text(audit: Audit) -> str:
    nodes = count(sum(len(site.names) for site in audit.sites), "node pads", "nodes pad")
    lines = [line(f"{audit.survey.path.name}: {nodes}, as {count(len(audit.sites), 'site')}")]
    for site in audit.sites:
        if not site.passes:
            lines += ["", *_failing_site(site)]
    lines.append("")
    for backend, whole in audit.whole.items():
        verdicts = [site.outcomes[backend].verdict for site in audit.sites]
        tally = [f"{verdicts.count(v)} {_WORDS.get(v, v).lower()}" for v in ORDER if v in verdicts]
        lines.append(line(f"{backend}: {', '.join(tally) or 'nothing to check'}"))
        lines.append("  " + line(_whole_model(whole, set(verdicts))))
    return "\n".join(lines)


def repair_as_text(repair: Repair) -> str:
    """List what was replaced, then the audit of the repaired model, and then what is still not right."""
    alike: dict[str, list[str]] = {}
    for name, substitute in repair.replaced:
        alike.setdefault(", ".join(substitute.kinds), []).append(name)
    lines = [f"Replaced {_names(names)} with {kinds}" for kinds, names in alike.items()] or ["No node was replaced"]
    lines += ["", as_text(repair.audit), ""]
    if repair.unrepaired:
        lines.append(f"NOT REPAIRED: {_names(repair.unrepaired)}")
    elif repair.doubt:
        lines.append(line(f"Every site passes, but the whole model is NOT KNOWN TO BE RIGHT: {repair.doubt}"))
    state = "The repaired model" if repair.passes else "The model, with what could be repaired,"
    return "\n".join([*lines, line(f"{state} is in {repair.audit.survey.path}")])


def _names(names: list[str]) -> str:
    return some([line(name, 100) for name in names], _MOST_NAMES)


def _whole_model(whole: WholeModel, verdicts: set[str]) -> str:
    blame = ", and no site that was checked is to blame" if UNCHECKED in verdicts else ", and no site is to blame"
    blame = "" if verdicts - {"pass", UNCHECKED} else blame
    if whole.loads is None:
        return f"The whole model was not tried: {whole.reason}"
    if not whole.loads:
        return f"The whole model DOES NOT LOAD{blame}: {whole.reason}"
    if whole.agrees is None:
        return f"The whole model loads, but its answer cannot be compared: {whole.reason}"
    if not whole.agrees:
        return f"The whole model loads but DOES NOT AGREE on {whole.inputs}{blame}: {whole.reason}"
    return f"The whole model loads, and agrees on {whole.inputs}"


def _failing_site(site: Site) -> list[str]:
    lines = [line(f"{site.kind}, {count(len(site.names), 'node')}: ") + f" {_names(site.names)}"]
    for backend, outcome in sorted(site.outcomes.items(), key=lambda pair: pair[1].rank):
        if outcome.verdict != "pass":
            lines += block([(line(backend), _failure(outcome))])
    return lines


def _failure(outcome: Outcome) -> list[str]:
    rows = [line(f"{_WORDS.get(outcome.verdict, outcome.verdict)}: {outcome.reason}", 400)]
    if outcome.met:
        rows.append(line(outcome.met, 300))
    if outcome.asks:
        rows.append(line(f"as in {outcome.asks}", 300))
    if outcome.substitute:
        rows.append("write instead:")
        rows += [f"  {row}" for row in outcome.substitute.splitlines()]
    return rows
