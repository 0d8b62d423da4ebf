"""A worker's process: when it is forked, how its end is told, what it leaves behind, and what describing runs."""

import subprocess
import sys
import textwrap
from dataclasses import replace

import numpy as np
import psutil
import pytest

from padspec.dtypes import NAMES
from padspec.engine.explain import Explainer
from padspec.engine.runner import Runner
from padspec.errors import PadspecError
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.spec.build import build_case
from padspec.spec.data import generate
from padspec.worker.layouts import LAYOUTS

CASE = build_case("test:case", {"pad": {"pads": [[1, 0]]}, "input": [1, 2]}, ())
HEAD = """\
import mmap, multiprocessing, os, resource, socket, subprocess, sys, threading, time
import numpy as np
from padspec import Backend, Call
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

def note(name, text="."):
    with open(name, "a") as file:
        file.write(str(text))

def kernel(x):
    note("calls")
    os.abort()
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workers = []

    def start(body, at_import="", more="", timeout=60):
        method = f"    def pad(self, x, op):\n{textwrap.indent(body, ' ' * 8)}\n{textwrap.indent(more, ' ' * 4)}"
        (tmp_path / "mine.py").write_text(f"{HEAD}{at_import}\nclass Mine(Backend):\n{method}")
        workers.append(Worker(catalog.find("mine.py:Mine"), timeout=timeout))
        return Runner(workers[-1])

    yield start
    for worker in workers:
        worker.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
@pytest.mark.parametrize(
    ("held", "imports"),
    [
        ("np.zeros(3)", 1),
        ("subprocess.Popen(['sleep', '60'])", 2),
        ("socket.socketpair()", 2),
        ("open(__file__)", 2),
        ("mmap.mmap(-1, 8)", 2),
        ("threading.Thread(target=time.sleep, args=[60], daemon=True).start()", 2),
    ],
)
def test_workers_are_forked_only_if_they_would_share_nothing(start, tmp_path, held, imports):
    runner = start("return np.pad(x, op.pads)", f"note('imports')\nHELD = {held}")
    runner.worker.stop()
    assert runner.judge(CASE).verdict == "pass"
    assert len((tmp_path / "imports").read_text()) == imports


def has_ended(pid):
    try:
        return (
            psutil.Process(pid).status() == psutil.STATUS_ZOMBIE or not psutil.wait_procs([psutil.Process(pid)], 5)[1]
        )
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("at_import", ["", "HELD = open(__file__)"], ids=["forked", "not forked"])
@pytest.mark.parametrize(
    ("child", "then", "verdict"),
    [
        (
            "multiprocessing.get_context('fork').Process(target=time.sleep, args=[60]); child.start()",
            "os.abort()",
            "crash",
        ),
        ("subprocess.Popen(['sleep', '60'])", "child.wait()", "timeout"),
        ("subprocess.Popen(['sleep', '60'], start_new_session=True)", "child.wait()", "timeout"),
    ],
)
def test_a_lost_worker_takes_its_children_with_it(start, tmp_path, at_import, child, then, verdict):
    runner = start(
        f"child = {child}\nnote('pid', child.pid)\n{then}", at_import, timeout=1 if verdict == "timeout" else 30
    )
    assert runner.judge(CASE).verdict == verdict
    assert has_ended(int((tmp_path / "pid").read_text()))


@pytest.mark.parametrize(("before", "after"), [(0, 9000), (9000, 0), (40, 80)])
def test_a_crash_keeps_the_line_that_names_its_cause(start, before, after):
    text = f"'noise\\n' * {before} + 'panicked at pad.rs:41:\\ncapacity overflow\\n' + '  7: some::frame\\n' * {after}"
    runner = start(
        f"sys.stderr.write({text})\nsys.stderr.flush()\nos.abort()", "print('Error: of no matter', flush=True)"
    )
    output = runner.judge(CASE).output
    assert "panicked at pad.rs:41:\ncapacity overflow" in output and "no matter" not in output
    assert len(output.splitlines()) <= 10


@pytest.mark.parametrize(
    ("body", "more", "call"),
    [
        ("return kernel(x)", "", None),
        ("return Call(kernel, x) if op.mode == 'edge' else kernel(x)", "", None),
        ("return Call(np.pad, x, op.pads)", "def forward(self, op, x):\n    return kernel(x)", "np.pad(x, ((1, 0),))"),
        ("return Call(np.pad, x, op.pads)", "def compile(self, fn):\n    return kernel", "np.pad(x, ((1, 0),))"),
    ],
)
def test_a_crash_gets_its_script_without_being_run_again(start, tmp_path, body, more, call):
    runner = start(body, more=more)
    shown = Explainer(runner).show(runner.judge(CASE))
    assert (tmp_path / "calls").read_text() == "." and shown.get("call") == call
    assert subprocess.run([sys.executable, "-c", shown["repro"]]).returncode < 0


def test_a_translation_that_crashes_still_gets_a_script(start):
    runner = start("return Call(np.pad, x, kernel(x))")
    assert "backend.forward" in Explainer(runner).show(runner.judge(CASE))["repro"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [name for name in NAMES if name not in ("bool", "string")])
def test_an_input_is_aligned_and_its_guards_hold_none_of_its_values(layout, dtype):
    for shape in [(), (0, 2), (2, 5, 12)]:
        sent = generate("seed", shape, dtype)
        x = LAYOUTS[layout](sent)
        assert (x.shape, x.tobytes()) == (shape, sent.tobytes()) and x.flags.aligned
        assert layout != "contiguous" or x.ctypes.data % 64 == x.base.ctypes.data % 64
        guards = np.concatenate([x.base[:4096], x.base[-4096:]]).view(x.dtype)
        assert not set(guards.tolist()) & {0, *sent.ravel().tolist()}


def test_an_old_numpy_is_refused_in_a_sentence(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (tmp_path / "numpy.py").write_text("__version__ = '1.20.3'")
    entry = replace(catalog.find("numpy"), env={"PYTHONPATH": str(tmp_path)})
    with (
        Worker(entry) as worker,
        pytest.raises(PadspecError, match=r"needs numpy 1\.21 or newer, but .* has 1\.20\.3$"),
    ):
        worker.start()


def test_a_warning_of_the_first_worker_outlasts_it(start):
    runner = start("return x", more="def max_poool(self, x, op): ...")
    runner.judge(CASE)
    runner.judge(CASE, fresh=True)
    assert Runner(runner.worker).warnings == ["Mine.max_poool is never called; did you mean max_pool?"]


def test_a_faulty_method_stops_every_start(tmp_path):
    (tmp_path / "mine.py").write_text(f"{HEAD}\nclass Mine(Backend):\n    def pad(self): ...")
    with Worker(catalog.find(f"{tmp_path / 'mine.py'}:Mine")) as worker:
        for _ in range(2):
            with pytest.raises(PadspecError, match="should be a method that takes"):
                worker.start()
