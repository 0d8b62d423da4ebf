import os
import subprocess
import sys

import pytest

from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import in_tier

pytest.register_assert_rewrite("page_scenarios")

collect_ignore = ["frameworks"]  # each has a tox environment, which names its file


@pytest.fixture(autouse=True, scope="session")
def _no_step_summary():
    os.environ.pop("GITHUB_STEP_SUMMARY", None)


@pytest.fixture(scope="session")
def features():
    """The bundled suite, which takes seconds to load. Tests must not change it."""
    return load_suite(spec_files([bundled_specs()]))


@pytest.fixture(scope="session")
def quick(features):
    """The cases of the bundled quick tier."""
    return [case for feature in features for item in feature.items for case in in_tier(item, "quick")]


@pytest.fixture
def padspec(tmp_path):
    """Runs the command as a user would, in a folder of the test's own."""

    def run(*args, cwd=tmp_path, timeout=600, **options):
        command = [sys.executable, "-P", "-m", "padspec", *map(str, args)]
        return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=timeout, **options)

    return run
