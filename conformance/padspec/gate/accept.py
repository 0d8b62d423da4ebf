"""Makes a backend's record expect what a run did, and changes as little else as it can."""

from collections import Counter
from dataclasses import replace

from padspec.errors import PadspecError
from padspec.facts import Scope
from padspec.gate.accepted import Accepted, Known, Part, bundled_features, rows_with_facts
from padspec.gate.causes import Cause, causes_of
from padspec.gate.changes import PASS
from padspec.gate.entries import Entries, EntryWriter, Targets
from padspec.gate.record import Record, whole_features
from padspec.results import Asked, Results, Row, is_selection, label, why_incomplete
from padspec.selection import Selector, feature_of
from padspec.settings import Settings
from padspec.spec import revisions
from padspec.spec.tiers import TIERS
from padspec.words import count


def check_acceptable(results: Results) -> None:
    if why := why_incomplete(results, shard_will_do=True):
        raise PadspecError(f"{label(results)}: an incomplete run cannot be accepted: {why}")
    if errors := [row for row in results["results"] if row["verdict"] == "error"]:
        raise PadspecError(
            f"{label(results)}: {count(len(errors), 'case')} ended in `error`, a fault of the adapter, which cannot "
            f"be accepted; mend it or --exclude them. The first is {errors[0]['case']}: {errors[0].get('message', '')}"
        )
    if not results["results"]:
        raise PadspecError(f"{label(results)}: no case ran, so there is nothing to accept")
    if odd := [row["case"] for row in results["results"] if not row["case"].isprintable()]:
        raise PadspecError(f"{label(results)}: no selector can name the case {odd[0]!r}")


def check_prunable(results: Results, settings: Settings) -> None:
    """Pruning forgets whatever the run lacks, so the run must be all that the project's gate runs."""
    run = results["run"]
    if "shard" in run:
        raise PadspecError("--prune would forget what the other shards hold; give it the folder of all the shards")
    usual = Asked(select=sorted(settings.select), exclude=sorted(settings.exclude), narrowed="")
    if is_selection(run) and run["asked"] != usual:
        raise PadspecError(
            f"{label(results)}: --prune would forget every feature that this run left out; give it a whole run, or "
            "one with only the `select` and `exclude` of [tool.padspec]"
        )


def accept(old: Record | None, results: Results, prune: bool = False) -> Record:
    """The new record. Cases that did not run stay as they were, unless `prune` has them forgotten."""
    check_acceptable(results)
    old = old or Record(accepted=Accepted())
    rows = {row["case"]: row for row in rows_with_facts(results, old.accepted)}
    old.require_facts(rows.values())
    ran = set(map(feature_of, rows))
    whole = ran if prune else whole_features(results)
    run = results["run"]
    # A run of all that is claimed leaves no unknown case for an entry that a person wrote to hold for.
    is_everything = run["tier"] == "full" and not is_selection(run) and "shard" not in run
    still_open = set() if is_everything else set(filter(old.is_open, ran - whole))
    before: Known = {} if prune or not old.accepted else old.accepted.cases
    cases = {case: facts for case, facts in before.items() if feature_of(case) not in whole}
    cases |= {case: row.get("facts", "") for case, row in rows.items() if feature_of(case) not in still_open}
    bundled = bundled_features(results) | set(filter(revisions.is_bundled, set(map(feature_of, cases)) - ran))
    accepted = Accepted.of(cases, bundled, _candidates(old, results))
    speaks_of_others = not all(any(map(selector.touches, ran)) for selector in old.selectors)
    is_closed = old.accepted is not None or prune or (is_everything and not speaks_of_others)

    causes = causes_of(results)
    features = {*results["suite"]["features"], *map(feature_of, cases)}
    entries = _entries(old, Targets(old, cases, rows), causes, accepted, features, is_closed, prune)
    # The other cases of an open feature are unknown, so no selector can be shown to leave them alone.
    patched = {case: row.get("facts", "") for case, row in rows.items() if feature_of(case) in still_open}
    writer = EntryWriter(entries, Targets(old, patched, rows), causes, accepted)
    writer.add_ids()

    # A run that does not meet an accepted order fault is no fix, so only `prune` forgets one.
    met = {fault["effect"]: old.order_faults.get(fault["effect"], PASS) for fault in results["order_faults"]}
    order_faults = met if prune else old.order_faults | met
    scope = Scope.parse(run.get("scope", ()))
    new = Record(results["backend"]["version"], writer.entries, accepted if is_closed else None, order_faults, scope)
    if odd := new.changes(rows.values()):
        raise PadspecError(f"{label(results)}: no selector can name the case {odd[0].case!r}")
    return new


