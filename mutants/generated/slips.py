"""What goes wrong in a faulty branch, and which cells of the answer that spoils."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from mutants.generated.branches import Branch
from padspec.definitions import definition_of
from padspec.definitions.mistakes import misreadings
from padspec.dtypes import Array, numpy_dtype
from padspec.judge.trial import Trial
from padspec.judge.verdict import judge
from padspec.worker.checks import POISON
from padspec.worker.wire import WireFrame

# For each dtype, the narrower ones that a kernel might compute in.
_NARROWER = {
    "float64": ("float32",),
    "float32": ("float16", "bfloat16"),
    "float16": ("bfloat16",),
    "int64": ("int32", "float64"),
    "uint64": ("int64", "float64"),
    "int32": ("int16", "float32"),
    "uint32": ("float32",),
}
_FALSE_MINIMA = (-1e4, -65504.0, -1e9, -1e30)  # what kernels write for minus infinity


class Slip(NamedTuple):
    kind: str
    words: str


class Fault(NamedTuple):
    """One kernel slips wherever a call takes all of these branches."""

    operator: str
    kernel: str
    branches: tuple[Branch, ...]
    slip: Slip

    def __str__(self) -> str:
        return f"{self.kernel}, where {' and '.join(branch.condition for branch in self.branches)}: {self.slip.words}"


def slips(trial: Trial) -> Iterator[tuple[Slip, Callable[[], list[Array]]]]:
    """Yield each slip that a kernel could make in this call, with a function that gives the answer it then has."""
    op, [x] = trial.case.op, trial.inputs
    convention, right = _right(trial)
    yield Slip("loop", "the last cell is not written"), lambda: list(map(_last_cell_unwritten, right))
    yield Slip("loop", "the cells are one place off"), lambda: [np.roll(y, 1) for y in right]
    yield Slip("loop", "the first sample is read for every sample"), lambda: [_first_repeated(y) for y in right]
    for words, other in misreadings(op, x.shape):
        if other != op:
            yield Slip("border", words.partition(":")[0]), partial(trial.answer, other, convention)
    if trial.case.check == "forward":
        for words, y in definition_of(op).miscomputations(op, x, convention):
            yield Slip("border", words), partial(list, [y])
    for dtype in _NARROWER.get(trial.case.dtype, ()):
        yield Slip("precision", f"the result passes through {dtype}"), partial(_through, right, dtype)
    if x.dtype.kind == "f" and trial.case.check == "forward":
        for least in _FALSE_MINIMA:
            yield Slip("precision", f"{least:g} is taken for the least number"), partial(_at_least, right, least)


def shows(fault: Fault, trial: Trial) -> bool:
    """Tell whether padspec's judge calls the faulty kernel's answer wrong, in a call that takes its branches."""
    with (
        np.errstate(all="ignore"),
        suppress(ValueError, IndexError, OverflowError),
    ):  # a refusal is no catch
        for slip, answer in slips(trial):
            if slip == fault.slip:
                actual = _only_in_the_branches(fault, _right(trial)[1], answer())
                return judge(trial, WireFrame({"status": "ok"}, actual)).verdict == "wrong"
    return False


def _right(trial: Trial) -> tuple[str | None, list[Array]]:
    """Return the first convention that has an answer, and that answer."""
    return next((variant or None, outcome) for variant, outcome in trial.expected.items() if outcome is not None)


def _only_in_the_branches(fault: Fault, right: list[Array], slipped: list[Array]) -> list[Array]:
    """Keep the right cells in the tiles that other paths do. A slip that changes a shape spoils the whole answer."""
    if [y.shape for y in right] != [y.shape for y in slipped] or "gradient" in fault.kernel:
        return slipped
    answer = []
    for good, bad in zip(right, slipped, strict=True):
        inside = np.ones(good.shape, bool)
        for branch in fault.branches:
            if branch.axis is not None:
                n = good.shape[branch.axis]
                np.moveaxis(inside, branch.axis, 0)[: n - n % branch.tile if branch.is_tail else branch.tile] = False
        answer.append(np.where(inside, bad, good).astype(good.dtype))
    return answer


def _last_cell_unwritten(y: Array) -> Array:
    y = np.array(y, order="C")
    cell = "" if y.dtype == object else np.full(y.itemsize, POISON, np.uint8).view(y.dtype)[0]
    y.reshape(-1)[-1:] = cell
    return y


def _first_repeated(y: Array) -> Array:
    return np.broadcast_to(y[:1], y.shape) if y.ndim else y


def _through(answer: list[Array], dtype: str) -> list[Array]:
    return [y.astype(numpy_dtype(dtype)).astype(y.dtype) for y in answer]


def _at_least(answer: list[Array], least: float) -> list[Array]:
    return [np.where(y < least, least, y).astype(y.dtype) for y in answer]
