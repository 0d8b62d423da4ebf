"""A native call that can be both made and printed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


class Call:
    """`Call(np.pad, x, widths, mode="edge")` stands for `np.pad(x, widths, mode="edge")`.

    The function and any argument, also inside a list or a tuple, may be a `Call` itself.
    """

    def __init__(self, function: Callable[..., Any] | Call, /, *args: Any, **kwargs: Any) -> None:
        self.function = function
        self.args = args
        self.kwargs = kwargs

    def run(self) -> Any:
        """Make the call, inner calls first."""
        return _resolved(self.function)(
            *[_resolved(arg) for arg in self.args], **{key: _resolved(arg) for key, arg in self.kwargs.items()}
        )


def _resolved(argument: Any) -> Any:
    if isinstance(argument, Call):
        return argument.run()
    kind = type(argument)
    if kind is list or kind is tuple:
        return kind([_resolved(item) for item in argument])
    return argument
