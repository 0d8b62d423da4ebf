# mxnet 1.9.1, padspec case shrunk from pad/fill/limits:ends:dtype=float64;fill=max;widths=[1,0]
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def pad(x):
    return mx.nd.pad(x, mode='constant', pad_width=(0, 0, 0, 0, 0, 0, 1, 0), constant_value=1.7976931348623157e+308)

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
    y = compile(pad)(to_native(x))
    return to_numpy(y)

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(x):
    x = guarded(x)
    return [forward(x)]

x = np.array([[[[1.0, 2.0]]]], 'float64')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[1.7976931348623157e+308, 1.0, 2.0]]]], 'float64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
