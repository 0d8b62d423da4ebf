"""Cuts a runtime's error message down to the sentence that says what went wrong."""

import re

from padspec.words import line

_STACK = re.compile(r"^\s*(?:stack backtrace|stack trace|traceback|aborting due).*", re.I | re.M | re.S)
_NOISE = re.compile(
    r"\[ONNXRuntimeError\] : \d+ : \w+ : |Non-zero status code returned .*?Status Message: "
    r"|(?:Exception from|Check '.*?' failed at) \S+:\d+:|\S*/\S+\.(?:cc|cpp|h):\d+:? (?:[^\n]*?\(.*?\)(?: const)? )?"
    r"|\x1b\[[\d;]*m"
    # OpenVINO wraps the cause in a report of its own.
    r"|FrontEnd API failed with \w+:|Model wasn't fully converted\.(?:\s+Summary:\s+--)?"
    r"|Failed operations detailed log:\s+-- \S+ with a message:|Summary:\s+-- Conversion is failed for.*"
)
# ONNX Runtime's "This is an invalid model." says nothing without the sentence after it.
_END = re.compile(r"(?<=[a-z)'\"]\.)(?<!nvalid model\.)\s")
_CAUSES = re.compile(r"\s*\n\s*(?:Caused by:\s*(?:\d+: )?|\d+: )")  # Rust lists an error's causes under it.


def first_sentence(message: str) -> str:
    """Return the first sentence on one line, without error codes, places in source files or a stack trace."""
    text = _CAUSES.sub(": ", _NOISE.sub("", _STACK.sub("", message)))
    return line(_END.split(text.strip() or message)[0], 300)
