# mxnet 1.9.1, padspec case shrunk from resize/linear:coordinates:coordinates=half_pixel;input=to-one-cell
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def resize(x):
    return mx.nd.contrib.BilinearResize2D(x, height=1, width=1, align_corners=False)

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
    y = compile(resize)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[[1.0, 2.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[[[1.5]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
