"""A first look at a new adapter: the plainest case of each operator and check, and one of each dtype."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from padspec.case import NO_VARIANT, Case, Feature, size
from padspec.dtypes import NAMES
from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurer
from padspec.engine.runner import Runner
from padspec.judge.verdict import Judged
from padspec.operators import Pad
from padspec.report.failure import explain
from padspec.spec.cells import zero

_FAULTS = ("error", "wrong", "crash", "timeout")
_ADVICE = {
    "error": "The adapter itself failed here, so the framework was not measured.",
    "wrong": "No usual mistake explains this answer. Check the translation first, as the case is so plain.",
    "refused": "Nothing of this kind passes. If the message is about the adapter's own code, mend that; "
    "if the framework has no spelling for it, raise Unsupported.",
}


def plainest(features: list[Feature]) -> dict[tuple[str, str], list[Case]]:
    """For each operator and check, the examples that have one right answer, the basic ones first."""
    chosen: dict[tuple[str, str], list[Case]] = {}
    examples = [case for feature in features for item in feature.items if item.is_example for case in item.cases]
    for case in sorted(examples, key=lambda case: (not _is_basic(case), abs(len(case.shape) - 4), size(case))):
        outcomes = (case.written and case.written.outcomes) or case.out_shapes
        if case.dtype == "float32" and list(outcomes) == [NO_VARIANT] and not (case.control or case.layout):
            chosen.setdefault((case.op.name, case.check), []).append(case)
    return {key: _few_of_each_mode(cases) for key, cases in sorted(chosen.items())}


def _is_basic(case: Case) -> bool:
    return "/basics:" in case.id


def _mode(case: Case) -> str:
    return case.dtype if case.id.startswith("smoke:") else str(getattr(case.op, "mode", ""))


def _few_of_each_mode(cases: list[Case]) -> list[Case]:
    modes = dict.fromkeys(map(_mode, cases))
    return [case for mode in modes for case in [case for case in cases if _mode(case) == mode][:4]]


def _each_dtype() -> list[Case]:
    pads = ((0, 0), (0, 0), (0, 1), (2, 1))
    case = Case("", Pad(pads), "forward", "", (1, 2, 2, 3), [(1, 2, 2, 3)], {NO_VARIANT: [(1, 2, 3, 6)]})
    return [replace(case, id=f"smoke:{dtype}", dtype=dtype, op=Pad(pads, value=zero(dtype))) for dtype in NAMES]


def smoke(runner: Runner, features: list[Feature]) -> Iterator[tuple[bool, str]]:
    """Text to print, and whether it tells of a problem."""
    hello = runner.worker.hello
    yield False, f"ok       starts, as {runner.label}"
    if hello["version"] == "unknown":
        yield False, "note     set `version` on the class, so that results and baselines say what was measured"
    for warning in runner.warnings:
        yield True, f"PROBLEM  {warning}"
    groups = plainest(features)
    for index, kind in enumerate(("operators", "checks")):
        if missing := sorted({key[index] for key in groups} - set(hello[kind])):
            yield False, f"absent   {kind}: {', '.join(missing)}"
    passes, measurer = 0, Measurer(runner)
    for (operator, check), cases in (groups | {("pad", "dtypes"): _each_dtype()}).items():
        if operator in hello["operators"] and check in (*hello["checks"], "dtypes"):
            judged = measurer.measure(cases).judged
            passes += sum(one.verdict == "pass" for one in judged)
            yield _account(runner, f"{operator}, {check}", judged)
    if not passes:
        yield True, "PROBLEM  no case passes"


def _account(runner: Runner, topic: str, judged: list[Judged]) -> tuple[bool, str]:
    """A fault in a harder example, of a mode that otherwise works, is left for `padspec run` to report."""
    passed = {_mode(one.case) for one in judged if one.verdict == "pass"}
    faults = [one for one in judged if one.verdict in _FAULTS]
    faults = [one for one in faults if one.verdict == "error" or _is_basic(one.case) or _mode(one.case) not in passed]
    if problems := faults or [one for one in judged if one.verdict == "refused" and not passed]:
        [finding] = Explainer(runner).findings(problems[:1], scripts=False)
        advice = _ADVICE.get(finding["verdict"], "The worker should answer every request.")
        if finding["verdict"] == "wrong" and (finding["fits"] or problems[0].changed_input):
            advice = "The answer is wrong, for the cause named below."
        return True, f"PROBLEM  {topic}: {advice}\n{textwrap.indent(explain(finding), '    ')}"
    if not passed:
        return False, f"absent   {topic}"
    others = dict.fromkeys(_mode(one.case) for one in judged if _mode(one.case) not in passed)
    return False, f"ok       {topic}" + (f" (not {', '.join(others)})" if others else "")
