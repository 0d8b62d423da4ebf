# mxnet 1.9.1, padspec case implicit/unfold:windows:c=2;d=2;form=NCW;k=3;n=4;o=0;p=1;rule=explicit;s=2;side=equal
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def unfold(x):
    return mx.nd.im2col(x, kernel=(3,), stride=(2,), pad=(1,), dilate=(2,))

def computed(y):
    mx.nd.waitall()
    y.asnumpy()
    return y

def compile(fn):
    return lambda t: computed(fn(t))

def check_dtype(x):
    if x.dtype.name not in DTYPES:
        raise NotImplementedError(f"MXNet cannot make a tensor from {('strings' if x.dtype.kind == 'O' else x.dtype.name)}")

def to_native(x):
    check_dtype(x)
    if x.ndim == 0 or x.size == 0:
        raise NotImplementedError('mx.nd reads rank 0, and a length of 0, as a shape that is not known yet')
    return mx.nd.array(x, dtype=x.dtype)

def to_numpy(y):
    return y.asnumpy()

def forward(x):
    y = compile(unfold)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[88.0, 17.0, 43.0, 69.0], [95.0, 24.0, 50.0, 76.0]], [[5.0, 31.0, 57.0, 83.0], [12.0, 38.0, 64.0, 90.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[0.0], [17.0], [69.0], [0.0], [24.0], [76.0]], [[0.0], [31.0], [83.0], [0.0], [38.0], [90.0]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
