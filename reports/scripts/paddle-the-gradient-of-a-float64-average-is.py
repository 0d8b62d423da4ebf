# paddle 3.3.1, padspec case implicit/float64:average-gradient:c=2;cols=5;counted=true;rows=2;window=3x3

import numpy as np
import paddle
import paddle.nn.functional as F

def avg_pool(x):
    return F.avg_pool2d(x, kernel_size=3, stride=1, padding=1, ceil_mode=False, exclusive=False)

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

def gradient(x, upstream):
    t = to_native(x)
    t.stop_gradient = False
    y = avg_pool(t)
    return to_numpy(paddle.grad(y, t, to_native(upstream))[0])

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(x, upstream):
    x = guarded(x)
    upstream = guarded(upstream)
    return [gradient(x, upstream)]

x = np.array([[[[82.0, 31.0, 77.0, 26.0, 72.0], [21.0, 67.0, 16.0, 62.0, 11.0]], [[57.0, 6.0, 52.0, 1.0, 47.0], [93.0,
    42.0, 88.0, 37.0, 83.0]]]], 'float64')
upstream = np.array([[[[62.0, 14.0, 63.0, 15.0, 64.0], [16.0, 65.0, 17.0, 66.0, 18.0]], [[67.0, 19.0, 68.0, 20.0, 69.0], [21.0,
    70.0, 22.0, 71.0, 23.0]]]], 'float64')

actual = [np.asanyarray(y) for y in run(x, upstream)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 1e-12, 1e-12, equal_nan=True)

expected = [np.array([[[[17.444444444444443, 26.333333333333332, 26.666666666666664, 26.999999999999996, 18.11111111111111],
    [17.444444444444443, 26.333333333333332, 26.666666666666664, 26.999999999999996, 18.11111111111111]],
    [[19.666666666666668, 29.666666666666664, 30.000000000000004, 30.333333333333336, 20.333333333333336],
    [19.666666666666668, 29.666666666666664, 30.000000000000004, 30.333333333333336, 20.333333333333336]]]], 'float64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
