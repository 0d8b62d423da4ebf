"""Chains of three to five steps, drawn from a seed. A released case's id names its seed, so the draws never change."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from padspec.definitions.dice import Dice
from padspec.definitions.record import contested, definition_of, shapes
from padspec.operators import (
    Add,
    AvgPool,
    BatchNorm,
    Conv,
    ConvTranspose,
    InteriorPad,
    Lengths,
    MaxPool,
    Operator,
    Pad,
    Pairs,
    Reduce,
    Relu,
    Reshape,
    Slice,
    Take,
    Transpose,
)

_MOST_GAIN = 2**17  # leaves the data a hundred values whose sums are exact
_MOST_CELLS = 2**13
_ATTEMPTS = 200


def generated_steps(seed: int, shape: Any, dtype: str) -> tuple[Operator, ...]:
    """Draw the steps of a chain. One or more of them is a pad, and frameworks agree on the answer of each."""
    dice = Dice(f"{seed}/{list(shape)}/{dtype}")
    count = dice.pick([3, 4, 5])
    pad_at = dice.pick(range(count))
    steps: list[Operator] = []
    gain = 1
    for _ in range(_ATTEMPTS):
        kinds = [*_PADS, *_HELPERS]
        if dtype == "float32" and len(shape) > 1:
            kinds += [_batch_norm]
        if dtype == "float32" and len(shape) in (3, 4):
            kinds += _WINDOWS * (4 if steps and steps[-1].name.endswith("pad") else 2)
        step = dice.pick(_PADS if len(steps) == pad_at else kinds)(dice, shape, dtype)
        after = _shape_after(step, shape)
        if after and gain * definition_of(step).gain(step, shape) <= _MOST_GAIN:
            gain *= definition_of(step).gain(step, shape)
            steps.append(step)
            shape = after
        if len(steps) == count:
            return tuple(steps)
    raise ValueError(f"no chain of this seed keeps within {_MOST_CELLS:,} cells; give a smaller shape")


def _shape_after(step: Operator, shape: Lengths) -> Any:
    """Return the step's output shape, or None if it is invalid, contested, too small or too large."""
    try:
        [after] = shapes(step, shape)
    except ValueError:
        return None
    cells = math.prod([n or 0 for n in after])
    return after if 1 < cells <= _MOST_CELLS and not contested(step, shape) else None


def _widths(dice: Dice, shape: Lengths, crops: bool, first: int) -> Pairs:
    def width(n: int) -> int:
        return dice.pick([0, 1, -1, -(n // 3), -(n // 3)] if crops else [0, 1, 1, min(2, n - 1)])

    return tuple((0, 0) if axis < first else (width(n), width(n)) for axis, n in enumerate(shape))


def _spatial_start(shape: Lengths) -> int:
    return min(2, len(shape) - 1)


def _constant_pad(dice: Dice, shape: Lengths, dtype: str, crops: bool = False) -> Operator:
    first = dice.pick([_spatial_start(shape)] * 3 + [min(1, len(shape) - 1)])
    fill = dice.pick([0, 0, 0, 5, -3])
    return Pad(_widths(dice, shape, crops, first), value=_cell(fill, dtype), value_given=bool(fill))


def _crop(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return _constant_pad(dice, shape, dtype, crops=True)


def _copying_pad(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    mode: Any = dice.pick(["reflect", "reflect", "edge", "wrap", "symmetric"])
    return Pad(_widths(dice, shape, False, _spatial_start(shape)), mode, _cell(0, dtype), value_given=False)


def _interior_pad(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    first = _spatial_start(shape)
    gaps = tuple(0 if axis < first else dice.pick([0, 1, 1]) for axis in range(len(shape)))
    return InteriorPad(_widths(dice, shape, dice.pick([False, True]), first), gaps, _cell(0, dtype), value_given=False)


def _window(dice: Dice, shape: Lengths, kernels: Sequence[int]) -> dict[str, Any]:
    kernel = tuple(dice.pick(kernels) for _ in shape[2:])
    paddings = [
        tuple((0, 0) for _ in kernel),
        tuple((0, 0) for _ in kernel),
        tuple((k // 2, k // 2) for k in kernel),
        tuple(dice.pick([(k // 2, 0), (0, k // 2)]) for k in kernel),
        "same",
    ]
    return {"kernel": kernel, "padding": dice.pick(paddings), "stride": (dice.pick([1, 1, 2]),) * len(kernel)}


def _conv(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    channels = shape[1]
    multiplier = dice.pick([1, 7, 9, 17, 33, 50] if channels == 1 else [1, 1, 1, 2])
    settings: Any = {"channels": channels, "groups": dice.pick([1, 1, channels]), "multiplier": multiplier}
    return Conv(**_window(dice, shape, [1, 2, 3, 3]), **settings, weight_period=7)


def _conv_transpose(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return ConvTranspose(**_window(dice, shape, [2, 3]), channels=shape[1], weight_period=7)


def _max_pool(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return MaxPool(**_window(dice, shape, [2, 3]))


def _avg_pool(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    """Draw an average that divides by a power of two, which is exact."""
    return AvgPool(**_window(dice, shape, [1, 2, 2]), count_padding=dice.pick([False, True]))


def _batch_norm(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return BatchNorm(shape[1])


def _transpose(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    axes = list(range(len(shape)))
    axes.append(axes.pop(dice.pick(axes[:-1] or axes)))
    return Transpose(tuple(axes))


def _reshape(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return Reshape((*shape[: dice.pick([1, 1, 2])], -1))


def _slice(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return Slice(tuple((dice.pick([0, n // 3]), dice.pick([0, n // 3])) for n in shape))


def _take(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    axis = dice.pick(range(len(shape)))
    return Take(axis, (shape[axis] - 1, 0, dice.pick(range(shape[axis]))))


def _elementwise(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    return dice.pick([Relu(), Add(_cell(3, dtype))])


def _reduce(dice: Dice, shape: Lengths, dtype: str) -> Operator:
    kind: Any = dice.pick(["sum", "max"])
    return Reduce(kind, (dice.pick(range(len(shape))),))


def _cell(value: int, dtype: str) -> int | float:
    return float(value) if dtype == "float32" else value


Draw = Callable[[Dice, Lengths, str], Operator]
_PADS: list[Draw] = [
    _constant_pad,
    _constant_pad,
    _constant_pad,
    _crop,
    _crop,
    _copying_pad,
    _copying_pad,
    _interior_pad,
]
_WINDOWS: list[Draw] = [_conv, _conv, _conv_transpose, _max_pool, _avg_pool]
_HELPERS: list[Draw] = [_transpose, _reshape, _slice, _take, _elementwise, _elementwise, _reduce]
