"""Checks data from a file against a class, and turns the first error into a `Mistake`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError

from padspec.errors import first_mistake
from padspec.operators import MODE_ALIASES


class Validator:
    """Validates a mapping against a class. A `Literal` may be in any letter case, and a mode may be an alias."""

    def __init__(self, model: type[Any], keys: list[str]) -> None:
        self.model = model
        self.keys = keys

    @cached_property
    def _validate(self) -> Any:
        return TypeAdapter(self.model).validator.validate_python

    @cached_property
    def _words(self) -> dict[str, dict[str, str]]:
        words = {key: {w.lower(): w for w in _words(hint)} for key, hint in get_type_hints(self.model).items()}
        for key, own in words.items():
            if key.endswith("mode"):
                words[key] = {alias: mode for alias, mode in MODE_ALIASES.items() if mode in own} | own
        return words

    def __call__(self, given: dict[str, Any]) -> Any:
        try:
            return self._validate(given)
        except ValidationError:
            spelt = {k: self._words.get(k, {}).get(v.lower(), v) if isinstance(v, str) else v for k, v in given.items()}
        try:
            return self._validate(spelt)
        except ValidationError as error:
            raise first_mistake(error.errors(), self.keys) from None


def _words(hint: Any) -> Iterator[str]:
    for argument in get_args(hint):
        if get_origin(hint) is not Literal:
            yield from _words(argument)
        elif isinstance(argument, str):
            yield argument
