"""Cases in ONNX's own test layout, for runners that are not padspec. Only what ONNX's text decides is written."""

import json
import re
import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import onnx
from onnx import numpy_helper

from padspec import Unsupported
from padspec.backends.onnx.adapter import OnnxBackend, in_onnx_order
from padspec.case import Case
from padspec.dtypes import numpy_dtype
from padspec.errors import PadspecError
from padspec.files import write_text
from padspec.jsonfile import read_json
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.operators import steps_of
from padspec.spec.build import open_questions
from padspec.spec.padded import pads_of
from padspec.worker.feeds import other_inputs

INDEX = "padspec-cases.json"
_LONGEST_NAME = 70  # Windows allows a path 260 characters


def export(cases: Iterable[Case], folder: Path) -> int:
    """Write a test for each case that ONNX can ask and decides, in the place of an earlier export. Gives how many."""
    earlier = _earlier_tests(folder)
    tests = {name_of(case): case for case in cases if is_decided(case)}
    # An interrupted export can be replaced only if the index names all that it may have written.
    _write_index(folder, dict.fromkeys([*earlier, *tests], ""), complete=False)
    for name in earlier:
        shutil.rmtree(folder / name, ignore_errors=True)
    graphs = OnnxBackend()
    written = {name: case.id for name, case in tests.items() if _write_test(graphs, case, folder / name)}
    _write_index(folder, written, complete=True)
    return len(written)


def name_of(case: Case) -> str:
    """Runners want `test_` first. The digest tells a sweep's cases apart, also where letter case does not count."""
    words = re.sub(r"[^a-z0-9]+", "_", "_".join(case.id.lower().split(":")[:2]))
    return f"test_{words[:_LONGEST_NAME]}_{zlib.crc32(case.id.encode()):08x}"


def is_decided(case: Case) -> bool:
    """Whether a file can ask it, and the text of opset 19 leaves one answer. docs/onnx.md lists what is left out."""
    if case.check not in ("forward", "free", "inferred", "fed") or case.layout or case.after or case.control:
        return False
    if case.op.name == "stft" or None in case.out_shapes.values() or open_questions(case):
        return False
    for padded in pads_of(case):
        shortest = {"constant": 0, "reflect": 2}.get(padded.mode, 1)
        for _, n, before, after in padded.axes:
            if n is not None and n + min(before, 0) + min(after, 0) < shortest:
                return False
    return True


def _write_test(graphs: Any, case: Case, folder: Path) -> bool:
    trial = Trial(case)
    first, *others = trial.expected.values()
    if first is None or any(mismatch(case, first, other or []) for other in others):
        return False
    fed = other_inputs(case.op, case.dtype) if case.check == "fed" else [{}] * len(trial.inputs)
    feeds = [in_onnx_order({"x": x, **rest}) for x, rest in zip(trial.inputs, fed, strict=True)]
    if not all(hasattr(graphs, part.name) for part in (case.op, *steps_of(case.op))):
        return False
    try:
        model = graphs._model(case.op, case.shape, numpy_dtype(case.dtype), feeds[0])
    except Unsupported:
        return False
    model.doc_string, model.producer_name = case.id, "padspec"
    onnx.checker.check_model(model, full_check=True)
    folder.mkdir()
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    for number, (feed, y) in enumerate(zip(feeds, first, strict=True)):
        data_set = folder / f"test_data_set_{number}"
        data_set.mkdir()
        for index, (name, x) in enumerate(feed.items()):
            (data_set / f"input_{index}.pb").write_bytes(numpy_helper.from_array(x, name).SerializeToString())
        output = numpy_helper.from_array(y, model.graph.output[0].name)
        (data_set / "output_0.pb").write_bytes(output.SerializeToString())
    return True


def _earlier_tests(folder: Path) -> list[str]:
    if (folder / INDEX).is_file():
        with read_json(folder / INDEX) as index:
            names = index.get("tests", ()) if isinstance(index, dict) else ()
            return [name for name in names if re.fullmatch(r"test_\w+_[0-9a-f]{8}", str(name))]
    if folder.exists() and (not folder.is_dir() or any(folder.glob("test_*"))):
        raise PadspecError(f"{folder} is a file, or holds tests that padspec did not export; name another folder")
    return []


def _write_index(folder: Path, tests: dict[str, str], complete: bool) -> None:
    write_text(folder / INDEX, json.dumps({"format": 1, "complete": complete, "tests": tests}, indent=0) + "\n")
