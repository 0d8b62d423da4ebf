"""The one count of faults that every form of the report gives, and the words for what it counts."""

from collections import Counter
from dataclasses import dataclass

from padspec.words import count

COUNTED = (
    "A count is of distinct faults, each of which may fail many cases. It is of the newest version of each path, "
    "and leaves out what is documented or pedantic."
)
# What a counted fault may be, in the singular and the plural.
SORTS = {
    "silent": ("silent wrong answer", "silent wrong answers"),
    "crash": ("crash or hang", "crashes or hangs"),
    "refused": ("internal error", "internal errors"),
    "accepted": ("invalid request that is not refused", "invalid requests that are not refused"),
    "order": ("order fault", "order faults"),
}


@dataclass(frozen=True)
class FaultCount:
    """The faults of a framework over its paths, or of one column."""

    by_sort: Counter[str]
    excused: int  # those that are documented or pedantic, which the total leaves out
    paths: int = 1

    @property
    def total(self) -> int:
        return self.by_sort.total()

    @property
    def words(self) -> str:
        """The total, as in "no faults" or "5 faults on 7 paths"."""
        faults = count(self.total, "fault") if self.total else "no faults"
        return faults if self.paths == 1 else f"{faults} on {self.paths} paths"

    @property
    def sorts(self) -> str:
        """What makes up the total, as in "4 silent wrong answers, 1 crash or hang"."""
        return ", ".join(count(self.by_sort[sort], *names) for sort, names in SORTS.items() if self.by_sort[sort])

    @property
    def in_full(self) -> str:
        return f"{self.words} ({self.sorts})" if self.total else self.words
