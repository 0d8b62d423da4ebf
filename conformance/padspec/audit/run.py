"""Audits a model: every site on every backend, and then the whole model."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from padspec.audit.check import Checker
from padspec.audit.outcomes import PASS, UNCHECKED, Audit, Outcome, Site, WholeModel
from padspec.audit.own_nodes import OwnNodes
from padspec.audit.repair.search import can_be_mended, with_substitute
from padspec.audit.survey import PaddingNode, Survey
from padspec.audit.translate.translation import Translation, translate
from padspec.audit.whole import WholeCheck
from padspec.engine.runner import Runner
from padspec.host.catalog import Entry
from padspec.host.worker import Worker


@contextmanager
def started(entries: Sequence[Entry], python: Path | None, timeout: float | None) -> Iterator[dict[str, Runner]]:
    """Start the backends, and yield each under the name that the audit calls it by."""
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(entry, python, timeout)) for entry in entries]
        runners: dict[str, Runner] = {}
        for runner in map(Runner, workers):
            name, entry = runner.backend["name"], runner.worker.entry
            runners[entry.source_from(Path.cwd()) if name in runners or entry.version else name] = runner
        yield runners


def audit(survey: Survey, runners: Mapping[str, Runner]) -> Audit:
    return Audit(survey, check_sites(survey, runners, rewrites=True), check_whole(survey, runners))


def check_sites(survey: Survey, runners: Mapping[str, Runner], rewrites: bool) -> list[Site]:
    """Return the sites, the worst first. With `rewrites`, a node that fails on an ONNX backend gets a substitute."""
    checkers = {name: Checker(runner) for name, runner in runners.items()}
    checked = []
    for padding in survey.nodes:
        own, translation = OwnNodes(survey, padding), translate(survey, padding)
        outcomes = {name: _outcome(checker, padding, own, translation) for name, checker in checkers.items()}
        for name, runner in runners.items():
            if rewrites and checkers[name].loads_onnx and can_be_mended(outcomes[name], padding):
                outcomes[name] = with_substitute(outcomes[name], survey, padding, own, runner.worker)
        checked.append((padding, translation, outcomes))
    sites: dict[object, Site] = {}
    for padding, translation, outcomes in checked:
        for name, checker in checkers.items():
            if outcomes[name] == PASS and (translation.must_pass_too or not checker.loads_onnx):
                outcomes[name] = checker.latest(translation)
        alike = [(one.verdict, one.verdict == UNCHECKED and one.reason, one.substitute) for one in outcomes.values()]
        key = padding.node.op_type, translation.name, translation.untranslated, *alike
        site = sites.setdefault(key, Site([], translation.examples, translation.untranslated, outcomes))
        site.nodes.append(padding.node)
    return sorted(sites.values(), key=lambda site: (site.rank, -len(site.nodes)))


def check_whole(survey: Survey, runners: Mapping[str, Runner]) -> dict[str, WholeModel]:
    whole = WholeCheck(survey)
    return {name: whole.outcome(runner.worker) for name, runner in runners.items()}


def _outcome(checker: Checker, padding: PaddingNode, own: OwnNodes, translation: Translation) -> Outcome:
    """Check one node on one backend: as it is if the backend loads ONNX, and otherwise through its small cases."""
    if not padding.visits:
        return Outcome(UNCHECKED, padding.gap)
    if not checker.loads_onnx:
        outcome = checker.outcome(translation)
    else:
        outcome = own.outcome(checker.runner.worker)
        if outcome == PASS and translation.must_pass_too:
            outcome = checker.outcome(translation)
        elif outcome.verdict not in ("pass", "error", UNCHECKED) and outcome.reason != padding.gap:
            outcome = _explained(outcome, checker.outcome(translation))
    return Outcome(UNCHECKED, padding.gap) if outcome == PASS and padding.gap else outcome


def _explained(failure: Outcome, small: Outcome) -> Outcome:
    """Add the small case and its likely mistake to a failure, if that case fails in the same way."""
    if small.verdict != failure.verdict:
        return failure
    return replace(small, reason=small.reason if small.is_diagnosed else failure.reason, met=failure.met)
