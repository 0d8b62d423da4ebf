"""Finds, written as a spec file."""

from collections.abc import Sequence
from typing import Any

import yaml

from padspec.case import Case, size
from padspec.dtypes import Array, cells_to_json
from padspec.engine.drafts import Example
from padspec.fuzz.search import VARIANTS, Find, takes_variants
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.spec.model import ANSWER_KEYS, FORMAT

READABLE = 200  # cells; a larger example keeps its generated data, and takes its answer from the reference


def spec_text(feature: str, says: str, finds: Sequence[Find]) -> str:
    steps: dict[str, tuple[Example, Case]] = {}
    for find in finds:
        for example, case in find.earlier:
            steps.setdefault(case.id, ({"says": "A call that the next find needs before it."} | example, case))
        steps[find.judged.case.id] = {"says": summary(find)} | find.example, find.judged.case
    trials = [(example, Trial(case)) for example, case in steps.values()]
    spec: dict[str, Any] = {"format": FORMAT, "id": feature, "says": says}
    if any(_tells_variants_apart(trial) for _, trial in trials):
        spec["variants"] = VARIANTS
    spec["examples"] = [_entry(example, trial, "variants" in spec) for example, trial in trials]
    return yaml.dump(spec, Dumper=_Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)


def summary(find: Find) -> str:
    one = find.judged
    return f"{one.verdict}: {one.message}" + (f" ({find.fits[0]})" if find.fits and find.fits[0] != one.message else "")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _tells_variants_apart(trial: Trial) -> bool:
    first, *others = filter(None, trial.expected.values())
    return any(mismatch(trial.case, first, other) for other in others)


def _entry(example: Example, trial: Trial, has_variants: bool) -> Example:
    case = trial.case
    entry = {"name": case.id.partition(":")[2]} | example
    # In a file with variants, an operator that has none cannot take its answer from the reference.
    computable = not has_variants or takes_variants(case.op.name)
    if size(case) > READABLE and computable:
        return {"check": case.check} | entry
    if case.check == "shape":
        shapes = [[None if n == -1 else n for n in shape.tolist()] for shape in trial.answer(case.op)]
        return entry | {"expect_shape": shapes if case.op.returns_list else shapes[0]}
    for key in ("data", "sizes", "repeat"):
        entry.pop(key, None)
    if case.check != "free":
        entry.pop("check", None)
    if len(case.runs) > 1:
        entry["inputs"] = _cells(trial.inputs, several=True)
    else:
        entry["input"] = _cells(trial.inputs)
        if trial.inputs[0].size:
            del entry["shape"]
    if trial.upstream:
        entry["upstream"] = _cells(trial.upstream, case.op.returns_list)
    if trial.direction is not None:
        entry["direction"] = _cells([trial.direction])
    answers = {variant: _answer(case, outcome or []) for variant, outcome in trial.expected.items()}
    key = next((key for key, check in ANSWER_KEYS.items() if check == case.check), "expect")
    entry[key] = answers if _tells_variants_apart(trial) else next(iter(answers.values()))
    return entry


def _answer(case: Case, arrays: list[Array]) -> Any:
    several, step = case.op.returns_list and case.check in ("forward", "second-gradient"), len(arrays) // len(case.runs)
    runs = [_cells(arrays[start : start + step], several) for start in range(0, len(arrays), step)]
    return runs if len(runs) > 1 else runs[0]


def _cells(arrays: list[Array], several: bool = False) -> Any:
    nests = list(map(cells_to_json, arrays))
    return nests if several else nests[0]
