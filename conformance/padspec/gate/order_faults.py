"""Decides which order faults a baseline pardons, and records those that are accepted."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from padspec.gate.listing import Listing, spell_cases
from padspec.results import OrderFault, Results


@dataclass(frozen=True)
class KnownOrderFault:
    """An order fault in a baseline. It pardons its own effect on its own cases, and nothing else."""

    spoils: Listing = field(default_factory=Listing)  # the cases that may fail after others
    sequence: tuple[str, ...] = ()  # the calls that showed it; the last is the spoilt one
    reason: str = ""
    link: str = ""

    @property
    def note(self) -> str:
        return " ".join(f"{self.reason} {self.link}".split())

    def is_cause_of(self, fault: OrderFault, ran: Collection[str]) -> bool:
        """Tell whether this may be the fault that a run met. It is not if its own calls ran and did not show it."""
        if not self.sequence or not all(case in ran for case in self.sequence):
            return True
        if fault["repeats"] and fault["sequence"][-1] == self.sequence[-1]:
            return tuple(fault["sequence"]) == self.sequence
        return self.sequence[-1] in fault["spoilt"]


KnownOrderFaults = dict[str, KnownOrderFault]  # by effect


def unpardoned(known: KnownOrderFaults, results: Results) -> list[OrderFault]:
    """Return the order faults of a run that have a new effect, spoil a new case, or have a new cause."""
    facts = {row["case"]: row["facts"] for row in results["results"]} if results["order_faults"] else {}
    return [
        fault
        for fault in results["order_faults"]
        if not (own := known.get(fault["effect"]))
        or not own.is_cause_of(fault, facts)
        or not all(own.spoils.has(case, facts.get(case, "")) for case in fault["spoilt"])
    ]


def accept_order_faults(
    known: KnownOrderFaults, results: Results, prune: bool = False, new_cases: set[str] | None = None
) -> KnownOrderFaults:
    """Return the known faults with those of a run added. If `new_cases` is given, add only what those cases bring.

    A run that does not meet a known fault is no fix, so only `prune` forgets one.
    """
    if prune:
        met = {fault["effect"] for fault in results["order_faults"]}
        known = {effect: replace(own, spoils=Listing()) for effect, own in known.items() if effect in met}
    accepted = dict(known)
    facts = {row["case"]: row["facts"] for row in results["results"]}
    for fault in unpardoned(known, results):
        own = known.get(fault["effect"], KnownOrderFault())
        cases = {case for case in fault["spoilt"] if not own.spoils.has(case, facts.get(case, ""))}
        if new_cases is not None and new_cases.isdisjoint(fault["sequence"][:-1]):
            cases &= new_cases
            if not cases:
                continue
        spoils = Listing([*own.spoils.texts, *spell_cases(cases, facts.keys() - cases)])
        sequence = tuple(fault["sequence"]) if fault["repeats"] else ()
        accepted[fault["effect"]] = replace(own, spoils=spoils, sequence=sequence)
    return accepted
