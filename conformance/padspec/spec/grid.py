"""A sweep's `for` block, walked into points, and its `$name` placeholders, filled in from a point.

A parameter's values are a list or a range such as `0..4n+1`. Sums of earlier integer parameters (`n-1`, `2n+m`) are
worked out. A mapping of labels to mappings sets several parameters together, and the case id shows only the label.
"""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from padspec.errors import Key, Mistake, nearest

MAX_POINTS = 1_000_000  # in one sweep

Bound = dict[str, Any]
Point = tuple[dict[str, str], Bound]  # each parameter as the case id shows it, and the values for the placeholders

_NAME = re.compile(r"[a-z_]+")
_TERM = r"(?:\d{1,18}\*?[a-z_]+|[a-z_]+|\d{1,18})"
_SUM = re.compile(rf"-?{_TERM}(?:[-+]{_TERM})*")


@lru_cache(maxsize=4096)
def _terms(text: str) -> list[tuple[int, str]] | None:
    """Read a sum as (factor, name) pairs, in which the constant has no name. Return None for other text."""
    text = text.replace(" ", "").replace("$", "")
    if not _SUM.fullmatch(text):
        return None
    found = re.findall(r"([-+]?)(?=\w)(\d*)\*?([a-z_]*)", text)
    return [(int(sign + (digits or "1")), name) for sign, digits, name in found]


def _evaluate(value: Any, bound: Bound) -> Any:
    if type(value) is list:
        return [item if type(item) is int else _evaluate(item, bound) for item in value]
    if type(value) is dict:
        return {key: _evaluate(item, bound) for key, item in value.items()}
    if type(value) is not str:
        return value
    if value[:1] == "$" and value[1:] in bound:
        return bound[value[1:]]
    total, is_sum = 0, False
    for factor, name in _terms(value) or ():
        if name and type(bound.get(name)) is not int:
            return value
        total += factor * bound[name] if name else factor
        is_sum |= bool(name)
    return total if is_sum else value


def _span(text: str, bound: Bound) -> range | None:
    ends = [_evaluate(end, bound) for end in text.split("..")]
    if len(ends) != 2 or not all(re.fullmatch(r" *-?\d{1,18} *", str(end)) for end in ends):
        return None
    return range(int(ends[0]), int(ends[1]) + 1)


def _label(value: Any) -> str:
    if type(value) is int:
        return str(value)
    if type(value) is list:
        return f"[{','.join(map(_label, value))}]"
    if value is None or type(value) is bool:
        return {None: "null", True: "true", False: "false"}[value]
    if type(value) is dict:
        raise Mistake("a value cannot be a mapping; to set several parameters together, give each set a label")
    return _word(str(value))


@lru_cache(maxsize=4096)
def _word(text: str) -> str:
    return quote(text, safe="+").replace("...", "rest") or "%00"


def _choices(name: str, values: Any, bound: Bound) -> list[tuple[str, Bound]]:
    try:
        if isinstance(values, dict):
            if not all(isinstance(group, dict) for group in values.values()):
                raise Mistake("each label should hold a mapping of parameters")
            return [(_label(label), _together(group, bound)) for label, group in values.items()]
        if not isinstance(values, list) and not (isinstance(values, str) and _span(values, bound) is not None):
            order = "; a range can use only the integer parameters above it" if ".." in str(values) else ""
            raise Mistake(f"{name} should be a list of values or a range such as 0..2n, but is {values!r:.60}{order}")
        runs: list[Sequence[Any]] = []
        for entry in values if isinstance(values, list) else [values]:
            span = _span(entry, bound) if isinstance(entry, str) and ".." in entry else None
            runs.append([_evaluate(entry, bound)] if span is None else span)
        if sum(map(len, runs)) > MAX_POINTS:
            raise Mistake(f"{name} has more values than the limit of {MAX_POINTS:,} cases in a sweep")
        return list({_label(value): {name: value} for run in runs for value in run}.items())
    except Mistake as mistake:
        raise mistake.under("for", name) from None


def _together(group: Bound, bound: Bound) -> Bound:
    own: Bound = {}
    for key, value in group.items():
        own[key] = _evaluate(value, bound | own)
    return own


