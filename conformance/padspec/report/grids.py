"""Draws arrays as text. A cell that differs stands in square brackets."""

import math
from itertools import product

from padspec.results import Picture
from padspec.words import line, shape_text

_MOST_ROWS = 24


def grid(picture: Picture) -> list[str]:
    """Draw an array: its dtype and shape, and then its rows. Past rank 2, each plane starts with its index."""
    shape, origin, window = picture["shape"], picture["origin"], picture["window"]
    title = f"{picture['dtype']} {shape_text(shape)}"
    if not picture["cells"]:
        return [title + (", not shown" if math.prod(shape) else ", empty")]
    if window != shape:
        title += f", showing [{', '.join(f'{at}:{at + n}' for at, n in zip(origin, window, strict=False))}]"
    marked = set(picture["marked"])
    texts = [line(cell, 40) for cell in picture["cells"]]
    cells = [f"[{text}]" if index in marked else f" {text} " for index, text in enumerate(texts)]
    if len(shape) > 3 and shape[-1] == 1 < shape[-2]:  # an image with one channel, which comes last
        origin, window = origin[:-1], window[:-1]
    across = window[-1] if window else 1
    widths = [max(map(len, cells[at::across])) for at in range(across)]
    rows = ["".join(map(str.rjust, cells[at : at + across], widths)) for at in range(0, len(cells), across)]
    if math.prod(window[:-2]) > 1:
        planes = product(*[range(at, at + n) for at, n in zip(origin, window[:-2], strict=False)])
        names = [name for plane in planes for name in [f"at {','.join(map(str, plane))}:", *[""] * (window[-2] - 1)]]
        rows = [name.ljust(len(max(names, key=len)) + 1) + row for name, row in zip(names, rows, strict=False)]
    if len(rows) > _MOST_ROWS:
        first = min(min(marked, default=0) // across, len(rows) - _MOST_ROWS)
        if first + _MOST_ROWS < len(rows):
            rows[first + _MOST_ROWS :] = ["..."]
        if first:
            rows[:first] = ["..."]
    return [title, *[row.rstrip() for row in rows]]


def grids(pictures: list[Picture]) -> list[str]:
    """Draw an answer, which may be several arrays."""
    return [row for picture in pictures for row in grid(picture)] or ["no arrays"]
