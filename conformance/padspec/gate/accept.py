"""Makes a backend's record expect what a run did, and changes as little else as it can."""

from collections import Counter
from dataclasses import replace

from padspec.errors import PadspecError
from padspec.facts import Scope
from padspec.gate.accepted import Accepted, Part, bundled_features, rows_with_facts
from padspec.gate.changes import PASS, Expected, named, outcome
from padspec.gate.entries import EntryWriter
from padspec.gate.record import Record, whole_features
from padspec.results import UNKNOWN, Asked, Results, Row, is_selection, label, why_incomplete
from padspec.selection import Selector, feature_of
from padspec.settings import Settings
from padspec.spec import revisions
from padspec.words import count


def check_prunable(results: Results, settings: Settings) -> None:
    """Refuse to prune by a run that is less than the project's gate runs, since pruning forgets what a run lacks."""
    run = results["run"]
    if "shard" in run:
        raise PadspecError("--prune would forget what the other shards hold; give it the folder of all the shards")
    usual = Asked(select=sorted(settings.select), exclude=sorted(settings.exclude), narrowed="")
    if is_selection(run) and run["asked"] != usual:
        raise PadspecError(
            f"{label(results)}: --prune would forget every feature that this run left out; give it a whole run, or "
            "one with only the `select` and `exclude` of [tool.padspec]"
        )


def accept(old: Record | None, results: Results, prune: bool = False, new_only: bool = False) -> Record:
    """Return the record that expects what this run did.

    Cases that did not run stay as they were, unless `prune` has them forgotten. With `new_only`, so do the known cases
    that have changed.
    """
    old = old or Record(accepted=Accepted())
    rows = rows_with_facts(results, old.accepted)
    old.require_facts(rows)
    unaccepted = {change.case for change in old.changes(rows) if change.was} if new_only else set()
    taken = {row["case"]: row for row in rows if row["case"] not in unaccepted}
    _check_acceptable(results, list(taken.values()))

    ran = {row["case"]: row["facts"] for row in rows}
    whole = set(map(feature_of, ran)) if prune else whole_features(results)
    before = {} if prune or not old.accepted else old.accepted.cases
    cases = {case: facts for case, facts in before.items() if feature_of(case) not in whole} | ran
    features = set(map(feature_of, cases))
    bundled = bundled_features(results) | set(filter(revisions.is_bundled, features - set(map(feature_of, ran))))
    accepted = Accepted.of(cases, bundled, [*(old.accepted.parts if old.accepted else ()), *_parts_of(results)])

    followed = Counter(variant for row in taken.values() for variant in row.get("variants", ()))
    targets = {case: old.says(case, facts) for case, facts in cases.items() if case not in taken}
    targets |= {case: _target(old, row, followed) for case, row in taken.items()}
    fixed = set() if prune else _still_open(old, results, features) - cases.keys()
    entries = {
        text: replace(entry, is_open=text in fixed and any(map(Selector(text).touches, features)))
        for text, entry in old.entries.items()
    }
    entries = EntryWriter(cases, targets, taken).write(entries, fixed, afresh=prune)

    # A run that does not meet an accepted order fault is no fix, so only `prune` forgets one.
    new_cases = {case for case, row in taken.items() if old.expects(row) is None}
    faults = [fault for fault in results["order_faults"] if not new_only or new_cases & set(fault["sequence"])]
    met = {fault["effect"]: old.order_faults.get(fault["effect"], PASS) for fault in faults}
    order_faults = met if prune else old.order_faults | met
    new = Record(old.version, entries, accepted, order_faults, old.scope)
    if odd := new.changes(taken.values()):
        raise PadspecError(f"{label(results)}: no selector can name the case {odd[0].case!r}")
    scope = Scope.parse(results["run"].get("scope", ()))
    return new if new_only else replace(new, version=results["backend"]["version"], scope=scope)


