# tensorflow 2.22.1, padspec case implicit/reject:transposed-stride:stride=[2,-1]
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def conv_transpose(x):
    return tf.transpose(transposed_conv(tf.transpose(x, (0, 2, 3, 1)), np.array([[[[1.0]], [[2.0]]], [[[3.0]], [[4.0]]]], 'float32'), [2, -1], 'VALID', [1, 1], (0, 0)), (0, 3, 1, 2))

def transposed_conv(x, filters, strides, padding, dilations, extra):
    shape = [tf.shape(x)[axis] if n is None else n for axis, n in enumerate(x.shape)]
    shape[-1] = filters.shape[-2]
    for axis, (k, stride, dilation, more) in enumerate(zip(filters.shape, strides, dilations, extra), 1):
        if padding == 'SAME':
            shape[axis] *= stride
        else:
            cut = 0 if padding == 'VALID' else sum(padding[axis])
            shape[axis] = (shape[axis] - 1) * stride + (k - 1) * dilation + 1 - cut + more
    function = (tf.nn.conv1d_transpose, tf.nn.conv2d_transpose, tf.nn.conv3d_transpose)[len(strides) - 1]
    return function(x, filters, shape, strides, padding, dilations=dilations)

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = conv_transpose(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[[16.0, 73.0, 33.0, 90.0], [50.0, 10.0, 67.0, 27.0], [84.0, 44.0, 4.0, 61.0], [21.0, 78.0, 38.0, 95.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
