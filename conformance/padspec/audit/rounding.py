"""Tells a wrong answer from one that is only rounded differently.

A fixed tolerance cannot do that: real weights cancel, float16 is coarse, and a quantiser turns the least error into a
whole step. So an answer that is not plainly close is held against how far the right answer itself moves, cell by cell,
when the values at every node are nudged by a little more than rounding would.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np
import onnx_ir as ir

from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.ordinary import Cells, OrdinaryNodes
from padspec.dtypes import FLOATS, HALF_SPACINGS, Array, dtype_name
from padspec.words import shape_text

_SINGLE = 1e-4  # the nudge of float32 and float64. It leaves room for Winograd's method, and for narrowing to float32
_MARGIN = 4  # times the largest move that was seen
_ROUNDS = 6  # of two nudged runs, in opposite directions, so that one of them breaks each tie the other way
_HOPELESS = 100  # times the largest move of any cell: more rounds would not explain such an error
_LAYERS = ("Conv", "ConvTranspose", "Gemm", "MatMul")  # Their errors add up along a whole model.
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
    pairs = list(zip(expected, actual, strict=True))
    if all(wanted.tobytes() == got.tobytes() for wanted, got in pairs):
        return ""
    largest = max([float(np.abs(_finite(x)).max(initial=0)) for x in feeds.values() if _is_float(x)], default=1.0)
    layers = max(1, sum(node.op_type in _LAYERS for node in graph))
    errors = [
        _distance(wanted, got) - math.sqrt(layers) * _plainly_close(wanted, value, largest)
        for (wanted, got), value in zip(pairs, graph.outputs, strict=True)
    ]
    wrong = [error > 0 for error in errors]
    for moves in _moves(graph, ordinary, feeds, expected) if any(map(np.any, wrong)) else ():
        wrong = [error > _MARGIN * move for error, move in zip(errors, moves, strict=True)]
        is_hopeless = any(e.max(initial=0) > _HOPELESS * m.max(initial=0) for e, m in zip(errors, moves, strict=True))
        if is_hopeless or not any(map(np.any, wrong)):
            break
    return next((f"{np.count_nonzero(cells):,} of {cells.size:,} cells differ" for cells in wrong if cells.any()), "")


def _moves(
    graph: ir.Graph, ordinary: OrdinaryNodes, feeds: Mapping[str, Array], expected: list[Array]
) -> Iterator[list[Array]]:
    """After each round of nudged runs, yield the farthest that each cell has moved so far."""
    moves, strength = [np.zeros(np.atleast_1d(y).shape) for y in expected], 1.0
    for seed in range(_ROUNDS):
        runs = []
        with suppress(*FAILURES):
            runs = [_Nudging(ordinary, seed, factor).run(graph, feeds) for factor in (strength, -strength)]
        if not runs or any([y.shape for y in run] != [y.shape for y in expected] for run in runs):
            strength /= 4  # The nudge has changed a length that the model computes from its data.
            continue
        for run in runs:
            moves = [np.maximum(m, _finite(_distance(y, z))) for m, y, z in zip(moves, expected, run, strict=True)]
        yield moves


def _is_float(x: Cells) -> bool:
    return isinstance(x, np.ndarray) and dtype_name(x.dtype) in FLOATS


def _finite(x: Array) -> Array:
    cells = np.atleast_1d(x).astype(np.float64 if x.itemsize > 4 else np.float32, copy=False)
    return cells if np.isfinite(cells).all() else np.nan_to_num(cells, nan=0, posinf=0, neginf=0)


def _distance(wanted: Array, got: Array) -> Array:
    """Return how far apart each pair of cells is. That is infinite where unequal cells are not both numbers."""
    wanted, got = np.atleast_1d(wanted, got)
    if wanted.dtype.kind in "OUSc":
        return np.where(wanted == got, 0.0, np.inf)
    with np.errstate(all="ignore"):
        wide = np.float32 if _is_float(wanted) and wanted.itemsize <= 4 else np.float64
        first, second = wanted.astype(wide, copy=False), got.astype(wide, copy=False)
        apart = np.abs(np.subtract(first, second))
    if wanted.dtype.kind in "iu":  # float64 does not tell large integers apart
        return np.asarray(np.maximum(apart, wanted != got))
    if not np.isfinite(apart).all():
        apart[np.isnan(apart)] = np.inf
        apart[(first == second) | (np.isnan(first) & np.isnan(second))] = 0
    return np.asarray(apart)


def _plainly_close(wanted: Array, value: ir.Value, largest_input: float) -> Array | float:
    """Return the error that needs no closer look: a few last bits of a cell or of the largest cell, or one step."""
    if not _is_float(wanted):
        node = value.producer()
        return float(node is not None and node.op_type.startswith(("Quantize", "QLinear")))
    sizes = np.abs(_finite(wanted))
    scale = min(sizes.max(initial=0), largest_input)  # A huge fill must not excuse errors in the other cells.
    if wanted.itemsize > 2:
        return np.asarray(_SINGLE * (sizes / 10 + scale) + np.finfo(np.float32).tiny)
    return np.asarray(
        HALF_SPACINGS[wanted.dtype.name] * (2 * sizes + scale) + 4 * np.finfo(np.float16).smallest_subnormal
    )


class _Nudging(Evaluator):
    """Runs a graph with the data that goes into and out of each node nudged up or down."""

    def __init__(self, ordinary: OrdinaryNodes, seed: int, factor: float) -> None:
        super().__init__(ordinary)
        self._random = np.random.default_rng(seed)
        self._factor = factor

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
            share = HALF_SPACINGS[x.dtype.name] * (1 + math.sqrt(_terms(node, inputs)) / 4)
        cells = sizes = x.astype(np.float64)
        if node.op_type in _SAMPLERS:  # A coordinate's error grows with its axis, and lets in some of any other cell.
            share = max(share, float(np.finfo(np.float32).eps) * max(inputs[0].shape))
            sizes = np.abs(_finite(x)).max(initial=0, keepdims=True)
        with np.errstate(all="ignore"):
            nudges = self._factor * share * sizes * self._random.standard_normal(x.shape, np.float32)
            return np.where(np.isfinite(cells), cells + nudges, cells).astype(x.dtype)


def _terms(node: ir.Node, inputs: list[Cells]) -> int:
    """Return about how many terms a node adds up for one cell."""
    if "Conv" in node.op_type and len(inputs) > 1:
        return math.prod(inputs[1].shape[1:])
    return math.prod(node.attributes.get_ints("kernel_shape", ())) if node.op_type != "MaxPool" else 1
