"""Pads as wide as the axis, or wider."""

import numpy as np

from mutants.correct.kernel import FILL, Kernel
from padspec.dtypes import Array


class ClampsWidths(Kernel):
    """Slices the margin out of the axis, so a wide one comes out short."""

    diagnosis = "widths cut to the axis length"

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        return super().margin(kept, min(width, len(kept)) if mode == "wrap" else width, mode)


class ZerosPastOneMirror(Kernel):
    """Reflects once, and leaves the rest of the margin zero."""

    diagnosis = "zeros past the first repeat"

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        if mode == "reflect":
            margin[max(len(kept) - 1, 1) :] = FILL
        return margin


class ClampsAfterOneMirror(Kernel):
    """Mirrors a symmetric index once, then clamps it to the axis."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        if mode == "symmetric" and len(kept):
            margin[len(kept) :] = kept[0]
        return margin


class MirrorNeverTurnsBack(Kernel):
    """Tiles the first reflection instead of reflecting it again."""

    def cycle(self, kept: Array, mode: str) -> Array:
        return super().cycle(kept, mode)[: max(len(kept) - 1, 1) if mode == "reflect" else None]


class WrapSubtractsOnce(Kernel):
    """Wraps with one subtraction of n in place of a remainder, then clamps."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        if mode == "wrap" and len(kept):
            return kept.take(np.arange(width), mode="clip")
        return super().margin(kept, width, mode)


class FoldsFourTimes(Kernel):
    """Unrolls the loop that folds an index back into the axis, four times."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        if mode == "symmetric" and width > 4 * len(kept) > 0:
            margin[4 * len(kept) :] = margin[4 * len(kept) - 1]
        return margin


class _MirrorsItsOwnMargin(Kernel):
    mirror: str

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        if mode != self.mirror or len(kept) < 2:
            return super().extend(kept, before, after, mode)
        while before or after:
            reach = len(kept) - (mode == "reflect")
            kept = super().extend(kept, min(before, reach), min(after, reach), mode)
            before, after = max(before - reach, 0), max(after - reach, 0)
        return kept


class ReflectsItsOwnMargin(_MirrorsItsOwnMargin):
    """Reflects all that it has so far, margins included, as numpy 1.26 did."""

    mirror = "reflect"


class SymmetricMirrorsItsOwnMargin(_MirrorsItsOwnMargin):
    """The same in symmetric mode."""

    mirror = "symmetric"


class WrapsThePaddedAxis(Kernel):
    """Pads the front, then takes the longer axis as the period for the back."""

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        if mode == "wrap" and after > len(kept):
            return super().extend(super().extend(kept, before, 0, mode), 0, after, mode)
        return super().extend(kept, before, after, mode)


class WidthOfWholeAxisIsZero(Kernel):
    """Reduces a wrap's width modulo n before it copies, so whole turns stay zero."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        return super().margin(kept, width, "constant" if mode == "wrap" and width == len(kept) else mode)


class ReflectAcceptsWidthN(Kernel):
    """Checks width <= n where it needs width < n, and reads one cell outside."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        if mode == "reflect" and width == len(kept) > 1:
            margin[-1] = FILL
        return margin
