"""Runs every bundled backend that can run here, and writes the tables in this folder. `tox -e publish` calls it.

Each finished run is kept under `results/` with a stamp of its specs, its adapter and its framework's version. A backend
whose stamp still holds is not run again, so an interrupted publication resumes where it stopped. The tables
are written from the saved runs whose specs and adapter are today's, and they name each backend that has none.
"""

import argparse
import hashlib
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from padspec.errors import CannotWrite, PadspecError
from padspec.files import typed_path, write_text
from padspec.gate.merge import load_runs
from padspec.host import catalog, environments, installed
from padspec.host.worker import Unavailable, Worker
from padspec.outputs import claim, is_ours
from padspec.report import terminal
from padspec.report.write import REPORT_TABLES, write_report
from padspec.results import Results
from padspec.resultsfile import read_results
from padspec.spec.load import bundled_specs

HERE = Path(__file__).resolve().parent
# Releases either side of a known change, so that the tables can say when it came.
OLDER = ("numpy==1.26.4", "numpy==2.0.0", "onnxruntime==1.20.1", "onnxruntime==1.21.0")


def padspec(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "padspec", *map(str, arguments)], capture_output=True, text=True)


def adapter_files(entry: catalog.Entry) -> list[Path]:
    """List the files of a backend's folder, and of each folder or module beside it that they import."""
    assert entry.folder
    names, files = [entry.folder.name], []
    for name in names:
        place = catalog.bundled_folder() / name
        own = [f for f in place.iterdir() if f.suffix in (".py", ".js", ".lua", ".toml")] if place.is_dir() else []
        for file in own or [place.with_suffix(".py")]:
            files.append(file)
            names += {*re.findall(r"^from \.\.(\w+)", file.read_text("utf-8"), re.MULTILINE)} - {*names}
    return sorted(files)


def stamp(entry: catalog.Entry, version: str) -> str:
    specs = sorted(file for file in bundled_specs().rglob("*") if file.suffix in (".yaml", ".inc", ".txt"))
    digest = hashlib.sha256(b"\0".join(file.read_bytes() for file in (*specs, *adapter_files(entry))))
    return f"{version} {digest.hexdigest()}\n"


def is_current(folder: Path) -> bool:
    """Tell whether a saved run is of today's specs and adapter. Its column says which version it is of."""
    stamped = (folder / "stamp.txt").read_text()
    try:
        return stamped == stamp(catalog.find(folder.name), stamped.rpartition(" ")[0])
    except PadspecError:  # the backend is no longer bundled
        return False


def installed_version(entry: catalog.Entry) -> str:
    """Return the framework's version. Its environment is made if need be, unless it must be installed by hand."""
    if entry.has_recipe and not entry.install and not installed.in_this_python(entry):
        environments.create(entry, print)
    try:
        with Worker(entry) as worker:
            return str(worker.hello["version"])
    except Unavailable:
        raise
    except PadspecError as error:
        raise Unavailable(entry.name, str(error)) if entry.install else error from None


def unfit(results: Results) -> str:
    """Say why the results cannot be published, or return "" if they can."""
    if not results["complete"] or any(row["verdict"] == "error" for row in results["results"]):
        return "incomplete, or with errors of the adapter"
    faults = [finding["smallest"] for finding in results["findings"] if finding["verdict"] in ("wrong", "crash")]
    lacking = [fault["case"] for fault in faults if "from padspec" in fault.get("repro", "from padspec")]
    return f"no script that stands alone for {', '.join(lacking[:5])}" if lacking else ""


def forget_run(folder: Path) -> None:
    """Delete the results and the stamp of a backend's saved run."""
    for file in filter(is_ours, folder.glob("results/*.json")):
        file.unlink()
    (folder / "stamp.txt").unlink(missing_ok=True)


def measure(name: str, folder: Path, accept: bool) -> bool:
    """Run a backend unless its saved run is current. Return False if something keeps the tables from publication."""
    entry, stamped = catalog.find(name), folder / "stamp.txt"
    if stamped.exists() and not re.fullmatch(rb".* [0-9a-f]{64}\s*", stamped.read_bytes()):
        raise CannotWrite(f"padspec did not write {stamped}, and will not replace it")
    try:
        wanted = stamp(entry, installed_version(entry))
    except Unavailable as error:
        forget_run(folder)
        print(f"{name}: left out. {error}", flush=True)
        return True
    except PadspecError as error:
        print(f"{name}: {error}", flush=True)
        return False
    if stamped.is_file() and stamped.read_text() == wanted:
        print(f"{name}: unchanged", flush=True)
    else:
        forget_run(folder)
        run = padspec("run", "-b", name, "--out", folder)
        files = list(filter(is_ours, folder.glob("results/*.json")))
        if problem := unfit(read_results(files[0])) if files else run.stderr.strip() or "no results":
            print(f"{name}: {problem}", flush=True)
            return False
        write_text(stamped, wanted)
        print(f"{name}: measured{', and not as its baseline says' if run.returncode else ''}", flush=True)
    if accept and entry.baseline and name not in ("reference", *OLDER):
        entry.baseline.parent.mkdir(exist_ok=True)
        padspec("accept", folder, "--baseline", entry.baseline, "--prune").check_returncode()
    return True


def write_tables(saved: Path, out: Path) -> set[Path]:
    """Write the report from the current saved runs, and return its files."""
    current = list(filter(is_current, sorted(file.parent for file in saved.glob("*/stamp.txt"))))
    if not current:
        raise PadspecError(f"{saved} has no run of today's specs and adapters, so nothing is published")
    runs = load_runs(current, other_versions=True)
    measured = {"reference", *[run["backend"]["name"] for run in runs]}
    missing = [name for name in catalog.bundled() if name not in measured]
    written = {out / name for name in write_report(runs, out, missing)}
    print(terminal.table(runs))
    if missing:
        print(f"No current run, and so no column: {', '.join(missing)}")
    return written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", help="run only these, in this order; the others keep their saved runs")
    parser.add_argument("--accept", action="store_true", help="also record each run as the backend's bundled baseline")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--no-run", action="store_true", help="write the tables from the saved runs, and run nothing")
    only.add_argument("--no-tables", action="store_true", help="run and save, and leave the tables as they are")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=lambda text: typed_path(text).resolve(), default=HERE, help="the folder to write")
    options = parser.parse_args()
    saved = options.out / "results"
    # A backend has the quick tier, or a long timeout, because it is slow.
    slowest_first = sorted(catalog.bundled().values(), key=lambda entry: (entry.tier != "quick", -entry.timeout))
    names = [] if options.no_run else options.backends or [*(entry.name for entry in slowest_first), *OLDER]
    # Which badges and scripts there will be is known only at the end, but their names begin with a backend's.
    patterns = [f"{folder}/{name}[-.]*" for folder in ("badges", "scripts") for name in catalog.bundled()]
    earlier = [file for pattern in patterns for file in options.out.glob(pattern)]
    claim(options.out, [*REPORT_TABLES, "FINDINGS.md", *[str(file.relative_to(options.out)) for file in earlier]])
    with ThreadPoolExecutor(options.jobs) as pool:
        if not all(list(pool.map(lambda name: measure(name, saved / name, options.accept), names))):
            sys.exit("nothing is published; --no-run writes the tables without the backends that failed")
    if not options.no_tables:
        written = write_tables(saved, options.out)
        for stale in set(earlier) - written:
            stale.unlink()


if __name__ == "__main__":
    try:
        main()
    except PadspecError as error:
        sys.exit(str(error))
