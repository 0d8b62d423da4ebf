"""Makes a backend's own Python environment on request, and keeps it in the cache."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from padspec.errors import PadspecError
from padspec.files import read_bytes, write_text
from padspec.host.catalog import Entry

Say = Callable[[str], None]

# Written last, so a folder without it is an interrupted install. It lists the packages that were installed.
RECEIPT = "padspec-installed.txt"
OLDEST_MINOR = 9  # of the Python 3 that a worker runs under


def cache() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "padspec"
    return Path(os.environ.get("PADSPEC_CACHE") or home).expanduser().absolute() / "environments"


def requirements(entry: Entry) -> list[str]:
    """Return the pip requirements, with the first pinned to the version asked for. Its extras and marker stay."""
    if not entry.version or entry.npm:
        return list(entry.requires)
    first, *others = entry.requires
    package, semicolon, marker = first.partition(";")
    return [f"{re.split(r'[<>=!~@(]', package)[0].strip()}=={entry.version}{semicolon}{marker}", *others]


def npm_packages(entry: Entry) -> list[str]:
    """Return the npm packages. A framework releases them together, so the version asked for pins them all."""
    if not entry.version:
        return list(entry.npm)
    return [f"{re.sub(r'(?<=.)@.*', '', package)}@{entry.version}" for package in entry.npm]


def folder(entry: Entry) -> Path:
    """Return the environment's folder. Equal recipes share one, and a changed recipe gets a new one."""
    wanted = requirements(entry)
    script = read_bytes(_setup(entry), 2**20) if entry.setup else b""
    recipe = (wanted, entry.python, entry.conda, script, *npm_packages(entry), *entry.without)
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()
    title = "-".join(re.findall(r"[\w.]+", [*wanted, *entry.conda, *npm_packages(entry), "python"][0]))[:48].lstrip(".")
    return cache() / f"{title}-{digest[:8]}"


def finished(place: Path) -> Path | None:
    python = place / "bin" / "python"
    return python if (place / RECEIPT).is_file() and python.exists() else None


def existing(entry: Entry) -> Path | None:
    """Return the Python of the backend's environment, if that has been made."""
    return finished(folder(entry)) if entry.has_recipe else None


def create(entry: Entry, say: Say) -> Path:
    """Return the Python of the backend's environment, after making that if need be."""
    title = f"{entry.name}=={entry.version}" if entry.version else entry.name or entry.adapter
    if not entry.has_recipe:
        raise PadspecError(f"{title} has no environment to create: {entry.install or 'no manifest gives `requires`'}")
    if python := existing(entry):
        return python
    if entry.conda and not shutil.which("micromamba"):
        raise PadspecError(
            f"{title} needs packages from conda-forge, but micromamba is not on PATH; install it as "
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html says"
        )
    if entry.npm and not shutil.which("npm"):
        raise PadspecError(f"{title} needs packages from npm, which is not on PATH; it comes with Node.js")
    place = folder(entry)
    with _locked(place, say) as lock:
        if not finished(place):
            if place.exists():
                say(f"{title}: clearing away an unfinished environment")
                _delete(place)
            try:
                _Installer(entry, place, lock, lambda line: say(f"{title}: {line}")).install()
            except _Failed as failure:
                _delete(place)
                raise PadspecError(f"cannot create the environment of {title}: {failure}") from None
    return place / "bin" / "python"


def stored() -> list[Path]:
    """Return the folder of every environment, finished or not."""
    return sorted(path for path in cache().glob("*-????????") if path.is_dir())


def remove(place: Path, say: Say) -> None:
    with _locked(place, say):
        _delete(place)


def _setup(entry: Entry) -> Path:
    return (entry.folder or Path()) / entry.setup


def _delete(place: Path) -> None:
    (place / RECEIPT).unlink(missing_ok=True)  # first, so that what an interruption leaves does not look finished
    if place.exists():
        shutil.rmtree(place)


