"""Brings a baseline of format 1 or 2 up to format 3, as it is read. No other code knows of the older formats.

Format 1 packed the ids of the accepted cases into the baseline itself. Formats 1 and 2 had no `how`, which is still
optional, and wrote `absent` for a case that was not measured.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from padspec.errors import Mistake
from padspec.gate.accepted import Accepted, Part
from padspec.gate.blocks import decoded, split_blocks
from padspec.gate.caselist import unpack
from padspec.gate.changes import NOT_MEASURED, Expected
from padspec.gate.listing import Listing
from padspec.gate.record import BaselineEntry, Record
from padspec.selection import Selector, feature_of
from padspec.spec import revisions

_WINDOWS = "operator=conv|conv_transpose|max_pool|avg_pool"
# Under format 2, the cases of each of these extensions were sent only to an adapter that declared it.
_EXTENSIONS = {
    "ceil_mode": ["ceil_mode=true"],
    "output_padding": ["output_padding=true"],
    "groups": ["groups=several|depthwise", "multiplier=true"],
    "weight_period": [
        "implicit/combined:conv|conv-modes|causal|transposed|output-padding|negative-cells",
        "implicit/*groups:values",
        "implicit/large:upsampling|many-channels|stems",
        "quantised/conv:requantised|sums",
    ],
    "three_axes": [f"{_WINDOWS};rank=5"],
    "window_gradients": [f"{_WINDOWS};check=gradient"],
    "shape_rejections": ["check=shape;invalid=true"],
    "computed_pad": ["operator=computed_pad"],
    "chain": ["operator=chain"],
    "quantised": ["operator=quantised"],
    "sampling": ["operator=grid_sample|remap"],
    "framing": ["operator=frame|stft"],
}


def migrated(version: int, given: object, read: Callable[[object], Record], name: str, source: bytes) -> Record:
    """Return a backend's record from its data in a file of this format. `read` understands only format 3."""
    if version == 1 and isinstance(given, dict) and "cases" in given:
        if not isinstance(given["cases"], dict):
            raise Mistake(f"cases should be a mapping, but is {given['cases']!r:.60}", "cases")
        try:
            listed = unpack(given["cases"])
        except Mistake as mistake:
            raise mistake.under("cases") from None
        bundled = set(filter(revisions.is_bundled, set(map(feature_of, listed))))
        record = read({key: value for key, value in given.items() if key != "cases"})
        return replace(record, accepted=Accepted.of(listed, bundled, [Part(1, "full"), Part(1, "quick")]))
    return _with_unmeasured_cases(read(given), name, source) if version == 2 else read(given)


def _with_unmeasured_cases(record: Record, name: str, source: bytes) -> Record:
    """Mark as not measured the cases that a format 2 record holds as absent because an extension was not declared.

    An extension counts as undeclared if every one of its cases is absent. But it was declared if an entry that is all
    about it has a comment in the adapter's own words, since the adapter can only have said so when it was asked.
    """
    if not record.accepted or all(entry.expected.verdicts != ("absent",) for entry in record.entries.values()):
        return record
    listings = {extension: Listing(selectors) for extension, selectors in _EXTENSIONS.items()}
    needing: dict[str, set[str]] = defaultdict(set)  # the cases of each extension
    absent: dict[str, set[str]] = defaultdict(set)  # the cases of each `absent` entry
    for case, facts in record.accepted.cases.items():
        text = record.entry_for(case, facts)
        if text and record.entries[text].expected.verdicts == ("absent",):
            absent[text].add(case)
        if not facts.startswith("operator=pad;check=forward"):  # most cases are these, and none needed an extension
            for extension in [extension for extension, listing in listings.items() if listing.has(case, facts)]:
                needing[extension].add(case)
    blocks, _ = split_blocks(decoded(source))
    comments = {keys[3]: block.comment for keys, block in blocks.items() if keys[1:-1] == (name, "expected")}
    answered = [own for text, own in absent.items() if comments.get(text) and not _is_padspecs(comments[text])]
    undeclared, unmeasured = [], set[str]()
    for extension, own in needing.items():
        if not own.difference(*absent.values()) and not any(some <= own for some in answered):
            undeclared += _EXTENSIONS[extension]
            unmeasured |= own
    entries = dict(record.entries)
    places = ["*"] if unmeasured else []
    for text, own in absent.items():
        if own <= unmeasured and entries[text].expected.note:
            entries[text] = BaselineEntry(replace(entries[text].expected, verdicts=(NOT_MEASURED,)))
        elif own <= unmeasured:
            del entries[text]
        if not Selector(text).is_facts:  # only a later entry of the same feature can overrule the others there
            places += sorted(f"{feature_of(case)}:**" for case in own & unmeasured)
    entries |= dict.fromkeys(places, BaselineEntry(Expected((NOT_MEASURED,)), only=Listing(undeclared)))
    return replace(record, entries=entries)


def _is_padspecs(comment: str) -> bool:
    return any(words in comment for words in ("the backend ", "the adapter does not ask"))