def accept_new_cases(old: Record, results: Results) -> Record:
    """The same for the cases that the record lacks, and the order faults that need one. Nothing else changes."""
    rows = rows_with_facts(results, old.accepted)
    new_rows: list[Row] = [row for row in rows if not old.has(row)]
    ids = {row["case"] for row in new_rows}
    part = results.copy()
    part["results"] = new_rows
    part["order_faults"] = [fault for fault in results["order_faults"] if not ids.isdisjoint(fault["sequence"])]
    check_acceptable(part if new_rows else results)
    return replace(accept(old, part), version=old.version, scope=old.scope) if new_rows else migrated(old)


def migrated(old: Record) -> Record:
    """A record of format 1, expecting just the same in the present format."""
    if old.format > 1 or not old.accepted:
        return replace(old, format=2)
    cases = old.accepted.cases
    accepted = Accepted.of(cases, set(filter(revisions.is_bundled, old.accepted.features)), _candidates(old, None))
    entries = _entries(old, Targets(old, cases, {}), {}, accepted, old.accepted.features, True, False)
    return Record(old.version, entries, accepted)


def _candidates(old: Record, results: Results | None) -> list[Part]:
    """Ways to name cases of the bundled suite. Of two that do as well, the earlier is taken."""
    parts = list(old.accepted.parts) if old.accepted else []
    if results:
        run = results["run"]
        asked = run["asked"]
        chosen = tuple(run.get("scope", ())), tuple(asked["select"]), tuple(asked["exclude"])
        parts.append(Part(revisions.latest(), "quick" if run["tier"] == "quick" else "full", *chosen))
    if old.format == 1 or (results and _is_of_the_first_suite(results)):
        parts += [Part(1, tier) for tier in reversed(TIERS)]
    return parts


def _is_of_the_first_suite(results: Results) -> bool:
    first = revisions.revision(1)
    return all(info["id"] in first and first[info["id"]].digest == info["digest"] for info in results["features"])


def _entries(
    old: Record,
    targets: Targets,
    causes: dict[str, Cause],
    accepted: Accepted,
    features: set[str],
    is_closed: bool,
    prune: bool,
) -> Entries:
    """Unless the record `is_closed`, its entries also hold for cases that are not among the targets."""
    known = set(map(feature_of, targets.cases))
    gone = old.accepted.features - known if old.accepted else set()

    def may_go(selector: Selector) -> bool:
        if prune or is_closed:
            return prune or any(map(selector.touches, known | gone))
        return selector.feature in known

    in_facts = is_closed and all(targets.cases.values())
    entries = old.entries
    if in_facts and old.format == 1:  # its selectors are written anew, and the targets carry their reasons
        entries = {selector.text: entries[selector.text] for selector in old.selectors if not may_go(selector)}
    writer = EntryWriter(entries, targets, causes, accepted)
    writer.drop_untrue(may_go)
    if in_facts:
        writer.add_rules()
    writer.add_selectors(features)
    writer.drop_untrue(may_go)  # those that the new entries have left with no case
    writer.drop_needless_passes(may_go)
    return writer.entries


def dropped_notes(old: Record, new: Record) -> list[str]:
    """The reasons and links that no entry needs any more, each with where it stood."""
    kept = {expected.note for expected in (*new.entries.values(), *new.order_faults.values())}
    gone = {e.note: text for text, e in (old.entries | old.order_faults).items() if e.note and e.note not in kept}
    return [f"{text}: {note}" for note, text in gone.items()]


def forgotten(old: Record, new: Record) -> list[str]:
    """What the old record knew and the new one does not."""
    lost: Counter[str] = Counter()
    if old.accepted and new.accepted and old.accepted != new.accepted:
        lost.update(feature_of(case) for case in sorted(old.accepted.cases) if case not in new.accepted.cases)
    cases = [f"{count(number, 'case')} of {feature}" for feature, number in lost.items()]
    return cases + [f"the order fault {effect}" for effect in old.order_faults if effect not in new.order_faults]