@contextmanager
def _locked(place: Path, say: Say) -> Iterator[int]:
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with place.with_name(f".{place.name}.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say(f"waiting for another padspec that is working on {place}")
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield lock.fileno()
    except OSError as error:
        raise PadspecError(f"cannot change {place}: {error}; PADSPEC_CACHE chooses another folder") from None


class _Failed(Exception):
    """An installer has failed. The message is the end of what it printed."""


class _Installer:
    """Fills one environment's folder, with uv and, for their packages, micromamba and npm."""

    def __init__(self, entry: Entry, place: Path, lock: int, say: Say) -> None:
        from uv import find_uv_bin

        self.entry, self.place, self.lock, self.say = entry, place, lock, say
        self.uv = find_uv_bin()
        self.python = str(place / "bin" / "python")

    def install(self) -> None:
        entry = self.entry
        self.say(f"creating {self.place}")
        if entry.conda:
            has_python = any(re.match(r"python(?![\w-])", package) for package in entry.conda)
            conda = [*([] if has_python else [f"python={entry.python or '3'}"]), *entry.conda]
            self.say(f"will download from conda-forge, with what they need: {', '.join(conda)}")
            channel = ("--override-channels", "--channel", "conda-forge")
            self.run("micromamba", "create", "--yes", "--quiet", "--prefix", str(self.place), *channel, *conda)
            _, packages = self.resolve([self.python])
        else:
            older = [f"3.{minor}" for minor in range(sys.version_info.minor - 1, OLDEST_MINOR - 1, -1)]
            python, packages = self.resolve([entry.python] if entry.python else [sys.executable, *older])
            if python != sys.executable:
                self.say(f"needs Python {python}, which uv will download unless this machine has it")
            self.run(self.uv, "venv", "--quiet", "--no-project", "--python", python, str(self.place))
        self.say(f"will download: {', '.join(packages)}")
        self.run(self.uv, "pip", "install", "--quiet", "--no-deps", "--python", self.python, "--", *packages)
        if from_npm := npm_packages(entry):
            self.say(f"will download from npm, with what they need: {', '.join(from_npm)}")
            quietly = ("--ignore-scripts", "--no-audit", "--no-fund")
            self.run("npm", "install", "--prefix", str(self.place), *quietly, "--", *from_npm)
            packages += from_npm
        if entry.setup:
            self.run(self.python, "-I", str(_setup(entry)))
        write_text(self.place / RECEIPT, "".join(f"{package}\n" for package in packages))

    def resolve(self, pythons: list[str]) -> tuple[str, list[str]]:
        """Return the first of these Pythons for which the requirements have wheels, and the packages to install."""
        wanted = [*requirements(self.entry), "numpy"]
        failures = []
        for python in pythons:
            try:
                packages = self.compile(python, wanted)
            except _Failed as failure:
                failures.append(failure)
                continue
            try:
                return python, self.compile(python, [*packages, "ml_dtypes"])
            except _Failed:  # only bfloat16 needs it
                return python, packages
        raise _Failed(f"no installable release matches {', '.join(wanted[:-1] or wanted)}\n{failures[0]}")

    def compile(self, python: str, wanted: list[str]) -> list[str]:
        target = ("--python-version" if re.fullmatch(r"[\d.]+", python) else "--python", python)
        # Building a framework from source takes hours, and gives something other than what its users run.
        wheels = [
            f"--only-binary={re.split(r'[^A-Za-z0-9_.-]', line)[0]}" for line in (wanted[0], "numpy", "ml_dtypes")
        ]
        flags = ("--no-header", "--no-annotate", "--no-python-downloads", *target, *wheels)
        with tempfile.NamedTemporaryFile("w") as left_out:
            print(*self.entry.without, sep="\n", file=left_out, flush=True)
            excludes = ("--excludes", left_out.name) if self.entry.without else ()
            return self.run(self.uv, "pip", "compile", "-", *flags, *excludes, given="\n".join(wanted)).splitlines()

    def run(self, *command: str, given: str = "") -> str:
        """Run an installer. It holds the lock too, so if padspec is killed, the next run waits for it to finish."""
        done = subprocess.run(
            command,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self.place.parent,
            env={**{k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PYTHONHOME")}, "NO_COLOR": "1"},
            pass_fds=[self.lock],
            check=False,
        )
        if done.returncode:
            said = (done.stderr.strip() or done.stdout.strip()).splitlines()[-20:]
            raise _Failed("\n".join([f"{Path(command[0]).name} exited with {done.returncode}:", *said]))
        return done.stdout
