"""One finding as plain text: what pytest shows for a failure, and what the other text forms are made of."""

from padspec.report.grids import grid, grids, labelled
from padspec.report.words import reason, request, symptom, verdict_with
from padspec.results import Finding, OrderFault, ShownCase
from padspec.words import count, line, plain, shortened

_MOST_LINES = 12

Parts = list[tuple[str, list[str]]]


def explain(finding: Finding) -> str:
    """The verdict and its likely cause, then the smallest case in full."""
    return "\n".join([headline(finding, count(finding["count"], "case")), *details(finding)])


def explain_order_fault(fault: OrderFault) -> str:
    """The sequence of cases, then what the last one did."""
    title = (
        f"order fault: earlier cases spoil the worker ({count(fault['count'], 'case')}); their own verdicts are kept"
    )
    earlier = (
        clipped("\n".join(fault["sequence"][:-1])) if fault["repeats"] else ["no sequence was found that repeats it"]
    )
    return "\n".join([title, *block([("after", earlier), *question(fault["last"]), *answer(fault["last"])])])


def headline(finding: Finding, extent: str) -> str:
    verdict = "error in the adapter, not in the framework" if finding["verdict"] == "error" else finding["verdict"]
    return plain(f"{verdict_with(verdict, line(reason(finding), 160))} ({extent})")


def details(finding: Finding) -> list[str]:
    smallest = finding["smallest"]
    shared = [("symptom", [line(symptom(finding), 160)])] if finding.get("diagnosis") else []
    return block([*question(smallest), *answer(smallest), *shared])


def question(shown: ShownCase) -> Parts:
    """The case, its inputs and the specified answer."""
    parts = [("case", [shown["case"]]), ("asks", [line(request(shown), 400)])]
    parts += [("call", clipped(shown["call"]))] if shown.get("call") else []
    parts += [(label, grid(picture)) for label, picture in shown["given"].items()]
    return [*parts, ("expected", ["a refusal"] if shown["expected"] is None else grids(shown["expected"]))]


def answer(shown: ShownCase) -> Parts:
    """What the backend did."""
    parts = [("actual", grids(shown["actual"]))] if "actual" in shown else []
    if any(picture["marked"] for picture in shown.get("actual", ())):
        parts.append(("", ["(cells in [brackets] differ)"]))
    return [*parts, ("message", clipped(shown["message"]))] if shown.get("message") else parts


def block(parts: Parts, indent: str = "  ") -> list[str]:
    return [plain(row) for row in labelled(parts, indent)]


def clipped(text: str) -> list[str]:
    """The start and the end of a long message, which is where frameworks put the cause."""
    rows = [shortened(row, 400) for row in plain(text.strip()).split("\n") if row.strip()]
    if len(rows) <= _MOST_LINES:
        return rows
    half = _MOST_LINES // 2
    return [*rows[:half], f"... {count(len(rows) - 2 * half, 'more line')} ...", *rows[-half:]]
