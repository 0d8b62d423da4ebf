"""Holds tools/census.yaml against the signatures of an installed framework."""

import enum
import fnmatch
import inspect
import pkgutil
import re
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
CENSUS = yaml.safe_load((ROOT / "tools" / "census.yaml").read_text())
SUGGESTS_PADDING = re.compile("pad|border|boundary|cval", re.IGNORECASE)


def check_framework(framework):
    """Assert that the census has exactly the arguments of its calls, and every call that seems to pad."""
    part = CENSUS["frameworks"][framework]
    listed = {call for patterns in part["unasked"].values() for call in _calls(framework, patterns)}
    for entry in part["asked"]:
        calls = _calls(framework, entry["calls"])
        installed = {argument for call in calls for argument in _arguments(*call)}
        assert installed == set(entry["arguments"]), f"{entry['calls']}: {installed ^ set(entry['arguments'])}"
        listed.update(calls)
    public = {(owner, name) for owner in part["searched"].split() for name in _public_names(owner)}
    missing = [call for call in public - listed if any(map(SUGGESTS_PADDING.search, _arguments(*call)))]
    assert not missing, f"the census lacks {', '.join(sorted(map('.'.join, missing)))}"


def _calls(framework, patterns):
    """Return the owner and the name of each call that the patterns match. An owner is a module or a class."""
    calls = []
    for pattern in patterns.split():
        owner, _, last = f"{framework}.{pattern}".rpartition(".")
        names = fnmatch.filter(_public_names(owner), last)
        assert names, f"{framework} has no {pattern}"
        calls += [(owner, name) for name in names]
    return calls


@cache
def _onnx_schemas():
    return pkgutil.resolve_name("onnx.defs").get_all_schemas_with_history()


def _public_names(owner):
    names = {schema.name for schema in _onnx_schemas()} if owner == "onnx" else dir(pkgutil.resolve_name(owner))
    return [name for name in names if not name.startswith("_")]


def _arguments(owner, name):
    """List a call's arguments. Those of an ONNX operator are its inputs and attributes, in any opset."""
    if owner == "onnx":
        schemas = [schema for schema in _onnx_schemas() if schema.name == name]
        return [word for schema in schemas for word in (*(one.name for one in schema.inputs), *schema.attributes)]
    function = getattr(pkgutil.resolve_name(owner), name)
    if not callable(function) or isinstance(function, enum.EnumType):
        return []
    if owner == "cv2":
        overloads = re.findall(rf"^{name}\((.*)\) ->", function.__doc__ or "", re.MULTILINE)
        return re.findall(r"\w+", " ".join(overloads))
    if owner.startswith("torch"):
        return _torch_arguments(function)
    return _parameters(function)


def _torch_arguments(function):
    import torch

    if inspect.isbuiltin(function):
        schemas = torch._C._jit_get_schemas_for_operator(f"aten::{function.__name__}")
        names = [argument.name for schema in schemas for argument in schema.arguments if not argument.is_out]
        return ["input" if name == "self" else name for name in names]
    if inspect.isfunction(function) and function in torch._jit_internal.boolean_dispatched:  # it takes *args
        return _parameters(torch._jit_internal.boolean_dispatched[function]["if_false"])
    return _parameters(function)


def _parameters(function):
    try:
        return [name for name in inspect.signature(function).parameters if name != "self"]
    except ValueError:  # a compiled function that states no signature
        return []
