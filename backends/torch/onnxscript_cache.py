"""Importing this halves the time of an export, which otherwise lists ONNX Script's functions anew. No model changes."""

from functools import cache
from importlib import import_module
from typing import Any

# The modules for later releases of torch take the function from this one.
_apis: Any = import_module("onnxscript._framework_apis.torch_2_5")
_apis.get_torchlib_ops = cache(_apis.get_torchlib_ops)
_apis.get_torchlib_ops()  # before workers are forked
