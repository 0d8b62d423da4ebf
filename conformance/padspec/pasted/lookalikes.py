"""Find the mistaken ports of a call that keep its shape and change its values."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from padspec.dtypes import Array
from padspec.pasted.values import Tensor


class Lookalike(NamedTuple):
    """What someone might write, and its answer. The answer is None if it differs only on negative cells."""

    words: str
    answer: Array | None


def lookalikes(y: Tensor) -> Iterator[Lookalike]:
    """Yield the alternatives to the steps of `y` that give another answer of the same shape on its input."""
    x = y.input()
    for words, index, steps in y.alternatives:
        other = replace(y, steps=(*y.steps[:index], *steps, *y.steps[index + 1 :]))
        try:
            if other.shape != y.shape:
                continue
        except ValueError:  # one of the two is invalid
            continue
        if _differ(y, other, x):
            yield Lookalike(words, replace(other, cells=x).output())
        elif x.dtype.kind == "f" and _differ(y, other, -x):
            yield Lookalike(words, None)


def _differ(one: Tensor, other: Tensor, x: Array) -> bool:
    answers = replace(one, cells=x).output(), replace(other, cells=x).output()
    return not np.array_equal(*answers, equal_nan=x.dtype.kind in "fc")
