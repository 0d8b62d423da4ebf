"""Errors that the user can mend. Each is shown as one message, never as a traceback."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Key = str | int


class PadspecError(Exception):
    """The command cannot do its work. It prints the message and exits with 2."""


class NothingSelected(PadspecError):
    """The command's options select no case."""


class CannotWrite(PadspecError):
    """A file cannot be written, or would replace one that padspec did not write."""


class Mistake(Exception):
    """Something wrong inside a file. `path` is the keys and indexes that lead to it, from which its line is found."""

    def __init__(self, message: str, *path: Key) -> None:
        super().__init__(message)
        self.path = path

    def under(self, *prefix: Key) -> "Mistake":
        return Mistake(str(self), *prefix, *self.path)


def nearest(word: object, names: Iterable[str]) -> str:
    """Return a hint for the end of a message: the valid name nearest to the word, or else all the names."""
    choices = {name.lower(): name for name in names}
    if close := difflib.get_close_matches(str(word).lower(), choices, n=1):
        return f"did you mean {choices[close[0]]!r}?"
    shown = list(choices.values())
    return f"choose from {', '.join(shown[:24])}{', ...' if len(shown) > 24 else ''}"


def first_mistake(errors: Sequence[Mapping[str, Any]], keys: Iterable[str]) -> Mistake:
    """Word the most telling of pydantic's errors. `keys` are the valid keys, to suggest for a misspelt one."""
    unknown = ("extra_forbidden", "unexpected_keyword_argument")
    # Of a union's branches, the one that got furthest is the one that was meant.
    branches = [e for e in errors if e["loc"][:1] == errors[0]["loc"][:1]]
    error = next((e for e in errors if e["type"] in unknown), max(branches, key=lambda e: len(e["loc"])))
    # Pydantic names the branch of a union in the path, as in "tuple[int, int]".
    branch_names = ("bool", "constrained-int", "float", "int", "str")
    path = [key for key in error["loc"] if isinstance(key, int) or not ("[" in key or key in branch_names)]
    name = next((key for key in reversed(path) if isinstance(key, str)), None)
    given = f"{error['input']!r:.60}"
    if error["type"] in unknown:
        return Mistake(f"unknown key {name!r}; {nearest(name, keys)}", *path)
    if error["type"] == "missing" and isinstance(path[-1], str):
        return Mistake(f"the key {name!r} is missing", *path)
    if error["type"] == "missing":
        return Mistake(f"{name}: {given} has too few entries", *path)
    if error["type"] == "literal_error":
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return Mistake(f"{name}: {given} is not valid; {nearest(error['input'], choices)}", *path)
    if error["type"] == "value_error":
        return Mistake(str(error["ctx"]["error"]), *path)
    cause = error["msg"].replace("Input should", "should").replace("valid tuple", "list")
    cause = cause.replace("valid dictionary", "mapping").replace("Tuple", "the list")
    if path and isinstance(path[-1], int):
        cause = f"entry {path[-1] + 1} {cause}"
    return Mistake(f"{name + ': ' if name else ''}{cause}, but is {given}", *path)


def check_format(data: object, newest: int, kind: str) -> None:
    """Refuse a file that does not say its format, or has a later format than this release reads."""
    if not isinstance(data, dict):
        raise Mistake(f"this is not a {kind}: it should be a mapping that begins with `format: {newest}`")
    if "format" not in data:
        raise Mistake(f"the key 'format' is missing: a {kind} begins with `format: {newest}`")
    version = data["format"]
    if type(version) is not int or version < 1:
        raise Mistake(f"format: should be {newest}, but is {version!r:.60}", "format")
    if version > newest:
        raise Mistake(f"format {version} is newer than this padspec reads ({newest}); upgrade padspec", "format")
