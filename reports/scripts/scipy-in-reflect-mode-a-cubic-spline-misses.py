# scipy 1.17.1, padspec case sampling/spline:modes:mode=symmetric;points=whole-cells;shape=[2,2]

import numpy as np
from scipy import ndimage

def map_coordinates_(x):
    return ndimage.map_coordinates(x, np.array([[[-3.0, -3.0, -3.0, -3.0, -3.0], [0.0, 0.0, 0.0, 0.0, 0.0], [5.0, 5.0, 5.0, 5.0, 5.0]], [[-8.0, -1.0, 1.0, 6.0, 17.0], [-8.0, -1.0, 1.0, 6.0, 17.0], [-8.0, -1.0, 1.0, 6.0, 17.0]]], 'float32'), order=3, mode='reflect')

def forward(x):
    y = map_coordinates_(x)
    return y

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

x = np.array([[87.0, 45.0], [3.0, 58.0]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[3.0, 3.0, 58.0, 58.0, 58.0], [87.0, 87.0, 45.0, 45.0, 45.0], [3.0, 3.0, 58.0, 58.0, 58.0]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
