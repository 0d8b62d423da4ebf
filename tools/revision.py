"""Records the bundled suite as its next revision, if it has changed: `python -m tools.revision`."""

import json

from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.revisions import Recorded, Revision, latest, revision
from padspec.spec.tiers import in_tier


def present() -> Revision:
    """Describe the bundled suite as it is now."""
    return {
        feature.id: Recorded(
            feature.digest,
            frozenset(item.name for item in feature.items),
            frozenset(case.id.partition(":")[2] for item in feature.items for case in in_tier(item, "quick")),
        )
        for feature in load_suite(spec_files([bundled_specs()]))
    }


if __name__ == "__main__":
    now = present()
    if not latest() or now != revision(latest()):
        lines = [
            f"{json.dumps(name)}: {json.dumps([f.digest, sorted(f.names), sorted(f.quick)])}" for name, f in now.items()
        ]
        (bundled_specs() / "revisions" / f"{latest() + 1}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"the bundled suite is revision {latest()}")
