"""Says what sets failing cases apart from those that pass, in words that follow "all 54 have"."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from padspec.case import Case, pads_of
from padspec.definitions import definition_of, fields
from padspec.definitions.fact import FLAG
from padspec.definitions.record import Axis
from padspec.facts import PLAIN_WORDS, RECORDS, facts_of, in_order, read_facts
from padspec.operators import Lengths, Operator, steps_of

_MOST_TRAITS = 3
_FIRSTS_TRIED = 12
_COST = 0.02  # the share of the passes that one more trait must rule out
_MOST_VALUES = 3  # of one fact, in one trait
_CHANCE = 0.005  # a trait is left unsaid if it is likelier than this that all the failures have it by chance
_COMMONEST = 0.8  # or if more than this share of the passes have it too
_MEASURED_FACTS = ("batch", "rank", "first_axis", "last_axes")  # a description has plainer words for these
_AXES = ("the last axis", "the second axis from the end", "the third axis from the end")
_TILES = (2, 4, 8, 16)


class _Description(NamedTuple):
    """All that can be said of one case."""

    facts: dict[str, str]
    marks: list[str]  # what it has: "padding on the last axis"
    numbers: dict[str, int]  # by a form with room for a bound, as in "a batch {}"


class Trait(NamedTuple):
    """Something that every failure has."""

    words: str
    holds: Callable[[_Description], bool]


def has_all(case: Case, traits: Sequence[Trait]) -> bool:
    description = _described(case)
    return all(trait.holds(description) for trait in traits)


def in_words(traits: Sequence[Trait]) -> str:
    words = [trait.words for trait in traits]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def shared_traits(failures: Sequence[Case], passes: Iterable[Case]) -> list[Trait]:
    """Return the few things that every failure has, and that most passes of the same questions lack."""
    questions = set(map(_question, failures))
    right = [_described(case) for case in passes if _question(case) in questions]
    traits = _traits(list(map(_described, failures)), right) if right else ()
    passes_with = {trait: {index for index, one in enumerate(right) if trait.holds(one)} for trait in traits}
    everything = set(range(len(right)))
    # The strongest trait may hide a better pair, so several are tried as the first. Of equals, the plainest is taken.
    firsts = sorted(passes_with, key=lambda trait: len(passes_with[trait]))[:_FIRSTS_TRIED]
    choices = [_choose(first, passes_with, everything, len(failures)) for first in firsts]
    said, left = min(choices, key=lambda c: len(c[1]) + _COST * len(right) * len(c[0]), default=([], everything))
    return said if 2 * len(left) <= len(right) else []


def _question(case: Case) -> tuple[str, str]:
    """Return the operator, and what is asked of it. A finding's symptom already says both."""
    return case.op.name, case.check if case.check.endswith(("gradient", "shape", "alias")) else "output"


def _choose(
    first: Trait, passes_with: dict[Trait, set[int]], left: set[int], failures: int
) -> tuple[list[Trait], set[int]]:
    """Add the trait that rules out the most passes, while it tells something. Return those, and the passes left."""
    said: list[Trait] = []
    cost = _COST * len(left)
    while left and len(said) < _MOST_TRAITS:
        best = min(passes_with, key=lambda trait: len(passes_with[trait] & left)) if said else first
        rest = left & passes_with[best]
        share = (len(rest) + 1) / (len(left) + 2)
        if len(left) - len(rest) < cost or share > _COMMONEST or share**failures > _CHANCE:
            break
        said, left = [*said, best], rest
    return said, left


def _traits(wrong: list[_Description], right: list[_Description]) -> Iterator[Trait]:
    """Yield everything that is true of all the `wrong` cases, the plainest first."""
    of_facts = {name: {one.facts[name] for one in wrong} for name in wrong[0].facts}
    yield from (_of_a_fact(name, values) for name, values in of_facts.items() if len(values) == 1)
    yield from (_of_a_mark(mark) for mark in wrong[0].marks if all(mark in one.marks for one in wrong))
    for form in wrong[0].numbers:
        if all(form in one.numbers for one in wrong):
            theirs = {one.numbers[form] for one in right if form in one.numbers}
            yield from _bounds(form, {one.numbers[form] for one in wrong}, theirs)
    for name, values in of_facts.items():
        if 1 < len(values) <= _MOST_VALUES and RECORDS[name].values != FLAG:
            yield _of_a_fact(name, values)


def _of_a_mark(mark: str) -> Trait:
    return Trait(mark, lambda one: mark in one.marks)


def _of_a_fact(name: str, values: set[str]) -> Trait:
    fact = RECORDS[name]
    if fact.values == FLAG:
        words = fact.words if "true" in values else f"no {fact.words.removeprefix('a ').removeprefix('an ')}"
    elif PLAIN_WORDS.get(name, {}).keys() >= values:
        words = " or ".join(PLAIN_WORDS[name][value] for value in in_order(name, values))
    else:
        listed = " or ".join(in_order(name, values)).replace("+", " with ").replace("equal or unequal", "explicit")
        words = f"the {name.replace('_', ' ')} {listed}" if fact.words == "{}" else fact.words.format(listed)
    return Trait(words, lambda one: one.facts[name] in values)


