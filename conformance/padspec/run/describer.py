"""Adds to an exhibit how the backend spells its call, and a script that repeats it."""

from collections.abc import Callable, Hashable
from typing import Any

from padspec.dtypes import to_json
from padspec.host.worker import Worker
from padspec.judge.pictures import nearest_outcome
from padspec.judge.trial import Trial
from padspec.judge.verdict import CHANGED, Judged
from padspec.results import BackendInfo, Exhibit
from padspec.run.repro import script
from padspec.worker.wire import Frame


class Describer:
    def __init__(self, worker: Worker, backend: BackendInfo) -> None:
        self.worker = worker
        self.backend = backend
        # A description would interrupt a worker that is ahead, so those that only the results file needs are put off.
        # A later one under the same key replaces the earlier.
        self.put_off: dict[Hashable, Callable[[], None]] = {}

    def catch_up(self) -> None:
        while self.put_off:
            self.put_off.popitem()[1]()

    def describe(self, trial: Trial, with_script: bool = False, watch: bool = False) -> dict[str, Any]:
        """The backend's own spelling of a trial: `call`, and `program` or `script`; or nothing."""
        if not self.worker.hello.get("describes") or trial.case.op.name not in self.worker.hello["operators"]:
            return {}
        request = trial.request
        header: dict[str, Any] = request.header | {
            "describe": True,
            "call_only": not with_script,
            "watch": watch,
            "expected": None,
        }
        if self.worker.entry.command and (outcome := nearest_outcome(trial, None)) and header["cells"] <= 4096:
            header["expected"] = [
                to_json((y.astype("float32") if y.dtype.kind == "V" else y).tolist()) for y in outcome
            ]
        [answer] = self.worker.ask([Frame(header, request.tensors)])
        return answer.header if answer.header["status"] == "ok" else {}

    def add_call(self, shown: Exhibit, trial: Trial) -> None:
        _add_call(shown, self.describe(trial))

    def add_call_and_script(self, shown: Exhibit, trial: Trial, one: Judged) -> None:
        described = self.describe(trial, True, watch=one.message.endswith(CHANGED))
        _add_call(shown, described)
        if described.get("script"):
            shown["repro"] = str(described["script"])
        elif described.get("program"):
            steps = [(trial, described["program"])]
            if trial.case.after:
                earlier = Trial(trial.case.after)
                steps.insert(0, (earlier, self.describe(earlier, True).get("program", "")))
            title = f"{self.backend['name']} {self.backend['version']}, padspec case {trial.case.id}"
            shown["repro"] = script(f"{title}\n{one.note}", self.worker.entry.env, steps, one.actual)


def _add_call(shown: Exhibit, described: dict[str, Any]) -> None:
    if described.get("call"):
        shown["call"] = str(described["call"])[:2000]
