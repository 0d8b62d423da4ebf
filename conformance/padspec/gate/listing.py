"""Lists some of the cases of one entry: those that escape its bug, or that fail in another way.

A list holds selectors. Cases that no short selector describes are packed as `12 cases Zk3fQ9aB...`, with four
characters of a hash for each id. That is exact, because `accept` checks the hashes against the entry's other cases.
"""

import base64
import hashlib
import re
from collections.abc import Collection, Iterable

from padspec.errors import PadspecError
from padspec.selection import Selector

_PACKED = re.compile(r"(\d{1,9}) cases (\S*)")
_MOST_SPELT_OUT = 160  # characters of ids; a longer list is packed


class Listing:
    """Some cases, as the texts that a baseline gives them by."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self.texts = list(texts)
        self._selectors = [Selector(text) for text in self.texts if not _PACKED.fullmatch(text)]
        self._hashes: set[str] = set()
        for packed in filter(None, map(_PACKED.fullmatch, self.texts)):
            if len(packed[2]) != 4 * int(packed[1]):
                raise PadspecError(f"the list of {packed[1]} cases is damaged; delete it, then run and accept again")
            self._hashes.update(re.findall("....", packed[2]))

    def __bool__(self) -> bool:
        return bool(self.texts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Listing) and self.texts == other.texts

    def has(self, case_id: str, facts: str) -> bool:
        if self._hashes and _hash(case_id) in self._hashes:
            return True
        return any(selector.matches(case_id, facts) for selector in self._selectors)


def spell_cases(cases: Collection[str], others: Iterable[str]) -> list[str]:
    """Return texts for a list that has these cases and none of the `others`."""
    if len(cases) <= 1 or sum(map(len, cases)) <= _MOST_SPELT_OUT:
        return sorted(cases)
    taken = set(map(_hash, others))
    hashes = sorted(set(map(_hash, cases)) - taken)
    return [*sorted(case for case in cases if _hash(case) in taken), f"{len(hashes)} cases {''.join(hashes)}"]


def _hash(case_id: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(case_id.encode(errors="replace")).digest()[:3]).decode()
