"""Defaults for the command line, from the nearest pyproject.toml that has a `[tool.padspec]` table."""

import difflib
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from padspec.errors import Mistake, PadspecError
from padspec.facts import Query
from padspec.files import read_bytes, typed_path
from padspec.selection import Selection, Selector
from padspec.validation import Validator

DEFAULT_OUT = Path("padspec-out")


def _text(value: object, info: ValidationInfo) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError(f"{info.field_name} should be text, but is {value!r:.60}")
    return value.strip()


_Text = Annotated[str, BeforeValidator(_text)]
_Path = Annotated[Path, BeforeValidator(_text), AfterValidator(typed_path)]
_Selector = Annotated[_Text, AfterValidator(lambda text: Selector(text).text)]
_ONE_OR_MORE = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


@dataclass
class Settings:
    """The keys of `[tool.padspec]`, and the `project` folder that holds its file."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    specs: Annotated[tuple[_Path, ...], _ONE_OR_MORE] = ()
    backends: Annotated[tuple[_Text, ...], _ONE_OR_MORE] = ()
    out: _Path | None = None
    baseline: _Path | None = None
    tier: Annotated[Literal["quick", "full"], BeforeValidator(_text)] | None = None
    timeout: Annotated[float, Field(strict=True, gt=0, allow_inf_nan=False)] | None = None
    select: Annotated[tuple[_Selector, ...], _ONE_OR_MORE] = ()
    exclude: Annotated[tuple[_Selector, ...], _ONE_OR_MORE] = ()
    scope: Annotated[tuple[Annotated[_Text, AfterValidator(lambda text: Query(text).text)], ...], _ONE_OR_MORE] = ()
    python: _Text | None = None
    project: Path = field(default=Path(), init=False, compare=False)

    def selection(
        self, select: Sequence[str] = (), exclude: Sequence[str] = (), scope: Sequence[str] = ()
    ) -> Selection:
        """Return the selection of a command line, with these settings for the options that it does not give."""
        return Selection.parse(select or self.select, exclude or self.exclude, scope or self.scope)

    def for_a_guest(self) -> "Settings":
        """Return the settings without those that describe the project's own backends."""
        shared = Settings(specs=self.specs, backends=self.backends, out=self.out)
        shared.project = self.project
        return shared

    def in_project(self, folder: Path) -> "Settings":
        """Set the project's folder, and make every path start from there."""
        self.project = folder
        self.specs = tuple(folder / path for path in self.specs)
        self.out = self.out and folder / self.out
        self.baseline = self.baseline and folder / self.baseline
        is_file = re.compile(r"\.(py|toml)(:|$)").search
        self.backends = tuple(str(folder / typed_path(text)) if is_file(text) else text for text in self.backends)
        if self.python and "/" in self.python:
            self.python = str(folder / typed_path(self.python))
        return self


_KEYS = [key.name for key in fields(Settings) if key.init]
_validate = Validator(Settings, _KEYS)


def read_settings(start: Path) -> Settings:
    """Read the settings that hold in the folder `start`."""
    folder = start.absolute()
    for path in [up / "pyproject.toml" for up in (folder, *folder.parents)]:
        if path.is_file() and (settings := _read(path)):
            return settings.in_project(path.parent)
    return Settings().in_project(folder)


def _read(path: Path) -> Settings | None:
    try:
        source = read_bytes(path, 16 * 2**20).decode("utf-8-sig")
        tables = tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        raise PadspecError(f"{path}: {error}") from None
    tools = tables.get("tool")
    if not isinstance(tools, dict) or "padspec" not in tools:
        _refuse_misspelt_table(tables, path)
        return None
    if not isinstance(tools["padspec"], dict):
        raise PadspecError(f"{path}:{_line(source, 'padspec')}: tool.padspec should be a table, [tool.padspec]")
    for key, value in tools["padspec"].items():  # one key at a time, so that a mistake is given its line
        try:
            _validate({key: value})
        except (Mistake, PadspecError) as error:
            raise PadspecError(f"{path}:{_line(source, key)}: in [tool.padspec], {error}") from None
    settings: Settings = _validate(tools["padspec"])
    return settings


def _refuse_misspelt_table(tables: dict[str, Any], path: Path) -> None:
    """Refuse a table such as `[tools.padspec]`. If it were ignored, the run would test something else."""
    outer = {key: table for key, table in tables.items() if isinstance(table, dict)}
    inner = {f"{key}.{name}": table for key in outer for name, table in outer[key].items() if isinstance(table, dict)}
    for name, table in (outer | inner).items():
        if difflib.get_close_matches(name.rpartition(".")[2].lower(), ["padspec"], cutoff=0.8) and table.keys() & _KEYS:
            raise PadspecError(f"{path}: padspec does not read [{name}]; did you mean [tool.padspec]?")


def _line(source: str, key: str) -> int:
    """Find the number of the first line that sets this key, from the start of padspec's table on."""
    table = re.search(r"^[ \t]*\[?\s*(tool\s*\.\s*)?\"?padspec\"?\s*[].=]", source, re.MULTILINE)
    start = table.start() if table else 0
    setting = re.compile(rf"(?:^|[{{,.])[ \t]*[\"']?{re.escape(key)}[\"']?[ \t]*[=.\]]", re.MULTILINE)
    found = setting.search(source, start)
    return source.count("\n", 0, found.end() if found else start) + 1
