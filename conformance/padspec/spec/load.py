"""Spec files and folders, read into features."""

import hashlib
import pickle
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from padspec.case import Case, Feature, Item
from padspec.errors import Key, Mistake, PadspecError, check_format
from padspec.selection import Selection
from padspec.spec import grid
from padspec.spec.build import OffTopic, build_case
from padspec.spec.include import with_includes
from padspec.spec.model import ANSWER_KEYS, FORMAT, SpecFile
from padspec.spec.tiers import check_named
from padspec.validation import Validator
from padspec.yamlfile import read_yaml

SUFFIXES = (".yaml", ".yml")
QUICK_PER_SWEEP = 2

_validate = Validator(SpecFile, list(SpecFile.__annotations__))
_NAME = r"\w[\w.+-]*"
_ITEM_KEYS = ("name", "says", "quick")


def bundled_specs() -> Path:
    package = find_spec("padspec.specs")
    assert package and package.origin
    return Path(package.origin).parent


def spec_files(paths: Iterable[Path]) -> list[Path]:
    """List the files named and the YAML files under the folders named, each once. Hidden files are left out."""
    found: dict[Path, Path] = {}
    for path in paths:
        if path.is_dir():
            inside = [f for f in sorted(path.rglob("*")) if f.suffix.lower() in SUFFIXES and f.is_file()]
            files = [f for f in inside if not any(part.startswith(".") for part in f.relative_to(path).parts)]
        elif not path.exists():
            raise PadspecError(f"{path}: no such spec file or folder; to pick bundled features, use --select")
        elif path.suffix.lower() not in SUFFIXES:
            raise PadspecError(f"{path}: the name of a spec file ends in .yaml or .yml")
        else:
            files = [path]
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def load_suite(files: Sequence[Path], selection: Selection | None = None) -> list[Feature]:
    """Load every feature, in the order of their ids. Those that `selection` cannot touch get no items."""
    features: dict[str, Feature] = {}
    kept: dict[bytes, Any] = {}
    for path in files:
        with read_yaml(path, text_keys=("id", "name", "says")) as data:
            check_format(data, FORMAT, "spec")
            spec = _validate(data)
            whole = with_includes(spec, path)
            feature = _feature(path, spec | whole, _digest([data, whole] if whole else data))
            if feature.id in features:
                raise Mistake(f"duplicate id {feature.id!r}; {features[feature.id].path} has it too", "id")
            if selection is None or selection.touches(feature.id):
                feature.items = list(_items(feature, spec | whole))
        features[feature.id] = feature
        for case in feature.cases:
            _share(case, kept)
    return sorted(features.values(), key=lambda feature: feature.id)


def _share(case: Case, kept: dict[bytes, Any]) -> None:
    """Save memory by letting cases share equal operators and shapes, which are most of a case's size.

    Operators are compared by their pickled bytes, since a fill of -0.0 equals one of 0.0.
    """
    case.op = kept.setdefault(pickle.dumps(case.op), case.op)
    shapes = case.shape, case.runs, case.out_shapes
    case.shape, case.runs, case.out_shapes = kept.setdefault(pickle.dumps(shapes), shapes)


def revision(features: Iterable[Feature]) -> str:
    """Return a digest of what the specs say, whatever their comments, layout and line ends."""
    return _digest([feature.digest for feature in features])


def _digest(data: Any) -> str:
    return hashlib.sha256(ascii(data).encode()).hexdigest()[:12]


def _feature(path: Path, spec: SpecFile, digest: str) -> Feature:
    if not re.fullmatch(rf"{_NAME}(/{_NAME})*", spec["id"]):
        raise Mistake(f"the id {spec['id']!r} should be words joined by /, such as pad/reflect/wide", "id")
    for variant in spec.get("variants", {}):
        _check_name(variant, "variants", variant)
    if not spec.get("examples") and not spec.get("sweeps"):
        raise Mistake("a spec needs `examples` or `sweeps`")
    return Feature(spec["id"], spec["says"].strip(), path, digest, spec.get("sources", []), spec.get("variants", {}))


def _check_name(name: str, *path: Key) -> None:
    if not re.fullmatch(_NAME, name):
        raise Mistake(f"the name {name!r} goes into case ids, so use letters, digits, . + - _ and no spaces", *path)


def _items(feature: Feature, spec: dict[str, Any]) -> Iterator[Item]:
    names = set()
    for section, build, usual in (("examples", _example, True), ("sweeps", _sweep, QUICK_PER_SWEEP)):
        for index, entry in enumerate(spec.get(section) or ()):
            name, quick, where = entry["name"], entry.get("quick", usual), (section, index)
            _check_name(name, *where, "name")
            if name in names:
                raise Mistake(f"duplicate name {name!r}, so two cases would share an id", *where, "name")
            names.add(name)
            try:
                cases = build(feature, entry)
            except Mistake as mistake:
                raise mistake.under(*where) from None
            yield Item(name, cases, grid.MAX_POINTS if quick is True else quick, is_example=build is _example)


def _example(feature: Feature, entry: dict[str, Any]) -> list[Case]:
    for key in ("for", "sample"):
        if key in entry:
            raise Mistake(f"`{key}` makes this a sweep, so it goes under `sweeps`, not `examples`", key)
    case_id = f"{feature.id}:{entry['name']}"
    given = {key: value for key, value in entry.items() if key not in _ITEM_KEYS}
    answers = [key for key in ANSWER_KEYS if key in given]
    if len(answers) > 1:
        cases = [
            build_case(f"{case_id}:check={ANSWER_KEYS[key]}", _only(given, key), feature.variants) for key in answers
        ]
    else:
        cases = [build_case(case_id, given, feature.variants)]
        if not answers and "check" not in given and any(cases[0].out_shapes.values()):
            raise Mistake("the answer is missing; write `expect`, or `check: forward` to take it from the reference")
    return cases


def _only(given: dict[str, Any], answer: str) -> dict[str, Any]:
    """Cut an example that has several answers down to the keys that this answer needs."""
    others = set(ANSWER_KEYS) - {answer}
    if not answer.endswith("gradient"):
        others.add("upstream")
    if answer != "second_gradient":
        others.add("direction")
    if answer != "expect":
        others |= {"check", "repeat"}
    return {key: value for key, value in given.items() if key not in others}


def _sweep(feature: Feature, entry: dict[str, Any]) -> list[Case]:
    if "for" not in entry:
        raise Mistake("the key 'for' is missing; a single case goes under `examples`")
    prefix = f"{feature.id}:{entry['name']}"
    fill_in = grid.template({key: value for key, value in entry.items() if key not in (*_ITEM_KEYS, "for", "sample")})
    names = sorted(entry["for"])
    cases: list[Case] = []
    reason = "its ranges are empty"
    for labels, bound in grid.points(entry["for"], prefix, entry.get("sample")):
        parameters = ";".join([f"{name}={labels[name]}" for name in names])
        try:
            cases.append(build_case(f"{prefix}:{parameters}", fill_in(bound), feature.variants))
        except OffTopic as mistake:
            reason = str(mistake)
        except Mistake as mistake:
            raise Mistake(f"{mistake} (at {parameters})", *mistake.path) from None
    if not cases:
        raise Mistake(f"this sweep has no case left: {reason}")
    if isinstance(entry.get("quick"), list):
        check_named(cases, entry["quick"])
    return cases
