"""Adds the gate's verdicts to the summary page of a GitHub Actions job."""

import os
import re
from collections import Counter

from padspec.errors import PadspecError
from padspec.gate.gate import Review
from padspec.results import VERDICTS, Results, label


def step_summary(reviews: list[tuple[Results, Review]]) -> None:
    path = os.environ.get("GITHUB_STEP_SUMMARY")
    if not path or not reviews:
        return
    lines = ["## padspec", "", f"| backend | gate | {' | '.join(VERDICTS)} |", "|---|---|" + "--:|" * len(VERDICTS)]
    for results, review in reviews:
        counts = Counter(row["verdict"] for row in results["results"])
        outcome = "not gated" if not review.gated else "passed" if review.passed else "**failed**"
        lines.append(f"| {_inline(label(results))} | {outcome} | {' | '.join(f'{counts[v]:,}' for v in VERDICTS)} |")
    for results, review in reviews:
        text = "\n".join(line[:1000] for line in review.lines)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        lines += ["", f"### {_inline(label(results))}", "", f"{fence}text", text, fence]
    try:
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write("\n" + "\n".join(lines) + "\n")
    except OSError as error:
        raise PadspecError(f"cannot write the step summary {path}: {error.strerror}") from None


def _inline(text: str) -> str:
    return re.sub(r"[^\w .+-]|_", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))
