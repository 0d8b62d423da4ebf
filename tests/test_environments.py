"""Environments are made by the real uv, from small wheels written here, with no index and no network."""

import os
import signal
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from padspec.errors import PadspecError
from padspec.host import catalog, environments

MANIFEST = 'requires = ["gadget>=1"]\nadapter = "a.py:A"\n[paths.gadget]\n[paths.gadget-fast]\n'


def write_wheel(folder, name, version, metadata=""):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"version = {version!r}\n")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def entry(tmp_path, monkeypatch):
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    write_wheel(wheels, "gadget", "1.0", "Requires-Dist: numpy<2\n")
    write_wheel(wheels, "gadget", "2.0")
    write_wheel(wheels, "numpy", "1.0")
    write_wheel(wheels, "numpy", "2.0")
    write_wheel(wheels, "ml_dtypes", "1.0", "Requires-Dist: numpy>=2\n")
    (tmp_path / "uv.toml").write_text(f'no-index = true\noffline = true\nfind-links = ["{wheels}"]\n')
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    monkeypatch.setenv("PADSPEC_CACHE", str(tmp_path / "a cache"))
    (tmp_path / "gadget.toml").write_text(MANIFEST)
    return catalog.find(str(tmp_path / "gadget.toml"))


def installed(python):
    code = "from importlib.metadata import distributions as d; print(*[f'{p.name}-{p.version}' for p in d()])"
    return set(subprocess.check_output([python, "-I", "-c", code], text=True).split())


def with_setup(entry, script):
    (entry.folder / "finish.py").write_text(script)
    return replace(entry, setup="finish.py")


def test_it_says_what_it_will_download_and_installs_only_that_once(entry):
    assert environments.own_environment(entry) is None
    assert not environments.cache().exists()
    said = {}
    python = environments.create(entry, lambda line: said.update({line: any(environments.cache().rglob("gadget.py"))}))
    assert said["gadget: will download: gadget==2.0, ml-dtypes==1.0, numpy==2.0"] is False
    assert installed(python) == {"gadget-2.0", "ml_dtypes-1.0", "numpy-2.0"}
    assert environments.create(entry, pytest.fail) == environments.own_environment(entry) == python
    assert environments.own_environment(catalog.find(f"{entry.folder}/gadget.toml:gadget-fast")) == python
    assert environments.own_environment(replace(entry, version="1.0")) is None


def test_a_pinned_release_does_without_ml_dtypes_where_they_conflict(entry):
    assert installed(environments.create(replace(entry, version="1.0"), print)) == {"gadget-1.0", "numpy-1.0"}


@pytest.mark.parametrize(
    ("first", "pinned"),
    [
        ("dask[array]", "dask[array]==3"),
        ("mxnet == 1.9.1", "mxnet==3"),
        ("a-b>=1,<2; sys_platform == 'linux'", "a-b==3; sys_platform == 'linux'"),
    ],
)
def test_a_version_pins_the_first_requirement_alone(first, pinned):
    assert environments.requirements(catalog.Entry("x", requires=(first, "b==1"), version="3")) == [pinned, "b==1"]


def test_an_unknown_version_is_named_and_leaves_nothing(entry):
    with pytest.raises(PadspecError, match=r"no installable release matches gadget==9\.9"):
        environments.create(replace(entry, version="9.9"), print)
    assert environments.stored() == []


def test_a_missing_micromamba_is_named_before_anything_is_made(entry, monkeypatch):
    monkeypatch.setenv("PATH", str(entry.folder))
    with pytest.raises(PadspecError, match="micromamba is not on PATH"):
        environments.create(replace(entry, conda=("python=3.6",)), pytest.fail)


def test_a_backend_without_requirements_says_what_to_do_by_hand():
    with pytest.raises(PadspecError, match="install Torch7"):
        environments.create(catalog.find("torch7"), pytest.fail)


def test_a_cache_that_cannot_be_written_is_named(entry, monkeypatch):
    monkeypatch.setenv("PADSPEC_CACHE", str(entry.folder / "gadget.toml"))
    with pytest.raises(PadspecError, match="PADSPEC_CACHE chooses another"):
        environments.create(entry, print)


def test_the_default_cache_is_the_xdg_one(tmp_path, monkeypatch):
    monkeypatch.delenv("PADSPEC_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert environments.cache() == tmp_path / "padspec" / "environments"


def test_a_failing_setup_script_leaves_no_environment(entry):
    with pytest.raises(PadspecError, match=r"gadget 2\.0 is broken"):
        environments.create(with_setup(entry, "import gadget; exit(f'gadget {gadget.version} is broken')"), print)
    assert environments.stored() == []


def test_concurrent_runs_install_once(entry):
    log = entry.folder / "log"
    entry = with_setup(entry, f"open({str(log)!r}, 'a').write('ran')")
    with ThreadPoolExecutor(3) as pool:
        pythons = set(pool.map(lambda _: environments.create(entry, print), range(3)))
    assert pythons == {environments.own_environment(entry)}
    assert log.read_text() == "ran"


def test_a_killed_install_is_not_used_and_is_made_again(entry, padspec):
    manifest, reached = entry.folder / "gadget.toml", entry.folder / "reached"
    manifest.write_text('setup = "finish.py"\n' + MANIFEST)
    script = f"""
import pathlib, sys, time
if not pathlib.Path({str(reached)!r}).exists():
    pathlib.Path(sys.prefix, "debris").touch()
    pathlib.Path({str(reached)!r}).touch()
    time.sleep(60)
"""
    entry = with_setup(entry, script)
    with subprocess.Popen([sys.executable, "-m", "padspec", "env", "create", manifest], start_new_session=True) as run:
        while not reached.exists():
            assert run.poll() is None
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGKILL)
    assert environments.own_environment(entry) is None
    assert "unfinished" in padspec("env", "list").stdout
    assert "gadget-2.0" in installed(environments.create(entry, print))
    assert not (environments.folder(entry) / "debris").exists()


def test_create_list_and_remove(entry, padspec):
    name = f"{entry.folder}/gadget.toml==1.0"
    created = padspec("env", "create", name)
    assert created.stdout == f"{environments.own_environment(catalog.find(name))}\n"
    assert "will download: gadget==1.0" in created.stderr
    other = environments.create(entry, print)
    assert "  gadget==1.0, numpy==1.0\n" in padspec("env", "list").stdout
    assert padspec("env", "remove", name).returncode == 0
    assert environments.stored() == [other.parent.parent]
    again = padspec("env", "remove", name)
    assert again.returncode == 2
    assert "has no environment" in again.stderr
    assert padspec("env", "remove", other.parent.parent.name).returncode == 0
    assert environments.stored() == []


def test_history_takes_a_release_candidate_before_its_release(entry, padspec, tmp_path):
    write_wheel(tmp_path / "wheels", "gadget", "2.0rc1")
    (tmp_path / "idle.py").write_text(
        "import json, os, gadget\n"
        "hello = {'status': 'ready', 'protocol': 1, 'version': gadget.version, 'operators': [], 'checks': []}\n"
        "os.write(int(os.environ['PADSPEC_OUT']), json.dumps(hello).encode() + b'\\n')\n"
    )
    (tmp_path / "idle.toml").write_text(
        'requires = ["gadget"]\n[paths.idle]\ncommand = ["{python}", "{folder}/idle.py"]'
    )
    done = padspec("history", "idle.toml", "2.0", "2.0rc1", "--select", "pad/reflect/wide")
    assert done.returncode == 0 and "since 2.0rc1" in done.stdout, done.stdout + done.stderr
