"""Reads the JSON of results files, with a line for every mistake."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from padspec.errors import PadspecError
from padspec.files import read_bytes

MAX_BYTES = 512 * 2**20


@contextmanager
def read_json(path: Path) -> Iterator[Any]:
    """Give the file's data. A `Mistake` raised inside the block gets the file's name and the line."""
    from padspec.errors import Mistake

    try:
        yield json.loads(read_bytes(path, MAX_BYTES))
    except (json.JSONDecodeError, Mistake) as error:
        raise PadspecError(f"{path}: {error}") from None
