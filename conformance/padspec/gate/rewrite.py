"""Writes a baseline. The lines of whatever has not changed stay as they are, with their comments.

ruamel.yaml edits one block at a time. Given the whole file, it would lay out every line anew, and it would delete the
comment above an entry along with the entry before it.
"""

import io
import json
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from padspec.errors import PadspecError
from padspec.files import read_bytes, write_text
from padspec.gate.accepted import Part
from padspec.gate.baseline import FORMAT, TEXT_KEYS, read_baseline, read_entry
from padspec.gate.blocks import ENTRY_DEPTH, Block, Keys, comments_in, decoded, split_blocks
from padspec.gate.caselist import list_beside, stop_sharing, write_case_list
from padspec.gate.record import BaselineEntry, Record
from padspec.words import line
from padspec.yamlfile import MAX_BYTES, read_yaml

_HEADER = """\
# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, give it a `reason` and a `link`.
"""
_ONE_LINE = {"verdict", "variant", "how", "open"}  # an entry with no other key is written in braces


def write_baseline(records: dict[str, Record], path: Path) -> list[str]:
    """Write the records and their list of cases. Return lines that say what was written, and what comments went."""
    source = read_bytes(path, MAX_BYTES) if path.exists() else b""
    with read_yaml(path, TEXT_KEYS, source) as old:
        if old and old["format"] == FORMAT and read_baseline(path, source) == records:
            return [f"{path} is unchanged"]
    text, case_list = decoded(source), list_beside(path)
    new = "".join(_lines(records, path, "", None))
    said = [f"wrote {copy}, since its baseline was reading {case_list.name}" for copy in stop_sharing(path)]
    lists = {name: r.accepted.listed for name, r in records.items() if r.accepted and r.accepted.listed}
    if lists:
        write_case_list(lists, case_list)
    with suppress(PadspecError, YAMLError):  # a file whose anchors reach across blocks is written anew
        edited = "".join(_lines(records, path, text, old))
        new = edited if read_baseline(path, edited.encode()) == records else new
    write_text(path, new)
    if not lists and case_list.name in text:
        case_list.unlink(missing_ok=True)
    gone = [comment for comment in comments_in(text) if comment.lstrip("# ") not in new]
    said += [f"comment not kept: {comment}" for comment in dict.fromkeys(gone)]
    return [*said, f"wrote {path}" + (f" and {case_list.name} beside it" if lists else "")]


def _lines(records: dict[str, Record], path: Path, text: str, old: Any) -> Iterator[str]:
    """Yield the lines of the new file, given the `text` of the old one and its data."""
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    blocks, footer = split_blocks(text if text.endswith(("\n", "\r")) or not text else text + newline)
    if not blocks:
        yield from footer or [_HEADER]
    indents = {keys[:-1]: block.indent for keys, block in blocks.items()}
    for keys, value, entry in _contents(records, path):
        indent = indents.setdefault(keys[:-1], indents.get(keys[:-2], -2) + 2)
        block = blocks.get(keys, Block([], [], indent))
        for gone in entry.replaces if entry else ():
            yield from blocks.get((*keys[:-1], gone), block._replace(above=[])).above
        yield from block.above
        was = _at(old, keys) if block.lines else None
        if entry and block.lines:
            was = _entry_data(read_entry(was))
        is_heading = value is None and len(keys) < ENTRY_DEPTH
        if block.lines and (block.first_line.endswith(":") if is_heading else was == value):
            yield from block.lines
            continue
        comment = block.comment or (entry.comment if entry else "")
        if entry and (comment in entry.expected.how or (block.lines and _verdict(was) != _verdict(value))):
            comment = entry.comment
        first, *rest = _dumped(keys[-1], value, was, block).splitlines()
        lines = [f"{first}  # {line(comment)}" if comment else first, *rest]
        yield from [f"{' ' * indent}{one}".rstrip() + newline for one in lines]
    yield from footer if blocks else ()


def _at(data: Any, keys: Keys) -> Any:
    return _at(data.get(keys[0]), keys[1:]) if keys else data


