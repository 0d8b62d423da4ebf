"""Reads the JSON files that padspec itself writes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from padspec.errors import Mistake, PadspecError
from padspec.files import read_bytes, refuse_conflict

MAX_BYTES = 512 * 2**20


@contextmanager
def read_json(path: Path) -> Iterator[Any]:
    """Yield the file's data. A `Mistake` raised in the block is reported with the file's name and its place there."""
    source = read_bytes(path, MAX_BYTES)
    try:
        data = json.loads(source, parse_constant=_refuse)
    except (ValueError, RecursionError) as error:
        refuse_conflict(path, source)
        raise PadspecError(f"{path}: not valid JSON: {error}") from None
    try:
        yield data
    except Mistake as mistake:
        place = f"at {'/'.join(map(str, mistake.path))}: " if mistake.path else ""
        raise PadspecError(f"{path}: {place}{mistake}") from None


def _refuse(word: str) -> float:
    raise ValueError(f"{word} is not a number of strict JSON")
