# dask 2026.11.0, padspec case shrunk from pad/reflect/crop:both-ends

import dask.array as da
import numpy as np

def pad(x):
    return da.pad(x, (0, -1), mode='reflect')

def compile(fn):
    return lambda *tensors: fn(*tensors).compute()

def to_native(x):
    chunks = x.shape[:-1] + tuple([(n + 1) // 2 for n in x.shape[-1:]])
    return da.from_array(x, chunks=chunks)

def to_numpy(y):
    return np.asarray(y)

def forward(x):
    y = compile(pad)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
