# torch 2.13.0, padspec case shrunk from implicit/lp-pool:gradient:cols=5;power=2;rows=2;window=2x2-s2-ceil
import os
os.environ.setdefault('OMP_WAIT_POLICY', 'PASSIVE')

import numpy as np
import torch
import torch.nn.functional as F

def lp_pool(x):
    return F.lp_pool1d(x, 2, 2, 2, ceil_mode=True)

def to_native(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError('torch has no string tensors')
    if min(x.strides, default=0) < 0:
        x = x.copy()
    if x.dtype.name == 'bfloat16':
        return torch.from_numpy(x.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(x)

def to_numpy(y):
    if y.dtype == torch.bfloat16:
        import ml_dtypes
        return y.detach().view(torch.int16).numpy(force=True).view(ml_dtypes.bfloat16)
    return y.numpy(force=True)

def gradient(x, upstream):
    t = to_native(x).requires_grad_()
    y = lp_pool(t)
    return to_numpy(torch.autograd.grad(y, t, to_native(upstream))[0])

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

x = np.array([[[1.0, 2.0, 3.0]]], 'float32')
upstream = np.array([[[1.0, 2.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x, upstream)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.0001, 0.0001, equal_nan=True)

expected = [np.array([[[0.4472135901451111, 0.8944271802902222, 2.0]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
