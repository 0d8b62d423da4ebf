"""The results file: one run of one backend, as strict JSON. The gate and the reports read nothing else."""

import json
import math
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final, Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from padspec.errors import Mistake, check_format
from padspec.files import write_pieces
from padspec.jsonfile import read_json
from padspec.validation import Validator

FORMAT: Final = 2

Verdict = Literal["pass", "wrong", "refused", "absent", "crash", "timeout", "error"]
VERDICTS: tuple[Verdict, ...] = ("pass", "wrong", "refused", "absent", "crash", "timeout", "error")
WORST_FIRST: tuple[Verdict, ...] = ("wrong", "crash", "timeout", "error", "refused", "absent", "pass")
FAULTS: tuple[Verdict, ...] = ("wrong", "crash", "timeout")
UNKNOWN = "unknown"  # the variant of every shape check: a known dimension inferred as unknown
DIFFERS = "differs between runs"


class Row(TypedDict):
    """One case. A row that is neither `pass` nor `absent` also says what was asked."""

    case: str
    verdict: Verdict
    facts: NotRequired[str]  # not in format 1
    symptom: NotRequired[str]  # that of its finding, where its message does not tell; not in format 1
    ways: NotRequired[list[str]]  # how a wrong answer, a refusal or a crash came out, the most telling first
    way_if_it_varies: NotRequired[str]  # the one way that this failure has in a run that sees its answer vary
    variants: NotRequired[list[str]]  # on a pass that tells variants apart: those that the answer fits
    not_measured: NotRequired[bool]  # it is absent for a limit of the adapter, and not of the framework
    rewritten: NotRequired[bool]  # whether an ONNX optimiser changed the graph, if one was given it
    substituted: NotRequired[bool]  # the answer came through a substitute
    message: NotRequired[str]
    operator: NotRequired[str]
    op: NotRequired[dict[str, Any]]
    check: NotRequired[str]
    dtype: NotRequired[str]
    shape: NotRequired[list[int | None]]


class Picture(TypedDict):
    """An array, ready to show. Of a large one, only the `window` that starts at index `origin`."""

    dtype: str
    shape: list[int]
    origin: list[int]
    window: list[int]
    cells: list[str]  # the window, row-major
    marked: list[int]  # the indexes into `cells` at which expected and actual differ


class ShownCase(TypedDict):
    """One case in full. A shape is shown as a rank-1 picture whose unknown dimensions are `?`."""

    case: str
    operator: str
    op: dict[str, Any]
    check: str
    dtype: str
    shape: list[int | None]
    given: dict[str, Picture]  # by label: input, upstream, ...
    expected: list[Picture] | None  # None: a refusal
    actual: NotRequired[list[Picture]]
    message: NotRequired[str]
    call: NotRequired[str]  # the framework's own spelling
    repro: NotRequired[str]  # a script
    substitute: NotRequired[str]  # the framework's own calls that have been seen to give the expected answer


class Finding(TypedDict):
    """The cases of one feature that went the same way, other than a plain pass, and the smallest of them."""

    feature: str
    verdict: Verdict
    symptom: str  # what they have in common, in words; for a pass, the variants that they fit
    count: int
    cells: int  # the size of the smallest, to compare findings by
    fits: list[str]  # the usual mistakes that explain every one of them
    diagnosis: NotRequired[str]  # of those, the one that explains the most of the run
    not_measured: NotRequired[bool]  # as in its rows
    smallest: ShownCase


class OrderFault(TypedDict):
    """Earlier calls spoil a worker, so that a case fails there in a way that it does not in a fresh one."""

    effect: str  # what the spoilt cases did: a verdict and, for a refusal, its message without the numbers
    verdict: Verdict
    count: int  # the cases that were seen to do so. Their rows have the verdict of a fresh worker
    sequence: list[str]  # the fewest cases found that show it when run in this order; the last is the spoilt one
    repeats: bool  # whether the sequence showed it again in a fresh worker
    last: ShownCase  # what the spoilt case did, with a script for the whole sequence


