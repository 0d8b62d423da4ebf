"""Read a pad that is given in options, such as `'[1,2,3]' --pads 0,2 --mode reflect`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

from padspec.dtypes import NAMES
from padspec.errors import Mistake, PadspecError, nearest
from padspec.operators import MODE_ALIASES, Mode
from padspec.pasted import steps
from padspec.pasted.frameworks import opencv, scipy
from padspec.pasted.values import MOST_AXES, Tensor, check_size
from padspec.spec.cells import array

_TOKEN = re.compile(r"""[\[\]()]|"[^"]*"|'[^']*'|[^\s,\[\]()]+""")


def typed_pad(cells: str | None, shape: str | None, pads: str, mode: str, value: str | None, dtype: str) -> Tensor:
    """Return the padded tensor that the options describe."""
    if (cells is None) == (shape is None):
        raise PadspecError("give either an input, such as '[1,2,3]', or --shape")
    mode, dtype = _mode(mode), typed_dtype(dtype)
    if value is not None and mode != "constant":
        raise PadspecError(f"--value: {mode} mode has no fill")
    if cells is None:
        x = Tensor(tuple(typed_shape(shape or "")), dtype)
    else:
        with _blaming("the input"):
            written = array(_nest(cells, dtype), dtype)
        x = Tensor(written.shape, dtype, written)
    with _blaming("--pads"):
        pairs = _pairs(_nest(pads), x.shape)
    with _blaming("--value"):
        return steps.pad(x, pairs, mode, None if value is None else _word(value, dtype))


def typed_dtype(word: str) -> str:
    """Read the option --dtype."""
    if word.lower() not in NAMES:
        raise PadspecError(f"--dtype: {word!r} is not valid; {nearest(word, NAMES)}")
    return word.lower()


def typed_shape(text: str) -> list[int]:
    """Read the option --shape."""
    with _blaming("--shape"):
        shape = _integers(_nest(text))
        check_size(shape, "input")
    return shape


def _mode(word: str) -> str:
    """Read --mode. A name that is not one of padspec's has the sense of the framework that it comes from."""
    names = scipy.MODES | MODE_ALIASES | {mode: mode for mode in get_args(Mode)}
    names |= {name.lower(): opencv.MODES[number] for name, number in opencv.BORDERS.items()}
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


def _word(text: str, dtype: str) -> str | bool:
    return text if dtype == "string" else {"true": True, "false": False}.get(text.lower(), text)


def _nest(text: str, dtype: str = "string") -> list[object]:
    """Read nested lists of words, in either kind of bracket. Commas and the outer brackets may be left out."""
    stack: list[list[object]] = [[]]
    for token in _TOKEN.findall(text):
        if token in ("[", "("):
            if len(stack) > MOST_AXES:
                raise Mistake(f"an array has at most {MOST_AXES} axes")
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


def _integers(words: list[object]) -> list[int]:
    for word in words:
        if not isinstance(word, str) or not re.fullmatch(r"[-+]?[0-9]{1,18}", word):
            raise Mistake(f"{word!r:.60} is not a whole number")
    return [int(str(word)) for word in words]


def _pairs(nest: list[object], shape: tuple[int, ...]) -> list[list[int]]:
    pairs: list[object] = [nest] if len(nest) == 2 and not any(isinstance(entry, list) for entry in nest) else nest
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise Mistake(
            "write a (before,after) pair for each axis, first axis first, such as '(1,1),(2,2)'; "
            "frameworks read a flat list in different orders"
        )
    if len(pairs) > len(shape):
        raise Mistake(f"there are {len(pairs)} pairs, but the input has rank {len(shape)}")
    widths = [[0, 0]] * (len(shape) - len(pairs)) + [_integers(pair) for pair in pairs if isinstance(pair, list)]
    check_size([n + max(before, 0) + max(after, 0) for n, (before, after) in zip(shape, widths, strict=True)], "output")
    return widths
