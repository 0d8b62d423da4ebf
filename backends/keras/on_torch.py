"""Keras on PyTorch's tensors and autograd."""

import os

os.environ["KERAS_BACKEND"] = "torch"  # the column's name says which, whatever the user's own setting is

from ..torch.adapter import Torch
from .operators import Keras


class KerasOnTorch(Keras, Torch):
    wrap = "circular"  # the name that Keras documents for this backend alone
