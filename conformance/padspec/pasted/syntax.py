"""Parse pasted code and the option --let into syntax trees."""

import ast
import re
import textwrap
from contextlib import suppress

from padspec.errors import Mistake
from padspec.words import shortened

_MOST_CHARACTERS = 50_000
_LONGEST_QUOTE = 80


def is_code(text: str) -> bool:
    """Tell pasted code, which has a call in it, from an array's cells."""
    return bool(re.search(r"[A-Za-z_]\w*[ \t]*\(", text)) and not re.match(r"\s*[\[(]+\s*['\"]", text)


def parse(text: str) -> list[ast.stmt]:
    """Parse lines of Python, however they are indented."""
    if len(text) > _MOST_CHARACTERS:
        raise Mistake(f"the text is past the limit of {_MOST_CHARACTERS:,} characters")
    lines = [re.sub(r"^\s*(>>>|\.\.\.) ", "", line) for line in text.splitlines()]
    try:
        with suppress(IndentationError):
            return ast.parse(textwrap.dedent("\n".join(lines))).body
        # A selection often starts after the first line's indentation. Lines with no block among them need none.
        return ast.parse("\n".join(line.strip() for line in lines)).body
    except (SyntaxError, ValueError, MemoryError) as error:
        raise Mistake(f"this is not a run of whole Python statements: {getattr(error, 'msg', error)}") from None


def parse_let(option: str) -> tuple[ast.expr, ast.expr]:
    """Split NAME=VALUE. The name may be any expression, such as `self.padding[0]` or `get_padding(k, d=1)`."""
    for sign in re.finditer("=", option[:_MOST_CHARACTERS]):
        try:
            name, value = option[: sign.start()].strip(), option[sign.end() :].strip()
            return ast.parse(name, mode="eval").body, ast.parse(value, mode="eval").body
        except (SyntaxError, ValueError, MemoryError):
            continue
    raise Mistake(f"--let {option:.60} should be NAME=VALUE in Python, such as k=3 or self.padding=1,2")


def quoted(node: ast.AST) -> str:
    """Return the start of a node's text, for a message."""
    return shortened(ast.unparse(node).partition("\n")[0], _LONGEST_QUOTE)
