"""The reviewed file of each bundled framework, `backends/reviewed/NAME.yaml`: its backends, and its known faults."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar, Literal

from padspec.host.catalog import bundled_folder
from padspec.results import FAULTS, Results, Row, Verdict
from padspec.selection import Selector
from padspec.validation import Validator
from padspec.yamlfile import read_yaml

Class = Literal["bug", "documented", "pedantic"]

CLASSES = {
    "bug": "it is wrong by the framework's own documents, or by any reading of the request",
    "documented": "the framework's documents or maintainers say that it does this, or leave it undefined",
    "pedantic": "only the sign of a zero, a NaN's payload, a subnormal or an empty tensor's dtype differs",
    "unreviewed": "no entry matches it yet",
}
LABELLED = "The classes are model-labelled, from each framework's documents and threads. The verdicts are as measured."


@dataclass(frozen=True)
class ReviewedFault:
    """A known fault. A row shows it if it matches one of `cases`; selectors joined by a space must all match."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    title: str
    kind: Class
    versions: str  # the releases on which it was reviewed
    cases: tuple[str, ...]
    verdicts: tuple[Verdict, ...] = FAULTS
    backends: tuple[str, ...] = ()  # by default, all of the framework's
    message: str = ""  # words that the row's message or symptom must have
    setting: str = ""  # a setting without which it does not show
    link: str = ""  # an upstream report
    source: str = ""  # where it is documented

    @cached_property
    def _selectors(self) -> list[list[Selector]]:
        return [list(map(Selector, text.split())) for text in self.cases]

    def matches(self, backend: str, row: Row) -> bool:
        if row["verdict"] not in self.verdicts or backend not in (self.backends or [backend]):
            return False
        if self.message not in f"{row.get('message', '')} {row.get('symptom', '')}":
            return False
        return any(all(one.matches(row["case"], row["facts"]) for one in own) for own in self._selectors)


@dataclass(frozen=True)
class Reviewed:
    """The reviewed file of one framework. The first of its backends stands for it in a table."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    framework: str
    place: int  # its position in reports, where the most used frameworks come first
    backends: tuple[str, ...]
    faults: tuple[ReviewedFault, ...] = ()

    def fault_of(self, backend: str, row: Row) -> ReviewedFault | None:
        """Return the first reviewed fault that matches this row."""
        return next((fault for fault in self.faults if fault.matches(backend, row)), None)


_validate = Validator(Reviewed, [*Reviewed.__annotations__, *ReviewedFault.__annotations__])


@cache
def reviewed() -> dict[str, Reviewed]:
    """Read every reviewed file, and return them by the name of each backend."""
    by_backend: dict[str, Reviewed] = {}
    for path in sorted((bundled_folder() / "reviewed").glob("*.yaml")):
        with read_yaml(path, text_keys=("versions", "message")) as data:
            framework = _validate(data)
        by_backend |= dict.fromkeys(framework.backends, framework)
    return by_backend


def review_of(results: Results) -> Reviewed | None:
    """Return the reviewed file of a bundled backend. A user's backend of the same name has none."""
    name = results["backend"]["name"]
    return reviewed().get(name) if (results["run"]["source"] or name).partition("==")[0] == name else None
