"""Reading and writing whole files."""

import os
import shutil
from pathlib import Path

from padspec.errors import PadspecError


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise PadspecError(f"{path}: the file is larger than the limit of {limit // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise PadspecError(f"cannot read {path}: {error.strerror}") from None


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that an interruption leaves the old one or the new one."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PadspecError(f"cannot write {path}: {error.strerror}") from None
