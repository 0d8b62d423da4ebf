"""Reading results files."""

import json

import pytest
from made_up_results import results_of

from padspec.errors import PadspecError
from padspec.resultsfile import read_results, write_results

RESULTS = results_of({"a:x": "pass", "a:y": "wrong", "b:x": ["v"]})
RESULTS["results"][0]["message"] = 'text like "verdict": [{ NaN \\ \ud800'


@pytest.fixture
def path(tmp_path):
    write_results(RESULTS, tmp_path / "run.json")
    return tmp_path / "run.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_another_program(path, encoding):
    path.write_text(json.dumps(RESULTS, indent=2, sort_keys=True), encoding=encoding, newline="\r\n")
    assert read_results(path) == RESULTS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 3', '"format": 4', "format 4 is newer"),
        ('"complete": true', '"complete": "yes"', "complete: should be a valid boolean"),
        ('"complete": true', '"compleet": true', "unknown key 'compleet'; did you mean 'complete'?"),
        ('"whole": true', '"whole": true, "stopped": "x"', "complete is true, but"),
        ('"whole": true', '"whole": true, "shard": [3, 2]', "at run/shard: shard should be [I, N]"),
        ('"whole": true', '"whole": true, "shard": [1]', "shard should be [I, N]"),
        ('"id": "b"', '"id": "a"', "duplicate feature 'a'"),
        ('"wrong"', '"wrng"', "at results/1/verdict: verdict: 'wrng' is not valid; did you mean 'wrong'?"),
        (', "verdict": "wrong"', "", "the key 'verdict' is missing"),
        ('"a:y"', '"a:x"', "duplicate case 'a:x'"),
        ('"a:y"', '"a"', "'a' is not a case id"),
        ('"wrong"', '"wrong", "op": {"value": NaN}', "NaN is not a number of strict JSON"),
        pytest.param('"wrong"', "[" * 100_000, "not valid JSON", id="very deep"),
        ("\n]\n}\n", "", "not valid JSON: Expecting ',' delimiter: line"),
    ],
)
def test_a_mistake_has_its_place_and_cause(path, old, new, message):
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(PadspecError, match=r"run\.json: ") as error:
        read_results(path)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "not valid JSON"), (b"[]", "not a results file"), (b"\x1f\x8b\x08", "not valid JSON")],
)
def test_another_kind_of_file(path, content, message):
    path.write_bytes(content)
    with pytest.raises(PadspecError, match=f"run.json: .*{message}"):
        read_results(path)


@pytest.mark.parametrize("damage", [{"cells": ["1"]}, {"marked": [2]}, {"origin": []}, {"origin": [1]}])
def test_a_picture_that_does_not_add_up(path, damage):
    picture = {"dtype": "int8", "shape": [2], "origin": [0], "window": [2], "cells": ["1", "2"], "marked": []}
    example = {"case": "a:x", "operator": "pad", "op": {}, "check": "forward", "dtype": "int8", "shape": [2]}
    example |= {"given": {"input": picture}, "expected": [picture | damage]}
    write_results(RESULTS | {"features": [RESULTS["features"][0] | {"example": example}]}, path)
    with pytest.raises(PadspecError, match=r"run\.json: at features/0/example: a picture"):
        read_results(path)
