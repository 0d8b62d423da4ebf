"""Writes cases in ONNX's own test layout, for other test runners. Only what ONNX's text decides is written."""

import contextlib
import json
import os
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NotRequired

import numpy as np
import onnx
from onnx import numpy_helper
from typing_extensions import TypedDict

from padspec import Unsupported
from padspec.backends.onnx.adapter import OnnxBackend, in_onnx_order
from padspec.backends.onnx.text import ruling
from padspec.case import Case, Outcome, open_questions
from padspec.definitions import Invalid, definition_of
from padspec.dtypes import Array, numpy_dtype
from padspec.errors import CannotWrite
from padspec.files import write_text
from padspec.jsonfile import read_json
from padspec.judge.compare import mismatch
from padspec.judge.standard import allowed_by
from padspec.judge.trial import Trial
from padspec.operators import steps_of
from padspec.outputs import claim
from padspec.validation import Validator

INDEX = "padspec-cases.json"
_ONNX_TOLERANCE = 1e-3  # that of its test runner. It is relative alone, so it does not do for cells near 0
_LONGEST_NAME = 70  # Windows allows a path 260 characters


class _Index(TypedDict):
    tests: dict[str, str]  # the case id of each test
    data_sets: NotRequired[dict[str, int]]  # how many each test has


_validate = Validator(_Index, list(_Index.__annotations__))


def export(cases: Iterable[Case], folder: Path, opset: int = OnnxBackend.opset) -> int:
    """Replace an earlier export with a test for each case that ONNX can ask and decides. Return how many there are."""
    folder = Path(os.path.realpath(folder))
    tests = {name_of(case): decided for case in cases if (decided := as_decided(case, opset))}
    earlier = _earlier_tests(folder, tests)
    graphs = OnnxBackend()
    graphs.opset = opset
    if not any(_files_of(graphs, case) for case in tests.values()):
        return 0
    data_sets = {name: max(len(case.runs), 1) for name, case in tests.items()}
    for name, number in earlier.items():
        _remove_test(folder / name, number)
    # The index names each test before it is written, so that an interrupted export can be replaced.
    _write_index(folder, dict.fromkeys(tests, ""), data_sets, complete=False)
    written = {}
    for name, case in tests.items():
        if files := _files_of(graphs, case):
            _write_test(folder / name, files)
            written[name] = case.id
    _write_index(folder, written, data_sets, complete=True)
    return len(written)


def name_of(case: Case) -> str:
    """Name a case's folder. Runners look for `test_`, and the digest tells a sweep's cases apart."""
    words = re.sub(r"[^a-z0-9]+", "_", "_".join(case.id.lower().split(":")[:2]))
    return f"test_{words[:_LONGEST_NAME]}_{zlib.crc32(case.id.encode()):08x}"


def as_decided(case: Case, opset: int) -> Case | None:
    """Return the case with the variants that the opset allows, or None if its text does not decide the answer.

    A case that a test file cannot hold is None too. docs/onnx.md lists both kinds.
    """
    if case.check not in ("forward", "free", "inferred", "fed") or case.layout or case.after:
        return None
    try:
        text = ruling(case.op, case.runs, opset)
    except Unsupported:
        return None
    allowed = allowed_by(case, text.ruled_out)
    if not allowed or text.undecided or text.is_custom or case.tolerance > _ONNX_TOLERANCE:
        return None
    trial = Trial(allowed)
    if not _has_one_answer(trial, text.ruled_out):
        return None
    if case.tolerance == _ONNX_TOLERANCE and any((abs(y) < 1).any() for y in _outputs(trial)):
        return None
    return allowed


def _outputs(trial: Trial) -> list[Array]:
    return next(iter(trial.expected.values())) or []


def _has_one_answer(trial: Trial, ruled_out: set[str]) -> bool:
    """Tell whether all the variants that are left give one answer, those that the case's spec does not name too."""
    case = trial.case
    if case.refusing:
        return False
    if definition_of(case.op).allows_ties and any(len(np.unique(x)) < x.size for x in trial.inputs):
        return False
    try:
        questions = open_questions(case)
        if not questions and len(case.outcomes) == 1:
            return True
        answers = list(trial.expected.values())
        for names in questions.values():
            if not names:
                return False
            answers += [_answer(trial, name) for name in names if name not in ruled_out]
    except Invalid:
        return False
    first, *others = answers
    return first is not None and all(other is not None and not mismatch(case, first, other) for other in others)


