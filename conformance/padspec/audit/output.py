"""What an audit prints, and audit.json."""

import json
from typing import Any, NamedTuple

from padspec.audit.check import UNCHECKED, Outcome
from padspec.audit.sites import Site
from padspec.audit.specs import name_of
from padspec.report.failure import block
from padspec.results import WORST_FIRST
from padspec.words import count, line, shape_text, some

FORMAT = 1
_ORDER = (*WORST_FIRST[:-1], UNCHECKED, "pass")
_WORDS = {"absent": "not offered", UNCHECKED: "NOT CHECKED", "error": "adapter error"}
_MOST_NAMES = 12


class Audited(NamedTuple):
    """A site, and its outcome on each backend."""

    site: Site
    outcomes: dict[str, Outcome]

    @property
    def rank(self) -> int:
        return min(_ORDER.index(outcome.verdict) for outcome in self.outcomes.values())

    @property
    def passes(self) -> bool:
        return _ORDER[self.rank] == "pass"


def worst_first(audited: list[Audited]) -> list[Audited]:
    return sorted(audited, key=lambda one: (one.rank, -len(one.site.nodes)))


def as_json(model: str, audited: list[Audited]) -> str:
    return json.dumps({"format": FORMAT, "model": model, "sites": list(map(_entry, audited))}, indent=1) + "\n"


def _entry(one: Audited) -> dict[str, Any]:
    site, outcomes = one
    entry: dict[str, Any] = {"nodes": site.nodes, "kind": site.kind}
    entry["verdicts"] = {backend: outcome.verdict for backend, outcome in outcomes.items()}
    entry["reasons"] = {backend: outcome.reason for backend, outcome in outcomes.items() if outcome.reason}
    entry["substitutes"] = {
        backend: {"code": outcome.substitute, "shape": outcome.substitute_shape, "one_size_only": outcome.one_size_only}
        for backend, outcome in outcomes.items()
        if outcome.substitute
    }
    return entry | ({"spec": f"specs/{name_of(site)}.yaml"} if site.examples else {"unchecked": site.unchecked})


def as_text(model: str, audited: list[Audited], backends: list[str]) -> str:
    nodes = sum(len(one.site.nodes) for one in audited)
    lines = [line(f"{model}: {count(nodes, 'node pads', 'nodes pad')}, as {count(len(audited), 'site')}")]
    for one in audited:
        if not one.passes:
            lines += ["", *_failure(one)]
    lines.append("")
    for backend in backends:
        verdicts = [one.outcomes[backend].verdict for one in audited]
        tally = [f"{verdicts.count(v)} {_WORDS.get(v, v).lower()}" for v in _ORDER if v in verdicts]
        lines.append(line(f"{backend}: {', '.join(tally) or 'nothing to check'}"))
    return "\n".join(lines)


def _failure(one: Audited) -> list[str]:
    site = one.site
    names = some([line(name, 100) for name in site.nodes], _MOST_NAMES)
    lines = [line(f"{site.kind}, {count(len(site.nodes), 'node')}: ") + f" {names}"]
    if site.unchecked:
        return lines + block([(_WORDS[UNCHECKED], [line(site.unchecked, 300)])])
    for backend, outcome in sorted(one.outcomes.items(), key=lambda pair: _ORDER.index(pair[1].verdict)):
        if outcome.verdict == "pass":
            continue
        rows = [f"{_WORDS.get(outcome.verdict, outcome.verdict)}: {_short(outcome.reason)}"]
        if outcome.asks:
            rows.append(line(f"as in {outcome.asks}", 300))
        if outcome.substitute:
            rows.append(f"write instead (run on x of {shape_text(outcome.substitute_shape)}):")
            rows += [f"  {row}" for row in outcome.substitute.splitlines()]
        if outcome.one_size_only:
            rows.append("BEWARE: the model's sizes vary here, and other sizes need other widths or indices")
        lines += block([(line(backend), rows)])
    return lines


def _short(reason: str) -> str:
    """Frameworks put the cause of a long message at its end."""
    text = line(reason)
    return text if len(text) <= 200 else f"...{text[-197:]}"
