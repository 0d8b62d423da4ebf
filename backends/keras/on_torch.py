"""Keras on PyTorch's tensors and autograd."""

import os

os.environ["KERAS_BACKEND"] = "torch"  # the backend's name promises this, whatever the user has set

from ..torch.adapter import Tensors
from .operators import Keras


class KerasOnTorch(Keras, Tensors):
    renamed = (("wrap", "circular"), ("edge", "replicate"))  # Keras hands torch's names on, and documents the first
