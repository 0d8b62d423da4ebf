"""Random examples. Each operator's record draws its fields and shape, and this adds the check, dtype, fill and data."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Any, get_args

from padspec.case import Layout
from padspec.definitions import DEFINITIONS, fields
from padspec.definitions.dice import Dice
from padspec.dtypes import COMPLEX, FLOATS, INTEGERS
from padspec.engine.drafts import GROWTH, Draft
from padspec.facts import Query
from padspec.operators import OPERATORS, Scalar
from padspec.spec.cells import limits

CHECKS = ("forward", "gradient", "second-gradient", "fill-gradient", "weight-gradient", "free", "shape")
_DATA = ("negative", "precise", "limits", "non-finite", "subnormal")


def draw(dice: Dice, operators: Collection[str], checks: Collection[str], query: Query) -> Draft | None:
    """Draw a draft with one of these operators and checks, and a dtype, that the query allows, if there is one."""

    def one_of(fact: str, values: Collection[str], commonest: str) -> str:
        allowed = [value for value in values if query.allows(fact, value)]
        return commonest if commonest in allowed and dice.one_in(2) else dice.pick(allowed or [""])

    name = one_of("operator", [name for name in OPERATORS if name in operators], "pad")
    if not name:
        return None
    definition = DEFINITIONS[name]
    check = one_of("check", [check for check in CHECKS if check in checks], "forward")
    dtype = one_of("dtype", definition.drawn_dtypes or definition.dtypes, "float32")
    if not check or not dtype:
        return None
    op, shape = definition.draw(dice, dtype)
    if "value" in op._fills:
        has_fill = check == "fill-gradient" or (definition.mode(op) == "constant" and not dice.one_in(4))
        fill = _any_fill(dice, dtype) if definition.copies and check != "fill-gradient" else dice.pick([0, 7, 100])
        op = fields.with_field(fields.with_field(op, "value", fill), "value_given", has_fill)
    draft = Draft(op, shape, check, dtype)
    free_axis = -dice.between(1, len(shape) or 1)
    if check == "free" and all(shape):
        draft = replace(draft, free_axes=(free_axis,), growth=GROWTH)
    if not definition.copies:
        return replace(draft, data=dice.pick(["plain", "negative"]) if dtype in FLOATS else "plain")
    if check != "forward":
        return draft
    data = dice.pick(_DATA) if dice.one_in(4) else "plain"
    layout = dice.pick(get_args(Layout)[1:]) if dice.one_in(6) else None
    return replace(draft, data=data, layout=layout, repeat=2 if dice.one_in(10) else 1)


def _any_fill(dice: Dice, dtype: str) -> Scalar:
    """Draw a fill that the dtype can hold: an ordinary one, or one near its limits."""
    if dtype == "string":
        return "".join(dice.pick("ab \u00e9\u5b57\U0001f600") for _ in range(dice.between(0, 5)))
    if dtype == "bool":
        return dice.one_in(2)
    ends: list[Any] = list(limits(dtype).values())
    low, high, *tiny = ends
    if dtype in INTEGERS:
        return int(dice.pick([dice.between(0, 99), low + dice.between(0, 99), high - dice.between(0, 99)]))
    reals = [dice.between(-999, 999) / 10, dice.between(-9, 9), high / dice.between(1, 999), low, *tiny, -0.0]
    reals += [math.inf, -math.inf, math.nan]
    return complex(dice.pick(reals), dice.pick(reals)) if dtype in COMPLEX else float(dice.pick(reals))
