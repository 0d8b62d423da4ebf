"""The answers of a kernel that has read its request rightly, and then makes a usual mistake in one of the checks."""

from collections.abc import Iterator

import numpy as np

from padspec.definitions import definition_of, fields, flat
from padspec.dtypes import Array
from padspec.judge.trial import Trial
from padspec.worker.layouts import LAYOUTS

Answers = Iterator[tuple[str, list[Array]]]


def miscomputations(trial: Trial, convention: str | None) -> Answers:
    """Yield each mistake that this check allows, with the answer that it gives."""
    case = trial.case
    if case.check == "shape":
        yield from _of_a_shape(trial, convention)
        return
    if case.check.endswith("gradient"):
        yield from _of_a_gradient(trial, convention)
        return
    if case.layout in ("fortran", "permuted"):
        as_stored = [LAYOUTS[case.layout](x).ravel("K").reshape(x.shape) for x in trial.inputs]
        yield "strides ignored", trial.answer(case.op, convention, as_stored)
    each_run = [definition_of(case.op).miscomputations(case.op, x, convention) for x in trial.inputs]
    for runs in zip(*each_run, strict=True):
        yield runs[0][0], [y for _, y in runs]


def _of_a_gradient(trial: Trial, convention: str | None) -> Answers:
    op, check, x = trial.case.op, trial.case.check, trial.inputs[0]
    definition, upstream = definition_of(op), flat(trial.upstream)
    if check == "gradient" and definition.copies:
        sources = definition.sources(op, x.shape, convention)
        for order in (slice(None), slice(None, None, -1)):
            cells = np.zeros(x.size + 1, x.dtype)
            cells[sources[order]] = upstream[order]
            yield "gradient overwrites instead of summing", [cells[1:].reshape(x.shape)]
        if definition.mode(op) != "constant":
            constant = fields.with_field(op, definition.mode_field, "constant")
            yield "gradient only crops", trial.answer(constant, convention)
    if check == "weight-gradient":
        [whole] = trial.answer(op, convention)
        of_the_last = definition.weight_gradient(op, x[-1:], trial.upstream[0][-1:], convention)
        yield "gradient has only the batch's last sample", [of_the_last.astype(x.dtype)]
        yield "gradient's kernel is flipped", [np.flip(whole, tuple(range(2, whole.ndim)))]
    elif check != "second-gradient":
        of_input, of_fill = definition.gradients(op, x, [np.ones_like(part) for part in trial.upstream], convention)
        yield "gradient ignores the upstream values", [of_input if check == "gradient" else of_fill]
    yield "gradient is zero", [np.zeros_like(part) for part in trial.answer(op, convention)]
    if check == "fill-gradient":
        yield "fill's gradient sums every cell", [np.array(upstream.astype(complex).sum()).real.astype(x.dtype)]


def _of_a_shape(trial: Trial, convention: str | None) -> Answers:
    op, shape = trial.case.op, trial.case.shape
    if None not in shape:
        return
    large = 2**20  # no definition takes a length of -1, so work with a large one and shift the result
    shapes = definition_of(op).shapes(op, tuple(large if n is None else n for n in shape), convention)
    for number in (-1, 0, 1):
        shifted = [
            np.where(lengths > large // 2, lengths - large + number, lengths) for lengths in map(np.array, shapes)
        ]
        yield "unknown dimension taken as a number", shifted