def _answer(trial: Trial, variant: str) -> Outcome:
    """Return the reference's answer under a variant. Raise Invalid if that variant refuses."""
    case, definition = trial.case, definition_of(trial.case.op)
    for index, shape in enumerate(case.runs):
        definition.shapes(definition.for_run(case.op, index), shape, variant)
    return trial.answer(case.op, variant)


def _files_of(graphs: Any, case: Case) -> dict[str, bytes]:
    """Return the files of a case's test by their paths, or none if ONNX cannot ask the case."""
    trial = Trial(case)
    fed = definition_of(case.op).other_inputs(case.op, case.dtype) or [{}] * len(trial.inputs)
    feeds = [in_onnx_order({"x": x, **rest}) for x, rest in zip(trial.inputs, fed, strict=True)]
    if not all(hasattr(graphs, part.name) for part in (case.op, *steps_of(case.op))):
        return {}
    try:
        model = graphs._model(case.op, case.shape, numpy_dtype(case.dtype), feeds[0])
    except Unsupported:
        return {}
    model.doc_string, model.producer_name = case.id, "padspec"
    onnx.checker.check_model(model, full_check=True)
    files = {"model.onnx": model}
    for number, (feed, y) in enumerate(zip(feeds, _outputs(trial), strict=True)):
        for index, (name, x) in enumerate(feed.items()):
            files[f"test_data_set_{number}/input_{index}.pb"] = numpy_helper.from_array(x, name)
        files[f"test_data_set_{number}/output_0.pb"] = numpy_helper.from_array(y, model.graph.output[0].name)
    return {name: message.SerializeToString() for name, message in files.items()}


def _earlier_tests(folder: Path, new: Iterable[str]) -> dict[str, int | None]:
    """Return the tests of an earlier export, each with its number of data sets if the index has that.

    Raise CannotWrite if the folder holds tests that padspec did not export, or one that has the name of a new test.
    """
    claim(folder, [INDEX])
    earlier: dict[str, int | None] = {}
    if (folder / INDEX).is_file():
        with read_json(folder / INDEX) as data:
            index: _Index = _validate(data)
        names = [name for name in index["tests"] if re.fullmatch(r"test_\w+_[0-9a-f]{8}", name)]
        earlier = {name: index.get("data_sets", {}).get(name) for name in names}
    others = {test.name for test in folder.glob("test_*")} - set(earlier)
    is_taken = any((folder / name / "model.onnx").exists() for name in others.intersection(new))
    if is_taken or (others and not (folder / INDEX).is_file()):
        raise CannotWrite(f"{folder} holds tests that padspec did not export; name another folder")
    claim(folder, [f"{name}/model.onnx" for name in earlier])
    return earlier


def _write_test(test: Path, files: dict[str, bytes]) -> None:
    for inner in sorted({file.rpartition("/")[0] for file in files}):
        (test / inner).mkdir(exist_ok=True)
    for file, content in files.items():
        (test / file).write_bytes(content)


def _remove_test(test: Path, data_sets: int | None) -> None:
    """Delete the files that an export wrote for one test, and leave any others."""
    folders = sorted(test.glob("test_data_set_*"), key=lambda folder: (len(folder.name), folder.name))[:data_sets]
    for file in [file for folder in folders for file in folder.glob("*put_[0-9].pb")]:
        file.unlink()
    (test / "model.onnx").unlink(missing_ok=True)
    for folder in (*folders, test):
        with contextlib.suppress(OSError):  # it holds something else
            folder.rmdir()


def _write_index(folder: Path, tests: dict[str, str], data_sets: dict[str, int], complete: bool) -> None:
    index = {"format": 1, "complete": complete, "tests": tests, "data_sets": {name: data_sets[name] for name in tests}}
    write_text(folder / INDEX, json.dumps(index, indent=0) + "\n")
