"""A correct backend for graphs, to which a mutant adds one faulty rewrite."""

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.sliding import Sliding
from padspec import Backend, Pad, PadGraph
from padspec.dtypes import Array


class Graphs(Backend):
    """Runs a pad and its neighbour one after the other."""

    def pad(self, x: Array, op: Pad) -> Array:
        return Kernel().pad(x, op)

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        if op.neighbour == "pad":
            return self.pad(self.pad(x, op.other), op.pad)
        if op.neighbour == "transpose":
            return self.pad(x.transpose(op.axes), op.pad).transpose(np.argsort(op.axes))
        y = self.pad(x, op.pad)
        if op.neighbour == "slice":
            return y[op.slices]
        return np.asarray(Sliding().apply(op.other, y) if op.kernel else getattr(np, op.neighbour)(y, op.axes))