def _bounds(form: str, ours: set[int], theirs: set[int]) -> Iterator[Trait]:
    """Yield the bounds of the failures' numbers. Each is the nearest number that a passing case has."""
    low = max([n for n in theirs if n < min(ours)], default=None)
    high = min([n for n in theirs if n > max(ours)], default=None)
    if low is not None:
        yield Trait(form.format(f"over {low:,}"), lambda one: one.numbers.get(form, low) > low)
    if high is not None:
        yield Trait(form.format(f"under {high:,}"), lambda one: one.numbers.get(form, high) < high)
    if low is not None and high is not None and len(ours) == 1:
        yield Trait(form.format(f"of exactly {min(ours):,}"), lambda one: one.numbers.get(form) in ours)


def _described(case: Case) -> _Description:
    facts = read_facts(facts_of(case))
    shape = max(case.runs, key=math.prod, default=None) or tuple(n or 0 for n in case.shape)
    axes = [(padded.rank - 1 - axis.number, axis) for padded in pads_of(case) for axis in padded.axes]
    numbers = {"a batch {}": definition_of(case.op).batch(case.op, shape) or 0, "a rank {}": len(shape)}
    marks = []
    for from_end, name in enumerate(_AXES):
        own = [axis for its, axis in axes if its == from_end]
        marks.append(f"{'padding' if own else 'no padding'} on {name}")
        marks += [f"padding at the start of {name}"] * any(axis.before for axis in own)
        marks += [f"padding at the end of {name}"] * any(axis.after for axis in own)
    marks = _of_the_widths([axis for _, axis in axes]) + _of_the_sides(case, shape) + marks
    numbers["a width {}"] = max([max(axis.before, axis.after) for _, axis in axes], default=0)
    numbers["a width at the start {}"] = max([axis.before for _, axis in axes], default=0)
    numbers["a width at the end {}"] = max([axis.after for _, axis in axes], default=0)
    numbers["two widths of an axis with a sum {}"] = max([axis.before + axis.after for _, axis in axes], default=0)
    steps = definition_of(case.op).steps(case.op) or steps_of(case.op)
    marks += [f"the step {step.name}" for step in steps]
    marks += [f"the step {one.name} right before {other.name}" for one, other in pairwise(steps)]
    for form, n in (pair for step in steps or [case.op] for pair in _of_the_fields(step)):
        numbers[form] = max(n, numbers.get(form, n))
    described = _Description({name: facts[name] for name in facts if name not in _MEASURED_FACTS}, marks, numbers)
    if not case.runs and None in case.shape:
        return described
    numbers |= {f"a length {{}} on {name}": n for name, n in zip(_AXES, shape[::-1], strict=False)}
    numbers["a number of input cells {}"] = math.prod(shape)
    if len(shape) > 1:
        marks.append(f"last two axes of {'one length' if shape[-1] == shape[-2] else 'different lengths'}")
    marks += [f"a last axis that is no multiple of {tile}" for tile in _TILES if shape and shape[-1] % tile]
    return described


def _of_the_widths(axes: list[Axis]) -> list[str]:
    marks = {
        "padding on more than one axis": len({axis.number for axis in axes}) > 1,
        "padding at the start of more than one axis": len({axis.number for axis in axes if axis.before}) > 1,
        "padding at the end of more than one axis": len({axis.number for axis in axes if axis.after}) > 1,
        "different widths at the two ends of an axis": any(axis.before != axis.after for axis in axes),
        "padding at the start of an axis": any(axis.before for axis in axes),
        "padding at the end of an axis": any(axis.after for axis in axes),
        "padding at both ends of an axis": any(axis.before and axis.after for axis in axes),
        "padding on the first axis": any(axis.number == 0 for axis in axes),
    }
    return [mark for mark, holds in marks.items() if holds]


def _of_the_sides(case: Case, shape: Lengths) -> list[str]:
    """Compare the widths of the last two axes that the operator can pad, as an image's rows and columns."""
    definition = definition_of(case.op)
    is_simple = not definition.steps(case.op) and not definition.per_run and not case.control
    axes = {axis.number: axis for axis in definition.axes(case.op, shape)} if is_simple else {}
    if len(axes) < 2:
        return []
    *_, rows, columns = axes.values()
    marks = {
        "a top width that differs from the left one": rows.before != columns.before,
        "a bottom width that differs from the right one": rows.after != columns.after,
        "rows padded differently from columns": rows[2:] != columns[2:],
    }
    return [mark for mark, holds in marks.items() if holds]


def _of_the_fields(op: Operator) -> Iterator[tuple[str, int]]:
    """Yield the largest number of each field that is a whole number, or a row of them."""
    for name in fields.written(type(op)):
        value: Any = getattr(op, name)
        entries = value if isinstance(value, tuple) else (value,)
        if name not in op._fills and entries and all(type(entry) is int for entry in entries):
            yield f"`{name}` {{}}", max(entries)
