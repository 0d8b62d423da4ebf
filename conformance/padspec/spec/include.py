"""Sweeps and values that several specs share, from a file that they include."""

from pathlib import Path
from typing import Any

from padspec.errors import Mistake
from padspec.spec.model import Included
from padspec.validation import Validator
from padspec.yamlfile import read_yaml

_validate = Validator(Included, list(Included.__annotations__))
_MOST_DEPTH = 8


def with_includes(spec: dict[str, Any], path: Path) -> dict[str, Any]:
    """Return the spec's `sweeps` with its includes and values filled in, or nothing if it has neither."""
    if "include" not in spec and "values" not in spec:
        return {}
    values, sweeps = _gathered(spec, path, 0)
    return {"sweeps": [_filled_in(sweep, _visible(values, sweep)) for sweep in sweeps]}


def _visible(values: dict[str, Any], sweep: dict[str, Any]) -> dict[str, Any]:
    """Return the values that a sweep can use. One of its parameters hides a value of the same name."""
    return {name: value for name, value in values.items() if name not in sweep.get("for", ())}


def _gathered(given: dict[str, Any], path: Path, depth: int) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Gather a file's values and sweeps with those it includes. Its own sweeps come first, to keep their lines."""
    values: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    if "include" in given:
        other = path.parent / given["include"]
        if depth == _MOST_DEPTH or not other.is_file():
            problem = "files include each other" if other.is_file() else "there is no such file"
            raise Mistake(f"include: {given['include']}: {problem}", "include")
        with read_yaml(other, text_keys=("name", "says")) as data:
            if not isinstance(data, dict):
                raise Mistake("a file that is included has `values` or `sweeps`")
            values, sweeps = _gathered(_validate(data), other, depth + 1)
        shared = {sweep["name"]: sweep for sweep in sweeps}
    own = [shared.pop(sweep["name"], {}) | sweep for sweep in given.get("sweeps") or ()]
    return values | given.get("values", {}), [*own, *shared.values()]


def _filled_in(part: Any, values: dict[str, Any]) -> Any:
    if isinstance(part, dict):
        return {key: _filled_in(item, values) for key, item in part.items()}
    if isinstance(part, list):
        return [_filled_in(item, values) for item in part]
    return values.get(part[1:], part) if isinstance(part, str) and part.startswith("$") else part
