# numpy 1.26.4, padspec case shrunk from pad/reflect/wide:one-and-eight

import numpy as np

def pad(x):
    return np.pad(x, (1, 8), mode='reflect')

def forward(x):
    y = pad(x)
    return y

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0, 3.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([2.0, 1.0, 2.0, 3.0, 2.0, 1.0, 2.0, 3.0, 2.0, 1.0, 2.0, 3.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
