"""Writes each site as a spec file, so that the folder is a gate for its model."""

import hashlib
from pathlib import Path

import yaml

from padspec.audit.sites import Site
from padspec.files import write_text
from padspec.spec.model import FORMAT
from padspec.words import line, some

_HEADER = "# Written by `padspec audit`, which replaces it.\n"


def name_of(site: Site) -> str:
    """It depends on the examples alone, so a baseline still holds when nodes are renamed."""
    return f"{site.kind.lower()}-{hashlib.sha256(repr(site.examples).encode()).hexdigest()[:8]}"


def write_specs(sites: list[Site], folder: Path) -> list[Path]:
    """Those of an earlier audit go, and other files stay."""
    for earlier in folder.glob("*-????????.yaml"):
        if earlier.read_bytes().startswith(_HEADER.encode()):
            earlier.unlink()
    files = []
    for site in sites:
        if site.examples:
            spec = {
                "format": FORMAT,
                "id": f"audit/{name_of(site)}",
                "says": line(f"The padding of the model's {site.kind} {some(site.nodes, 3)}.", 400),
                "examples": [{"name": f"case-{n}"} | entry for n, entry in enumerate(site.examples, 1)],
            }
            files.append(folder / f"{name_of(site)}.yaml")
            write_text(files[-1], _HEADER + yaml.safe_dump(spec, sort_keys=False, default_flow_style=None, width=120))
    return files
