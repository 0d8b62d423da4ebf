"""What a fact is: a name, its values, and its words. `padspec/facts.py` gathers the facts of all operators."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from padspec.operators import Operator

FLAG = ("false", "true")
FILLS = ("default", "zero", "other", "negative-zero", "non-finite", "tiny", "beyond-float32", "beyond-float64")


@dataclass(frozen=True)
class Fact:
    """One thing that can be said of every case. Scopes, baselines and reports are written in facts."""

    name: str
    words: str  # for a reader: a form such as "{} mode" or, of a flag, what a case has where it is true
    values: tuple[str, ...] = FLAG  # the first is the usual one
    rarity: int = 0  # how far any other value is from everyday use
    rarities: Mapping[str, int] = field(default_factory=dict)  # the same for particular values

    def rarity_of(self, value: str) -> int:
        return self.rarities.get(value, 0 if value == self.values[0] else self.rarity)


def word(value: object) -> str:
    """Return a field's value as a fact has it."""
    return FLAG[value] if isinstance(value, bool) else str(value)


def joined(values: Iterable[str]) -> str:
    """Return the value of a fact for a case with several parts: `edge+wrap`, or of a flag, true if any part has it."""
    parts = {part for value in values for part in value.split("+")}
    return "true" if "true" in parts else "+".join(sorted(parts))


def fill_kind(op: Operator) -> str:
    """Return which of `FILLS` the operator's `value` is."""
    if not vars(op).get("value_given"):
        return "default"
    value = vars(op)["value"]
    if isinstance(value, str):
        return "other" if value else "zero"
    size = max(abs(value.real), abs(value.imag))
    if not size:
        return "negative-zero" if math.copysign(1, value.real) < 0 else "zero"
    if size != size or size == math.inf:
        return "non-finite"
    if size < 2**-126:
        return "tiny"
    if size >= 2**1024 or float(size) != size:
        return "beyond-float64"
    return "beyond-float32" if size >= 2**128 or math.frexp(size)[0] * 2**24 % 1 else "other"
