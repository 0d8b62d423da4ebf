"""`python -m tools.crossing`: appends cases to `specs/crossed/` until every pair of classes that can meet has met."""

import json
import re
from pathlib import Path

import click

from padspec.engine.drafts import Example
from padspec.operators import OPERATORS
from padspec.spec.load import bundled_specs, load_suite, spec_files
from tools.crossing.search import Crossing

ATTEMPTS = 16  # for each pair, before it is taken to be one that cannot meet

_HEAD = """\
# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/{operator}/combined
says: Each pair of edge values of `{operator}` meets in some case.
sweeps:
"""
_OPTIONAL_KEYS = {"sizes": "free", "layout": "laid-out", "tolerance": "rounded"}  # each with its word in a sweep's name


@click.command()
@click.argument("operators", nargs=-1, type=click.Choice(list(OPERATORS)))
@click.option("--unreached", is_flag=True, help="List the pairs for which the search found no valid call.")
def main(operators: tuple[str, ...], unreached: bool) -> None:
    """Cross the classes of these operators, or of all."""
    cases = [case for feature in load_suite(spec_files([bundled_specs()])) for case in feature.cases]
    for operator in operators or OPERATORS:
        crossing = Crossing(operator, [case for case in cases if case.op.name == operator])
        examples = [call.example for call in crossing.covering_calls(ATTEMPTS)]
        if examples:
            append(bundled_specs() / "crossed" / operator / "combined.yaml", operator, examples)
        counts = f"{len(crossing.classes)} classes, {len(examples)} cases added, {len(crossing.unmet)} pairs unreached"
        click.echo(f"{operator}: {counts}")
        for one, other in sorted(crossing.unmet) if unreached else ():
            click.echo(f"  {one}, with {other}")


def append(path: Path, operator: str, examples: list[Example]) -> None:
    """Add the examples to the file as new sweeps: one for each set of keys that they have."""
    text = path.read_text() if path.exists() else _HEAD.format(operator=operator)
    round_ = 1 + max(map(int, re.findall(r"^  - name: [a-z-]+-(\d+)$", text, re.MULTILINE)), default=0)
    sweeps: dict[str, list[Example]] = {}
    for example in examples:
        name = "-".join(word for key, word in _OPTIONAL_KEYS.items() if key in example) or "plain"
        sweeps.setdefault(name, []).append({"dtype": "float32", "data": "plain", **example})
    for name, own in sorted(sweeps.items()):
        text += _sweep(f"{name}-{round_}", operator, own)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _sweep(name: str, operator: str, examples: list[Example]) -> str:
    parameters = {operator: "op"} | {key: key for key in sorted(examples[0]) if key != operator}
    lines = [f"  - name: {name}", "    quick: false"]
    lines += [f"    {key}: ${parameter}" for key, parameter in parameters.items()]
    lines += ["    for:", "      case:"]
    for number, example in enumerate(examples, 1):
        as_json = json.dumps({parameter: example[key] for key, parameter in parameters.items()})
        lines.append(f"        {number}: " + re.sub(r'"([A-Za-z][\w-]*)"', r"\1", as_json))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    main(prog_name="python -m tools.crossing")
