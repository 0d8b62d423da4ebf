# dask 2026.11.0, padspec case shrunk from insert/basics:at-the-end

import dask.array as da
import numpy as np

def insert(x):
    return da.insert(x, np.full(1, length(x, 0)), 0.0, axis=0)

def length(x, axis):
    return x.shape[axis]

def compile(fn):
    return lambda *tensors: fn(*tensors).compute()

def to_native(x):
    chunks = x.shape[:-1] + tuple([(n + 1) // 2 for n in x.shape[-1:]])
    return da.from_array(x, chunks=chunks)

def to_numpy(y):
    return np.asarray(y)

def forward(x):
    y = compile(insert)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([1.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0, 0.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
