"""The results of one run of one backend. The gate and the reports read nothing else; `resultsfile.py` stores them."""

import re
import shlex
from collections.abc import Sequence
from typing import Any, Final, Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

FORMAT: Final = 3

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
    facts: str  # empty if they are not known
    symptom: NotRequired[str]  # that of its finding, unless it passes
    # How a wrong answer, a refusal or a crash came out. A baseline records the earliest that one bug's cases share.
    ways: NotRequired[list[str]]
    # The way that this failure has in a run that sees it vary. A baseline that records it admits the row too.
    way_if_it_varies: NotRequired[str]
    other_verdicts: NotRequired[list[Verdict]]  # those that the case also had, by luck. None is worse than `verdict`
    variants: NotRequired[list[str]]  # on a pass that tells variants apart: those that the answer fits
    not_measured: NotRequired[bool]  # it is absent for a limit of the adapter, and not of the framework
    required: NotRequired[bool]  # its spec says that a backend must offer it
    rewritten: NotRequired[bool]  # whether an ONNX optimiser changed the graph, if one was given it
    substituted: NotRequired[bool]  # the answer came through a substitute
    message: NotRequired[str]  # an `absent` has one only where its symptom does not give the whole of it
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
    is_shrunk: NotRequired[bool]  # it is not the case of that id, but a simpler one that fails in the same way
    message: NotRequired[str]
    call: NotRequired[str]  # the framework's own spelling, on one line or several
    repro: NotRequired[str]  # a script
    substitute: NotRequired[str]  # the framework's own calls that have been seen to give the expected answer
    substitute_calls: NotRequired[list[str]]  # the functions or ONNX nodes of the substitute, in order
    substitute_shapes: NotRequired[list[list[int]]]  # the other shapes of the input at which the substitute was right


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
    passed_on: NotRequired[bool]  # padspec wrote the call or the graph, so a field that is ignored was passed on
    smallest: ShownCase
    # The simplest case found that fails as `smallest` does. The suite lacks it, so it has the id of `smallest`.
    shrunk: NotRequired[ShownCase]
    cases: NotRequired[list[str]]  # the ids of all of them, if they are wrong, crash or time out
    shared: NotRequired[str]  # what all of them have, and cases that pass lack: "a batch over 1"


class OrderFault(TypedDict):
    """Earlier calls spoil a worker, so that a case fails there in a way that it does not in a fresh one."""

    effect: str  # what the spoilt cases did: a verdict, with a wrong answer's damage or a refusal's message
    verdict: Verdict
    count: int  # the cases that were seen to do so. Their rows have the verdict of a fresh worker
    spoilt: list[str]  # the ids of those cases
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
    limit: NotRequired[str]  # which cases pass, in words, where the rows have no facts to work that out from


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
    source: str  # what names the backend to -b, with a path relative to the project; empty if that is not known
    asked: Asked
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

    format: Literal[3]
    complete: bool  # every selected case has a row; never true of one shard
    backend: BackendInfo
    run: RunInfo
    suite: SuiteInfo
    features: list[FeatureInfo]  # those with a row, by id
    findings: list[Finding]  # by feature
    order_faults: list[OrderFault]
    results: list[Row]  # by feature, then in the order of the spec


MODELS = (Row, Picture, ShownCase, Finding, OrderFault, FeatureInfo, BackendInfo, Asked, RunInfo, SuiteInfo, Results)


def label(results: Results) -> str:
    return f"{results['backend']['name']} {results['backend']['version']}"


def simplest(finding: Finding) -> ShownCase:
    """Return the case that best shows a finding: the shrunk one, or else the smallest that the suite has."""
    return finding.get("shrunk", finding["smallest"])


def asked_text(asked: Asked) -> str:
    """Return the options that chose a run's cases, as they would be typed."""
    options = {"--select": asked["select"], "--exclude": asked["exclude"]}
    words = [word for option, texts in options.items() for text in texts for word in (option, text)]
    return f"{shlex.join(words)} {asked['narrowed']}".strip()


def is_selection(run: RunInfo) -> bool:
    """Tell whether cases were left out by more than the tier, the scope and the shard."""
    return bool(asked_text(run["asked"]))


def why_incomplete(results: Results, shard_will_do: bool = False) -> str | None:
    """Say why these results do not stand for every selected case, or return None if they do."""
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
