"""The published JSON Schema. To renew it: python -m tools.spec_schema > docs/spec.schema.json"""

import json
from pathlib import Path

import jsonschema
import pytest

from padspec.spec.load import bundled_specs, spec_files
from padspec.yamlfile import read_yaml
from tools.spec_schema import spec_schema

PUBLISHED = json.loads((Path(__file__).parent.parent / "docs/spec.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(PUBLISHED)


def test_the_published_schema_is_current():
    VALIDATOR.check_schema(PUBLISHED)
    assert spec_schema() == PUBLISHED


def test_every_bundled_spec_fits_it():
    for path in spec_files([bundled_specs()]):
        with read_yaml(path) as data:
            assert [error.message for error in VALIDATOR.iter_errors(data)] == [], path


@pytest.mark.parametrize(
    "change",
    [
        {"expected": [1]},
        {"dtype": "float"},
        {"pad": {"pads": [[0, 1]], "mode": "mirror"}},
        {"pad": {"pads": [[0, 1]], "fill": 1}},
        {"pad": {"pads": [0, 1]}},
        {"pad2d": {"padding": 1}},
    ],
)
def test_it_marks_mistakes(change):
    example = {"name": "one", "pad": {"pads": [[0, 1]]}, "input": [1], "expect": [1, 0]}
    spec = {"format": 1, "id": "mine", "says": "Text."}
    assert VALIDATOR.is_valid(spec | {"examples": [example]})
    assert not VALIDATOR.is_valid(spec | {"examples": [example | change]})


def test_it_knows_the_other_names_of_the_modes():
    example = {"name": "one", "pad": {"pads": [[0, 1]], "mode": "replicate"}, "input": [1], "expect": [1, 1]}
    assert VALIDATOR.is_valid({"format": 1, "id": "mine", "says": "Text.", "examples": [example]})
