"""Backends with one planted bug each, which none of the usual mistakes explains."""

import os

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.sliding import Sliding
from padspec.backends.reference.adapter import Reference
from padspec.definitions import outputs


class TopAndLeftSwapped(Sliding):
    def explicit(self, op):
        pairs = super().explicit(op)
        return ((pairs[1][0], pairs[0][1]), (pairs[0][0], pairs[1][1])) if len(pairs) == 2 else pairs


class ReusesTheFirstImage(Kernel):
    def pad(self, x, op):
        y = super().pad(x, op)
        if y.ndim > 2 and y.size and x.shape[0] > 1:
            y[1:, ..., -1] = y[0, ..., -1]
        return y


class SpoilsALongRow(Kernel):
    def pad(self, x, op):
        y = super().pad(x, op)
        if y.size and x.ndim and x.shape[-1] > 4:
            y[..., -1] = y[..., 0]
        return y


class GradientLosesAWideMargin(Kernel):
    def gradient(self, op, x, upstream):
        if op.name == "pad" and op.pads and op.pads[-1][1] > 1 and upstream.size:
            upstream = upstream.copy()
            upstream[..., -1] = 0
        return super().gradient(op, x, upstream)


class InfersAWideMarginShort(Kernel):
    def length(self, n, added):
        return super().length(n, min(added, 3))


class DiesOnTwoAxes(Kernel):
    def pad(self, x, op):
        if sum(before > 0 for before, _ in op.pads) > 1:
            os._exit(3)
        return super().pad(x, op)


class KeepsTheFirstLength(Kernel):
    def forward_many(self, op, shape, xs):
        first, *later = super().forward_many(op, shape, xs)
        return [first, *[y if y.shape == first.shape else np.flip(y, -1) for y in later]]


class PoolInAChainReadsBackwards(Reference):
    def chain(self, x, op):
        for step in op.steps:
            x = outputs(step, x[..., ::-1] if step.name == "max_pool" else x)[0]
        return x


class HasFaultsOnTheWay(ReusesTheFirstImage):
    """A refusal and a wrong shape lie on the way from the batch's fault to a tiny case."""

    def pad(self, x, op):
        if x.ndim < 2:
            raise ValueError("it needs rows")
        y = super().pad(x, op)
        return y[..., 1:] if x.ndim > 2 and x.shape[-1] == 1 else y
