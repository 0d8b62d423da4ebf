"""Prints padspec's speed as ratios from one run. Each time is that of a whole process, start-up included.

An argument sets the number of rounds.
"""

import os
import pickle
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from padspec.host import catalog
from padspec.host.offers import lacking
from padspec.host.worker import Worker
from padspec.judge.trial import Trial
from padspec.results import Row
from padspec.resultsfile import read_results
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.worker.wire import operator_of

HERE = Path(__file__).resolve().parent
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 9


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process
    output: str


def cost(folder: Path, *arguments: object) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command} failed:\n{output}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output)


def in_turns(folder: Path, *commands: tuple[object, ...], rounds: int = ROUNDS) -> list[Sequence[Cost]]:
    """Measure each command once in every round. They take turns, so that a slow minute affects them all."""
    return list(zip(*[[cost(folder, *command) for command in commands] for _ in range(rounds)], strict=True))


def seconds(costs: Sequence[Cost]) -> float:
    return median(one.seconds for one in costs)


def print_ratio(ours: Sequence[Cost], theirs: Sequence[Cost], target: float) -> None:
    ratios = [a.seconds / b.seconds for a, b in zip(ours, theirs, strict=True)]
    rounds = ", ".join(f"{ratio:.2f}" for ratio in sorted(ratios))
    print(f"  ratio {median(ratios):.2f} (target: at most {target}), the median of {rounds}")


def run(backend: str, out: str, *specs: object) -> tuple[object, ...]:
    return "-m", "padspec", "run", *specs, "-b", backend, "--out", out


def rows_in(out: Path) -> list[Row]:
    [file] = out.glob("results/*.json")
    results = read_results(file)
    assert results["complete"]
    return results["results"]


def against_empty_tests(folder: Path) -> None:
    cost(folder, *run("numpy", "numpy"))
    cases = len(rows_in(folder / "numpy"))
    test = f"import pytest\n@pytest.mark.parametrize('i', range({cases}))\ndef test_empty(i): pass\n"
    (folder / "test_empty.py").write_text(test)
    ours, theirs = in_turns(folder, run("numpy", "numpy"), ("-m", "pytest", "-q", "test_empty.py"))
    print(f"numpy, {cases:,} cases: {seconds(ours):.1f} s; pytest, as many empty tests: {seconds(theirs):.1f} s")
    print_ratio(ours, theirs, 0.5)


def against_a_bare_loop(folder: Path) -> None:
    entry = catalog.find("onnxruntime")
    with Worker(entry) as worker:
        hello = worker.hello
    cases = [case for feature in load_suite(spec_files([bundled_specs()])) for case in feature.cases]
    cost(folder, *run("onnxruntime", "ort"))
    fatal = {row["case"] for row in rows_in(folder / "ort") if row["verdict"] in ("crash", "timeout")}
    sent = [case for case in cases if not lacking(hello, case) and case.id not in fatal]  # a crash would end the loop
    requests = [Trial(part).request for case in sent for part in case.calls]
    calls = [(request.header, operator_of(request), request.tensors) for request in requests]
    (folder / "calls.pickle").write_bytes(pickle.dumps(calls))
    os.environ |= entry.env
    ours, bare, onnx, exports = in_turns(
        folder,
        run("onnxruntime", "ort"),
        (HERE / "bare_loop.py", entry.adapter, "calls.pickle"),
        (HERE / "onnx_runner.py",),
        ("-m", "padspec", "export", "exported"),
    )
    print(f"onnxruntime, {len(sent):,} cases that reach it: {seconds(ours):.1f} s; a bare loop: {seconds(bare):.1f} s")
    print_ratio(ours, bare, 2.3)
    ran = int(onnx[0].output.split()[-1])
    rate = len(sent) / seconds(ours)
    print(f"  {rate:,.0f} cases a second; ONNX's runner, {ran} pad cases: {ran / seconds(onnx):.1f}")
    print(f"exporting the full tier: {seconds(exports):.1f} s, against running it")
    print_ratio(exports, ours, 1)


def on_a_large_model(folder: Path) -> None:
    script = HERE / "large_model.py"
    cost(folder, script, "make")
    megabytes = (folder / "large.onnx").stat().st_size / 2**20
    ours, fixed, theirs = in_turns(folder, (script, "sites"), (script, "fixed-sites"), (script, "run"))
    print(
        f"sites of a {megabytes:.0f} MB model: {seconds(ours):.1f} s; loading and running it: {seconds(theirs):.1f} s"
    )
    print_ratio(ours, theirs, 3)
    print(f"  peak memory {max(one.megabytes for one in ours) / megabytes:.2f} times its size (target: under 3)")
    print(f"the same at one fixed size: {seconds(fixed):.1f} s")
    print_ratio(fixed, theirs, 3)


def at_ten_times(folder: Path) -> None:
    for copy in range(10):
        for file in [*spec_files([bundled_specs()]), *bundled_specs().rglob("*.inc")]:
            target = folder / "specs" / f"copy{copy}" / file.relative_to(bundled_specs())
            target.parent.mkdir(parents=True, exist_ok=True)
            # Under another id a sweep draws other samples, so its `quick` list might name none of them.
            text = re.sub(r"(?m)^( +)quick:.*\n(\1[ \]-].*\n)*", "", file.read_text(encoding="utf-8"))
            target.write_text(re.sub(r"(?m)^id: ", f"id: copy{copy}/", text), encoding="utf-8")
    once, tenfold = in_turns(
        folder, run("numpy", "once", "specs/copy0"), run("numpy", "tenfold", "specs"), rounds=ROUNDS // 3 or 1
    )
    few, many = len(rows_in(folder / "once")), len(rows_in(folder / "tenfold"))
    print(f"numpy, {many:,} cases: {seconds(tenfold):.1f} s; {few:,} cases: {seconds(once):.1f} s")
    print_ratio(tenfold, once, 11)
    peak = max(one.megabytes for one in tenfold)
    print(f"  peak memory {peak:.0f} MB, or {1024 * peak / many:.2f} KB a case (target: at most 1.95)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # Memory comes first: on Linux a child's peak starts from its parent's, and this process is still small.
        for benchmark in (on_a_large_model, at_ten_times, against_empty_tests, against_a_bare_loop):
            benchmark(Path(scratch))
