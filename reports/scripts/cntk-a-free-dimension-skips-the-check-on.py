# cntk 2.7, padspec case shrunk from pad/reflect/combined:free-and-wide

import cntk as C
import numpy as np


def pad(x):
    return C.pad(x, [(2, 1)], mode=C.ops.REFLECT_PAD)


def build(shape, dtype, **options):
    x = C.input_variable(shape, dtype=dtype.type, dynamic_axes=[], **options)
    return x, pad(x)


def run(*inputs):
    x, y = build((C.FreeDimension,), inputs[0].dtype)
    return [y.eval({x: data}) for data in inputs]


x1 = np.array([1.0, 2.0, 3.0], 'float32')
x2 = np.array([1.0, 2.0], 'float32')

actual = [np.asanyarray(y) for y in run(x1, x2)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([3.0, 2.0, 1.0, 2.0, 3.0, 2.0], 'float32'), np.array([1.0, 2.0, 1.0, 2.0, 1.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
