# paddle 3.3.1, padspec case implicit/max-infinity:masked

import numpy as np
import paddle
import paddle.nn.functional as F

def max_pool(x):
    return F.max_pool2d(x, kernel_size=[1, 2], stride=1, padding=[0, 0, 1, 1], ceil_mode=False)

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
    y = max_pool(to_native(x))
    return to_numpy(y)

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

x = np.array([[[[float('-inf'), float('-inf'), 1.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[float('-inf'), float('-inf'), 1.0, 1.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
