"""One pad as it is typed on a command line, turned into an operator and its input."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

import numpy as np

from padspec.dtypes import NAMES, Array, numpy_dtype
from padspec.errors import Mistake, PadspecError, nearest
from padspec.operators import MODE_ALIASES, Mode, Operator
from padspec.pasted.pads import OPENCV_MODES
from padspec.spec.build import MAX_CELLS
from padspec.spec.cells import array
from padspec.spec.data import capacity
from padspec.spec.fields import build_operator

_TOKEN = re.compile(r"""[\[\]()]|"[^"]*"|'[^']*'|[^\s,\[\]()]+""")
_MOST_AXES = 32
_NDIMAGE_MODES = {"mirror": "reflect", "nearest": "edge", "grid-mirror": "symmetric", "grid-wrap": "wrap"}


def typed_pad(
    cells: str | None, shape: str | None, pads: str, mode: str, value: str | None, dtype: str
) -> tuple[Operator, Array]:
    if (cells is None) == (shape is None):
        raise PadspecError("give either an input, such as '[1,2,3]', or --shape")
    mode, dtype = _mode(mode), typed_dtype(dtype)
    if value is not None and mode != "constant":
        raise PadspecError(f"--value: {mode} mode has no fill")
    with _blaming("--shape" if cells is None else "the input"):
        x = counting(typed_shape(shape or ""), dtype) if cells is None else array(_nest(cells, dtype), dtype)
    with _blaming("--pads"):
        pairs = _pairs(_nest(pads), x.shape)
    with _blaming("--value"):
        fill = {} if value is None else {"value": _word(value, dtype)}
        return build_operator("pad", {"pads": pairs, "mode": mode, **fill}, dtype, x.shape), x


def typed_dtype(word: str) -> str:
    return _one_of("--dtype", word, NAMES)


def typed_shape(text: str) -> list[int]:
    with _blaming("--shape"):
        return _integers(_nest(text))


def _mode(word: str) -> str:
    """A name that only one framework has is read in that framework's sense."""
    names = {mode: mode for mode in get_args(Mode)} | MODE_ALIASES | _NDIMAGE_MODES
    names |= {name.lower(): mode for name, mode in OPENCV_MODES.items()}
    name = word.lower().removeprefix("cv2.").removeprefix("cv.").removeprefix("cv::")
    if name not in names:
        raise PadspecError(f"--mode: {word!r} is not valid; {nearest(name, names)}")
    return names[name]


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise PadspecError(f"{what}: {mistake}") from None


def _one_of(option: str, word: str, names: tuple[str, ...]) -> str:
    if word.lower() not in names:
        raise PadspecError(f"{option}: {word!r} is not valid; {nearest(word, names)}")
    return word.lower()


def _word(text: str, dtype: str) -> str | bool:
    return text if dtype == "string" else {"true": True, "false": False}.get(text.lower(), text)


def _nest(text: str, dtype: str = "string") -> list[Any]:
    """Nested lists of words. Either kind of bracket will do, commas may be spaces, and the outer brackets may go."""
    stack: list[list[Any]] = [[]]
    for token in _TOKEN.findall(text):
        if token in ("[", "("):
            if len(stack) > _MOST_AXES:
                raise Mistake(f"an array has at most {_MOST_AXES} axes")
            stack.append([])
        elif token in ("]", ")"):
            if len(stack) == 1:
                raise Mistake(f"{text!r:.60} closes a bracket that is not open")
            inner = stack.pop()
            stack[-1].append(inner)
        else:
            is_quoted = len(token) > 1 and token[0] == token[-1] and token[0] in "'\""
            stack[-1].append(_word(token[1:-1] if is_quoted else token, dtype))
    if len(stack) > 1:
        raise Mistake(f"{text!r:.60} leaves a bracket open")
    [top] = stack
    return top[0] if len(top) == 1 and isinstance(top[0], list) else top


def _integers(words: list[Any]) -> list[int]:
    for word in words:
        if not isinstance(word, str) or not re.fullmatch(r"[-+]?[0-9]{1,18}", word):
            raise Mistake(f"{word!r:.60} is not a whole number")
    return [int(word) for word in words]


def counting(shape: list[int], dtype: str) -> Array:
    """An input whose cells count from 1."""
    if min(shape, default=0) < 0 or len(shape) > _MOST_AXES:
        raise Mistake(f"it takes up to {_MOST_AXES} lengths of 0 or more, such as 2,3")
    check_size(shape, "input")
    counted = np.arange(math.prod(shape)).reshape(shape)
    cells = np.asarray(counted % 2 == 0 if dtype == "bool" else counted % capacity(dtype) + 1)
    return (cells.astype(str) if dtype == "string" else cells).astype(numpy_dtype(dtype))


def _pairs(nest: list[Any], shape: tuple[int, ...]) -> list[list[int]]:
    pairs = [nest] if len(nest) == 2 and not any(isinstance(entry, list) for entry in nest) else nest
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise Mistake(
            "write a (before,after) pair for each axis, first axis first, such as '(1,1),(2,2)'; "
            "frameworks read a flat list in different orders"
        )
    if len(pairs) > len(shape):
        raise Mistake(f"there are {len(pairs)} pairs, but the input has rank {len(shape)}")
    widths = [[0, 0]] * (len(shape) - len(pairs)) + [_integers(pair) for pair in pairs]
    check_size([n + max(before, 0) + max(after, 0) for n, (before, after) in zip(shape, widths, strict=True)], "output")
    return widths


def check_size(shape: list[int], what: str) -> None:
    if (cells := math.prod(n or 1 for n in shape)) > MAX_CELLS:
        raise Mistake(f"the {what} would have {cells:,} cells, past the limit of {MAX_CELLS:,}")
