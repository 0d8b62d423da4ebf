# tensorflow 2.22.1, padspec case shrunk from resize/combined:dtypes:dtype=float16;kernel=linear;sizes=[2,16]
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def resize(x):
    return tf.transpose(tf.image.resize(tf.transpose(x, (0, 2, 3, 1)), (1, 1), method='bilinear'), (0, 3, 1, 2))

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = resize(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[[1.0]]]], 'float16')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.005, 0.005, equal_nan=True)

expected = [np.array([[[[1.0]]]], 'float16')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
