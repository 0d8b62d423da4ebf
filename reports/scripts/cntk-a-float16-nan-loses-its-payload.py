# cntk 2.7, padspec case shrunk from pad/symmetric/combined:bits:data=nan-payloads;dtype=float16

import cntk as C
import numpy as np


def pad(x):
    return C.pad(x, [], mode=C.ops.SYMMETRIC_PAD)


def build(shape, dtype, **options):
    x = C.input_variable(shape, dtype=dtype.type, dynamic_axes=[], **options)
    return x, pad(x)


def run(*inputs):
    x, y = build((), inputs[0].dtype)
    return [y.eval({x: data}) for data in inputs]


x = np.array(65026, 'uint16').view('float16')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and a.tobytes() == e.tobytes()

expected = [np.array(65026, 'uint16').view('float16')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
