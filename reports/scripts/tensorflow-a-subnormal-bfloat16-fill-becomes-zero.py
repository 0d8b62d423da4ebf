# tensorflow 2.22.1, padspec case shrunk from pad/constant/combined:special-values:data=plain;dtype=bfloat16;fill=tiny
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import ml_dtypes
import numpy as np
import tensorflow as tf

def pad(x):
    return tf.pad(x, [[0, 1]], mode='CONSTANT', constant_values=9.183549615799121e-41)

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = pad(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0], ml_dtypes.bfloat16)

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0, 2.0, 9.183549615799121e-41], ml_dtypes.bfloat16)]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
