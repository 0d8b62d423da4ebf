# cntk 2.7, padspec case implicit/reject:conv-stride:stride=[2,-1]

import cntk as C
import numpy as np


def build(data, **options):
    dtype = data.dtype.type
    x = C.input_variable(data.shape[1:], dtype=dtype, **options)
    weights = (np.arange(np.prod((1, 1, 2, 2))) % np.prod((1, 1, 2, 2)) + 1).reshape((1, 1, 2, 2)).astype(dtype)
    w = C.parameter(init=weights, dtype=dtype)
    return x, w, C.convolution(w, x, strides=(2, -1), auto_padding=[False, False, False], dilation=(1, 1))


def run(*inputs):
    x, _, y = build(inputs[0])
    return [y.eval({x: data}) for data in inputs]


x = np.array([[[[36.0, 65.0, 94.0, 26.0], [55.0, 84.0, 16.0, 45.0], [74.0, 6.0, 35.0, 64.0], [93.0, 25.0, 54.0, 83.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
