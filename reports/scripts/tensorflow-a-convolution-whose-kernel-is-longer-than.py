# tensorflow 2.22.1, padspec case implicit/too-long:conv:k=4;n=1;p=0;s=2;short=3
# differs between runs
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def conv(x):
    return tf.transpose(tf.nn.conv2d(tf.transpose(x, (0, 2, 3, 1)), np.array([[[[1.0]], [[2.0]], [[3.0]], [[4.0]]], [[[5.0]], [[6.0]], [[7.0]], [[8.0]]]], 'float32'), [1, 2], 'VALID', dilations=1), (0, 3, 1, 2))

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = conv(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[[74.0], [8.0], [39.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[], []]]], 'float32').reshape((1, 1, 2, 0))]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
