"""A released case keeps its id and its meaning, since users' baselines rely on both.

Running this file records the examples and sweeps that are new, and leaves the others' digests as they are.
"""

import json
import zlib
from pathlib import Path

from padspec.judge.trial import Trial
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.worker.wire import op_to_json

RECORD = Path(__file__).with_name("released_cases.json")
# The digests leave these fields out where they ask for nothing. A field that is added to an operator belongs here.
ASKS_NOTHING = {"ceil_mode": False, "groups": 1, "multiplier": 1, "weight_period": 0, "filters": 0}


def asked(value):
    """An operator's fields, and those of its steps, without those that ask for nothing."""
    if isinstance(value, list):
        return list(map(asked, value))
    if not isinstance(value, dict):
        return value
    unused = {key for key, nothing in ASKS_NOTHING.items() if value.get(key) == nothing}
    if not any(value.get("output_padding", ())):
        unused.add("output_padding")
    return {key: asked(field) for key, field in value.items() if key not in unused}


def meaning(case):
    """The call and its data, the answers that are written out, and the same of the calls that run with it."""
    trial = Trial(case)
    answers = (case.written and case.written.outcomes) or {}
    arrays = trial.given + [y for outcome in answers.values() for y in outcome or ()]
    cells = [ascii(x.tolist()).encode() if x.dtype == object else x.tobytes() for x in arrays]
    return [
        [case.id, case.op.name, asked(op_to_json(case.op)), case.check, case.dtype, case.shape],
        [case.layout, case.bits, case.tolerance, {name: answer is None for name, answer in trial.expected.items()}],
        [[x.shape, zlib.crc32(raw)] for x, raw in zip(arrays, cells, strict=True)],
        [meaning(other) for other in (case.control, case.after) if other],
    ]


def digests(features):
    def digest(item):
        meanings = sorted(json.dumps(meaning(case), sort_keys=True) for case in item.cases)
        return f"{len(meanings)}:{zlib.crc32(''.join(meanings).encode()):08x}"

    return {f"{feature.id}:{item.name}": digest(item) for feature in features for item in feature.items}


def test_no_released_case_is_gone_or_changed(features):
    released, now = json.loads(RECORD.read_text()), digests(features)
    assert [name for name in released if now.get(name) != released[name]] == [], "put new cases in a new sweep"
    assert [name for name in now if name not in released] == [], f"record them: python tests/{Path(__file__).name}"


def test_the_digest_follows_the_meaning_and_nothing_else(tmp_path):
    text = (bundled_specs() / "pad/fill/basics.yaml").read_text()

    def changed_by(old, new):
        assert old in text
        (tmp_path / "spec.yaml").write_text(text.replace(old, new))
        now = digests(load_suite([tmp_path / "spec.yaml"]))
        return [name.split(":")[1] for name, digest in released.items() if now[name] != digest]

    released = digests(load_suite([bundled_specs() / "pad/fill/basics.yaml"]))
    assert changed_by("value: 1}", "value: 2}") == changed_by("input: [[0,", "input: [[7,") == ["four-by-five"]
    assert changed_by("[2, 2, 3, 4]", "[2, 2, 3, 5]") == changed_by(" 1000,", "") == ["fills"]
    assert changed_by("repeat: 2", "repeat: 2\n    data: negative") == ["fills"]
    assert changed_by("[0, -1,", "[-1, 0,") == changed_by("says: ", "says: Note, ") == []


if __name__ == "__main__":
    recorded = digests(load_suite(spec_files([bundled_specs()]))) | json.loads(RECORD.read_text())
    RECORD.write_text(json.dumps(recorded, indent=0, sort_keys=True) + "\n")
