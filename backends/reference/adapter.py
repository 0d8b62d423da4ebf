"""The reference behind the adapter API. It has every operator and every check."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from padspec import Backend, Operator, definitions
from padspec.definitions import DEFINITIONS, definition_of, fields


class Reference(Backend):
    name = "reference"
    version = "1"

    def __getattr__(self, name: str) -> Callable[[Any, Operator], Any]:
        if name not in DEFINITIONS:
            raise AttributeError(name)
        return self._operator

    def _operator(self, x: Any, op: Operator) -> Any:
        definitions.shapes(op, x.shape)
        for fill in (cell for key in op._fills for cell in np.array(getattr(op, key), object).flat):
            with np.errstate(all="raise", under="ignore"):
                held = np.array(fill, x.dtype)
            if x.dtype.kind in "biu" and held.item() != fill:
                raise definitions.Invalid(f"{x.dtype} cannot hold the fill {fill}")
        outputs = definitions.outputs(op, x)
        return outputs if op.returns_list else outputs[0]

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        return self._gradients(op, x, upstream)[0]

    def fill_gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        return self._gradients(op, x, upstream)[1]

    def weight_gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        definitions.shapes(op, x.shape)
        return definition_of(op).weight_gradient(op, x, upstream, None).astype(x.dtype)

    def _gradients(self, op: Operator, x: Any, upstream: Any) -> tuple[Any, Any]:
        definitions.shapes(op, x.shape)
        return definitions.gradients(op, x, upstream if op.returns_list else [upstream])

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        return self.forward(fields.without_fill(op), direction)

    def infer_shape(self, op: Operator, shape: tuple[int | None, ...], dtype: Any) -> Any:
        shapes = definitions.shapes(op, shape)
        return shapes if op.returns_list else shapes[0]

    def forward_many(self, op: Operator, shape: tuple[int | None, ...], xs: Sequence[Any]) -> Sequence[Any]:
        return [self.forward(op, x) for x in xs]

    def forward_fed(self, op: Operator, shape: Any, feeds: Sequence[Mapping[str, Any]]) -> Sequence[Any]:
        return [self.forward(definition_of(op).for_run(op, index), feed["x"]) for index, feed in enumerate(feeds)]
