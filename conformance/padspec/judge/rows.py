"""Writes a judged case as a row of the results."""

import sys

from padspec.facts import facts_of
from padspec.judge.verdict import Judged
from padspec.judge.ways import ways_of
from padspec.results import DIFFERS, Row
from padspec.worker.wire import op_to_json


def row_of(one: Judged) -> Row:
    case = one.case
    row: Row = {"case": case.id, "verdict": one.verdict, "facts": sys.intern(facts_of(case))}
    if one.verdict != "pass":
        row["symptom"] = one.symptom
    if one.verdict in ("wrong", "refused", "crash"):
        row["ways"], way_if_it_varies = ways_of(one)
        if way_if_it_varies:
            row["way_if_it_varies"] = way_if_it_varies
    if others := {run.verdict for run in one.other_runs} - {one.verdict}:
        row["other_verdicts"] = sorted(others)
    if one.not_measured:
        row["not_measured"] = True
    if case.required:
        row["required"] = True
    if one.rewritten is not None:
        row["rewritten"] = one.rewritten
    if case.substitute:
        row["substituted"] = True
    if one.variants:
        row["variants"] = list(one.variants)
    if one.verdict == "absent" and one.message and one.message != one.symptom:
        row["message"] = sys.intern(one.message[:300])
    if one.verdict not in ("pass", "absent"):
        row["message"] = one.message[:300] + (f" ({DIFFERS})" if one.varies else "")
        row |= {"operator": case.op.name, "op": op_to_json(case.op), "check": case.check}
        row |= {"dtype": case.dtype, "shape": list(case.shape)}
    return row


class EarlyRows:
    """Makes rows while the host would only wait for a worker. A row is used only for the verdict it was made from."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[Judged, Row]] = {}  # by case id

    def prepare(self, one: Judged) -> None:
        if one.verdict in ("pass", "absent"):  # any other case is run again
            self._made[one.id] = one, row_of(one)

    def row_of(self, one: Judged) -> Row:
        made = self._made.get(one.id)
        return made[1] if made and made[0] is one else row_of(one)
