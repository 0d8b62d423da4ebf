"""One mode mapped to another, and mirrors that are a cell out."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec.dtypes import Array


class _Renames(Kernel):
    asked: str
    run: str

    def mode(self, op: Any) -> str:
        return self.run if super().mode(op) == self.asked else super().mode(op)


class ReflectIsSymmetric(_Renames):
    """Takes scipy's meaning of "reflect"."""

    diagnosis = "behaves as symmetric"
    asked, run = "reflect", "symmetric"


class SymmetricIsReflect(_Renames):
    """Exports both mirrors as the one that the target has."""

    diagnosis = "behaves as reflect"
    asked, run = "symmetric", "reflect"


class SymmetricIsEdge(_Renames):
    """Maps symmetric to replicate, which agrees at width 1."""

    diagnosis = "behaves as edge"
    asked, run = "symmetric", "edge"


class WrapIsConstant(_Renames):
    """Falls back to the default for a mode that it does not know."""

    diagnosis = "behaves as constant"
    asked, run = "wrap", "constant"


class EdgeIsWrap(_Renames):
    """Has two entries of an enum in the wrong order."""

    diagnosis = "behaves as wrap"
    asked, run = "edge", "wrap"


class MarginNotFlipped(Kernel):
    """Copies the slab for a symmetric margin without reversing it."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        return margin[::-1] if mode == "symmetric" else margin


class ReflectRepeatsLastCell(Kernel):
    """Mirrors about n instead of n - 1, at the far end only."""

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        tail = self.margin(kept, after, "symmetric" if mode == "reflect" else mode)
        return np.concatenate([super().extend(kept, before, 0, mode), tail])


class WrapTruncatesModulo(Kernel):
    """Takes abs(i % n) with C's remainder, which mirrors the leading margin."""

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        if mode == "wrap" and len(kept):
            return kept.take(abs(np.arange(-before, len(kept) + after)) % len(kept))
        return super().extend(kept, before, after, mode)


class FillOverridesMode(Kernel):
    """Switches to constant mode whenever a fill is passed."""

    def mode(self, op: Any) -> str:
        return "constant" if op.value_given else super().mode(op)
