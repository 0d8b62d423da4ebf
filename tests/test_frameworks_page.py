"""The table of backends says what the manifests say."""

import re
from pathlib import Path

from padspec.host.catalog import bundled


def test_it_has_every_bundled_backend_with_its_tier():
    page = (Path(__file__).parents[1] / "docs/frameworks.md").read_text()
    listed = dict(re.findall(r"^\| `([\w-]+)` \|[^|]+\| (quick|full) \|", page, re.MULTILINE))
    assert listed == {name: entry.tier for name, entry in bundled().items()}
