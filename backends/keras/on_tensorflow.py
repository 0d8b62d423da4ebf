"""Keras on TensorFlow's tensors and gradient tapes."""

import os

os.environ["KERAS_BACKEND"] = "tensorflow"  # the backend's name promises this, whatever the user has set

from ..tensorflow.adapter import Tensors
from .operators import Keras


class KerasOnTensorFlow(Keras, Tensors):
    pass
