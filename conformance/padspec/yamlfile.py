"""Reads the YAML of specs and baselines. It enforces limits, refuses duplicate keys, and gives each mistake a line.

Scalars follow YAML 1.2, so `1e3` is a number while `no` and `12:30` are text.
"""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from padspec.errors import Key, Mistake, PadspecError
from padspec.files import read_bytes, refuse_conflict

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 2_000_000  # with every alias expanded

_WORDS: dict[str, Any] = {"": None, "~": None, "null": None, "true": True, "false": False}
_WORDS |= {".nan": float("nan"), ".inf": float("inf"), "+.inf": float("inf"), "-.inf": float("-inf")}
# Hints for text that is easy to paste and hard to see, and that the parser's own message does not name.
_HINTS = {
    "\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}": "replace the no-break spaces with plain ones",
    "```": "remove the Markdown fence",
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,400}")
_POWER_OF_TEN = re.compile(r"([-+]?[1-9][0-9]{0,17})[eE]\+?(1?[0-9])")  # such as 1e3, which may be a length
_FLOAT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


@contextmanager
def read_yaml(path: Path, text_keys: Collection[str] = (), source: bytes | None = None) -> Iterator[Any]:
    """Yield the file's data. A `Mistake` raised in the block is reported with the file's name and its line.

    Keys, and the values of `text_keys`, stay text even where they look like numbers.
    """
    source = read_bytes(path, MAX_BYTES) if source is None else source
    refuse_conflict(path, source)
    try:
        data = _EventReader(source, text_keys).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        nearby = b"".join(source.splitlines()[max(line - 2, 0) : line])
        hints = "".join(f"; {hint}" for pasted, hint in _HINTS.items() if pasted.encode() in nearby)
        raise PadspecError(f"{path}:{line}: {error.problem}{start}{hints}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise PadspecError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from None
    try:
        yield data
    except Mistake as mistake:
        raise PadspecError(f"{path}:{_line(source, mistake.path)}: {mistake}") from None


def _line(source: bytes, path: Sequence[Key]) -> int:
    """Find the line of the deepest part of `path` that the file has."""
    node = next(yaml.compose_all(source, yaml.CSafeLoader), None)
    line = node.start_mark.line if node else 0
    for step in path:
        if isinstance(node, yaml.MappingNode) and (pairs := [p for p in node.value if p[0].value == step]):
            key, node = pairs[0]
            line = key.start_mark.line
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        else:
            break
    return int(line) + 1


def _scalar(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text) and math.isfinite(float(text)):
        whole = _POWER_OF_TEN.fullmatch(text)
        return int(whole[1]) * 10 ** int(whole[2]) if whole else float(text)
    return _WORDS.get(text.lower(), text)


class _EventReader:
    """Builds data from libyaml's events. Unlike `yaml.load`, it meets the limits before anything large is made."""

    def __init__(self, source: bytes, text_keys: Collection[str]) -> None:
        self.next: Any = yaml.CSafeLoader(source).get_event
        self.text_keys = text_keys
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # each anchor's value, with its size and its height
        self.size = 0
        self.deepest = 0

    def document(self) -> Any:
        self.next()
        documents = []
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            documents.append(self.value(self.next(), 0))
            if len(documents) > 1 and documents[-1] is not None:
                raise _problem(event, "a second YAML document starts here; give each its own file")
            self.next()
        return documents[0] if documents else None

    def value(self, event: Any, depth: int, as_text: bool = False) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _problem(event, f"the alias *{event.anchor} has no finished anchor before it")
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise _problem(event, f"tags such as {event.tag} are not allowed; write the plain value")
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.count(event, 1, depth)
        if kind is yaml.ScalarEvent:
            value = event.value if as_text or event.style or event.tag else _scalar(event.value)
        elif kind is yaml.SequenceStartEvent:
            value = []
            while type(item := self.next()) is not yaml.SequenceEndEvent:
                value.append(self.value(item, depth + 1))
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.value(event, depth, as_text=True)
            if not isinstance(key, str):
                raise _problem(event, "a key should be plain text")
            if key in own:
                raise _problem(event, f"duplicate key {key!r}")
            own[key] = self.value(self.next(), depth, key in self.text_keys)
        merged = own.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise _problem(event, "`<<` merges mappings only")
            own = other | own
        return own

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _problem(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.size > MAX_VALUES:
            raise _problem(event, f"more than the limit of {MAX_VALUES:,} values, with aliases expanded")


def _problem(event: Any, message: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=message, problem_mark=event.start_mark)
