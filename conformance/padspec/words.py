"""Plain-text helpers that the gate, the reports and the commands share."""

import re
from collections.abc import Iterable, Sequence

from padspec.results import OrderFault

# What frameworks put before the cause in a message: an error's name or code, a source file, or the node.
_PREAMBLE = re.compile(r".*(?:Status Message:|}}|\.(?:cc|[ch]pp):\d+\S*|, line \d+|was false\.) +|\S+ ?: +")

# Control characters, the marks that reorder text on screen, and lone surrogates. A newline is left alone.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    """Escape every character that a terminal would act on."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n").replace("\t", "    "))


def line(text: str, most: int = 10_000) -> str:
    """Put the text on one line of at most `most` characters."""
    return shortened(plain(" ".join(text.split())), most)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def gist(message: str, most: int) -> str:
    """Shorten a long message to its cause, by dropping what comes before that."""
    text = line(message)
    while len(text) > most and (found := _PREAMBLE.match(text)):
        text = text[found.end() :]
    return shortened(text, most)


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def some(names: Iterable[str], most: int = 4) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most:,} more" if len(distinct) > most else "")


def shape_text(shape: Sequence[int | None]) -> str:
    return f"[{', '.join('?' if n is None else str(n) for n in shape)}]"


def effect(fault: OrderFault) -> str:
    """Say what the spoilt case did. For a refusal or an error, that is its own message."""
    message = fault["last"].get("message") if fault["verdict"] in ("refused", "error") else None
    return line(f"{fault['verdict']}: {message}" if message else fault["effect"], 160)


def order_fault_line(fault: OrderFault) -> str:
    earlier, last = fault["sequence"][:-1], fault["last"]["case"]
    after = f"after {some(earlier, 2)}" if fault["repeats"] else "once, and not when the calls before it were repeated"
    return f"order fault: {effect(fault)} ({count(fault['count'], 'case')}), as in {last} {after}"
