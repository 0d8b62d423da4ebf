"""Fills for the frameworks that take one as a tensor of the input's dtype."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Unsupported


def typed_fill(value: Any, dtype: Any) -> Any:
    """Return the fill as a rank-0 array. It is never cast to fit, or numpy's cast would pass for the framework's."""
    try:
        with np.errstate(all="ignore"):
            fill = np.array(value, dtype)
        if fill.item() == value or (value != value and fill != fill):
            return fill
    except (OverflowError, TypeError, ValueError):
        pass
    raise Unsupported("the fill is a tensor of the input's dtype, which cannot hold this one")
