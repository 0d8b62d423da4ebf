"""Asks a backend how it spells a case, and makes the script that repeats it."""

import ast
from collections.abc import Container, Sequence
from typing import Any

from padspec.case import Case
from padspec.dtypes import cells_to_json
from padspec.errors import PadspecError
from padspec.host.offers import lacking
from padspec.host.worker import Worker
from padspec.judge.pictures import nearest_outcome
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import steps_of
from padspec.operators.windows import Weighted
from padspec.repro.script import script
from padspec.results import DIFFERS, ShownCase
from padspec.worker.wire import WireFrame

_MOST_EXPECTED = 4096  # cells that are sent to a worker that writes its own scripts


def _with_named_weights(code: str) -> str:
    """A convolution's weights get a line of their own, which the reader replaces. Code that is not Python stays."""
    try:
        calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call) and node.args]
    except SyntaxError:
        return code
    for call in calls:
        if ast.unparse(call.args[0]).startswith("[[[") and (weights := ast.get_source_segment(code, call)):
            note = "# Test weights. Use your own, in this layout, and your layer's bias and groups."
            return "\n".join([note, f"weight = {weights}", code.replace(weights, "weight")])
    return code


class Describer:
    """The host's side of describing. What the backend cannot describe is left out."""

    def __init__(self, worker: Worker, label: str, gave_call: Container[str]) -> None:
        self.worker = worker
        self.label = label
        self._gave_call = gave_call
        self._willing = bool(worker.hello.get("describes"))

    def call(self, trial: Trial) -> str:
        return self._ask(trial, call_only=True).get("call", "")

    def code(self, trial: Trial) -> str:
        """The call on its last line, after any functions of the adapter that it needs, so that it can be pasted."""
        described = self._ask(trial, call_only=True)
        if "call" in described and any(isinstance(step, Weighted) for step in steps_of(trial.case.sent)):
            described["call"] = _with_named_weights(described["call"])
        return "\n\n".join(described[key] for key in ("helpers", "call") if key in described)

    def with_call(self, shown: ShownCase, trial: Trial) -> ShownCase:
        call = self.call(trial)
        return shown | {"call": call[:2000]} if call else shown

    def with_script(self, shown: ShownCase, trial: Trial, one: Judged, earlier: Sequence[Case]) -> ShownCase:
        """The script makes the `earlier` calls and the case's own `after`, then compares the case's answer."""
        before = [Trial(part) for part in (*[p for case in earlier for p in case.calls], trial.case.after) if part]
        described = self._ask(trial, watch=one.changed_input, continues=bool(before), in_sequence=bool(before))
        shown = shown | {"call": described["call"][:2000]} if "call" in described else shown
        if "script" in described and not earlier:  # a worker's own script is of one call
            return shown | {"repro": described["script"]}
        if "program" not in described:
            return shown
        steps = [(t, self._ask(t, continues=i > 0, in_sequence=True).get("program", "")) for i, t in enumerate(before)]
        title = f"{self.label}, padspec case {trial.case.id}" + (f"\n{DIFFERS}" if one.varies else "")
        text = script(title, self.worker.entry.env, [*steps, (trial, described["program"])], one)
        return shown | {"repro": text}

    def _ask(self, trial: Trial, **options: bool) -> dict[str, str]:
        if not self._willing or lacking(self.worker.hello, trial.case):
            return {}
        request, is_python = trial.request, not self.worker.entry.command
        header: dict[str, Any] = request.header | {"describe": True, "call_only": False, "expected": None} | options
        header["gave_call"] = trial.case.id in self._gave_call
        if not is_python and header["cells"] <= _MOST_EXPECTED and (outcome := nearest_outcome(trial, None)):
            header["expected"] = list(map(cells_to_json, outcome))
        try:
            [answer] = self.worker.ask([WireFrame(header, request.tensors)])
            if is_python and not header["call_only"] and answer.header["status"] in ("crash", "timeout"):
                [answer] = self.worker.ask([WireFrame(header | {"program_only": True}, request.tensors)])
        except PadspecError:  # it no longer starts, which must not cost the verdicts
            self._willing = False
            return {}
        texts = {key: value for key, value in answer.header.items() if value and isinstance(value, str)}
        return texts if answer.header["status"] == "ok" else {}
