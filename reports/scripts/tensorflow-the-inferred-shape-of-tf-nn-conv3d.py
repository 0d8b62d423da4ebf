# tensorflow 2.22.1, padspec case shrunk from implicit/combined:conv:ask=shape;d=2;form=NDHWC;grouping=depthwise-multiplied;k=3;n=5;o=0;p=2;rule=valid;s=1;side=after
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def conv(x):
    return tf.nn.conv3d(x, np.array([[[[[1.0]], [[2.0]]]]], 'float32'), [1, 1, 1, 1, 1], 'VALID', dilations=[1, 1, 2, 1, 1])

def trace(shape, dtype):
    function = tf.function(conv, autograph=False)
    return function.get_concrete_function(tf.TensorSpec(shape, tf.as_dtype(dtype)))

def infer_shape(shape, dtype):
    return trace(shape, dtype).output_shapes.as_list()

def run():
    return [np.array([-1 if n is None else n for n in infer_shape((1, 1, 1, 3, 1), np.dtype('float32'))], 'int64')]

actual = [np.asanyarray(y) for y in run()]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and np.all((a == e) | (a == -1))  # -1 is an unknown dimension

expected = [np.array([1, 1, 1, 2, 1], 'int64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
