# torch 2.13.0, padspec case shrunk from resize/scales:scales:coordinates=half_pixel;kernel=linear;scales=[1.125,1.125]
import os
os.environ.setdefault('OMP_WAIT_POLICY', 'PASSIVE')

import numpy as np
import torch
import torch.nn.functional as F

def resize(x):
    return F.interpolate(x, scale_factor=(1.125, 1.125), mode='bilinear')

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
