"""Joins the shards of a run into the results that one whole run would have given."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from padspec.errors import PadspecError
from padspec.results import Results, RunInfo, label, read_results, results_files
from padspec.selection import feature_of


def load_runs(paths: Iterable[Path]) -> list[Results]:
    """The runs in these files and folders, with shards merged. One that lacks a shard is marked incomplete."""
    runs = []
    shards: dict[tuple[str, int], dict[Path, Results]] = defaultdict(dict)
    for path in results_files(paths):
        results = read_results(path)
        if "shard" in results["run"]:
            shards[label(results), results["run"]["shard"][1]][path] = results
        else:
            runs.append(results)
    merged = [_merge(parts, count) for (_, count), parts in shards.items()]
    return runs + [results for results in merged if results not in runs]


def load_by_backend(path: Path, shard_will_do: bool = False) -> dict[str, Results]:
    """The same for one file or folder, by the backend's name. A shard's file, named itself, may stand alone."""
    found: dict[str, Results] = {}
    for results in [read_results(path)] if shard_will_do and path.is_file() else load_runs([path]):
        if (other := found.setdefault(results["backend"]["name"], results)) is not results:
            raise PadspecError(
                f"{path} holds two runs of one backend, {label(other)} and {label(results)}; name one results file"
            )
    return found


def _merge(by_path: dict[Path, Results], count: int) -> Results:
    from padspec.judge.findings import name_causes

    _check_belong_together(by_path)
    parts = sorted(by_path.values(), key=lambda part: part["run"]["shard"])
    first = parts[0]
    stops = {part["run"]["shard"][0]: part["run"].get("stopped") for part in parts}
    missing = [str(index) for index in islice((i for i in range(1, count + 1) if i not in stops), 8)]
    reasons = [f"shard {index} stopped: {why}" for index, why in stops.items() if why is not None]
    if missing:
        names = ", ".join(missing + ["..."] * (count - len(stops) > len(missing)))
        reasons.append(f"shard {names} of {count} {'is' if len(missing) == 1 else 'are'} missing")
    run: RunInfo = first["run"].copy()
    del run["shard"]
    run["date"] = max(part["run"]["date"] for part in parts)
    run["whole"] = all(part["run"]["whole"] for part in parts)
    if reasons:
        run["stopped"] = "; ".join(reasons)
    merged = first.copy()
    merged["complete"], merged["run"] = not reasons, run
    merged["features"] = sorted((info for part in parts for info in part["features"]), key=lambda info: info["id"])
    merged["findings"] = sorted((f for part in parts for f in part["findings"]), key=lambda f: f["feature"])
    merged["results"] = sorted((r for part in parts for r in part["results"]), key=lambda r: feature_of(r["case"]))
    name_causes(merged["findings"])
    return merged


def _check_belong_together(by_path: dict[Path, Results]) -> None:
    first_path, first = next(iter(by_path.items()))
    owners: dict[str, Path] = {}
    for path, part in by_path.items():
        for what, ours, theirs in (
            ("suite revisions", first["suite"]["revision"], part["suite"]["revision"]),
            ("tiers", first["run"]["tier"], part["run"]["tier"]),
            ("padspec versions", first["run"]["padspec"], part["run"]["padspec"]),
        ):
            if ours != theirs:
                raise PadspecError(f"{first_path} and {path} are not shards of one run: {what} {ours} and {theirs}")
        for held in (f"shard {part['run']['shard'][0]}", *(f"the feature {info['id']}" for info in part["features"])):
            if owners.setdefault(held, path) != path:
                raise PadspecError(f"{owners[held]} and {path} are not shards of one run: both hold {held}")
