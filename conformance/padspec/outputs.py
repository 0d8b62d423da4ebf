"""Keeps a command from replacing a file that padspec did not write.

A file of padspec's is known by how it begins, so it is still known after it was copied, committed or written by an
earlier release. If you change how such a file begins, keep its old beginning in the pattern.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from padspec.errors import CannotWrite
from padspec.files import require_writable

# How each file that padspec writes begins, by its path.
_BEGINNINGS = {
    "index.html": rb"<!doctype html>.*default-src 'none'.*<title>Padding compatibility</title>",
    "COMPATIBILITY.md": rb"# Padding compatibility\s+What each [^\n]*, as measured by padspec\. `index\.html`",
    "FINDINGS.md": rb"# Findings\s+(Each entry is one fault, across|Wrong answers, crashes and hangs, grouped by)",
    "compatibility.csv": rb'"feature","rule","[^\n]* tier[,)]',
    "summary.json": rb'{\s*"format": \d+,\s*"features": {\s*(}|"[^"]+": ?{\s*"says":)',
    "badges/*.svg": rb'<svg [^>]*aria-label="padspec: ',
    "scripts/*": rb"# [^\n]*, padspec case ",
    "results/*.json": rb'{\s*"format": ?\d+,\s*"complete":',
    "runs/*.json": rb'{\s*"source": .*"shard": .*"started": ',
    "*.cases.json": rb'{\s*"format": \d+,\s*"backends":',
    "audit.json": rb'{\s*"format": \d+,\s*"model":',
    "specs/*.yaml": rb"# Written by `padspec audit`",
    "padspec-cases.json": rb'{\s*"format": \d+,\s*"complete": \w+,\s*"tests":',
    "model.onnx": rb"\x08.\x12\x07padspec",  # the IR version, then the producer's name
}


def is_ours(path: Path) -> bool:
    """Return whether the path is a file that padspec wrote."""
    file = Path(os.path.realpath(path))
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        start = stream.read(4096).removeprefix(b"\xef\xbb\xbf")
    if any(path.match(name) and re.match(pattern, start, re.DOTALL) for name, pattern in _BEGINNINGS.items()):
        return True
    # A worker in another language writes its own scripts. They have no heading, so they are known by their links.
    findings = path.parent.parent / "FINDINGS.md"
    is_script = path.match("scripts/*") and path.suffix != ".py"
    return is_script and is_ours(findings) and f"(scripts/{path.name})".encode() in findings.resolve().read_bytes()


def claim(folder: Path, names: Iterable[str]) -> None:
    """Raise CannotWrite unless each of these files in the folder can be written, and is new or padspec's own."""
    paths = [folder / name for name in names]
    for path in paths:
        require_writable(path)
    if theirs := [str(path) for path in paths if os.path.exists(os.path.realpath(path)) and not is_ours(path)]:
        raise CannotWrite(
            f"padspec did not write {', '.join(theirs)}, and will not replace {'them' if theirs[1:] else 'it'}; "
            "name another folder, or move what is in the way"
        )
