"""Data that does not come through unchanged."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel, Maps
from padspec.dtypes import Array, numpy_dtype


class _Through(Kernel):
    dtypes: tuple[str, ...]
    carrier: str

    def read(self, x: Array) -> Array:
        with np.errstate(all="ignore"):
            return x.astype(numpy_dtype(self.carrier)).astype(x.dtype) if x.dtype.name in self.dtypes else x


class DoublesRunAsFloats(_Through):
    """Has no float64 kernel, and casts around the float32 one."""

    diagnosis = "passed through float32"
    dtypes, carrier = ("float64",), "float32"


class FloatsRunAsHalves(_Through):
    """Runs float32 in half precision."""

    diagnosis = "passed through float16"
    dtypes, carrier = ("float32",), "float16"


class FloatsRunAsBfloats(_Through):
    """Runs float32 in bfloat16, as some runtimes do where the processor has it."""

    diagnosis = "passed through bfloat16"
    dtypes, carrier = ("float32",), "bfloat16"


class BfloatsRunAsHalves(_Through):
    """Shares one 16-bit kernel, by value, between the two formats."""

    dtypes, carrier = ("bfloat16",), "float16"


class LongsRunAsInts(_Through):
    """Narrows int64 to int32 on import."""

    dtypes, carrier = ("int64",), "int32"


class IntsRunAsFloats(_Through):
    """Casts int32 around a float kernel."""

    dtypes, carrier = ("int32",), "float32"


class UnsignedLongsRunAsDoubles(_Through):
    """Promotes uint64 with a signed fill to float64, and casts back."""

    dtypes, carrier = ("uint64",), "float64"


class DoubleComplexRunsAsSingle(_Through):
    """Has one complex kernel."""

    dtypes, carrier = ("complex128",), "complex64"


class _Returns(Kernel):
    given: str
    returned: str

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(x, op).astype(self.returned if x.dtype.name == self.given else x.dtype)


class HalvesStayFloats(_Returns):
    """Computes float16 in float32, and forgets to cast back."""

    diagnosis = "right values in another dtype"
    given, returned = "float16", "float32"


class BoolsBecomeBytes(_Returns):
    """Pads bool as uint8, and forgets to cast back."""

    given, returned = "bool", "uint8"


class UnsignedShortsBecomeSigned(_Returns):
    """Picks its kernel, and the output's type, by the size of a cell."""

    given, returned = "uint16", "int16"


class FlushesSubnormals(Kernel):
    """Copies through a unit that flushes subnormals."""

    diagnosis = "subnormals flushed to zero"

    def read(self, x: Array) -> Array:
        return (
            np.where(abs(x) < np.finfo(x.dtype).tiny, np.copysign(np.zeros_like(x), x), x)
            if x.dtype == "float32"
            else x
        )


class AddsIntoZeros(Kernel):
    """Adds the input to a cleared output, which turns -0.0 into 0.0."""

    def read(self, x: Array) -> Array:
        return np.where(x == 0, np.zeros_like(x), x) if x.dtype.kind == "f" else x


class CanonicalNans(Kernel):
    """Copies through a unit that gives every NaN the same bits."""

    diagnosis = "NaN payload lost"

    def read(self, x: Array) -> Array:
        return np.where(np.isnan(x), np.full_like(x, np.nan), x) if x.dtype.kind == "f" else x


class MasksByMultiplying(Kernel):
    """Blends data and fill as data * mask + fill * (1 - mask), so an infinity spreads NaN."""

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        y = super().gather(x, maps, fill)
        if x.dtype.kind != "f" or not x.size:
            return y
        nearest = super().gather(x, [np.maximum(positions, 0) for positions in maps], fill)
        return np.where(np.isinf(nearest) & (y == fill) & (y != nearest), np.full_like(y, np.nan), y)


class MarksMarginWithNan(Kernel):
    """Pads with NaN and then replaces every NaN with the fill, the data's too."""

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        return super().gather(np.where(np.isnan(x), fill, x) if x.dtype.kind == "f" else x, maps, fill)


class StringsAreAscii(Kernel):
    """Copies strings through ASCII."""

    def read(self, x: Array) -> Array:
        if x.dtype != object:
            return x
        return np.array([cell.encode("ascii", "replace").decode() for cell in x.flat], object).reshape(x.shape)
