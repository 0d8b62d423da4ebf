"""Baselines as people type them, and the mistakes that they make."""

import base64
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from padspec.errors import PadspecError
from padspec.gate import caselist
from padspec.gate.accepted import Accepted
from padspec.gate.baseline import read_baseline
from padspec.gate.changes import Expected
from padspec.gate.record import BaselineEntry, Record
from padspec.gate.rewrite import write_baseline

TYPED = """\
format: 1
backends:
  mine:
    version: 2.10
    expected:
      pad/symmetric: absent   # not planned
      pad/wide:*:w=n..:
        verdict: [wrong, crash]
        reason: 1234
      pad/crop: {variant: pad-first}
"""


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "known.yml"
    path.write_bytes(text.encode(encoding))
    return read_baseline(path)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TYPED, "utf-8"),
        (TYPED.replace("\n", "\r\n"), "utf-8-sig"),
        (TYPED, "utf-16"),
        (TYPED.replace("absent", "ABSENT").replace("wrong", "Wrong"), "utf-8"),
        (TYPED.replace("[wrong, crash]", "wrong | crash"), "utf-8"),
        ("---\n" + TYPED.rstrip(), "utf-8"),
    ],
)
def test_a_typed_baseline(tmp_path, text, encoding):
    entries = {
        "pad/symmetric": Expected(("absent",)),
        "pad/wide:*:w=n..": Expected(("wrong", "crash"), reason="1234"),
        "pad/crop": Expected(variants=("pad-first",)),
    }
    assert read(tmp_path, text, encoding) == {
        "mine": Record("2.10", {key: BaselineEntry(one) for key, one in entries.items()})
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 4", ":1: format 4 is newer"),
        ("format: 1\n", "", ":1: the key 'format' is missing"),
        ("backends:", "backend:", ":2: unknown key 'backend'; did you mean 'backends'?"),
        ("expected:", "expect:", ":5: unknown key 'expect'; did you mean 'expected'?"),
        ("absent", "absnt", ":6: 'absnt' is not a verdict; did you mean 'absent'?"),
        ("absent", "", ":6: the verdict is missing"),
        ("crash", "error", ":8: `error` is a fault of the adapter"),
        ("reason", "reasons", ":9: unknown key 'reasons'; did you mean 'reason'?"),
        ("1234", "[a]", ":9: reason: should be a valid string"),
        ("pad/crop", "pad/symmetric", ":10: duplicate key 'pad/symmetric'"),
        (":*:w=n..", ":w=n..", ":7: 'pad/wide:w=n..' is not a selector"),
        ("{variant", "{verdict: wrong, variant", ":10: a variant is a way to pass"),
        ("    version: 2.10", "    cases: {pad/crop: 3 eNo=}", ":4: the case ids of pad/crop are damaged"),
        ("    version: 2.10", "    cases: [pad/crop]", ":4: cases should be a mapping"),
        ("      pad/crop", "<<<<<<< HEAD\n      pad/crop", ":10: there is an unresolved merge conflict"),
    ],
)
def test_a_mistake_has_its_line_and_cause(tmp_path, old, new, message):
    with pytest.raises(PadspecError) as error:
        read(tmp_path, TYPED.replace(old, new))
    assert f"known.yml{message}" in str(error.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scope: dtype=flaot32", ":4: dtype: unknown value 'flaot32'; did you mean 'float32'?"),
        ("expected: {corp=true: crash}", ":4: unknown fact 'corp' in 'corp=true'; did you mean 'crop'?"),
        ("accepted: []", ":4: accepted should list what `padspec accept` wrote"),
        ("accepted: [{suite: 99, tier: full}]", ":4: suite 99 is newer than this padspec's"),
        ("accepted: [{suite: 1, tier: ful}]", ":4: 'ful' is not a tier; did you mean 'full'?"),
        ("accepted: [{suite: 1, tier: full, only: [pad/edge/basic]}]", ":4: suite 1 has no pad/edge/basic"),
        ("expected: {a: {verdict: absent, how: no call}}", ":4: `how` is a way to fail"),
        ("expected: {a: {verdict: wrong, except: 3 cases abcd}}", ":4: the list of 3 cases is damaged"),
        ("expected: {a: {verdict: wrong, exept: a}}", ":4: unknown key 'exept'; did you mean 'except'?"),
        ("order_faults: {wrong: {reson: x}}", ":4: unknown key 'reson'"),
    ],
)
def test_a_mistake_in_format_2(tmp_path, line, message):
    with pytest.raises(PadspecError) as error:
        read(tmp_path, f"format: 2\nbackends:\n  mine:\n    {line}\n")
    assert f"known.yml{message}" in str(error.value)


def test_case_ids_unpack_within_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(caselist, "MAX_UNPACKED", 2**20)
    packed = base64.b64encode(zlib.compress(b"x" * 2**21)).decode()
    with pytest.raises(PadspecError, match="limit of 1 MiB"):
        read(tmp_path, f"{TYPED}    cases:\n      pad/crop: 1 {packed}\n")


TEXT = st.text(st.sampled_from("a1 :#,-[]{}&*!|>'\"%@`\\\n\t\x1b\x85\u2028é\U000e0001<")) | st.sampled_from(
    ["null", "1.0"]
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(TEXT.map(str.strip), st.integers(1, 600))
def test_any_text_is_read_back_as_written(tmp_path_factory, text, length):
    entries = {
        "*/b:" + "x|" * length + "y": BaselineEntry(Expected(("wrong",), (), (f"h{text}.",), text, text), comment=text)
    }
    entries["a:b:s=[1,2]"] = BaselineEntry(Expected(("pass", "crash"), ("true", "1.10", "null")))
    records = {
        f"n{text}": Record(
            text, entries, Accepted(listed={"a:b": "", "a:b:s=[1,2]": "rank=1"}), {f"e{text}": Expected(reason=text)}
        )
    }
    path = tmp_path_factory.getbasetemp() / "text.yaml"
    write_baseline(records, path)
    assert read_baseline(path) == records
