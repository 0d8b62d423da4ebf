"""Repairs a model: replaces each node that fails by a substitute that passes, and audits the result."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnx_ir as ir

from padspec.audit.check import Checker
from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.model import name_of, number_of, read_proto
from padspec.audit.outcomes import PASS, Audit, Site
from padspec.audit.own_nodes import OwnNodes
from padspec.audit.repair import protos, saving
from padspec.audit.repair.search import can_be_mended, candidates
from padspec.audit.repair.substitute import Substitute
from padspec.audit.rounding import difference
from padspec.audit.run import check_sites, check_whole
from padspec.audit.survey import Survey, survey
from padspec.audit.translate.translation import translate
from padspec.audit.whole import NO_ONNX, WholeCheck
from padspec.dtypes import Array
from padspec.engine.runner import Runner

_MOST_ROUNDS = 4  # A substitute changes what a runtime may merge, so its neighbours wait for the next round.


@dataclass(frozen=True)
class Repair:
    """What `--fix` did, and the audit of the model that it wrote."""

    replaced: list[tuple[str, Substitute]]  # each with the name of the node that it stands for
    audit: Audit
    doubt: str  # why the whole repaired model is not known to be right, if it is not

    @property
    def unrepaired(self) -> list[str]:
        return [name for site in self.audit.sites if not site.passes for name in site.names]

    @property
    def passes(self) -> bool:
        return self.audit.passes and not self.doubt


def repair(original: Survey, inputs: Sequence[Path], runners: Mapping[str, Runner], fixed: Path) -> Repair:
    """Write the repaired model to `fixed`, whether or not every site could be repaired."""
    model = read_proto(original.path, {})
    saving.copy_external_data(model, original.path, fixed)
    with saving.draft(fixed) as draft:

        def checked() -> tuple[Survey, list[Site]]:
            saving.save(model, draft)
            surveyed = survey(draft, inputs, original.shapes)
            return surveyed, check_sites(surveyed, runners, rewrites=False)

        copies = protos.separate_calls(model)
        surveyed, sites = checked() if copies else (original, check_sites(original, runners, rewrites=False))
        replaced = []
        for _ in range(_MOST_ROUNDS):
            if not (chosen := _choose(surveyed, sites, runners)):
                break
            protos.replace_nodes(model, {number_of(node): substitute for node, substitute in chosen.items()})
            replaced += [(name_of(node), substitute) for node, substitute in chosen.items()]
            surveyed, sites = checked()
        if copies:
            protos.join_calls(model, copies)
            surveyed, sites = checked()
    saving.save(model, fixed)
    surveyed = replace(surveyed, path=fixed)
    found = Audit(surveyed, sites, check_whole(surveyed, runners))
    return Repair(replaced, found, _doubt(original, found))


def _choose(surveyed: Survey, sites: list[Site], runners: Mapping[str, Runner]) -> dict[ir.Node, Substitute]:
    """Return the plainest substitute that passes on every backend, for each failing node that has one."""
    outcomes = {node: site.outcomes.values() for site in sites for node in site.nodes}
    chosen: dict[ir.Node, Substitute] = {}
    for padding in surveyed.nodes:
        is_failing = any(can_be_mended(outcome, padding) for outcome in outcomes[padding.node])
        if is_failing and chosen.keys().isdisjoint(padding.merged.path):
            own = OwnNodes(surveyed, padding)
            for substitute in candidates(surveyed, padding):
                if all(_passes(own.replaced_by(substitute), runner) for runner in runners.values()):
                    chosen[padding.node] = substitute
                    break
    return chosen


def _passes(own: OwnNodes, runner: Runner) -> bool:
    """Check a substitute on one backend. One that loads no ONNX gets the translated cases of its nodes that pad."""
    if runner.worker.hello.get("loads_onnx"):
        return own.outcome(runner.worker) == PASS
    if not (cut_out := own.alone):
        return False
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "substitute.onnx")
        path.write_bytes(own.written(cut_out))
        feeds = {question.visit: question.feeds for question in cut_out.questions}
        files = [Path(folder, f"{k}.npz") for k in range(len(feeds))]
        for file, arrays in zip(files, feeds.values(), strict=True):
            np.savez(file, allow_pickle=False, **{name: _storable(x) for name, x in arrays.items()})
        surveyed, checker = survey(path, files), Checker(runner)
        return all(one.visits and checker.outcome(translate(surveyed, one)) == PASS for one in surveyed.nodes)


def _storable(x: Array) -> Array:
    return x.astype(str) if x.dtype == object else x


def _doubt(original: Survey, found: Audit) -> str:
    """Say why the repaired model is not known to give the original's answer on the inputs. Return "" if it is."""
    answers = WholeCheck(original).answers
    for feed, expected, incomparable, _ in answers:
        if incomparable:
            return f"its answer cannot be compared: {incomparable}"
        try:
            outputs = Evaluator(found.survey.ordinary).run(found.survey.model.graph, feed.arrays)
        except FAILURES as error:
            return f"it fails on {feed.source}: {error}"
        if problem := difference(original.model.graph, original.ordinary, feed.arrays, expected, outputs):
            return f"it differs from the original on {feed.source}: {problem}"
    for backend, whole in found.whole.items():
        if not whole.agrees and whole != NO_ONNX:
            return f"{backend} was not seen to give its answer"
    return "" if answers else "there is no input to run it on"
