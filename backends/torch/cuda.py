"""PyTorch's GPU kernels."""

from __future__ import annotations

from typing import Any

import torch

from padspec import Unsupported

from .adapter import Tensors
from .operators import Operators


class Cuda(Tensors, Operators):
    def __init__(self) -> None:
        if not torch.cuda.is_available():
            raise Unsupported("no GPU: torch.cuda.is_available() is false")
        torch.set_default_device("cuda")  # for the weights and other constants

    def to_native(self, x: Any) -> Any:
        return super().to_native(x).cuda()
