"""The hooks of a pytest run that asks for padspec. `padspec run` goes through them too."""

import contextlib
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from padspec.dtypes import numpy_dtype
from padspec.errors import PadspecError
from padspec.gate.gate import Gate, Review
from padspec.gate.summary import step_summary
from padspec.host import catalog
from padspec.host.installed import default_entries
from padspec.host.worker import Unavailable, Worker
from padspec.report import terminal
from padspec.report.words import plain
from padspec.report.write import write_run
from padspec.results import Results, file_name, label, write_results
from padspec.run.column import Column
from padspec.run.items import SpecFile, SpecItem, chain_items
from padspec.run.options import read_options
from padspec.run.plan import Plan, Step
from padspec.run.runner import Runner
from padspec.spec.load import bundled_specs, expand

FRONT = "padspec-front"  # the name of the plugin that `padspec run` adds


@contextlib.contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except PadspecError as error:
        raise pytest.UsageError(str(error)) from None


class Session:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.front = config.pluginmanager.get_plugin(FRONT)
        self.specs_only = bool(self.front or getattr(config, "workerinput", {}).get(FRONT))
        self.columns: dict[str, Column] = {}
        self.notes: list[str] = []
        self.left_out: list[str] = []  # backends that this machine cannot run
        self.problem = ""  # what kept the run from being saved
        self.reviews: list[tuple[Results, Review]] = []
        self._workers = contextlib.ExitStack()
        self._work: dict[Path, list[tuple[Column, Step]]] = {}

    # Starting

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        with _as_usage_error():
            self.options = options = read_options(self.config, self.specs_only)
            self.out = options.out or getattr(self.front, "default_out", None)
            entries = {name: catalog.find(name) for name in options.backends} or {e.name: e for e in default_entries()}
            # The whole suite needs these. They are slow to import, so the host and the workers do it at the same time.
            whole = options.specs == [bundled_specs()] and not options.selection.select
            preload = ["ml_dtypes", "padspec.worker.describe"] * whole
            workers = {
                name: self._workers.enter_context(Worker(entry, options.python, options.timeout, preload))
                for name, entry in entries.items()
            }
            if whole:
                numpy_dtype("bfloat16")
            plan = Plan(options.specs, options.selection, options.shard)
            for name, worker in workers.items():
                try:
                    self._add_column(name, Runner(worker), plan)
                except Unavailable as error:
                    self.left_out.append(f"{error}; it is left out")
            if not self.columns:
                raise PadspecError("\n".join(self.left_out))
            for column in self.columns.values():
                for step in column.steps:
                    self._work.setdefault(step.feature.path.resolve(), []).append((column, step))
            if self.out and any(path.is_file() for path in (self.out, *self.out.parents)):
                raise PadspecError(f"cannot write to {self.out}: that is a file, or inside one")

    def _add_column(self, asked: str, runner: Runner, plan: Plan) -> None:
        entry, backend = runner.worker.entry, runner.backend
        if any(_same_label(other.runner, runner) for other in self.columns.values()):
            raise PadspecError(f"two backends are {backend['name']} {backend['version']}; give {asked} another `name`")
        name = backend["name"]
        name = f"{name}=={backend['version']}" if entry.version or name in self.columns else name
        gate = Gate.open(backend, self.options.baseline, entry.baseline if plan.bundled else None)
        self.columns[name] = Column(name, runner, gate, plan, self.options.tier or entry.tier)
        self.notes += [str(warning) for warning in runner.worker.hello.get("warnings") or ()]

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[FRONT] = self.specs_only

    def pytest_report_header(self) -> list[str]:
        names = [f"{c.runner.backend['name']} {c.runner.backend['version']} ({c.tier})" for c in self.columns.values()]
        alone = "; only specs are run (--padspec adds your own tests)" * (not self.options.own_tests)
        return [f"padspec: {', '.join(names)}{alone}"]

    # Collecting

    def _file(self, parent: pytest.Collector, path: Path) -> SpecFile:
        work = self._work[path]
        root = self.config.rootpath
        own = path.is_relative_to(root) and not work[0][0].plan.bundled
        nodeid = path.relative_to(root).as_posix() if own else work[0][1].feature.id
        return SpecFile.from_parent(parent, path=path, nodeid=nodeid, work=work)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        """Adds the specs that pytest's own search will not come across."""
        is_session = isinstance(collector, pytest.Session)
        if is_session and not self.options.own_tests:
            vars(collector)["collect"] = list  # there is no folder to search
        report = yield
        if is_session and not (self.options.own_tests and self.options.specs_named):
            report.result += [self._file(collector, path) for path in self._work]
        return report

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> SpecFile | None:
        work = self.options.specs_named and self._work.get(file_path.resolve())
        return SpecFile.from_parent(parent, path=file_path, work=work) if work else None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._count([item.nodeid for item in session.items if isinstance(item, SpecItem)])
        if not hasattr(self.config, "workerinput"):  # under xdist, another process may get the next item
            chain_items(session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._count(ids)
        self._workers.close()  # here they only gave their versions

    def _count(self, ids: Sequence[str]) -> None:
        for column in self.columns.values():
            names = {f"{step.name}[{column.label}]" for step in column.steps}
            column.selected = sum(nodeid.partition("::")[2] in names for nodeid in ids)

    # Running

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if isinstance(item, SpecItem) and call.when == "call":
            report.padspec, item.record = item.record, None
            if item.known and report.passed:
                report.outcome, report.wasxfail = "skipped", f"known: {item.known}"
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (record := getattr(report, "padspec", None)) and not hasattr(self.config, "workerinput"):
            self.columns[record["column"]].records[record["feature"], record["name"]] = record

    # Ending

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._workers.close()
        if hasattr(self.config, "workerinput") or self.config.option.collectonly:
            return
        # A shard may be empty and still belongs to the whole; a backend that -k left nothing of does not.
        columns = [c for c in self.columns.values() if c.selected or not c.steps]
        try:
            expand(step.feature for column in columns for step in column.steps)
            runs = [column.results() for column in columns]
            self.reviews = [(run, c.gate.review(run, saved_in=self.out)) for c, run in zip(columns, runs, strict=True)]
            if self.out and runs:
                for run in runs:
                    write_results(run, self.out / "results" / file_name(run))
                write_run(runs, self.out)
            step_summary(self.reviews)
        except PadspecError as error:
            self.problem = str(error)
        if self.problem or self.left_out:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED) and columns:
            passed = all(review.passed for _, review in self.reviews)
            session.exitstatus = pytest.ExitCode.OK if passed else pytest.ExitCode.TESTS_FAILED

    def summary(self) -> str:
        parts = []
        for results, review in self.reviews:
            column = next(c for c in self.columns.values() if c.runner.backend == results["backend"])
            unexpected = {case for record in column.records.values() for case in record["unexpected"]}
            if unexpected and not review.passed and self.front:
                parts.append(terminal.findings(results, unexpected))
        if self.reviews:
            parts.append(terminal.table([results for results, _ in self.reviews]))
        lines = [f"{label(results)}: " + "\n".join(review.lines) for results, review in self.reviews]
        lines += [*self.notes, *self.left_out, self.problem]
        if self.out and self.reviews and not self.problem:
            lines.append(f"The whole table: {self.out / 'index.html'} and {self.out / 'COMPATIBILITY.md'}")
        parts.append(plain("\n".join(filter(None, lines))))
        return "\n\n".join(part.strip("\n") for part in parts if part)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if text := self.summary():
            terminalreporter.write_sep("=", "padspec")
            terminalreporter.write_line(text)

    def pytest_unconfigure(self) -> None:
        self._workers.close()


def _same_label(a: Runner, b: Runner) -> bool:
    return all(a.backend.get(key) == b.backend.get(key) for key in ("name", "version"))
