# cntk 2.7, padspec case shrunk from sequence_pad/ragged:constant-one-feature

import cntk as C
import numpy as np


def build(data, **options):
    # This is a recipe (unpack, pad, repack): CNTK has no operator that pads sequences.
    sequences = C.sequence.input_variable(data.shape[2:], dtype=data.dtype.type, **options)
    x, valid = C.sequence.unpack(sequences, padding_value=0).outputs
    lengths = C.stop_gradient(C.reduce_sum(valid, axis=0)) + 1
    y = C.to_sequence(C.pad(x, [(0, 1), (0, 0)], mode=C.ops.CONSTANT_PAD, constant_value=9.0), lengths)
    return sequences, y, [row[:n] for row, n in zip(data, [2, 3])]


def run(*inputs):
    built = [build(data) for data in inputs]
    return [part for x, y, rows in built for part in y.eval({x: rows})]


x = np.array([[[1.0], [2.0], [99.0]], [[4.0], [5.0], [6.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[1.0], [2.0], [9.0]], 'float32'), np.array([[4.0], [5.0], [6.0], [9.0]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
