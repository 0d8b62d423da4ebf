"""What tells a feature's passes from the rest, in plain words: "up to width n-1", "ranks 2 to 5", "not bfloat16".

Each clause is drawn tightly around the passes, so all of them satisfy it. A limit is stated only when a few such
clauses rule out every other case.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import fields
from itertools import combinations
from typing import Any, NamedTuple

from padspec.spec.case import Case

_MOST_CLAUSES = 3
_WIDTHS: dict[str, Callable[[int], int]] = {
    "n-1": lambda n: n - 1,
    "n": lambda n: n,
    "2n-2": lambda n: 2 * n - 2,
    "2n": lambda n: 2 * n,
}


class Clause(NamedTuple):
    words: str
    excludes: set[int]  # indexes into the cases that did not pass


class Axis(NamedTuple):
    """An axis that is padded or cropped."""

    from_end: int  # 1 for the last
    n: int
    before: int
    after: int


def limit(cases: list[Case], passed: list[bool]) -> str:
    """The limit that these results show exactly, or else the empty string."""
    good = [case for case, ok in zip(cases, passed, strict=True) if ok]
    bad = [case for case, ok in zip(cases, passed, strict=True) if not ok]
    if not good or not bad:
        return ""
    clauses = []
    for clause in _clauses(good, bad):
        if len(clause.excludes) == len(bad):
            return clause.words
        if clause.excludes:
            clauses.append(clause)
    for size in range(2, _MOST_CLAUSES + 1):
        for chosen in combinations(clauses, size):
            if len(set().union(*[clause.excludes for clause in chosen])) == len(bad):
                return "; ".join(clause.words for clause in chosen)
    return ""


def _clauses(good: list[Case], bad: list[Case]) -> Iterator[Clause]:
    """The likeliest limits first, since the first that fits is the one stated."""
    yield _among(good, bad, lambda case: case.dtype, "{}")
    yield _among(good, bad, lambda case: case.op.name, "{}")
    yield _among(good, bad, lambda case: getattr(case.op, "mode", None), "{} mode")
    yield _among(good, bad, lambda case: case.check, "the {} check")
    yield _among(good, bad, lambda case: case.layout, "{} input")
    yield from _by_axes(list(map(_axes, good)), list(map(_axes, bad)), _ranks(good, bad))
    yield _without(good, bad, lambda case: any(0 in run for run in case.runs), "no empty input")
    yield _without(good, bad, _is_empty, "no empty output")
    yield _without(good, bad, lambda case: bool(getattr(case.op, "value", 0)), "zero fill only")
    yield _without(good, bad, lambda case: len(set(getattr(case.op, "lengths", ()))) > 1, "equal lengths only")
    yield _among(good, bad, lambda case: case.data, "{} data")
    for name in dict.fromkeys(field.name for kind in {type(case.op) for case in bad} for field in fields(kind)):
        if name not in ("mode", "value", "value_given"):
            yield _among(good, bad, _setting(name), name.replace("_", " ") + " {}")


def _setting(name: str) -> Callable[[Case], Hashable]:
    """A field of the operator that is a choice. Widths and sizes are not: a list of those that failed is no limit."""
    return lambda case: value if isinstance(value := getattr(case.op, name, None), str | bool) else None


def _among(good: list[Case], bad: list[Case], key: Callable[[Case], Any], form: str) -> Clause:
    passing = dict.fromkeys(map(key, good))
    values = {index: value for index, case in enumerate(bad) if (value := key(case)) is not None}
    failing = dict.fromkeys(value for value in values.values() if value not in passing)
    excludes = {index for index, value in values.items() if value in failing}
    if len(passing) < len(failing) and None not in passing:
        return Clause(f"only {form.format(_listed(passing, 'and'))}", excludes)
    return Clause(f"not {form.format(_listed(failing, 'or'))}", excludes)


def _without(good: list[Any], bad: list[Any], has: Callable[[Any], bool], words: str) -> Clause:
    return Clause(words, set() if any(map(has, good)) else {index for index, one in enumerate(bad) if has(one)})


def _ranks(good: list[Case], bad: list[Case]) -> Clause:
    clause = _among(good, bad, lambda case: len(case.shape), "rank {}")
    ranks = sorted({len(case.shape) for case in good})
    failing = {len(bad[index].shape) for index in clause.excludes}
    if len(ranks) > 1 and ranks[-1] - ranks[0] == len(ranks) - 1 and len(failing) > 1:
        return Clause(f"ranks {ranks[0]} to {ranks[-1]}", clause.excludes)
    return clause


def _by_axes(good: list[list[Axis]], bad: list[list[Axis]], ranks: Clause) -> Iterator[Clause]:
    yield _without(good, bad, lambda axes: any(min(a.before, a.after) < 0 for a in axes), "no negative widths")
    for name, most in _WIDTHS.items():
        over = [[max(a.before, a.after) - most(a.n) for a in axes if a.n] for axes in (*good, *bad)]
        yield _up_to([max(one, default=-1) for one in over], len(good), 0, f"up to width {name}")
    yield ranks
    depths = [max((axis.from_end for axis in axes), default=0) for axes in (*good, *bad)]
    deepest = max(depths[: len(good)])
    if deepest:
        yield _up_to(depths, len(good), deepest, f"the last {deepest} axes" if deepest > 1 else "the last axis")
    yield _without(good, bad, lambda axes: any(a.before != a.after for a in axes), "equal sides only")
    crop_and_extend = "no crop together with an extension"
    yield _without(good, bad, lambda axes: len({w > 0 for a in axes for w in a[2:] if w}) > 1, crop_and_extend)
    yield _without(good, bad, lambda axes: any(a.n == 1 for a in axes), "not on an axis of length 1")
    yield _without(good, bad, lambda axes: not axes, "not with every width zero") if any(good) else Clause("", set())


def _up_to(values: list[int], passes: int, bound: int, words: str) -> Clause:
    """A bound counts only if it is measured on both sides: a pass at it, and a failure one past it."""
    good, bad = values[:passes], values[passes:]
    tight = max(good) == bound and bound + 1 in bad
    return Clause(words, {index for index, value in enumerate(bad) if tight and value > bound})


def _axes(case: Case) -> list[Axis]:
    op: Any = case.op
    shape = max(case.runs, key=lambda run: -sum(run), default=case.shape)  # the smallest input meets a limit first
    if op.name == "sequence_pad":
        return [Axis(len(shape) - 1, n, *op.pads) for n in op.lengths if any(op.pads)]
    if op.name == "pad2d":
        pads = [op.sides[2:], op.sides[:2], *[(0, 0)] * (op.data_format == "NHWC")]
    else:
        pads = op.pads if "pads" in op._per_axis else []
    backwards = enumerate(zip(reversed(shape), reversed(pads), strict=False), 1)
    return [Axis(from_end, n or 0, *pair) for from_end, (n, pair) in backwards if any(pair)]


def _is_empty(case: Case) -> bool:
    return any(0 in shape for shapes in case.out_shapes.values() for shape in shapes or ())


def _listed(values: Any, word: str) -> str:
    names = [str(value) for value in (sorted(values) if all(type(v) is int for v in values) else values)]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)
