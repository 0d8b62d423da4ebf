"""Words the differences between two runs for `padspec compare`: one screen of them, or all with their cases."""

from collections.abc import Callable

from padspec.report.differences import DifferenceGroup, Differences, Kind, differences
from padspec.report.fact_words import in_common
from padspec.report.failure import answer, block, naming, question
from padspec.report.table import Column
from padspec.report.words import outcome, reason, verdict_with
from padspec.results import Results
from padspec.selection import feature_of
from padspec.words import count, gist, line, plain, some

_MOST_CAUSES = 12
_LONGEST_CODE = 200


def compare(first: Results, second: Results, wanted: Callable[[str], bool] = bool, in_full: bool = False) -> str:
    found = differences(first, second, wanted)
    a, b = (line(column.title) for column in found.sides)
    titles: dict[Kind, str] = {
        "silent": "Silently different: no error, another answer",
        "first": f"Only {a} supports",
        "second": f"Only {b} supports",
        "faulty": "Right on neither, and a wrong answer or a crash on at least one",
    }
    shown = found.causes if in_full else _one_screen(found.causes)
    lines = _opening(found)
    # The part with the likeliest cause comes first.
    for kind in dict.fromkeys([*[cause.kind for cause in shown], "silent"]) if found.compared else ():
        total = sum(cause.kind == kind for cause in found.causes)
        own = [cause for cause in shown if cause.kind == kind]
        extent = count(total, "cause") if len(own) == total else f"{len(own)} of {total} causes"
        lines += ["", f"{titles[kind]} ({extent if total else 'nothing'})"]
        for cause in own:
            lines += _in_brief(cause, found.sides, in_full) + (_in_full(cause) if in_full else [])
    if rest := len(found.causes) - len(shown):
        lines += ["", f"--all shows {count(rest, 'rarer cause')} too, and the smallest case of each."]
    return "\n".join(lines)


def _one_screen(causes: list[DifferenceGroup]) -> list[DifferenceGroup]:
    """Keep the likeliest causes, and the two likeliest silent ones: no error will ever tell a user of those."""
    silent = [cause for cause in causes if cause.kind == "silent"][:2]
    return [cause for place, cause in enumerate(causes) if place < _MOST_CAUSES or cause in silent]


def _opening(found: Differences) -> list[str]:
    alike = found.compared - sum(len(cause.pairs) for cause in found.causes)
    first, second = (line(f"{column.name} {column.version}") for column in found.sides)
    lines = [f"{first} against {second}: {count(found.compared, 'case')} compared, {alike:,} alike"]
    lines += [line(f"{side.title}: {side.caveat}") for side in found.sides if side.gap == "incomplete" or side.scope]
    if found.left_out:
        lines.append(f"not compared: {count(found.left_out, 'case')} that one run lacks or could not measure")
    if found.outdated:
        lines.append(line(f"not compared, as the runs had different specs for them: {some(found.outdated, 5)}"))
    return lines


def _in_brief(cause: DifferenceGroup, sides: list[Column], in_full: bool) -> list[str]:
    pair, finding = cause.plainest, cause.shown
    feature = cause.feature
    what = in_common(row["facts"] for row, _ in cause.pairs)
    if cause.side is None:
        why = ", ".join(f"{column.title} follows {outcome(row)}" for column, row in zip(sides, pair, strict=True))
    else:
        column, row = sides[cause.side], pair[cause.side]
        words = gist(row.get("message", ""), 200) if row["verdict"] == "refused" else reason(finding) if finding else ""
        said = words if row["verdict"] == "absent" and words else verdict_with(row["verdict"], words)
        said = f"refuses, as its convention {outcome(row)} allows" if row["verdict"] == "pass" else said
        why = f"{column.title}: {'by a recipe, ' if column.cell(feature).recipe else ''}{said}"
    topic = f"{feature} ({what})" if what else feature
    lines = [f"  {line(topic, 90)}, {count(len(cause.pairs), 'case')}. {line(why, 400 if in_full else 130)}"]
    if finding and cause.side is not None and (code := finding["smallest"].get("substitute")):
        rows = plain(code).splitlines() if in_full else [line(code.splitlines()[-1], _LONGEST_CODE)]
        lines.append("      instead: " + "\n               ".join(rows))
    return lines


def _in_full(cause: DifferenceGroup) -> list[str]:
    features = ("features", [line(some([feature_of(row["case"]) for row, _ in cause.pairs], 8))])
    if not (finding := cause.shown):
        return [*block([features, ("case", [cause.plainest[0]["case"]])], "      "), ""]
    shown = finding["smallest"]
    parts = question(shown) + answer(shown) if "actual" in shown else naming(shown)
    return [*block([features, *parts], "      "), ""]
