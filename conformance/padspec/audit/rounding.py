"""Tells a wrong answer from one that is only rounded differently.

A fixed tolerance cannot do that: real weights cancel, float16 is coarse, and a quantiser turns the least error into a
whole step. So an answer that is not plainly close is held against how far the right answer itself moves, cell by cell,
when the values at every node are nudged by a little more than rounding would.
"""

import math
from collections.abc import Mapping
from contextlib import suppress

import numpy as np
import onnx_ir as ir

from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.ordinary import Cells, OrdinaryNodes
from padspec.dtypes import FLOATS, Array, dtype_name
from padspec.words import shape_text

_SINGLE = 1e-4  # the nudge of float32 and float64. It leaves room for Winograd's method, and for narrowing to float32
_HALVES = {"float16": 2**-10, "bfloat16": 2**-7}  # the spacing of their numbers at 1
_MARGIN = 4  # times the largest move that was seen
_ROUNDS = 6  # of two nudged runs, in opposite directions, so that one of them breaks each tie the other way
_HOPELESS = 100  # times the largest move of any cell: more rounds would not explain such an error
_SAMPLERS = ("GridSample", "Resize", "RoiAlign", "Upsample", "DeformConv", "STFT", "DFT")


def difference(
    graph: ir.Graph, ordinary: OrdinaryNodes, feeds: Mapping[str, Array], expected: list[Array], actual: list[Array]
) -> str:
    """Say how `actual` differs from the graph's `expected` outputs. Return "" if rounding explains it."""
    if len(actual) != len(expected):
        return f"{len(actual)} outputs instead of {len(expected)}"
    for wanted, got in zip(expected, actual, strict=True):
        if wanted.shape != got.shape:
            return f"the shape {shape_text(got.shape)} instead of {shape_text(wanted.shape)}"
        if dtype_name(wanted.dtype) != dtype_name(got.dtype):
            return f"the dtype {dtype_name(got.dtype)} instead of {dtype_name(wanted.dtype)}"
    floats = [x for x in feeds.values() if _is_float(x)]
    largest = max([float(np.abs(_finite(x)).max(initial=0)) for x in floats], default=math.inf)
    errors = [
        np.maximum(_distance(wanted, got) - _plainly_close(wanted, value, largest), 0)
        for wanted, got, value in zip(expected, actual, graph.outputs, strict=True)
    ]
    moves = [np.zeros_like(error) for error in errors]
    for seed in range(_ROUNDS + 1):
        wrong = [error > _MARGIN * move for error, move in zip(errors, moves, strict=True)]
        if not any(cells.any() for cells in wrong):
            return ""
        pairs = zip(errors, moves, strict=True)
        if seed == _ROUNDS or (seed and any(e.max(initial=0) > _HOPELESS * m.max(initial=0) for e, m in pairs)):
            break
        for direction in (1, -1):
            with suppress(*FAILURES):
                nudged = _Nudging(ordinary, seed, direction).run(graph, feeds)
                for move, wanted, moved in zip(moves, expected, nudged, strict=True):
                    if moved.shape == wanted.shape:
                        np.maximum(move, _finite(_distance(wanted, moved)), out=move)
    cells = next(cells for cells in wrong if cells.any())
    return f"{np.count_nonzero(cells):,} of {cells.size:,} cells differ"


def _is_float(x: Cells) -> bool:
    return isinstance(x, np.ndarray) and dtype_name(x.dtype) in FLOATS


def _finite(x: Array) -> Array:
    return np.nan_to_num(np.atleast_1d(x).astype(np.float64), nan=0, posinf=0, neginf=0)


def _distance(wanted: Array, got: Array) -> Array:
    """Return how far apart each pair of cells is. That is infinite where unequal cells are not both numbers."""
    wanted, got = np.atleast_1d(wanted, got)
    if wanted.dtype.kind in "OUSc":
        return np.where(wanted == got, 0.0, np.inf)
    with np.errstate(all="ignore"):
        first, second = wanted.astype(np.float64), got.astype(np.float64)
        apart = np.abs(first - second)
    if wanted.dtype.kind in "iu":  # float64 does not tell large integers apart
        return np.asarray(np.maximum(apart, wanted != got))
    if not np.isfinite(apart).all():
        apart[np.isnan(apart)] = np.inf
        apart[(first == second) | (np.isnan(first) & np.isnan(second))] = 0
    return np.asarray(apart)


def _plainly_close(wanted: Array, value: ir.Value, largest_input: float) -> Array | float:
    """Return the error that needs no closer look: a few last bits of a cell or of a typical cell, or one step."""
    if not _is_float(wanted):
        node = value.producer()
        return float(node is not None and node.op_type.startswith(("Quantize", "QLinear")))
    sizes = np.abs(_finite(wanted))
    some = sizes.ravel()[:: sizes.size // 997 + 1]
    typical = min(float(np.quantile(some[some > 0], 0.25)), largest_input) if some.any() else 0
    if wanted.itemsize > 2:
        return np.asarray(_SINGLE * (sizes / 10 + typical) + np.finfo(np.float32).tiny)
    return np.asarray(_HALVES[wanted.dtype.name] * (2 * sizes + typical) + 4 * np.finfo(np.float16).smallest_subnormal)


class _Nudging(Evaluator):
    """Runs a graph with the data that goes into and out of each node nudged up or down."""

    def __init__(self, ordinary: OrdinaryNodes, seed: int, direction: int) -> None:
        super().__init__(ordinary)
        self._random = np.random.default_rng(seed)
        self._direction = direction

    def compute(self, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
        if not inputs:
            return super().compute(node, inputs)
        data = 2 if node.op_type == "GridSample" else 1
        nudged = [self._nudged(x, node, inputs) for x in inputs[:data]]
        return [self._nudged(y, node, inputs) for y in super().compute(node, nudged + inputs[data:])]

    def _nudged(self, x: Cells, node: ir.Node, inputs: list[Cells]) -> Cells:
        """Leave vectors alone, since they may be scales or become widths."""
        if not _is_float(x) or x.ndim < 2:
            return x
        share = _SINGLE
        if x.itemsize == 2:  # The error of a sum grows with the root of the number of its terms.
            share = _HALVES[x.dtype.name] * (1 + math.sqrt(_terms(node, inputs)) / 4)
        if node.op_type in _SAMPLERS:  # A coordinate's error grows with the length of its axis.
            share = max(share, float(np.finfo(np.float32).eps) * max(inputs[0].shape))
        signs = self._direction * (2.0 * self._random.integers(0, 2, x.shape, np.int8) - 1)
        with np.errstate(all="ignore"):
            return (x.astype(np.float64) * (1 + share * signs)).astype(x.dtype)


def _terms(node: ir.Node, inputs: list[Cells]) -> int:
    """Return about how many terms a node adds up for one cell."""
    if "Conv" in node.op_type and len(inputs) > 1:
        return math.prod(inputs[1].shape[1:])
    return math.prod(node.attributes.get_ints("kernel_shape", ())) if node.op_type != "MaxPool" else 1