def points(grid: dict[str, Any], seed: str, sample: int | None) -> Iterator[Point]:
    """Yield every point of the grid or, with `sample`, that many draws from it, decided by `seed` alone."""
    for name, values in grid.items():
        if not _NAME.fullmatch(name):
            raise Mistake(f"the parameter {name!r} should be named with a to z and _ only", "for", name)
        if values in ([], {}, None):
            raise Mistake(f"the parameter {name} has no values", "for", name)
    parameters = [_Parameter(name, values) for name, values in grid.items()]
    if (sample or _size(parameters, {})) > MAX_POINTS:
        raise Mistake(f"this sweep is past the limit of {MAX_POINTS:,} cases; narrow it, or set `sample`", "for")
    return _draw(parameters, seed, sample) if sample else _walk(parameters, {}, {})


class _Parameter:
    """Its choices are worked out once for each value of the parameters that they use."""

    def __init__(self, name: str, values: Any) -> None:
        self.name = name
        self.values = values
        self.words = list(dict.fromkeys(_NAME.findall(str(values))))
        self._known: dict[str, list[tuple[str, Bound]]] = {}

    def choices(self, bound: Bound) -> list[tuple[str, Bound]]:
        key = repr([(word, bound[word]) for word in self.words if word in bound])
        if key not in self._known:
            if len(self._known) > 256:
                self._known.clear()
            self._known[key] = _choices(self.name, self.values, bound)
        return self._known[key]

    def pick(self, dice: int, bound: Bound) -> tuple[int, tuple[str, Bound] | None]:
        """Return what is left of the dice, and the choice that they take. No other labelled set is worked out."""
        if isinstance(self.values, dict):
            dice, index = divmod(dice, len(self.values))
            return dice, _choices(self.name, dict([list(self.values.items())[index]]), bound)[0]
        choices = self.choices(bound)
        dice, index = divmod(dice, len(choices) or 1)
        return dice, choices[index] if choices else None


def _size(parameters: Sequence[_Parameter], bound: Bound) -> int:
    """Count the grid's points, but stop once they pass the limit."""
    if not parameters:
        return 1
    choices, rest = parameters[0].choices(bound), parameters[1:]
    if choices and all(choices[0][1].keys().isdisjoint(later.words) for later in rest):
        return len(choices) * _size(rest, bound | choices[0][1])
    total = 0
    for _, values in choices:
        total += max(_size(rest, bound | values), 1)
        if total > MAX_POINTS:
            break
    return total


def _walk(parameters: Sequence[_Parameter], labels: dict[str, str], bound: Bound) -> Iterator[Point]:
    first, rest = parameters[0], parameters[1:]
    for label, chosen in first.choices(bound):
        if rest:
            yield from _walk(rest, labels | {first.name: label}, bound | chosen)
        else:
            yield labels | {first.name: label}, bound | chosen


def _draw(parameters: Sequence[_Parameter], seed: str, count: int) -> Iterator[Point]:
    seen = set()
    for index in range(count):
        dice = int.from_bytes(hashlib.sha512(f"{seed}/{index}".encode()).digest())
        labels: dict[str, str] = {}
        bound: Bound = {}
        for parameter in parameters:
            dice, choice = parameter.pick(dice, bound)
            if not choice:
                break
            labels[parameter.name], chosen = choice
            bound |= chosen
        else:
            if (drawn := tuple(labels.values())) not in seen:
                seen.add(drawn)
                yield labels, bound


def template(value: Any, *path: Key) -> Callable[[Bound], Any]:
    """Make a function that fills in each `$name` of `value`, and each sum such as `$n-1`."""
    if "$" not in str(value):
        return lambda _: value
    if isinstance(value, list):
        items = [template(item, *path, index) for index, item in enumerate(value)]
        return lambda bound: [item(bound) for item in items]
    if isinstance(value, dict):
        fixed = {key: item for key, item in value.items() if "$" not in str(item)}
        varying = [(key, template(item, *path, key)) for key, item in value.items() if key not in fixed]
        return lambda bound: fixed | {key: item(bound) for key, item in varying}

    def fill_in(bound: Bound) -> Any:
        result = _evaluate(value, bound)
        if result is value and _terms(value):
            raise Mistake(f"cannot work out {value} from the parameters; {nearest(value.lstrip('$'), bound)}", *path)
        return result

    name = value[1:]
    return lambda bound: bound[name] if name in bound else fill_in(bound)