class FeatureInfo(TypedDict):
    """One spec file, as a report needs to know it."""

    id: str
    says: str
    sources: list[str]
    variants: dict[str, str]
    digest: str
    size: int  # its cases in the full tier, run or not
    example: NotRequired[ShownCase]  # where the backend has answered one rightly, that one, with its call and answer
    limit: NotRequired[str]  # format 1 alone, whose rows have no facts to work it out from


class BackendInfo(TypedDict):
    """What was measured."""

    name: str
    version: str
    says: NotRequired[str]
    recipes: NotRequired[list[str]]  # operators that are composed from others, for want of a call of their own


class Asked(TypedDict):
    """How a run's cases were chosen. The shards of one run agree on it."""

    select: list[str]
    exclude: list[str]
    narrowed: str  # what else left cases out: spec files, or pytest's -k, --lf or node ids


class RunInfo(TypedDict):
    """When and how it was measured."""

    date: str
    platform: str
    padspec: str
    tier: str
    whole: bool  # false when cases of the tier were left out on purpose: a scope, a selection, -k or --lf
    source: NotRequired[str]  # what names the backend to -b, with a path relative to the project. Not in format 1
    asked: NotRequired[Asked]  # not in format 1
    scope: NotRequired[list[str]]  # the queries, of which a case had to match one
    shard: NotRequired[list[int]]  # I and N
    commit: NotRequired[str]  # of a shard that ran in a git checkout
    stopped: NotRequired[str]  # why cases that were selected have no row


class SuiteInfo(TypedDict):
    """The specs that it was measured against."""

    revision: str
    bundled: bool
    features: list[str]  # every feature of the suite, run or not


@with_config(ConfigDict(extra="forbid", strict=True))
class Results(TypedDict):
    """The whole file."""

    format: Literal[2]
    complete: bool  # every selected case has a row; never true of one shard
    backend: BackendInfo
    run: RunInfo
    suite: SuiteInfo
    features: list[FeatureInfo]  # those with a row, by id
    findings: list[Finding]  # by feature
    order_faults: list[OrderFault]
    results: list[Row]  # by feature, then in the order of the spec


_MODELS = (Row, Picture, ShownCase, Finding, OrderFault, FeatureInfo, BackendInfo, Asked, RunInfo, SuiteInfo, Results)
_validate = Validator(Results, [key for model in _MODELS for key in model.__annotations__])


def label(results: Results) -> str:
    return f"{results['backend']['name']} {results['backend']['version']}"


def asked_text(asked: Asked) -> str:
    """The options that chose a run's cases, as they would be typed."""
    options = {"--select": asked["select"], "--exclude": asked["exclude"]}
    words = [word for option, texts in options.items() for text in texts for word in (option, text)]
    return f"{shlex.join(words)} {asked['narrowed']}".strip()


def is_selection(run: RunInfo) -> bool:
    """Whether cases were left out by more than the tier, the scope and the shard."""
    return bool(asked_text(run["asked"])) if "asked" in run else not run["whole"]


def why_incomplete(results: Results, shard_will_do: bool = False) -> str | None:
    """What keeps these results from standing for all that was selected."""
    run = results["run"]
    if "stopped" in run:
        return run["stopped"] or "it was stopped"
    if run.get("shard", [1, 1]) != [1, 1]:
        return None if shard_will_do else "it is only shard {} of {}".format(*run["shard"])
    return None if results["complete"] else "its results file says so"


def file_name(results: Results) -> str:
    return file_name_for(label(results), results["run"].get("shard"))


def file_name_for(backend_label: str, shard: Sequence[int] | None) -> str:
    suffix = "-shard-{}-of-{}".format(*shard) if shard else ""
    return re.sub(r"[^\w.+]+", "-", backend_label).strip("-.")[-200:] + suffix + ".json"


def write_results(results: Results, path: Path) -> None:
    write_pieces(path, _json_lines(results))


def _json_lines(results: Results) -> Iterator[str]:
    """One line for each feature, finding and row, so that the file can be searched and compared as text."""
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
    with read_json(path) as data:
        check_format(data, FORMAT, "results file")
        if data["format"] == 1:
            data = {"order_faults": []} | data | {"format": FORMAT}
        results: Results = _validate(data)
        _check_consistent(results)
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
