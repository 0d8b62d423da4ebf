"""Reads a baseline: for each backend, the cases that do not plainly pass, and which cases were accepted."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from padspec.errors import Key, Mistake, PadspecError, check_format, first_mistake, nearest
from padspec.facts import Scope
from padspec.files import read_bytes
from padspec.gate.accepted import Accepted, Part
from padspec.gate.caselist import read_case_list
from padspec.gate.changes import NOT_MEASURED, Expected
from padspec.gate.listing import Listing
from padspec.gate.old_baselines import migrated
from padspec.gate.record import BaselineEntry, Record
from padspec.results import VERDICTS
from padspec.selection import Selector
from padspec.spec import revisions
from padspec.spec.tiers import TIERS
from padspec.yamlfile import MAX_BYTES, read_yaml

FORMAT = 3
TEXT_KEYS = ("version", "reason", "link", "variant", "how")  # their values are text, even if they look like numbers


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_words(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [word.strip() for item in items for word in re.split(r"[,|]", str(item)) if word.strip()]


_Texts = Annotated[list[str], BeforeValidator(_as_list)]  # one text, or a list of them
_Words = Annotated[list[str], BeforeValidator(_as_words)]  # the same, or several words with `,` or `|` between


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_strip_whitespace=True, defer_build=True)


class _FileKeys(_Keys):
    format: int
    backends: dict[str, Any] = {}


class _RecordKeys(_Keys):
    version: str = ""
    scope: _Texts = []
    accepted: list[Any] | None = None
    expected: dict[str, Any] = {}
    order_faults: dict[str, Any] = {}


class _PartKeys(_Keys):
    suite: int = Field(ge=1)
    tier: str
    scope: _Texts | None = None
    select: _Texts = []
    exclude: _Texts = []
    only: _Texts = []


class _NoteKeys(_Keys):
    reason: str = ""
    link: str = ""


class _EntryKeys(_NoteKeys):
    verdict: _Words = []
    variant: _Words = []
    how: _Texts = []
    other_ways: dict[str, _Texts] = {}
    only: _Texts = []
    excepted: _Texts = Field([], alias="except")
    open: bool = False


_Model = TypeVar("_Model", bound=_Keys)


def require_baseline(path: Path) -> None:
    if not path.exists():
        raise PadspecError(f"{path}: no such baseline; `padspec accept` makes one, or start with an empty file")


def read_baseline(path: Path, source: bytes | None = None) -> dict[str, Record]:
    """Return each backend's record by its name. An empty file has none. `source` stands in for the file's bytes."""
    source = read_bytes(path, MAX_BYTES) if source is None else source
    with read_yaml(path, TEXT_KEYS, source) as data:
        if data is None:
            return {}
        check_format(data, FORMAT, "baseline")
        records = {}
        for name, given in _checked(_FileKeys, data).backends.items():
            with _at("backends", name):
                read = partial(_record, path=path, name=name)
                records[name] = migrated(data["format"], given, read, name, source)
        return records


def read_entry(given: object) -> BaselineEntry:
    """Return the entry that a baseline gives as a verdict, a list of verdicts, or a mapping."""
    keys = _checked(_EntryKeys, given if isinstance(given, dict) else {"verdict": given})
    allowed = [*(verdict for verdict in VERDICTS if verdict != "error"), NOT_MEASURED]
    verdicts = [re.sub("[-_]", " ", word.lower()) for word in keys.verdict] or (["pass"] if keys.variant else [])
    if not verdicts:
        raise Mistake(f"the verdict is missing; {nearest('', allowed)}")
    for verdict in verdicts:
        if verdict == "error":
            raise Mistake("`error` is a fault of the adapter, and cannot be expected; mend the adapter", "verdict")
        if verdict not in allowed:
            raise Mistake(f"{verdict!r:.60} is not a verdict; {nearest(verdict, allowed)}", "verdict")
    if keys.variant and "pass" not in verdicts:
        raise Mistake("a variant is a way to pass, so the verdict should include `pass`", "variant")
    how = tuple(filter(None, keys.how))
    expected = Expected(tuple(dict.fromkeys(verdicts)), tuple(keys.variant), how, keys.reason, keys.link)
    if (how or keys.other_ways) and not expected.described_verdict:
        raise Mistake("`how` is a way to fail, so the verdict should include `wrong`, `refused` or `crash`", "how")
    other_ways = {way: Listing(texts) for way, texts in keys.other_ways.items()}
    return BaselineEntry(expected, other_ways, Listing(keys.only), Listing(keys.excepted), keys.open)


@contextmanager
def _at(*path: Key) -> Iterator[None]:
    """Give each error that is raised inside the block this place in the file."""
    try:
        yield
    except PadspecError as error:
        raise Mistake(str(error), *path) from None
    except Mistake as mistake:
        raise mistake.under(*path) from None


def _checked(model: type[_Model], given: object) -> _Model:
    """Validate a mapping. A key with no value counts as left out."""
    if not isinstance(given, dict | None):
        raise Mistake(f"this should be a mapping, but is {given!r:.60}")
    names = [field.alias or name for name, field in model.model_fields.items()]
    try:
        return model.model_validate({k: v for k, v in (given or {}).items() if v is not None or k not in names})
    except ValidationError as error:
        raise first_mistake(error.errors(), names) from None


def _record(given: object, path: Path, name: str) -> Record:
    keys = _checked(_RecordKeys, given)
    entries = {}
    for selector, value in keys.expected.items():
        with _at("expected", selector):
            Selector(selector)
            entries[selector] = read_entry(value)
    order_faults = {}
    for effect, value in keys.order_faults.items():
        with _at("order_faults", effect):
            notes = _checked(_NoteKeys, value)
            order_faults[effect] = Expected(reason=notes.reason, link=notes.link)
    with _at("scope"):
        scope = Scope.parse(keys.scope)
    with _at("accepted"):
        is_given = isinstance(given, dict) and "accepted" in given
        accepted = _accepted(keys.accepted, scope, path, name) if is_given else None
    return Record(keys.version, entries, accepted, order_faults, scope)


def _accepted(lines: list[Any] | None, scope: Scope, path: Path, name: str) -> Accepted:
    if not lines:
        raise Mistake("accepted should list what `padspec accept` wrote; without the key, entries hold for every case")
    parts = []
    listed: dict[str, str] = {}
    for index, line in enumerate(lines):
        with _at(index):
            if isinstance(line, dict) and list(line) == ["cases"]:
                listed |= read_case_list(path, str(line["cases"]), name)
            else:
                parts.append(_part(_checked(_PartKeys, line), scope))
    return Accepted(tuple(parts), listed)


def _part(keys: _PartKeys, scope: Scope) -> Part:
    suite, tier = keys.suite, keys.tier.lower()
    if suite > revisions.latest():
        raise Mistake(f"suite {suite} is newer than this padspec's ({revisions.latest()}); upgrade padspec", "suite")
    if tier not in TIERS:
        raise Mistake(f"{tier!r:.60} is not a tier; {nearest(tier, TIERS)}", "tier")
    own = scope if keys.scope is None else Scope.parse(keys.scope)
    part = Part(suite, tier, own.texts, tuple(keys.select), tuple(keys.exclude), frozenset(keys.only))
    features = revisions.revision(suite)
    for text in part.only:
        feature, _, name = text.partition(":")
        if feature not in features or (name and name not in features[feature].names):
            raise Mistake(f"suite {suite} has no {text}; {nearest(text, features)}", "only")
    if not part.features():
        raise Mistake(f"no feature of suite {suite} is selected", "select")
    return part