def _verdict(data: Any) -> object:
    return data.get("verdict") if isinstance(data, dict) else data


def _dumped(key: str, value: Any, was: Any, block: Block) -> str:
    """Return the YAML of one key. A mapping that the file has on several lines is edited, to keep its comments."""
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 2**30, True
    # Unless it escapes them, ruamel.yaml turns Unicode's own line breaks into spaces.
    yaml.allow_unicode = json.dumps([key, value], ensure_ascii=False).isprintable()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.emitter.MAX_SIMPLE_KEY_LENGTH = 1000  # YAML's own limit is 1024
    if isinstance(value, dict) and isinstance(was, dict) and len(block.lines) > 1:
        lines = [block.first_line, *(one.rstrip() for one in block.lines[1:]), ""]
        [edited] = yaml.load(textwrap.dedent("\n".join(lines))).values()
        for name in was.keys() - value.keys():
            edited.pop(name, None)
        for place, name in enumerate(value):
            if name not in edited:
                edited.insert(place, name, value[name])
            elif was.get(name) != value[name]:
                edited[name] = value[name]
        value = edited
    elif isinstance(value, dict) and value.keys() <= _ONE_LINE:
        value = _in_braces(value)
    text = io.StringIO()
    yaml.dump({key: value}, text)
    return text.getvalue()


def _contents(records: dict[str, Record], path: Path) -> Iterator[tuple[Keys, Any, BaselineEntry | None]]:
    """Yield each key of the file with its value, and with its entry if it is one. A heading has the value None."""
    yield ("format",), FORMAT, None
    yield ("backends",), None, None
    for name, record in records.items():
        own: dict[Keys, Any] = {(): None}
        if record.version:
            own["version",] = record.version
        if record.scope:
            own["scope",] = list(record.scope.texts)
        if record.accepted:
            own["accepted",] = [_part_data(part, record) for part in record.accepted.parts]
            if record.accepted.listed:
                own["accepted",].append(_in_braces({"cases": list_beside(path).name}))
        own["expected",] = None
        own |= {("expected", text): _entry_data(entry) for text, entry in record.entries.items()}
        if record.order_faults:
            own["order_faults",] = None
        for effect, fault in record.order_faults.items():
            cases = {"spoils": _one_or_lines(fault.spoils.texts), "sequence": list(fault.sequence)}
            own["order_faults", effect] = _given(reason=fault.reason, link=fault.link, **cases) or None
        for keys, value in own.items():
            yield ("backends", name, *keys), value, record.entries[keys[1]] if keys[:-1] == ("expected",) else None


def _part_data(part: Part, record: Record) -> CommentedMap:
    scope = {"scope": list(part.scope)} if part.scope != record.scope.texts else {}
    chosen = _given(select=list(part.select), exclude=list(part.exclude), only=sorted(part.only))
    return _in_braces({"suite": part.suite, "tier": part.tier} | scope | chosen)


def _entry_data(entry: BaselineEntry) -> object:
    expected = entry.expected
    data = _given(
        verdict=None if expected.variants and expected.verdicts == ("pass",) else _one_or_list(expected.verdicts),
        variant=_one_or_list(expected.variants),
        how=_one_or_list(expected.how),
        reason=expected.reason,
        link=expected.link,
        open=entry.is_open,
        other_ways={way: _one_or_lines(listing.texts) for way, listing in entry.other_ways.items()},
        only=_one_or_lines(entry.only.texts),
        **{"except": _one_or_lines(entry.excepted.texts)},
    )
    return data["verdict"] if list(data) == ["verdict"] else data


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _one_or_lines(texts: list[str]) -> str | list[str]:
    return texts[0] if len(texts) == 1 else texts


def _one_or_list(words: tuple[str, ...]) -> str | CommentedSeq:
    in_brackets = CommentedSeq(words)
    in_brackets.fa.set_flow_style()
    return words[0] if len(words) == 1 else in_brackets


def _in_braces(data: dict[str, Any]) -> CommentedMap:
    mapping = CommentedMap(data)
    mapping.fa.set_flow_style()
    return mapping
