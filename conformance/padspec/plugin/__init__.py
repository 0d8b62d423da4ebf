"""The pytest plugin's entry point. Every pytest run loads it, so it imports the rest only when asked to."""

import argparse

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("padspec", "padding conformance").addoption
    add("--padspec", action="store_true", help="also run the specs, on the configured or installed backends")
    add("--padspec-backend", action="append", metavar="BACKEND", help="run the specs on this backend; may be repeated")
    add("--padspec-out", metavar="DIR", help="write results and tables here")
    add("--padspec-baseline", metavar="FILE", help="expect what this baseline records")
    add("--padspec-tier", choices=("quick", "full"), help="which cases to take; by default, each backend's own tier")
    add("--padspec-timeout", type=float, metavar="SECONDS", help="how long one case may take")
    add("--padspec-python", metavar="PATH", help="run the backends under this interpreter")
    add("--padspec-select", action="append", metavar="SELECTOR", help="take only these features or cases")
    add("--padspec-exclude", action="append", metavar="SELECTOR", help="leave out these features or cases")
    add("--padspec-scope", action="append", metavar="FACTS", help="take only cases with these facts; may be repeated")
    add("--padspec-substitutes", action="store_true", help="use plainer calls for what a backend refuses or lacks")
    add("--padspec-shard", metavar="I/N", help="run only the I-th of N parts of the suite")
    # `padspec run` passes these two. Its specs are not pytest's paths, in which `[` and `::` have a meaning.
    add("--padspec-alone", action="store_true", help=argparse.SUPPRESS)
    add("--padspec-spec", action="append", help=argparse.SUPPRESS)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("padspec") or config.getoption("padspec_backend"):
        from padspec.plugin.session import Session

        config.pluginmanager.register(Session(config), "padspec-session")
    elif given := [word for word in map(str, config.invocation_params.args) if word.startswith("--padspec-")]:
        raise pytest.UsageError(f"{given[0]} runs nothing by itself; add --padspec or --padspec-backend")
