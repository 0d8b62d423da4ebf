"""Apache TVM: its Relax importer, LLVM and the virtual machine."""

from __future__ import annotations

from typing import Any

import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

from ..onnx.adapter import OnnxBackend
from ..onnx.base import NEWEST_OPSET


class Tvm(OnnxBackend):
    version = tvm.__version__
    opset = NEWEST_OPSET

    def load(self, model: Any) -> Any:
        module = relax.transform.DecomposeOpsForInference()(from_onnx(model))
        machine = relax.VirtualMachine(tvm.compile(module, target="llvm"), tvm.cpu())
        names = [given.name for given in model.graph.input]

        def run(feeds: Any) -> Any:
            answer = machine["main"](*[tvm.runtime.tensor(feeds[name]) for name in names if name in feeds])
            return [y.numpy() for y in (answer if len(model.graph.output) > 1 else [answer])]

        return run
