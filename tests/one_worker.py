"""Asks one worker for many verdicts and runs many repro scripts in one interpreter, as an import takes seconds."""

import json
import subprocess
import sys

from padspec.engine.explain import Explainer
from padspec.engine.measure import Measurer
from padspec.engine.plan import Plan
from padspec.engine.runner import Runner
from padspec.gate.gate import Gate
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.judge.rows import row_of
from padspec.selection import Selection
from padspec.spec.load import bundled_specs

RUN_EACH = """
import json, sys
sys.modules["padspec"] = None
endings = {}
for case, script in json.load(sys.stdin).items():
    try:
        exec(compile(script, "repro.py", "exec"), {"__name__": "__main__"})
        endings[case] = "returned"
    except BaseException as error:
        endings[case] = type(error).__name__
print("\\n" + json.dumps(endings))
"""


def examine(backend, selectors, scripted=(), gated=True):
    """The verdicts of each selector's cases, and the repro script of each `scripted` one's first case. If `gated`, the
    cases that the bundled baseline has must be as it says."""
    plan = Plan([bundled_specs()], Selection.parse(selectors))
    cases = [case for steps in plan.steps("full").values() for own in steps.values() for case in own]
    entry = catalog.find(backend)
    with Worker(entry, timeout=600) as worker:
        runner = Runner(worker)
        judged = Measurer(runner).measure(cases).judged
        chosen = {text: [one for one in judged if Selection.parse([text]).matches(one.case.id)] for text in selectors}
        explainer = Explainer(runner)
        scripts = {text: explainer.show(chosen[text][0])["repro"] for text in scripted}
    gate = Gate.open(runner.backend, None, entry)
    assert gate.gated, gate.notes
    if gated and gate.record:
        assert not gate.changes([row for one in judged if gate.record.expects(row := row_of(one))])
    return {text: {one.verdict for one in ones} for text, ones in chosen.items()}, scripts


def endings(scripts):
    """How each script ends where padspec cannot be imported: `returned`, or the name of its exception."""
    command = [sys.executable, "-I", "-c", RUN_EACH]
    done = subprocess.run(command, input=json.dumps(scripts), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def check(backend, *, passes=(), wrong=(), refused=(), absent=()):
    """Require these verdicts, and that the script of each pass returns and that of each wrong answer fails."""
    kinds = {"pass": passes, "wrong": wrong, "refused": refused, "absent": absent}
    expected = {text: {verdict} for verdict, selectors in kinds.items() for text in selectors}
    verdicts, scripts = examine(backend, list(expected), [*passes, *wrong])
    assert verdicts == expected, {text: got for text, got in verdicts.items() if got != expected[text]}
    ended, should = endings(scripts), dict.fromkeys(passes, "returned") | dict.fromkeys(wrong, "AssertionError")
    assert ended == should, {text: how for text, how in ended.items() if how != should[text]}
    return scripts
