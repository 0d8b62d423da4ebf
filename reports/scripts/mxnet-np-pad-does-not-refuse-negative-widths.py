# mxnet-np 1.9.1, padspec case shrunk from pad/reflect/crop:crop-and-extend
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def pad(x):
    return mx.np.pad(x, (-1, 2), mode='reflect')

def set_up():
    mx.npx.set_np()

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
    return mx.np.array(x, dtype=x.dtype)

def to_numpy(y):
    return y.asnumpy()

def forward(x):
    y = compile(pad)(to_native(x))
    return to_numpy(y)

set_up()

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0, 3.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

variants = {
    'crop-first': [np.array([2.0, 3.0, 2.0, 3.0], 'float32')],
    'pad-first': [np.array([2.0, 3.0, 2.0, 1.0], 'float32')],
}
print('one of:  ', variants)
assert any(len(actual) == len(expected) and all(map(same, actual, expected)) for expected in variants.values())
