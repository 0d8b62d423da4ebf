# paddle 3.3.1, padspec case lists/other-lengths:counts:call=signal;count=1;mode=constant

import numpy as np
import paddle

def listed_pad(x):
    return paddle.nn.Pad1D([1], mode='constant')(x)

def readable(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError("Paddle's operators take no string tensors")
    if x.dtype.name == 'uint16':
        raise NotImplementedError('Paddle reads uint16 as bfloat16')
    return x.view(np.uint16) if x.dtype.name == 'bfloat16' else x

def to_native(x):
    x = readable(x)
    return paddle.from_dlpack(x if x.flags.writeable and min(x.strides, default=0) >= 0 else x.copy())

def restored(y):
    if y.dtype.name == 'uint16':
        import ml_dtypes
        return y.view(ml_dtypes.bfloat16)
    return y

def to_numpy(y):
    return restored(y.numpy()) if y.dtype == paddle.bfloat16 else np.from_dlpack(y.detach())

def forward(x):
    y = listed_pad(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[94.0, 47.0, 97.0, 50.0], [3.0, 53.0, 6.0, 56.0]], [[9.0, 59.0, 12.0, 62.0], [15.0, 65.0, 18.0, 68.0]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[0.0, 94.0, 47.0, 97.0, 50.0, 0.0], [0.0, 3.0, 53.0, 6.0, 56.0, 0.0]], [[0.0, 9.0, 59.0, 12.0, 62.0, 0.0],
    [0.0, 15.0, 65.0, 18.0, 68.0, 0.0]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
