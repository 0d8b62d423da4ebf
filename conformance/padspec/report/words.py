"""Puts cases, findings and facts into the words that every form of the report shares, and rates how rare a case is."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from padspec.definitions import definition_of, fields
from padspec.definitions.fact import FLAG
from padspec.facts import FACTS, PLAIN_WORDS, RECORDS, in_order, read_facts
from padspec.operators import Operator
from padspec.results import Finding, Row, ShownCase
from padspec.words import gist, shape_text
from padspec.worker.wire import op_from_json

ORDINARY = 3  # the most `oddness` of an input that real models have
_VERDICT_WORDS = {"absent": "not offered", "error": "adapter error"}
# What `in_common` leaves out: these facts, and any other that has its usual value. An operator is always named.
_UNSAID = ("first_axis", "last_axes", "unit_axis", "rank", "steps", "given_as", "fill", "batch", "side")
_USUAL = {name: values[0] for name, values in FACTS.items()} | {"operator": "", "dtype": "float32"}
MOST_LISTED = 9  # values of one fact
_FORMS = {"steps": "a chain that has {}"}


def request(shown: ShownCase | Row) -> str:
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


def phrase(name: str, values: Iterable[str], joiner: str = "or", own: Mapping[str, str] | None = None) -> str:
    """Put some values of one fact into words, such as "rank 3 to 5" or "no stride". `own` renames some values."""
    fact, ordered = RECORDS[name], in_order(name, values)
    if fact.values == FLAG:
        return fact.words if ordered == ["true"] else f"no {fact.words.removeprefix('a ').removeprefix('an ')}"
    if PLAIN_WORDS.get(name, {}).keys() >= {*ordered}:
        return _listed([PLAIN_WORDS[name][value] for value in ordered], joiner)
    if all(map(str.isdecimal, ordered)):
        return fact.words.format(_listed(_spans(list(map(int, ordered))), joiner))
    words = [(own or {}).get(value, value.replace("_", " ")) for value in ordered]
    return _FORMS.get(name, fact.words).format(_listed(words, joiner))


def _listed(words: list[str], joiner: str) -> str:
    if len(words) > MOST_LISTED:
        words = [*words[: MOST_LISTED - 1], f"{len(words) - MOST_LISTED + 1} more"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if words[1:] else words[0]


def _spans(numbers: list[int]) -> list[str]:
    """Write rising numbers, with three or more in a row as "3 to 5"."""
    words = []
    for _, group in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in group]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return words


def in_common(cases: Iterable[str]) -> str:
    """Say what all the cases with these facts ask for, beyond the usual: "conv, same padding, a stride"."""
    every = list(map(read_facts, filter(None, set(cases))))
    shared = {name: every[0][name] for name in FACTS if len({facts[name] for facts in every}) == 1}
    telling = [name for name in shared if name not in _UNSAID and shared[name] != _USUAL[name]]
    return ", ".join(phrase(name, [shared[name]]) for name in telling)


@lru_cache(maxsize=2**14)
def oddness(text: str) -> int:
    """Return 0 for the facts of what most models do, and more for each way in which a case is rare."""
    if not text:
        return ORDINARY
    facts = read_facts(text)
    is_window = facts["padding"] != "none"  # whose padding is often wider than a small input
    rarities = [fact.rarity_of(facts[name]) for name, fact in RECORDS.items() if not (is_window and name == "wide")]
    pads_a_batch = facts["first_axis"] == "0" and facts["rank"] not in ("1", "2")
    return sum(rarities) + 2 * pads_a_batch
