"""What a run was asked to do: pytest's options, and the project's settings for those that are not given."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pytest

from padspec.errors import PadspecError
from padspec.files import read_bytes, typed_path
from padspec.gate.baseline import require_baseline
from padspec.gate.guests import is_guest
from padspec.selection import Selection
from padspec.settings import Settings, read_settings
from padspec.spec.load import SUFFIXES, bundled_specs, spec_files

_SPEC_KEY = re.compile(rb"^(\xef\xbb\xbf)?\W?(says|examples|sweeps)\W?:", re.MULTILINE)


class BackendOptions(NamedTuple):
    """The options that may differ between the backends of one run."""

    selection: Selection
    tier: str | None
    python: Path | None
    timeout: float | None
    baseline: Path | None
    is_guest: bool = False


class Options:
    """The options of one run. They are checked before anything is started or written."""

    def __init__(self, config: pytest.Config) -> None:
        option, settings = config.option, read_settings(config.invocation_params.dir)
        for name, value in vars(option).items():
            if name.startswith("padspec_") and "" in (value if isinstance(value, list) else [value]):
                raise PadspecError(f"--{name.replace('_', '-')} is empty; is a variable unset?")
        has_paths = config.args_source == pytest.Config.ArgsSource.ARGS and not option.padspec_alone
        arguments = config.args if has_paths else []
        named = [file for argument in arguments for file in _specs_among_tests(Path(argument.partition("::")[0]))]
        self.project = settings.project
        self.specs = named or list(map(Path, option.padspec_spec or ())) or list(settings.specs) or [bundled_specs()]
        spec_files(self.specs)  # a mistyped path must not make the results of an earlier run stale
        self.pytest_finds_specs = bool(named)  # they are among the paths that pytest searches
        self.own_tests = bool(arguments or option.padspec) and not option.padspec_alone  # Python tests are run too
        self.backends: Sequence[str] = option.padspec_backend or settings.backends
        self.out = typed_path(option.padspec_out) if option.padspec_out else settings.out
        self.substitutes: bool = option.padspec_substitutes
        self.shard = _shard(option.padspec_shard) if option.padspec_shard else None
        self._option, self._settings = option, settings
        self._baseline = typed_path(option.padspec_baseline) if option.padspec_baseline else None
        own = self._with(settings)
        if own.timeout is not None and not own.timeout > 0:
            raise PadspecError(f"the timeout should be a number of seconds above 0, but is {own.timeout:g}")
        if own.baseline:
            require_baseline(own.baseline)
        # Node ids, --deselect, -k and --lf are pytest's own ways to leave items out.
        narrowed = [*(argument for argument in arguments if "::" in argument), *(option.deselect or ())]
        flags = {f"-k {option.keyword}": option.keyword, "--lf": getattr(option, "lf", False)}
        self.narrowed = " ".join([*narrowed, *(flag for flag, is_set in flags.items() if is_set)])

    def of(self, source: str, beside: Sequence[str]) -> BackendOptions:
        """Return the options of the backend with this source, in a run of those `beside`."""
        shared = self._settings.for_a_guest()
        if shared != self._settings and is_guest(source, self._settings, beside, self._baseline):
            return self._with(shared)._replace(is_guest=True)
        return self._with(self._settings)

    def _with(self, settings: Settings) -> BackendOptions:
        option = self._option
        return BackendOptions(
            selection=settings.selection(option.padspec_select, option.padspec_exclude, option.padspec_scope),
            tier=option.padspec_tier or settings.tier,
            python=typed_path(python) if (python := option.padspec_python or settings.python) else None,
            timeout=settings.timeout if option.padspec_timeout is None else option.padspec_timeout,
            baseline=self._baseline or settings.baseline,
        )


def _specs_among_tests(path: Path) -> list[Path]:
    """Find the specs at one of pytest's paths. A folder of tests may hold other YAML files, such as a baseline."""
    if not path.is_dir():
        return [path] if path.suffix.lower() in SUFFIXES else []
    return [file for file in spec_files([path]) if _SPEC_KEY.search(read_bytes(file, 2**30))]


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise PadspecError(f"a shard is I/N with I from 1 to N, such as 1/4, but this is {text!r}")
    return int(match[1]), int(match[2])
