"""Writes each site as a spec file, so that the folder is a gate for its model."""

from pathlib import Path

import yaml

from padspec.audit.outcomes import Site
from padspec.audit.translate.examples import Example, name_of_spec
from padspec.files import write_text
from padspec.outputs import claim
from padspec.spec.model import FORMAT
from padspec.words import line, some

_HEADER = "# Written by `padspec audit`, which replaces it.\n"


def spec_file(site: Site) -> str:
    """Return the path of a site's spec, from the audit's folder."""
    return f"specs/{name_of_spec(site.kind, site.examples)}.yaml"


def write_specs(sites: list[Site], out: Path) -> None:
    """Write a spec for each site that has examples. Those of an earlier audit are removed, and other files stay."""
    claim(out, [spec_file(site) for site in sites if site.examples])
    (out / "audit.json").unlink(missing_ok=True)  # It must not outlive the specs that it speaks of.
    for earlier in (out / "specs").glob("*-????????.yaml"):
        if earlier.read_bytes().startswith(_HEADER.encode()):
            earlier.unlink()
    for site in sites:
        if site.examples:
            names = [name for one in sites if one.examples == site.examples for name in one.names]
            spec = {
                "format": FORMAT,
                "id": f"audit/{name_of_spec(site.kind, site.examples)}",
                "says": line(f"The padding of the model's {site.kind} {some(names, 3)}.", 400),
                "examples": [_named(n, entry) for n, entry in enumerate(site.examples, 1)],
            }
            text = yaml.safe_dump(spec, sort_keys=False, default_flow_style=None, width=120)
            write_text(out / spec_file(site), _HEADER + text)


def _named(number: int, entry: Example) -> Example:
    """Name an example and require it, unless it has free sizes, which only a backend that builds graphs is asked."""
    return {"name": f"case-{number}", **entry, "required": entry.get("required", entry["check"] != "free")}
