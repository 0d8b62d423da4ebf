"""Joins the shards of a run into the results that one whole run would have given."""

import subprocess
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from padspec.errors import PadspecError
from padspec.folder import read_current
from padspec.judge.findings import joined_order_faults, with_diagnoses
from padspec.results import Results, asked_text, label
from padspec.selection import feature_of


def load_runs(paths: Iterable[Path], other_versions: bool = False) -> list[Results]:
    """Load the current runs of these files and folders, and merge their shards. A run that lacks one is incomplete."""
    runs = []
    shards: dict[tuple[str, int], dict[Path, Results]] = defaultdict(dict)
    for path, results in read_current(paths, other_versions).items():
        if "shard" in results["run"]:
            shards[label(results), results["run"]["shard"][1]][path] = results
        else:
            runs.append(results)
    merged = [_merge(parts, count) for (_, count), parts in shards.items()]
    return runs + [results for results in merged if results not in runs]


def load_by_backend(path: Path, shard_will_do: bool = False) -> dict[str, Results]:
    """Load the runs of one file or folder, by backend. With `shard_will_do`, a shard's file counts as a run."""
    found: dict[str, Results] = {}
    for results in read_current([path]).values() if shard_will_do and path.is_file() else load_runs([path]):
        if (other := found.setdefault(results["backend"]["name"], results)) is not results:
            raise PadspecError(
                f"{path} holds two runs of one backend, {label(other)} and {label(results)}; name one results file"
            )
    return found


def join(parts: Sequence[Results]) -> Results:
    """Join parts of one run, under the heading of the first. A feature comes from the first part that has it."""
    owners = {info["id"]: part for part in reversed(parts) for info in part["features"]}
    joined = parts[0].copy()
    joined["run"] = parts[0]["run"].copy()
    if stopped := next((part["run"]["stopped"] for part in parts if "stopped" in part["run"]), None):
        joined["run"]["stopped"], joined["complete"] = stopped, False
    features = [info for part in parts for info in part["features"] if owners[info["id"]] is part]
    findings = [f for part in parts for f in part["findings"] if owners.get(f["feature"], part) is part]
    rows = [row for part in parts for row in part["results"] if owners.get(feature_of(row["case"]), part) is part]
    joined["features"] = sorted(features, key=lambda info: info["id"])
    joined["findings"] = with_diagnoses(sorted(findings, key=lambda finding: finding["feature"]))
    joined["order_faults"] = joined_order_faults(fault for part in parts for fault in part["order_faults"])
    joined["results"] = sorted(rows, key=lambda row: feature_of(row["case"]))
    return joined


def checked_out_commit(project: Path) -> str:
    """Return the project's commit, or the empty text outside git. Shards of two commits are not merged."""
    command = ["git", "rev-parse", "HEAD"]
    try:
        return subprocess.check_output(command, cwd=project, stderr=subprocess.DEVNULL, text=True)[:12]
    except (OSError, subprocess.CalledProcessError):
        return ""


def _merge(by_path: dict[Path, Results], count: int) -> Results:
    _check_belong_together(by_path)
    parts = sorted(by_path.values(), key=lambda part: part["run"]["shard"])
    stops = {part["run"]["shard"][0]: part["run"].get("stopped") for part in parts}
    missing = [str(index) for index in islice((i for i in range(1, count + 1) if i not in stops), 8)]
    reasons = [f"shard {index} stopped: {why}" for index, why in stops.items() if why is not None]
    if missing:
        names = ", ".join(missing if count - len(stops) == len(missing) else [*missing, "..."])
        reasons.append(f"shard {names} of {count} {'is' if len(missing) == 1 else 'are'} missing")
    merged = join(parts)
    run = merged["run"]
    del run["shard"]
    run.pop("commit", None)
    run["date"] = max(part["run"]["date"] for part in parts)
    run["whole"] = all(part["run"]["whole"] for part in parts)
    if reasons:
        run["stopped"] = "; ".join(reasons)
    merged["complete"] = not reasons
    return merged


def _scope(part: Results) -> str:
    return " or ".join(part["run"].get("scope", ())) or "none"


def _selection(part: Results) -> str:
    return asked_text(part["run"]["asked"]) or "none"


def _check_belong_together(by_path: dict[Path, Results]) -> None:
    commits = {part["run"]["commit"]: path for path, part in by_path.items() if "commit" in part["run"]}
    if len(commits) > 1:
        (ours, one), (theirs, other), *_ = commits.items()
        raise PadspecError(f"{one} and {other} are not shards of one run: commits {ours} and {theirs}")
    first_path, first = next(iter(by_path.items()))
    owners: dict[str, Path] = {}
    for path, part in by_path.items():
        for what, ours, theirs in (
            ("suite revisions", first["suite"]["revision"], part["suite"]["revision"]),
            ("tiers", first["run"]["tier"], part["run"]["tier"]),
            ("padspec versions", first["run"]["padspec"], part["run"]["padspec"]),
            ("scopes", _scope(first), _scope(part)),
            ("selections", _selection(first), _selection(part)),
        ):
            if ours != theirs:
                raise PadspecError(f"{first_path} and {path} are not shards of one run: {what} {ours} and {theirs}")
        if part["run"]["asked"]["narrowed"].endswith("--lf"):
            raise PadspecError(f"{path} has only what failed before (--lf), so it cannot stand for its shard")
        for held in (f"shard {part['run']['shard'][0]}", *(f"the feature {info['id']}" for info in part["features"])):
            if owners.setdefault(held, path) != path:
                raise PadspecError(f"{owners[held]} and {path} are not shards of one run: both hold {held}")
