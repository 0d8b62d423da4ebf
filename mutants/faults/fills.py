"""The fill value."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel, Maps
from padspec.dtypes import Array
from padspec.worker.checks import POISON


class IgnoresFill(Kernel):
    """Never passes the fill on."""

    diagnosis = "fill ignored"

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        return np.full_like(super().fill(op, dtype), "" if dtype.kind == "O" else 0)


class _FillThrough(Kernel):
    kinds: str
    carrier: str

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        fill = super().fill(op, dtype)
        with np.errstate(all="ignore"):
            return fill.astype(self.carrier).astype(dtype) if dtype.kind in self.kinds else fill


class FillIsDouble(_FillThrough):
    """Takes the fill as a double, as torch does."""

    diagnosis = "passed through float64"
    kinds, carrier = "i", "float64"


class FillIsFloatAttribute(_FillThrough):
    """Stores a floating fill in a float32 attribute."""

    diagnosis = "passed through float32"
    kinds, carrier = "f", "float32"


class IntegerFillIsFloat(_FillThrough):
    """Stores an integer fill in a float32 attribute."""

    kinds, carrier = "iu", "float32"


class FillIsInt32(_FillThrough):
    """Takes an integer fill as a C int."""

    diagnosis = "passed through int32"
    kinds, carrier = "i", "int32"


class _ChangesFill(Kernel):
    def changed(self, value: Any) -> Any:
        raise NotImplementedError

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        fill = super().fill(op, dtype)
        return fill if dtype.kind == "O" else np.array(self.changed(fill.item()), dtype)


class FillLosesFraction(_ChangesFill):
    """Parses a finite fill as an integer."""

    diagnosis = "fraction cut off"

    def changed(self, value: Any) -> Any:
        return int(value) if isinstance(value, float) and 0.01 < abs(value) < 1e9 else value


class ZeroFillIsMemset(_ChangesFill):
    """Clears the output when the fill equals zero, which -0.0 does."""

    diagnosis = "sign of zero lost"

    def changed(self, value: Any) -> Any:
        return value or 0


class NanFillMeansUnset(_ChangesFill):
    """Uses NaN to mark a fill that was not given."""

    def changed(self, value: Any) -> Any:
        return value if value == value else 0


class InfiniteFillIsClamped(_ChangesFill):
    """Writes the fill into a format with no infinities."""

    def changed(self, value: Any) -> Any:
        return np.sign(value) * 65504 if isinstance(value, float) and np.isinf(value) else value


class NegativeFillIsUnset(_ChangesFill):
    """Tests `value > 0` to see whether there is a fill."""

    def changed(self, value: Any) -> Any:
        return 0 if value.real < 0 else value


class TinyFillIsZero(_ChangesFill):
    """Compares the fill with zero to within an epsilon."""

    def changed(self, value: Any) -> Any:
        return 0 if 0 < abs(value) < 1e-30 else value


class FillLosesImaginaryPart(_ChangesFill):
    """Takes the fill as a real number."""

    diagnosis = "imaginary part lost"

    def changed(self, value: Any) -> Any:
        return value.real


class UnsignedFillSaturates(_ChangesFill):
    """Parses an integer fill with a signed 64-bit routine."""

    def changed(self, value: Any) -> Any:
        return min(value, 2**63 - 1) if isinstance(value, int) else value


class FillIsOneByte(Kernel):
    """Fills integers with memset, which repeats the low byte."""

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        fill = super().fill(op, dtype)
        return np.frombuffer(fill.tobytes()[:1] * dtype.itemsize, dtype).reshape(()) if dtype.kind in "iu" else fill


class DefaultStringFillIsZero(Kernel):
    """Casts the default fill, 0, to text."""

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        return np.array("0", dtype) if dtype.kind == "O" and not op.value_given else super().fill(op, dtype)


class StringFillIsCut(Kernel):
    """Gives the fill the fixed width of the input's strings."""

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        if x.dtype == object and x.size:
            fill = np.array(fill.item()[: max(map(len, x.flat))], object)
        return super().gather(x, maps, fill)


class SkipsZeroFill(Kernel):
    """Trusts new memory to be zero."""

    diagnosis = "cells left unwritten"

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        if op.value == 0 and dtype.kind in "iuf":
            return np.full(dtype.itemsize, POISON, np.uint8).view(dtype).reshape(())
        return super().fill(op, dtype)


class FillComparedWithFlushing(_ChangesFill):
    """Clears the output when the fill equals zero, on a unit for which a float32 subnormal does too."""

    diagnosis = "-0.0 and subnormals become 0.0"

    def changed(self, value: Any) -> Any:
        return 0 if isinstance(value, float) and abs(value) < 2.0**-126 else value
