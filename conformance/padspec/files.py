"""Reads and writes whole files, and reports a failure as a PadspecError."""

import fcntl
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from padspec.errors import CannotWrite, PadspecError


def typed_path(text: str | Path) -> Path:
    """Return a path as a user typed it. A shell leaves the `~` of `--out=~/x` alone, so it is expanded here."""
    return Path(os.path.expanduser(text))


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes."""
    try:
        if path.stat().st_size > limit:
            raise PadspecError(f"{path}: the file is larger than the limit of {limit // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise PadspecError(f"cannot read {path}: {error.strerror}") from None


def refuse_conflict(path: Path, source: bytes) -> None:
    """Refuse a file with git's conflict markers, which a parser would call a syntax error or even read as text."""
    if marker := re.search(rb"^(<{7}|>{7})(?![<>])", source, re.MULTILINE):
        line = source.count(b"\n", 0, marker.start()) + 1
        raise PadspecError(
            f"{path}:{line}: there is an unresolved merge conflict here; resolve it. "
            "In a baseline or its list of cases, take either side, then run and accept again"
        )


def require_writable(path: Path) -> None:
    """Raise CannotWrite unless a file can be written at this path. Nothing is created."""
    target = Path(os.path.realpath(path))
    if os.path.lexists(target) and not target.is_file():
        raise CannotWrite(f"cannot write to {path}: it is a folder, or something else that is not a plain file")
    folder = next(parent for parent in target.parents if os.path.lexists(parent))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise CannotWrite(f"cannot write to {path}: {folder} is not a writable folder")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other padspec commands from changing a file. The lock is on its folder, since a write replaces the file."""
    folder = Path(os.path.realpath(path)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise CannotWrite(f"cannot write to {path}: {error.strerror}") from None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def write_text(path: Path, text: str) -> None:
    write_pieces(path, [text])


def write_pieces(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.writelines(pieces)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which then replaces the file in one step. An interruption leaves the old file."""
    require_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CannotWrite(f"cannot write to {path}: {error.strerror}") from None
