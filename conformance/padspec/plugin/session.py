"""The hooks of a pytest run that asks for padspec. `padspec run` goes through them too."""

import contextlib
import json
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import pytest

from padspec.engine.plan import Plan
from padspec.engine.run import BackendRun, source_of
from padspec.errors import CannotWrite, NothingSelected, PadspecError
from padspec.folder import RunNote
from padspec.gate.gate import Gate, Review
from padspec.gate.guests import guest_note
from padspec.gate.merge import checked_out_commit, join
from padspec.gate.summary import step_summary
from padspec.host import catalog
from padspec.host.installed import default_entries
from padspec.host.worker import Unavailable, Worker
from padspec.outputs import claim
from padspec.plugin.items import FeatureFile, GatedRun, SpecItem, Unexpected
from padspec.plugin.options import BackendOptions, Options
from padspec.report import terminal
from padspec.report.write import RUN_TABLES, save_runs
from padspec.results import Results, file_name_for
from padspec.spec.load import bundled_specs


class Session:
    """Makes pytest items of the specs, and at the end saves and gates each backend's results.

    Under xdist, each process explains the features that it has measured, and the controller joins those parts.
    """

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.is_node = hasattr(config, "workerinput")
        self.is_alone: bool = config.option.padspec_alone  # it is `padspec run`, and not the user's own pytest
        self.backends: dict[str, GatedRun] = {}
        self.notes: list[str] = []
        self.problems: list[str] = []  # errors that kept a part of the run from being made
        self.reviews: list[tuple[Results, Review]] = []
        self.interrupted = False
        self._workers = contextlib.ExitStack()
        self._run_notes: dict[str, RunNote] = {}  # by source
        self._features: dict[Path, str] = {}
        self._parts: list[dict[str, Results]] = []  # from each of xdist's processes, by label

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        try:
            self._start()
        except (PadspecError, OSError) as error:
            if isinstance(error, NothingSelected | CannotWrite):
                self._withdraw_notes()
            raise pytest.UsageError(str(error)) from None

    def _start(self) -> None:
        self.options = options = Options(self.config)
        self.out = None if self.is_node or self.config.option.collectonly else options.out
        entries = [entry for name in options.backends for entry in catalog.find_all(name)] or default_entries()
        by_source = {source_of(entry, options.project, options.substitutes): entry for entry in entries}
        if self.out:
            claim(self.out, RUN_TABLES)
            for source in by_source:
                self._run_notes[source] = RunNote(self.out, source, options.shard)
        # Otherwise each forked worker would import ml_dtypes again, which is slow.
        preload = ["ml_dtypes"] if options.specs == [bundled_specs()] else []
        sources = [entry.source for entry in by_source.values()]
        started = []
        for entry in by_source.values():
            own = options.of(entry.source, sources)
            started.append((self._workers.enter_context(Worker(entry, own.python, own.timeout, preload)), own))
        plans: dict[bool, Plan] = {}  # for the project's own backends, and for its guests
        for _, own in started:
            plans[own.is_guest] = plans.get(own.is_guest) or Plan(options.specs, own.selection, options.shard)
        for worker, own in started:
            try:
                self._add(BackendRun(worker, plans[own.is_guest], own.tier, options.project, options.substitutes), own)
            except Unavailable as error:
                self.problems.append(f"{error}; it is left out")
        if not self.backends:
            raise PadspecError("\n".join(self.problems))
        self._features = {feature.path.resolve(): feature.id for plan in plans.values() for feature in plan.features}
        is_bundled = all(plan.bundled for plan in plans.values())
        self._root = None if is_bundled else self.config.rootpath  # a user's spec under it has its path as its id

    def _add(self, run: BackendRun, own: BackendOptions) -> None:
        runner, entry = run.runner, run.runner.worker.entry
        if any(other.run.runner.label == runner.label for other in self.backends.values()):
            raise PadspecError(f"two backends are {runner.label}; give {run.source} another `name`")
        if self.out:
            claim(self.out, [f"results/{file_name_for(runner.label, self.options.shard)}"])
        label = runner.backend["name"]
        if entry.version or label in self.backends:
            label += f"=={runner.backend['version']}"
        gate = Gate.open(runner.backend, own.baseline, entry if run.plan.bundled and not run.substitutes else None)
        self.backends[label] = GatedRun(label, run, gate, own.is_guest)
        self.notes += [guest_note(label)] if own.is_guest else []
        self.notes += runner.warnings
        self.notes += [f"{label}: this run has no case of {text}" for text in run.plan.left_out(run.tier)]

    def _withdraw_notes(self) -> None:
        """Take back the notes of the runs that were not made, so that earlier results stay current."""
        while self._run_notes:
            self._run_notes.popitem()[1].withdraw()

    def pytest_report_header(self) -> list[str]:
        names = ", ".join(f"{backend.run.runner.label} ({backend.run.tier})" for backend in self.backends.values())
        alone = "" if self.options.own_tests else "; only specs are run (--padspec adds your own tests)"
        return [f"padspec: {names}{alone}"]

    def _file(self, parent: pytest.Collector, path: Path, **nodeid: Any) -> FeatureFile:
        feature, backends = self._features[path.resolve()], list(self.backends.values())
        return FeatureFile.from_parent(parent, path=path, feature=feature, backends=backends, **nodeid)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        """Add the specs that pytest's own search will not find."""
        is_session = isinstance(collector, pytest.Session)
        if is_session and not self.options.own_tests:
            vars(collector)["collect"] = list  # there is no folder to search
        report = yield
        if is_session and not self.options.pytest_finds_specs:
            for path, feature in self._features.items():
                own = path.relative_to(self._root) if self._root and path.is_relative_to(self._root) else feature
                report.result.append(self._file(collector, path, nodeid=str(own)))
        return report

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> FeatureFile | None:
        is_spec = self.options.pytest_finds_specs and file_path.resolve() in self._features
        return self._file(parent, file_path) if is_spec else None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._choose([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._choose(ids)
        self._workers.close()  # xdist's controller needed them only for their versions

    def _choose(self, ids: Sequence[str]) -> None:
        for label, backend in self.backends.items():
            names = {f"{name}[{label}]" for steps in backend.run.steps.values() for name in steps}
            backend.chosen = {nodeid for nodeid in ids if nodeid.rpartition("::")[2] in names}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if isinstance(item, SpecItem) and call.when == "call":
            problem = ""  # an error of the run, as opposed to a verdict
            if call.excinfo and call.excinfo.errisinstance(PadspecError):
                problem = item.backend.run.measurer.stopped = str(call.excinfo.value)
            elif call.excinfo and report.failed and not call.excinfo.errisinstance(Unexpected):
                problem = f"padspec itself failed in {report.nodeid}: {report.longreprtext}"
            report.padspec = json.dumps([item.backend.label, item.findings, problem])  # text, so that xdist can send it
            if item.known and report.passed:
                report.outcome, report.wasxfail = "skipped", f"known: {item.known}"
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, "padspec"):
            label, findings, problem = json.loads(report.padspec)
            self.backends[label].unexpected += findings
            if problem:
                self.problems.append(problem)
            else:
                self.backends[label].reported += 1
        elif report.failed and self.is_alone:
            self.problems.append(f"padspec itself failed in {report.nodeid}: {report.longreprtext}")

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt  # xdist stops at -x with a subclass
        self._workers.close()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._parts.append(json.loads(getattr(node, "workeroutput", {}).get("padspec", "{}")))
        if "padspec" not in getattr(node, "workeroutput", {}):
            self.problems.append("one of xdist's processes ended without its results")
            for backend in self.backends.values():
                backend.run.measurer.stopped = self.problems[-1]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # An empty shard still has results, which `merge` needs. A backend whose items -k all left out has none.
        backends = [b for b in self.backends.values() if b.chosen or not b.run.steps]
        if session.exitstatus == pytest.ExitCode.USAGE_ERROR or self.config.option.collectonly:
            backends = []
        shrinks = bool(self.options.out)  # for the report
        if self.is_node:
            parts = {backend.label: backend.run.results(shrinks) for backend in backends}
            vars(self.config)["workeroutput"]["padspec"] = json.dumps(parts)
            return
        runs = [self._results(backend, shrinks) for backend in backends]
        for backend, run in zip(backends, runs, strict=True) if self.is_alone else ():
            backend.unexpected = backend.run.by_cause(backend.unexpected, run)
        self._workers.close()
        try:
            self.reviews = [(run, b.gate.review(run, self.out)) for b, run in zip(backends, runs, strict=True)]
            if self.out and runs:
                save_runs(runs, self.out)
                for run in runs:
                    self._run_notes.pop(run["run"]["source"]).finish(run)
            if not self.problems and not self.interrupted:
                self._withdraw_notes()
            step_summary(self.reviews)
        except (PadspecError, OSError) as error:
            self.problems.append(str(error))
        if self.problems:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED) and backends:
            passed = all(review.passed for _, review in self.reviews)
            session.exitstatus = pytest.ExitCode.OK if passed else pytest.ExitCode.TESTS_FAILED

    def _results(self, backend: GatedRun, shrinks: bool) -> Results:
        parts = [part[backend.label] for part in self._parts if backend.label in part]
        results = join([backend.run.results(shrinks), *parts])
        run = results["run"]
        has_all = len(backend.chosen) == sum(map(len, backend.run.steps.values()))
        if narrowed := self.options.narrowed or ("" if has_all else "deselected by pytest"):
            run["asked"], run["whole"] = run["asked"] | {"narrowed": narrowed}, False
        if self.options.shard and (commit := checked_out_commit(self.options.project)):
            run["commit"] = commit
        if backend.reported < len(backend.chosen):
            run.setdefault("stopped", f"it ended after {backend.reported} of {len(backend.chosen)} examples and sweeps")
        results["complete"] &= "stopped" not in run
        return results

    def summary(self) -> str:
        unexpected = [backend.unexpected for backend in self.backends.values()] if self.is_alone else []
        saved_in = None if self.problems else self.out
        return terminal.summary(self.reviews, unexpected, [*self.notes, *self.problems], saved_in)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if text := self.summary():
            terminalreporter.write_sep("=", "padspec")
            terminalreporter.write_line(text)

    def pytest_unconfigure(self) -> None:
        self._workers.close()
