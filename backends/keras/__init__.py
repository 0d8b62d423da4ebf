"""Keras, on PyTorch and on TensorFlow."""
