# paddle 3.3.1, padspec case shrunk from resize/scales:scales:coordinates=half_pixel;kernel=cubic;scales=[1.125,1.125]

import numpy as np
import paddle
import paddle.nn.functional as F

def resize(x):
    return F.interpolate(x, scale_factor=[1.125, 1.125], mode='bilinear')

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
    y = resize(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[[1.0, 2.0], [3.0, 4.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[[[1.0, 1.8333333730697632], [2.6666667461395264, 3.5]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
