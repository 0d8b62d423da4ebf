"""Prints a `Call` as Python source. Functions and other named objects are spelt as the adapter spells them."""

from __future__ import annotations

import cmath
import functools
import inspect
import itertools
import operator
import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from padspec.call import Call
from padspec.dtypes import dtype_name
from padspec.operators import Operator
from padspec.worker.describing.sources import Unprintable, dotted_names, is_adapter, is_function

if TYPE_CHECKING:
    from padspec.worker.describing.program import Program

_SHORTEST_RUN = 24  # numbers that are written as a range or a repeat


def literal(value: Any) -> str:
    """Print plain data as source."""
    kind = type(value)
    if kind in (list, tuple) and _is_long_row(value):
        return f"[{', '.join(_runs(value))}]" if kind is list else _tuple(_runs(value))
    if kind is list:
        return f"[{', '.join(map(literal, value))}]"
    if kind is tuple:
        return _tuple(list(map(literal, value)))
    if isinstance(value, Operator):
        return f"{kind.__name__}({', '.join(f'{key}={literal(item)}' for key, item in vars(value).items())})"
    if kind is complex or (kind is float and not cmath.isfinite(value)):
        return f"{kind.__name__}('{repr(value).strip('()')}')"
    return repr(value)


def _is_long_row(values: Any) -> bool:
    return len(values) >= _SHORTEST_RUN and {type(value) for value in values} in ({int}, {float})


def _runs(values: Any) -> list[str]:
    """Print a long row briefly: integers that count up as a range, and floats that repeat as a product."""
    step = 1 if type(values[0]) is int else 0
    texts: list[str] = []
    for _, numbered in itertools.groupby(enumerate(values), lambda pair: repr(pair[1] - step * pair[0])):
        run = [value for _, value in numbered]
        if len(run) < _SHORTEST_RUN:
            texts += map(literal, run)
        else:
            texts.append(f"*range({run[0]}, {run[-1] + 1})" if step else f"*[{literal(run[0])}] * {len(run)}")
    return texts


def _tuple(items: list[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


class Speller:
    """Prints any value as an expression of one program. `names` has the tensors' names, by their ids."""

    def __init__(self, program: Program, names: dict[int, str]) -> None:
        self.program = program
        self.names = names

    def text(self, value: Any) -> str:
        kind = type(value)
        if id(value) in self.names:
            return self.names[id(value)]
        if kind is Call:
            return self._call(value.function, value.args, value.kwargs)
        if kind in (list, tuple) and _is_long_row(value):
            return literal(value)
        if kind is list:
            return f"[{', '.join(map(self.text, value))}]"
        if kind is tuple:
            return _tuple(list(map(self.text, value)))
        if kind is dict:
            return "{" + ", ".join(f"{self.text(k)}: {self.text(v)}" for k, v in value.items()) + "}"
        if kind in (bool, int, float, complex, str, bytes, range, slice, type(None), type(...)):
            return literal(value)
        if kind is functools.partial:
            return self._call(functools.partial, (value.func, *value.args), value.keywords)
        if isinstance(value, np.dtype):
            return f"np.dtype({self.program.dtype(dtype_name(value) if value.kind in 'OV' else str(value))})"
        if isinstance(value, (np.ndarray, np.generic)):
            return self._array(value)
        return self._named(value)

    def _call(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
        if function is operator.getitem:
            return f"{self.text(args[0])}[{self._index(args[1])}]"
        if function is getattr and len(args) == 2 and str(args[1]).isidentifier():
            return f"{self.text(args[0])}.{args[1]}"
        arguments = [*map(self.text, args), *[f"{key}={self.text(arg)}" for key, arg in kwargs.items()]]
        return f"{self.text(function)}({', '.join(arguments)})"

    def _index(self, index: Any) -> str:
        if type(index) is tuple and len(index) > 1:
            return ", ".join(map(self._index, index))
        if type(index) is not slice:
            return self.text(index)
        parts = ["" if n is None else self.text(n) for n in (index.start or None, index.stop, index.step)]
        return ":".join(parts if parts[2] else parts[:2])

    def _array(self, x: Any) -> str:
        dtype = self.program.dtype(dtype_name(x.dtype) if x.dtype.kind in "OV" else str(x.dtype))
        cells = x.astype("float32").tolist() if x.dtype.name == "bfloat16" else x.tolist()
        tail = "[()]" if isinstance(x, np.generic) else f".reshape({x.shape})" if x.ndim > 1 and not x.size else ""
        return f"np.array({literal(cells)}, {dtype}){tail}"

    def _named(self, value: Any) -> str:
        if inspect.ismethod(value) and value.__self__ is self.program.backend:
            return self.program.method(value.__name__)
        if inspect.ismodule(value) and value.__name__ in sys.modules and not is_adapter(value.__name__):
            return self._as_the_adapter_spells(value, "") or self.program.imported(value.__name__)
        name = getattr(value, "__name__", None) or getattr(value, "name", None)
        owner = getattr(value, "__self__", None)
        if id(owner) in self.names:
            return f"{self.names[id(owner)]}.{name}"
        if is_function(value) and is_adapter(value.__module__):
            return self.program.function(value)
        if spelt := self._as_the_adapter_spells(value, str(name)):
            return spelt
        if owner is not None and not inspect.ismodule(owner):
            return f"{self.text(owner)}.{name}"
        module, path = getattr(value, "__module__", None) or "", getattr(value, "__qualname__", "")
        if path and _follow(sys.modules.get(module), path.split(".")) is value:
            return path if module == "builtins" else f"{self.program.imported(module)}.{path}"
        if isinstance(value, int):
            return str(int(value))
        raise Unprintable(f"no name for an object of type {type(value).__name__}")

    def _as_the_adapter_spells(self, value: Any, name: str) -> str | None:
        written = [(module, parts) for module in self.program.modules for parts in dotted_names(module)]
        # Looking a name up may import a part of the framework, so the likely ones come first.
        likely = [(module, parts) for module, parts in written if parts[-1] == name]
        # `F.conv2d` is `torch.conv2d`, and the short name of a module is what people write.
        within = sorted([(module, (*parts, name)) for module, parts in written], key=lambda pair: len(pair[1][0]))
        for module, parts in (*likely, *within, *written):
            if _follow(module, parts) is value:
                self.program.define(module, parts[0])
                return ".".join(parts)
        return None


def _follow(start: Any, parts: Any) -> Any:
    try:
        return functools.reduce(getattr, parts, start)
    except Exception:
        return None
