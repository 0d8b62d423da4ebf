"""A run's folder: the results files in it, and which of them are current.

Each run writes a note under `runs/` as it starts, and completes the note as it ends. So the results of an earlier run
are known to be stale, even if the later run died before it could replace them.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterable
from pathlib import Path

from typing_extensions import TypedDict

from padspec.errors import Mistake, PadspecError
from padspec.files import write_text
from padspec.jsonfile import read_json
from padspec.outputs import claim
from padspec.results import Results, file_name
from padspec.resultsfile import read_results
from padspec.validation import Validator

_NOTES = f"runs/{'[0-9a-f]' * 12}.json"


class _Note(TypedDict):
    source: str
    shard: list[int] | None
    started: int  # in nanoseconds; it only orders the notes of one folder
    # These are empty until the run has ended.
    name: str
    version: str
    file: str


_validate = Validator(_Note, list(_Note.__annotations__))


class RunNote:
    """Says that a run of one backend, or of one shard of it, has started in a folder."""

    def __init__(self, out: Path, source: str, shard: tuple[int, int] | None) -> None:
        self._note = _Note(
            source=source, shard=list(shard) if shard else None, started=time.time_ns(), name="", version="", file=""
        )
        name = f"runs/{hashlib.sha256(ascii((source, shard)).encode()).hexdigest()[:12]}.json"
        claim(out, [name])
        self._path = (out / name).resolve()
        self._replaced = self._path.read_text("utf-8", "replace") if self._path.is_file() else None
        write_text(self._path, json.dumps(self._note) + "\n")

    def finish(self, results: Results) -> None:
        ended = {
            "name": results["backend"]["name"],
            "version": results["backend"]["version"],
            "file": file_name(results),
        }
        write_text(self._path, json.dumps({**self._note, **ended}) + "\n")

    def withdraw(self) -> None:
        """Take the note back, because no run was made. The results of the earlier run stay current."""
        if self._replaced is None:
            self._path.unlink(missing_ok=True)
        else:
            write_text(self._path, self._replaced)


def results_folder(path: Path) -> Path:
    """Return the folder of results files for a path, which may be a results file or a run's folder."""
    if not path.is_dir():
        return path.parent
    return path / "results" if (path / "results").is_dir() else path


def read_current(paths: Iterable[Path], other_versions: bool = False) -> dict[Path, Results]:
    """Read the current results in these files and folders, each once.

    A file in a folder is skipped if its backend was run again, unless `other_versions` is set and the version differs.
    If that later run did not finish, the results are marked as stopped.
    """
    found: dict[Path, tuple[Path, Results]] = {}
    for path in paths:
        folder = results_folder(path)
        notes = _notes(path)
        current = {}
        for file in sorted(folder.glob("*.json")) if path.is_dir() else [path]:
            results = read_results(file)
            runs = sorted((note for note in notes if _replaces(note, results)), key=lambda note: note["started"])
            ended = [note for note in runs if note["file"]]
            if ended and ended[-1]["file"] != file.name and path.is_dir():
                is_kept = other_versions and ended[-1]["version"] != results["backend"]["version"]
                if not is_kept:
                    continue
            if runs and not runs[-1]["file"]:
                results["complete"] = False
                results["run"]["stopped"] = f"it is stale, as a later run of {runs[-1]['source']} did not finish"
            current[file.resolve()] = file, results
        if not current:
            raise PadspecError(f"{path}: no current results file here; make one with `padspec run --out {path}`")
        found |= current
    return dict(found.values())


def _notes(path: Path) -> list[_Note]:
    """Read the notes that lie beside the results at this path, which may lead through a symbolic link."""
    folders = {results_folder(path).absolute(), results_folder(Path(os.path.realpath(path)))}
    notes = []
    for file in [file for folder in folders if folder.name == "results" for file in folder.parent.glob(_NOTES)]:
        with read_json(file) as data:
            if not isinstance(data, dict):
                raise Mistake("this is not a note of a run; delete it")
            notes.append(_validate(data))
    return notes


def _replaces(note: _Note, results: Results) -> bool:
    """Tell whether the noted run replaces these results. Another shard of the same run does not."""
    ours, theirs = note["shard"], results["run"].get("shard")
    if ours and theirs and ours != theirs and ours[1:] == theirs[1:]:
        return False
    if results["run"]["source"]:
        return note["source"] == results["run"]["source"] or note["file"] == file_name(results)
    return note["name"] in ("", results["backend"]["name"])
