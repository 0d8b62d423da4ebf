"""Defaults for the command line, from `[tool.padspec]` in the nearest pyproject.toml."""

import math
import os
import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from padspec.errors import Mistake, PadspecError, nearest
from padspec.files import read_bytes
from padspec.selection import Selector

DEFAULT_OUT = Path("padspec-out")


@dataclass(frozen=True)
class Settings:
    specs: tuple[Path, ...] = ()
    backends: tuple[str, ...] = ()
    out: Path | None = None
    baseline: Path | None = None
    tier: str | None = None
    timeout: float | None = None
    select: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    python: str | None = None


def read_settings(start: Path) -> Settings:
    """The settings that hold in the folder `start`. Paths in them are relative to their file."""
    folder = start.absolute()
    path = next((file for up in (folder, *folder.parents) if (file := up / "pyproject.toml").is_file()), None)
    if path is None:
        return Settings()
    try:
        source = read_bytes(path, 16 * 2**20).decode("utf-8-sig")
        tools = tomllib.loads(source).get("tool")
    except (ValueError, RecursionError) as error:
        raise PadspecError(f"{path}: {error}") from None
    table = tools.get("padspec", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise PadspecError(f"{path}:{_line(source, 'padspec')}: tool.padspec should be a table, [tool.padspec]")
    values = {}
    for key, value in table.items():
        try:
            values[key] = _setting(key, value, path.parent)
        except (Mistake, PadspecError) as error:
            raise PadspecError(f"{path}:{_line(source, key)}: in [tool.padspec], {error}") from None
    return Settings(**values)


def _setting(key: str, value: Any, folder: Path) -> Any:
    keys = [field.name for field in fields(Settings)]
    if key not in keys:
        raise Mistake(f"unknown key {key!r}; {nearest(key, keys)}")
    if key == "timeout":
        if type(value) not in (int, float) or not 0 < value < math.inf:
            raise Mistake(f"timeout should be a number of seconds above 0, but is {value!r:.60}")
        return float(value)
    several = key in ("specs", "backends", "select", "exclude")
    texts = value if several and isinstance(value, list) else [value]
    if not all(isinstance(text, str) and text.strip() and "\0" not in text for text in texts):
        raise Mistake(f"{key} should be {'a list of text' if several else 'text'}, but is {value!r:.60}")
    read = tuple(_word(key, text.strip(), folder) for text in texts)
    return read if several else read[0]


def _word(key: str, text: str, folder: Path) -> str | Path:
    if key == "tier":
        if text.lower() not in ("quick", "full"):
            raise Mistake(f"{text!r} is not a tier; {nearest(text, ('quick', 'full'))}")
        return text.lower()
    if key in ("select", "exclude"):
        return Selector(text).text
    path = folder / os.path.expanduser(text)
    if key == "backends":
        return str(path) if re.search(r"\.(py|toml)(:|$)", text) else text
    if key == "python":
        return str(path) if "/" in text else text
    return path


def _line(source: str, key: str) -> int:
    """The first line that has the key, from where the table starts."""
    table = re.search(r"^[ \t]*\[?\s*(tool\s*\.\s*)?\"?padspec\"?\s*[].=]", source, re.MULTILINE)
    start = table.start() if table else 0
    found = re.compile(rf"(?:^|[{{,.])[ \t]*[\"']?{re.escape(key)}[\"']?[ \t]*[=.\]]", re.MULTILINE).search(
        source, start
    )
    return source.count("\n", 0, found.end() if found else start) + 1
