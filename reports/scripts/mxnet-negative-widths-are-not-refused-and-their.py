# mxnet-np 1.9.1, padspec case pad/constant/combined:any-values:check=gradient;data=plain;dtype=float64;fill=-2.5;form=4-batch;n=1;widths=crop
# differs between runs
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def pad(x):
    return mx.np.pad(x, ((0, 0), (-1, 0), (0, 0), (0, -1)), mode='constant', constant_values=-2.5)

def set_up():
    mx.npx.set_np()

def check_dtype(x):
    if x.dtype.name not in DTYPES:
        raise NotImplementedError(f"MXNet cannot make a tensor from {('strings' if x.dtype.kind == 'O' else x.dtype.name)}")

def to_native(x):
    check_dtype(x)
    return mx.np.array(x, dtype=x.dtype)

def computed(y):
    mx.nd.waitall()
    y.asnumpy()
    return y

def compile(fn):
    return lambda t: computed(fn(t))

def to_numpy(y):
    return y.asnumpy()

def gradient(x, upstream):
    t = to_native(x)
    t.attach_grad()
    with mx.autograd.record():
        y = compile(pad)(t)
    y.backward(to_native(upstream))
    return to_numpy(computed(t.grad))

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

set_up()

def run(x, upstream):
    x = guarded(x)
    upstream = guarded(upstream)
    return [gradient(x, upstream)]

x = np.array([[[[7.0, 63.0, 22.0]], [[78.0, 37.0, 93.0]]]], 'float64')
upstream = np.array([[[[1.0, 32.0]]]], 'float64')

actual = [np.asanyarray(y) for y in run(x, upstream)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[0.0, 0.0, 0.0]], [[1.0, 32.0, 0.0]]]], 'float64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