def _check_acceptable(results: Results, rows: list[Row]) -> None:
    if why := why_incomplete(results, shard_will_do=True):
        raise PadspecError(f"{label(results)}: an incomplete run cannot be accepted: {why}")
    if errors := [row for row in rows if row["verdict"] == "error"]:
        raise PadspecError(
            f"{label(results)}: {count(len(errors), 'case')} ended in `error`, a fault of the adapter, which cannot "
            f"be accepted; mend it or --exclude them. The first is {errors[0]['case']}: {errors[0].get('message', '')}"
        )
    if not results["results"]:
        raise PadspecError(f"{label(results)}: no case ran, so there is nothing to accept")
    if odd := [row["case"] for row in rows if not row["case"].isprintable()]:
        raise PadspecError(f"{label(results)}: no selector can name the case {odd[0]!r}")


def _parts_of(results: Results) -> list[Part]:
    """Return parts of the bundled suite that may name the cases of this run."""
    run = results["run"]
    asked = run["asked"]
    chosen = tuple(run.get("scope", ())), tuple(asked["select"]), tuple(asked["exclude"])
    tier = "quick" if run["tier"] == "quick" else "full"
    # The results may have been saved by an earlier release.
    return [Part(suite, tier, *chosen) for suite in range(revisions.latest(), 0, -1)]


def _target(old: Record, row: Row, followed: Counter[str]) -> Expected:
    """Return what to expect of a row's case from now on. A reason stays with a case for as long as it fails."""
    fits = row.get("variants", [])
    was = old.expects(row) or PASS
    if was == PASS and row["verdict"] != "pass":  # it joins an entry around it whose cases fail in the same way
        around = [old.entries[text].expected for text in old.entries_matching(row["case"], row["facts"])]
        was = next((expected for expected in around if expected.admits(row)), PASS)
    if was != PASS and was.admits(row) and (outcome(row) in was.verdicts or len(was.verdicts) > 1):
        return PASS if was.verdicts == ("pass",) and not fits and not was.note else was
    # An answer that fits several variants is pinned by any one of them, so take the one that most cases follow.
    variants = tuple(sorted(named(fits), key=lambda variant: -followed[variant])[:1])
    if UNKNOWN in fits:
        variants += (UNKNOWN,)
    if row["verdict"] == "pass":
        return replace(was if fits and was.variants else PASS, verdicts=("pass",), variants=variants, how=())
    if was.verdicts == ("pass",):
        return Expected((outcome(row),))
    if outcome(row) in was.verdicts:
        return replace(was, how=())
    return replace(was, verdicts=(outcome(row),), variants=(), how=())


def _still_open(old: Record, results: Results, accepted: set[str]) -> set[str]:
    """Return the open entries that may speak of a case which has never run. A person wrote those, so they stay."""
    run = results["run"]
    is_everything = run["tier"] == "full" and not is_selection(run) and "shard" not in run
    unseen = set() if is_everything else set(results["suite"]["features"]) - whole_features(results)
    selectors = map(Selector, old.open_entries)
    return {one.text for one in selectors if any(map(one.touches, unseen)) or not any(map(one.touches, accepted))}


def dropped_notes(old: Record, new: Record) -> list[str]:
    """Return the reasons and links that no entry needs any more, each with where it stood."""
    before, after = (
        {text: entry.expected for text, entry in record.entries.items()} | record.order_faults for record in (old, new)
    )
    kept = {expected.note for expected in after.values()}
    gone = {expected.note: text for text, expected in before.items() if expected.note and expected.note not in kept}
    return [f"{text}: {note}" for note, text in gone.items()]


def forgotten(old: Record, new: Record) -> list[str]:
    """Return the cases and order faults that the old record has and the new one lacks."""
    lost: Counter[str] = Counter()
    if old.accepted and new.accepted and old.accepted != new.accepted:
        lost.update(feature_of(case) for case in sorted(old.accepted.cases) if case not in new.accepted.cases)
    cases = [f"{count(number, 'case')} of {feature}" for feature, number in lost.items()]
    return cases + [f"the order fault {effect}" for effect in old.order_faults if effect not in new.order_faults]
