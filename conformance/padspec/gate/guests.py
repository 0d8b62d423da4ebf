"""Tells a project's own backends from its guests: bundled ones that are run beside them, for comparison.

`[tool.padspec]` says what the project's own backends claim and how they are run, so most of it does not reach a guest.
"""

from collections.abc import Sequence
from pathlib import Path

from padspec.gate.baseline import read_baseline
from padspec.host.catalog import bundled
from padspec.settings import Settings


def is_guest(source: str, settings: Settings, beside: Sequence[str] = (), baseline: Path | None = None) -> bool:
    """Tell whether a backend is bundled, while the project is about others. `source` is what names it to `-b`.

    `beside` are the sources of the same command, and `baseline` is that of its command line.
    """
    frameworks = _frameworks(source)
    if not frameworks:
        return False
    if any(frameworks & _frameworks(own) for own in settings.backends):
        return False
    recorded: list[str] = []
    if (baseline := baseline or settings.baseline) and baseline.exists():
        recorded = [name.removesuffix("-substitutes") for name in read_baseline(baseline)]
    if any(frameworks & _frameworks(name) for name in recorded):
        return False
    return bool(settings.backends) or not all(map(_frameworks, [*beside, *recorded]))


def settings_for(source: str, settings: Settings, beside: Sequence[str] = (), baseline: Path | None = None) -> Settings:
    """Return the settings that hold for one backend."""
    return settings.for_a_guest() if is_guest(source, settings, beside, baseline) else settings


def guest_note(label: str) -> str:
    return f"{label} is not one of this project's backends, so of [tool.padspec] only `specs` and `out` apply to it."


def _frameworks(source: str) -> set[Path | None]:
    """Return the folders of the bundled frameworks that a source names, or none if a part of it is not bundled."""
    names = [name.strip() for name in source.removesuffix(" --substitutes").partition("==")[0].split("+")]
    return {bundled()[name].folder for name in names} if all(name in bundled() for name in names) else set()
