"""Writes and reads a results file, which is strict JSON."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

from padspec.errors import Mistake, check_format
from padspec.files import write_pieces
from padspec.jsonfile import read_json
from padspec.oldresults import derive_the_rest, with_present_keys
from padspec.results import FORMAT, MODELS, Results, ShownCase
from padspec.validation import Validator

_validate = Validator(Results, [key for model in MODELS for key in model.__annotations__])


def write_results(results: Results, path: Path) -> None:
    write_pieces(path, _json_lines(results))


def _json_lines(results: Results) -> Iterator[str]:
    """Give one line for each feature, finding and row, so that the file can be searched and compared as text."""
    encode = json.JSONEncoder(allow_nan=False).encode
    for place, (key, value) in enumerate(results.items()):
        yield f'{"," if place else "{"}\n"{key}": '
        if value and isinstance(value, list):
            for index, item in enumerate(value):
                yield f"{',' if index else '['}\n{encode(item)}"
            yield "\n]"
        else:
            yield encode(value)
    yield "\n}\n"


def read_results(path: Path) -> Results:
    """Read and check a results file of any format, and return it in the present one."""
    with read_json(path) as data:
        check_format(data, FORMAT, "results file")
        written_in = data["format"]
        results: Results = _validate(with_present_keys(data) if written_in < FORMAT else data)
        _check_consistent(results)
    if written_in < FORMAT:
        derive_the_rest(results, written_in)
    return results


def _check_consistent(results: Results) -> None:
    run = results["run"]
    if "shard" in run and not (len(run["shard"]) == 2 and 1 <= run["shard"][0] <= run["shard"][1]):
        raise Mistake(f"shard should be [I, N] with I from 1 to N, but is {run['shard']!r:.60}", "run", "shard")
    if results["complete"] and (run.get("shard", [1, 1]) != [1, 1] or "stopped" in run):
        raise Mistake("complete is true, but the run was stopped or is one shard", "complete")
    _check_unique("case", [row["case"] for row in results["results"]], "results")
    _check_unique("feature", [info["id"] for info in results["features"]], "features")
    for index, row in enumerate(results["results"]):
        if ":" not in row["case"]:
            raise Mistake(f"{row['case']!r:.60} is not a case id, such as pad/reflect/basics:one", "results", index)
        if "variants" in row and row["verdict"] != "pass":
            del row["variants"]  # they say how a case passed
    for index, info in enumerate(results["features"]):
        if "example" in info:
            _check_pictures(info["example"], "features", index, "example")
    for index, finding in enumerate(results["findings"]):
        _check_pictures(finding["smallest"], "findings", index, "smallest")
        if "shrunk" in finding:
            _check_pictures(finding["shrunk"], "findings", index, "shrunk")
    for index, fault in enumerate(results["order_faults"]):
        _check_pictures(fault["last"], "order_faults", index, "last")


def _check_unique(what: str, ids: list[str], key: str) -> None:
    first: dict[str, int] = {}
    for index, name in enumerate(ids):
        if first.setdefault(name, index) != index:
            raise Mistake(f"duplicate {what} {name!r}", key, index)


def _check_pictures(shown: ShownCase, *path: str | int) -> None:
    for picture in (*shown["given"].values(), *(shown["expected"] or ()), *shown.get("actual", ())):
        shape, origin, window, count = picture["shape"], picture["origin"], picture["window"], len(picture["cells"])
        if not len(shape) == len(origin) == len(window) <= 64:
            raise Mistake("a picture's shape, origin and window should have the same rank", *path)
        if not all(at >= 0 and 0 <= n <= size - at for size, at, n in zip(shape, origin, window, strict=True)):
            raise Mistake("a picture's window should lie inside its shape", *path)
        if math.prod(window) != count:
            raise Mistake(f"a picture's window is {window}, but it has {count} cells", *path)
        if not all(0 <= index < count for index in picture["marked"]):
            raise Mistake("a picture marks a cell that it does not have", *path)
