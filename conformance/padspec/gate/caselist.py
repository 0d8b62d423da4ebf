"""The packed ids and facts of accepted cases that are not the bundled suite's. They have a file beside the baseline."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from padspec.errors import Mistake, check_format
from padspec.files import write_text
from padspec.gate.accepted import Known
from padspec.jsonfile import read_json
from padspec.outputs import claim

MAX_UNPACKED = 256 * 2**20  # bytes, for one backend


def list_beside(baseline: Path) -> Path:
    return baseline.with_name(f"{baseline.stem}.cases.json")


def read_case_list(path: Path, backend: str) -> Known:
    with read_json(path) as data:
        check_format(data, 2, "list of cases")
        packed = data["backends"].get(backend) if isinstance(data.get("backends"), dict) else None
        if not isinstance(packed, dict):
            raise Mistake(f"it has no cases of {backend}; it should come from the same commit as its baseline")
        return unpack(packed)


def write_case_list(lists: Mapping[str, Known], path: Path) -> None:
    """A line for each feature, so that changes to two features merge."""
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
    """Each feature has a count, then in zlib and base64 a line for each case: its id and, after a tab, any facts."""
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
