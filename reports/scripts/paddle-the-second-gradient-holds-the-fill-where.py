# paddle 3.3.1, padspec case shrunk from pad/gradient/second-order:fill-drops-out

import numpy as np
import paddle
import paddle.nn.functional as F

def pad(x):
    return F.pad(x, [0, 1], mode='constant', value=9.0)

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

def second_gradient(x, upstream, direction):
    t, u = (to_native(x), to_native(upstream))
    t.stop_gradient = u.stop_gradient = False
    y = pad(t)
    first, = paddle.grad(y, t, u, create_graph=True)
    return to_numpy(paddle.grad(first, u, to_native(direction))[0])

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(x, upstream, direction):
    x = guarded(x)
    upstream = guarded(upstream)
    direction = guarded(direction)
    return [second_gradient(x, upstream, direction)]

x = np.array([1.0, 2.0], 'float32')
upstream = np.array([1.0, 2.0, 3.0], 'float32')
direction = np.array([1.0, 2.0], 'float32')

actual = [np.asanyarray(y) for y in run(x, upstream, direction)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0, 2.0, 0.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
