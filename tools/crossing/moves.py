"""Moves a drafted call into a class. The call may then be invalid, or still outside the class: the caller checks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from padspec.definitions import definition_of, fields
from padspec.definitions.dice import Dice
from padspec.definitions.fact import word
from padspec.engine.drafts import GROWTH, Draft
from padspec.operators import OPERATORS, Operator, Pairs
from tools.crossing.classes import AXES, COUNTS, FAMILIES, NOT_CONTIGUOUS, Class, core, dtypes_of, widths
from tools.drafts import is_counts, resized, settings, with_setting


def moved(draft: Draft, target: Class, dice: Dice) -> Draft:
    """Return the draft with the target's subject changed. Raise ValueError if the operator cannot be built so."""
    subject, values = target
    if subject == "check":
        return _with_check(draft, values, dice)
    if subject == "dtype":
        dtypes = [name for name in dtypes_of(definition_of(draft.op)) if name in FAMILIES[values]]
        return replace(draft, dtype=dice.pick(dtypes or [draft.dtype]))
    if subject == "layout":
        return replace(draft, layout=dice.pick(NOT_CONTIGUOUS))
    if subject == "data":
        return replace(draft, data=values)
    if subject == "rank":
        return _with_lower_rank(draft, values, dice)
    if subject in AXES:
        axis, least_rank, lengths = AXES[subject]
        has_axis = len(draft.shape) >= least_rank
        return resized(draft, axis % len(draft.shape), dice.pick(lengths[values])) if has_axis else draft
    if subject in ("width", "sides"):
        return _with_core(draft, _with_widths(draft, target, dice))
    if subject == "fill":
        return _with_core(draft, with_fill(core(draft.op), values))
    return replace(draft, op=_with_field(draft.op, target, dice))


def with_fill(op: Operator, kind: str) -> Operator:
    """Return the operator with a fill that is left out, zero or another, if it has one."""
    if "value" not in op._fills:
        return op
    filled = fields.with_field(op, "value", 5 if kind == "other" else 0)
    return fields.with_field(filled, "value_given", kind != "default")


def choices(op: Operator) -> Iterator[tuple[Class, str, Any]]:
    """Yield each value that a field's type lists, after its class and the field's name."""
    for part in [op] if core(op) is op else [op, core(op)]:
        mode_field = definition_of(part).mode_field
        for name, values in _listed_values(part.name).items():
            yield from ((Class("mode" if name == mode_field else name, word(value)), name, value) for value in values)


@cache
def _listed_values(name: str) -> dict[str, tuple[Any, ...]]:
    """Return the values of each bool and Literal field, and those of a Literal within a union, such as `padding`."""
    kind = OPERATORS[name]
    hints = get_type_hints(kind)
    parts = [(field, part) for field in fields.written(kind) for part in get_args(hints[field])]
    return {field: get_args(part) for field, part in parts if get_origin(part) is Literal} | fields.choices(kind)


def _with_lower_rank(draft: Draft, rank: str, dice: Dice) -> Draft:
    """Take axes away, as the record does. A higher rank comes only from the record's draws."""
    while rank.isdecimal() and len(draft.shape) > int(rank) and not draft.op._inner:
        axis = dice.pick(range(len(draft.shape)))
        op = definition_of(draft.op).without_axis(draft.op, axis)
        free_axes = tuple(max(free, 1 - len(draft.shape)) for free in draft.free_axes if len(draft.shape) > 1)
        draft = replace(draft, op=op, shape=fields.without(draft.shape, axis), free_axes=free_axes)
    return draft


def _with_check(draft: Draft, check: str, dice: Dice) -> Draft:
    has_unknown_length = check in ("free", "inferred") or (check == "shape" and dice.one_in(2))
    free_axes = (-dice.between(1, len(draft.shape)),) if has_unknown_length and draft.shape else ()
    return replace(draft, check=check, free_axes=free_axes, growth=GROWTH if free_axes and check == "free" else ())


def _with_field(op: Operator, target: Class, dice: Dice) -> Operator:
    for own, name, value in choices(op):
        if own == target:
            return with_setting(op, name, value)
    old = dict(settings(op)).get(target.subject)
    if target.values not in COUNTS or not (type(old) is int or is_counts(old)):
        return op
    new = dice.pick(COUNTS[target.values])
    if not isinstance(old, tuple):
        return with_setting(op, target.subject, new)
    chosen = range(len(old)) if dice.one_in(2) else [dice.pick(range(len(old)))]
    return with_setting(op, target.subject, tuple(new if i in chosen else entry for i, entry in enumerate(old)))


def _with_widths(draft: Draft, target: Class, dice: Dice) -> Operator:
    """Change the widths of an axis that has some, or else of the last."""
    op = core(draft.op)
    definition = definition_of(op)
    axes = sorted(definition.axes(definition.for_run(op, 0), draft.shape), key=lambda axis: axis.number)
    if not axes:
        return op
    index = dice.pick([index for index, axis in enumerate(axes) if axis.before or axis.after] or [len(axes) - 1])
    before, after = axes[index].before, axes[index].after
    if target.subject == "sides":
        kept = max(before, after, 1)
        sides = {"equal": (kept, kept), "only before": (kept, 0), "only after": (0, kept)}
        pair = sides.get(target.values) or dice.pick([(1, max(kept, 2)), (max(kept, 2), 1)])
    else:
        width = dice.pick(widths(op, axes[index]).get(target.values, range(0))[:2] or [0])
        pair = dice.pick([(width, after), (before, width), (width, width)])

    def change(pairs: Pairs) -> Pairs:
        at = min(index, len(pairs) - 1)
        return (*pairs[:at], pair, *pairs[at + 1 :])

    return definition.with_widths(op, change)


def _with_core(draft: Draft, op: Operator) -> Draft:
    return replace(draft, op=op if core(draft.op) is draft.op else fields.with_field(draft.op, draft.op._inner, op))
