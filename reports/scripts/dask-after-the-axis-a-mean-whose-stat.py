# dask 2026.11.0, padspec case shrunk from numpy-modes/statistics:mean:length=[[9,2],[3,9]];pads=[[0,0],[2,1]];shape=[4,5]

import dask.array as da
import numpy as np

def statistic_pad(x):
    return da.pad(x, (0, 1), mode='mean', stat_length=(1, 4))

def compile(fn):
    return lambda *tensors: fn(*tensors).compute()

def to_native(x):
    chunks = x.shape[:-1] + tuple([(n + 1) // 2 for n in x.shape[-1:]])
    return da.from_array(x, chunks=chunks)

def to_numpy(y):
    return np.asarray(y)

def forward(x):
    y = compile(statistic_pad)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0, 3.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 1e-05, 1e-05, equal_nan=True)

expected = [np.array([1.0, 2.0, 3.0, 2.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
