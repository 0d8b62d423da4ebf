"""Decides which cases of which features a run takes."""

from pathlib import Path

from padspec.case import Case
from padspec.errors import NothingSelected, PadspecError, nearest
from padspec.results import Asked, SuiteInfo
from padspec.selection import Selection, Selector
from padspec.spec.load import bundled_specs, load_suite, revision, spec_files
from padspec.spec.tiers import in_tier

Steps = dict[str, list[Case]]  # one feature's cases, by the name of their example or sweep


class Plan:
    """The specs of a run, and the part of them that was asked for."""

    def __init__(self, specs: list[Path], selection: Selection, shard: tuple[int, int] | None = None) -> None:
        files = spec_files(specs)
        if not files:
            raise PadspecError(f"no spec file in {', '.join(map(str, specs)) or 'the paths given'}")
        self.selection, self.shard = selection, shard
        home = bundled_specs().resolve()
        self.bundled = all(file.resolve().is_relative_to(home) for file in files)
        self.features = load_suite(files, selection)
        ids = [feature.id for feature in self.features]
        self.suite = SuiteInfo(revision=revision(self.features), bundled=self.bundled, features=ids)
        some_files = self.bundled and len(files) < len(spec_files([home]))
        self.whole = not selection and not some_files
        select, exclude = (sorted(s.text for s in selectors) for selectors in (selection.select, selection.exclude))
        self.asked = Asked(select=select, exclude=exclude, narrowed="some spec files" if some_files else "")
        for selector in selection.select:
            self._require_match(selector)

    def _require_match(self, selector: Selector) -> None:
        items = [(f, item) for f in self.features if selector.touches(f.id) for item in f.items]
        if not any(Selection((selector,)).takes(case) for _, item in items for case in item.cases):
            folders = {feature.id.rsplit("/", up)[0]: None for feature in self.features for up in (2, 1, 0)}
            names = [item.cases[0].id if selector.text.count(":") > 1 else f"{f.id}:{item.name}" for f, item in items]
            raise NothingSelected(f"no case matches {selector.text!r}; {nearest(selector.text, names or folders)}")

    def steps(self, tier: str) -> dict[str, Steps]:
        """Return the cases of this tier and shard, by feature."""
        features = []
        for feature in self.features:
            steps = {item.name: in_tier(item, tier) for item in feature.items}
            if self.selection:
                steps = {name: [c for c in cases if self.selection.takes(c)] for name, cases in steps.items()}
            if steps := {name: cases for name, cases in steps.items() if cases}:
                features.append((feature.id, steps))
        if not features:
            hint = "; the quick tier leaves these cases out, so ask for the full one" if tier == "quick" else ""
            raise NothingSelected(f"no case is selected{' within the scope' if self.selection.scope else ''}{hint}")
        index, count = self.shard or (1, 1)
        # A feature stays in one shard, since its diagnosis and its limit are drawn from all its cases.
        return dict(features[index - 1 :: count])

    def left_out(self, tier: str) -> list[str]:
        """Return the selectors, and the queries of the scope, that have no case in this run."""
        asked = [*self.selection.select, *map(Selector, self.selection.scope.texts)]
        if len(asked) < 2:
            return []
        cases = [c for f in self.features for item in f.items for c in in_tier(item, tier) if self.selection.takes(c)]
        return [selector.text for selector in asked if not any(map(Selection((selector,)).takes, cases))]
