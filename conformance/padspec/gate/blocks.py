"""Splits the text of a baseline into blocks, one for each key, so that a key's comments can stay or go with it."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import yaml

Keys = tuple[str, ...]  # the way to a block, such as ("backends", "torch", "expected", "crop=true")

ENTRY_DEPTH = 4  # what lies deeper belongs to the block of its entry
COMMENT = re.compile(r"""(?<!\S)(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(#[^\r\n\x85\u2028\u2029]*))""")


class Block(NamedTuple):
    """A key, with the lines that belong to it and to no deeper key."""

    above: list[str]  # the comments and blank lines before it
    lines: list[str]
    indent: int

    @property
    def comment(self) -> str:
        """Return the comment at the end of the key's own line, without its `#`."""
        return "".join(comments_in("".join(self.lines[:1])))[1:].strip()


def decoded(source: bytes) -> str:
    """Return the text of a file in any encoding that YAML allows. These are the ones that JSON allows."""
    return source.decode(json.detect_encoding(source), errors="replace")


def comments_in(text: str) -> list[str]:
    return [comment.strip() for comment in COMMENT.findall(text) if comment]


def split_blocks(text: str) -> tuple[dict[Keys, Block], list[str]]:
    """Return the blocks of a valid baseline, and the comments at its end. A mapping in braces is not split."""
    lines = text.splitlines(keepends=True)  # which ends a line just where YAML does
    marks = dict(_keys(next(yaml.compose_all(text, yaml.CSafeLoader), None), ()))
    starts: list[int] = []
    for mark in marks.values():
        start = mark.line if starts else 0
        while start and lines[start - 1].strip()[:1] in ("", "#"):
            start -= 1
        starts.append(start)
    end = len(lines)
    while end and (lines[end - 1].startswith(("#", "...")) or not lines[end - 1].strip()):
        end -= 1
    blocks = {}
    for (keys, mark), (start, stop) in zip(marks.items(), pairwise([*starts, end]), strict=True):
        own = lines[mark.line : stop]
        blocks[keys] = Block(lines[start : mark.line], own, len(own[0]) - len(own[0].lstrip()) if own else 0)
    return blocks, lines[end:]


def _keys(node: yaml.Node | None, above: Keys) -> Iterator[tuple[Keys, yaml.Mark]]:
    if isinstance(node, yaml.MappingNode) and not node.flow_style and len(above) < ENTRY_DEPTH:
        for key, value in node.value:
            yield (*above, key.value), key.start_mark
            yield from _keys(value, (*above, key.value))
