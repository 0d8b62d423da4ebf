"""Which cases a run takes, of which features."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from padspec.errors import PadspecError, nearest
from padspec.selection import Selection, Selector
from padspec.spec.case import Case, Feature, Item
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import in_tier


@dataclass(frozen=True)
class Step:
    """The cases of one example or sweep that a backend will run."""

    feature: Feature
    item: Item
    chosen: list[Case] | None = None  # None for all

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def cases(self) -> list[Case]:
        return self.item.cases if self.chosen is None else self.chosen


class Plan:
    def __init__(self, specs: list[Path], selection: Selection, shard: tuple[int, int] | None = None) -> None:
        files = spec_files(specs)
        if not files:
            raise PadspecError(f"no spec file in {', '.join(map(str, specs)) or 'the paths given'}")
        self.selection = selection
        self.shard = shard
        home = bundled_specs().resolve()
        self.bundled = all(file.resolve().is_relative_to(home) for file in files)
        # A user hears of a mistake before anything runs. The bundled specs are expanded while the backend works.
        self.features = load_suite(files, selection, lazy=self.bundled)
        self.whole = not selection and (not self.bundled or len(files) == len(spec_files([home])))
        for selector in selection.select:
            self._require_match(selector)
        self.steps = cache(self._steps)

    def _require_match(self, selector: Selector) -> None:
        touched = [feature for feature in self.features if selector.touches(feature.id)]
        items = [(feature, item) for feature in touched for item in feature.items]
        if not any(selector.matches(case.id) for _, item in items for case in item.cases):
            ids = [feature.id for feature in self.features]
            folders = {name.rsplit("/", up)[0]: None for name in ids for up in (2, 1, 0)}
            names = [item.cases[0].id if selector.text.count(":") > 1 else f"{f.id}:{item.name}" for f, item in items]
            raise PadspecError(f"no case matches {selector.text!r}; {nearest(selector.text, names or folders)}")

    def _chosen(self, item: Item, tier: str) -> list[Case] | None:
        if self.selection:
            return [case for case in in_tier(item, tier) if self.selection.matches(case.id)]
        return None if tier == "full" else in_tier(item, tier)

    def _steps(self, tier: str) -> list[Step]:
        by_feature = []
        for feature in self.features:
            steps = [Step(feature, item, self._chosen(item, tier)) for item in feature.items]
            steps = [step for step in steps if step.chosen != []]
            by_feature += [steps] if steps else []
        if not by_feature:
            hint = "; the quick tier leaves these cases out, so ask for the full one" if tier == "quick" else ""
            raise PadspecError(f"no case is selected{hint}")
        index, count = self.shard or (1, 1)
        # A feature stays in one shard, since its diagnosis and its limit are drawn from all its cases.
        return [step for steps in by_feature[index - 1 :: count] for step in steps]
