"""Reads and writes the file beside a baseline that lists its accepted cases, other than the bundled suite's."""

import base64
import json
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from padspec.errors import Mistake, check_format
from padspec.files import write_text
from padspec.gate.accepted import Known
from padspec.gate.blocks import decoded
from padspec.jsonfile import read_json
from padspec.outputs import claim

MAX_UNPACKED = 256 * 2**20  # bytes, for one backend


def list_beside(baseline: Path) -> Path:
    """Return the path of a baseline's own list."""
    stem = baseline.stem if baseline.suffix in (".yaml", ".yml") else baseline.name
    return baseline.with_name(f"{stem}.cases.json")


def read_case_list(baseline: Path, named: str, backend: str) -> Known:
    """Return a backend's listed cases. A copied baseline still names the first one's list, so its own is preferred."""
    path = list_beside(baseline) if list_beside(baseline).is_file() else baseline.parent / named
    if not path.is_file():
        raise Mistake(f"{path} is missing; it lists the accepted cases, so commit it with the baseline")
    with read_json(path) as data:
        check_format(data, 2, "list of cases")
        packed = data["backends"].get(backend) if isinstance(data.get("backends"), dict) else None
        if not isinstance(packed, dict):
            raise Mistake(f"it has no cases of {backend}; it should come from the same commit as its baseline")
        return unpack(packed)


def stop_sharing(baseline: Path) -> list[Path]:
    """Give each copy of a baseline that still reads its list a list of its own, and return those new lists."""
    shared = list_beside(baseline)
    mention = re.compile(rf"cases\W+{re.escape(shared.name)}")
    others = [path for path in baseline.parent.glob("*.y*ml") if not list_beside(path).exists() and shared.is_file()]
    readable = [path for path in others if path.is_file() and os.access(path, os.R_OK)]
    lists = [list_beside(path) for path in readable if mention.search(decoded(path.read_bytes()))]
    for path in lists:
        write_text(path, shared.read_text("utf-8"))
    return lists


def write_case_list(lists: Mapping[str, Known], path: Path) -> None:
    """Write each backend's cases. Each feature has one line, so that git can merge changes to two features."""
    backends = {}
    for backend, cases in sorted(lists.items()):
        lines = defaultdict(list)
        for case_id, facts in sorted(cases.items()):
            feature, _, rest = case_id.partition(":")
            lines[feature].append(f"{rest}\t{facts}")
        packed = {
            feature: base64.b64encode(zlib.compress("\n".join(own).encode(), 9)) for feature, own in lines.items()
        }
        backends[backend] = {feature: f"{len(lines[feature])} {text.decode()}" for feature, text in packed.items()}
    claim(path.parent, [path.name])
    write_text(path, json.dumps({"format": 2, "backends": backends}, indent=1) + "\n")


def unpack(packed: Mapping[str, object]) -> Known:
    """Unpack each feature's count and text. The text is zlib and base64 of lines that have an id, a tab and facts."""
    cases: dict[str, str] = {}
    room = MAX_UNPACKED
    for feature, text in packed.items():
        count, _, data = str(text).partition(" ")
        stream = zlib.decompressobj()
        try:
            lines = stream.decompress(base64.b64decode(data), room + 1).decode()
        except (ValueError, zlib.error):
            lines = ""
        room -= len(lines)
        if room < 0:
            raise Mistake(f"the case ids unpack to more than the limit of {MAX_UNPACKED // 2**20} MiB", feature)
        own = dict(f"{feature}:{line}".partition("\t")[::2] for line in lines.split("\n"))
        if not (lines and stream.eof and str(len(own)) == count):
            raise Mistake(f"the case ids of {feature} are damaged; delete this line and accept again", feature)
        cases |= own
    return cases
