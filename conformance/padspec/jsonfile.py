"""Reads the JSON of results files: strictly, within limits, and with a line for every mistake."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from padspec.errors import Key, Mistake, PadspecError
from padspec.files import read_bytes

MAX_BYTES = 512 * 2**20
MAX_DEPTH = 64

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_TOKEN = re.compile(rf"(?P<key>{_STRING})\s*:|{_STRING}|[\[\]{{}}]|[^\s\[\]{{}},]+")
_NUMBER = re.compile(r"NaN|-?Infinity|-?\d+(\.\d+)?([eE][-+]?\d+)?")
_NO_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})++')


class _NotStrict(Exception):
    """Seen by a hook of the parser, which does not know where it is."""


@contextmanager
def read_json(path: Path) -> Iterator[Any]:
    """Give the file's data. A `Mistake` raised inside the block gets the file's name and the line."""
    raw = read_bytes(path, MAX_BYTES)
    try:
        source = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PadspecError(f"{path}:{line}: {error.reason}; this is not a JSON file in UTF-8") from None
    try:
        data = json.loads(source, object_pairs_hook=_object, parse_constant=_finite, parse_float=_finite)
        if _too_deep(source):
            raise _NotStrict
    except json.JSONDecodeError as error:
        cut = error.pos >= len(source.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file ends too early" if cut else f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise PadspecError(f"{path}:{error.lineno}: not valid JSON: {cause}") from None
    except (_NotStrict, RecursionError, ValueError):
        position, cause = next(_faults(source))
        raise PadspecError(f"{path}:{_line_at(source, position)}: {cause}") from None
    try:
        yield data
    except Mistake as mistake:
        raise PadspecError(f"{path}:{_line(source, mistake.path)}: {mistake}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _NotStrict
    return mapping


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise _NotStrict
    return number


def _too_deep(source: str) -> bool:
    brackets = _NO_BRACKET.sub("", source).replace("{", "[").replace("}", "]")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    return bool(brackets)


def _walk(source: str) -> Iterator[tuple[list[Key], re.Match[str]]]:
    """Each key and each start of a value, with the path to it."""
    path: list[Key] = []
    for token in _TOKEN.finditer(source):
        if token[0] in "]}":
            path.pop()
            continue
        if token["key"]:
            path[-1] = json.loads(token["key"])
        elif path and isinstance(path[-1], int):
            path[-1] += 1
        yield path, token
        if token[0] in "[{":
            path.append(-1 if token[0] == "[" else "")


def _faults(source: str) -> Iterator[tuple[int, str]]:
    keys: dict[int, set[Key]] = {}  # of the object that is open at each depth
    for path, token in _walk(source):
        text = token[0]
        if token["key"]:
            if path[-1] in keys[len(path)]:
                yield token.start(), f"duplicate key {path[-1]!r}"
            keys[len(path)].add(path[-1])
        elif text in "[{":
            keys[len(path) + 1] = set()
            if len(path) >= MAX_DEPTH:
                yield token.start(), f"nested deeper than the limit of {MAX_DEPTH} levels"
        elif (number := _NUMBER.match(text)) and not math.isfinite(float(number[0])):
            yield token.start(), f"{text:.40} is not a number of strict JSON; write it as a string"


def _line(source: str, target: Sequence[Key]) -> int:
    """The line of the deepest part of `target` that the file has."""
    position = reached = 0
    for path, token in _walk(source):
        if path[:reached] != list(target[:reached]) or reached == len(target):
            break
        if len(path) == reached + 1 and path[-1] == target[reached]:
            position, reached = token.start(), reached + 1
    return _line_at(source, position)


def _line_at(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1
