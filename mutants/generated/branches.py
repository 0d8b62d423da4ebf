"""The branches that a kernel may have for a call. They follow from how kernels are written, and from the call alone."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from padspec.case import Case
from padspec.definitions import definition_of
from padspec.dtypes import numpy_dtype
from padspec.operators import Operator, steps_of
from tools.drafts import is_counts, settings

TILES = (4, 8, 16, 32, 64, 128)  # the cells of a vector register, an unrolled loop or a cache tile
BLOCKS = (2, 4, 8, 16, 32, 64)  # the images or the channels that are done together
SHORT_BUFFERS = (4, 8, 16, 32, 64)  # for a margin, or for the taps of a window
LONG_BUFFERS = (256, 1024, 4096, 16384)  # for a row or a plane
INDEX_LIMITS = {"int8": 127, "uint8": 255, "int16": 32767, "uint16": 65535}
LARGEST_SPECIAL_SIZE = 7  # no kernel is written for one size past this


class Branch(NamedTuple):
    """A condition under which a kernel takes a path of its own."""

    kind: str
    condition: str
    axis: int | None = None  # the output's axis that is cut into tiles, if the path does only some of them
    tile: int = 0
    is_tail: bool = False  # the path does the cells after the last whole tile, and not every tile but the first


def kernel_of(case: Case) -> str:
    """Name the kernel that a library would run. A window has one for each rank and data format."""
    op = case.op
    words = [op.name]
    if len(steps_of(op)) == 1:
        [op] = steps_of(op)
        words.append(op.name)
    if definition_of(op).pads_implicitly:
        words += [f"rank {len(case.shape)}", getattr(op, "data_format", "")]
    return " ".join(filter(None, [*words, case.check]))


def branches(case: Case) -> list[Branch]:
    """List the branches that a valid call with one input takes."""
    given = case.runs[0]
    output = tuple(n or 0 for n in next(filter(None, case.out_shapes.values()))[0])
    pads = definition_of(case.op).pads(case.op, given)
    widths = [(axis.before, axis.after) for padded in pads for axis in padded.axes]
    found = [
        *_tiles(given, output),
        *_buffers(case.op, output, widths),
        *_indices(given, output, widths),
        *[Branch("fast path", text) for text in (*_special_fields(case.op), *_special_shapes(given, widths))],
        Branch("dtype", f"the dtype is {case.dtype}"),
        Branch("dtype", f"a cell has {numpy_dtype(case.dtype).itemsize} bytes"),
    ]
    if case.layout not in (None, "contiguous", "read-only"):
        found += [Branch("strides", "the input is not contiguous"), Branch("strides", f"the input is {case.layout}")]
    return list(dict.fromkeys(found))


def _tiles(given: tuple[int, ...], output: tuple[int, ...]) -> Iterator[Branch]:
    """Yield the branches of loops over the two inner axes in tiles, and over the two outer axes in blocks."""
    loops: list[tuple[str, int, tuple[int, ...]]] = []
    loops += [("tile", -1, TILES), ("tile", -2, TILES)][: len(output)]
    loops += [("block", 0, BLOCKS[:3]), ("block", 1, BLOCKS)][: max(len(output) - 2, 0)]
    for kind, axis, tiles in loops:
        n = output[axis]
        for tile in [tile for tile in tiles if tile <= n]:
            name = f"the output's axis {axis}"
            if n % tile:
                yield Branch(kind, f"{name} has a tail after its {kind}s of {tile}", axis, tile, is_tail=True)
            else:
                yield Branch(kind, f"{name} is whole {kind}s of {tile}")
            if n >= 2 * tile:
                yield Branch(kind, f"{name} has a second {kind} of {tile}", axis, tile)
    for kind, axis, tiles in [("tile", -1, TILES), ("block", 1, BLOCKS)][: (len(given) > 0) + (len(given) > 2)]:
        for tile in [tile for tile in tiles if tile <= given[axis]]:
            ending = "has a tail after its" if given[axis] % tile else "is whole"
            yield Branch(kind, f"the input's axis {axis} {ending} {kind}s of {tile}")


def _buffers(op: Operator, output: tuple[int, ...], widths: list[tuple[int, int]]) -> Iterator[Branch]:
    """Yield a branch for each scratch buffer of a fixed size that the call overruns."""
    short = {"a margin": max(map(max, widths), default=0)}
    short |= {f"the product of {name}": math.prod(value) for name, value in settings(op) if is_counts(value)}
    long = {"a row": math.prod(output[-1:]), "a plane": math.prod(output[-2:]), "a sample": math.prod(output[1:])}
    for sizes, limits in ((short, SHORT_BUFFERS), (long, LONG_BUFFERS)):
        for name, size in sizes.items():
            yield from (Branch("buffer", f"{name} is more than {limit}") for limit in limits if size > limit)


def _indices(given: tuple[int, ...], output: tuple[int, ...], widths: list[tuple[int, int]]) -> Iterator[Branch]:
    """Yield a branch for each narrow integer that cannot hold one of the call's numbers."""
    numbers = {
        "a length": max(given + output, default=0),
        "a width": max(map(max, widths), default=0),
        "an offset": max(math.prod(given), math.prod(output)) - 1,
    }
    for name, number in numbers.items():
        yield from (Branch("index", f"{name} passes {kind}") for kind, most in INDEX_LIMITS.items() if number > most)


def _special_fields(op: Operator) -> Iterator[str]:
    """Yield what a dispatcher tests in the fields, such as a 3x3 kernel, or as many groups as channels."""
    counts = {}
    for name, value in settings(op):
        if is_counts(value) and len(set(value)) > 1:
            yield f"the entries of {name} differ"
        elif is_counts(value) or type(value) is int:
            counts[name] = value[0] if is_counts(value) else value
        elif isinstance(value, bool | str) and name != "data_format":  # which the kernel's name has
            yield f"{name} is {value}"
    yield from (f"{name} is {count}" for name, count in counts.items() if abs(count) <= LARGEST_SPECIAL_SIZE)
    yield from (f"{one} equals {other}" for one, other in combinations(counts, 2) if counts[one] == counts[other] > 1)
    if "value" in op._fills:
        yield "the fill is not zero" if vars(op)["value"] else "the fill is zero"


def _special_shapes(given: tuple[int, ...], widths: list[tuple[int, int]]) -> Iterator[str]:
    """Yield what a dispatcher tests in the input's shape and the widths."""
    yield f"the rank is {len(given)}"
    if len(widths) <= len(given):
        yield f"{len(widths)} axes are padded"
    for axis in (0, 1, -2, -1)[: len(given)]:
        if given[axis] in (1, 3):
            yield f"the input's axis {axis} has length {given[axis]}"
    if len(given) > 1 and given[-1] == given[-2]:
        yield "the input is square"
    every = {width for pair in widths for width in pair}
    if len(every) == 1 and 0 < max(every) <= 3:
        yield f"every width is {max(every)}"
    if widths:
        befores, afters = zip(*widths, strict=True)
        yield "both sides have the same widths" if befores == afters else "the two sides have different widths"
        if not any(befores) or not any(afters):
            yield "only one side is padded"
        if min(every) < 0:
            yield "a width is negative"
