# mlx 0.32.5, padspec case shrunk from resize/combined:dtypes:dtype=float16;kernel=linear;sizes=[2,16]

import mlx.core as mx
import mlx.nn as nn
import numpy as np

def resize(x):
    return mx.moveaxis(nn.Upsample((1.0, 1.0), 'linear')(mx.moveaxis(x, 1, -1)), -1, 1)

def set_up():
    mx.set_default_device(mx.cpu)

def compile(fn):

    def evaluated(*tensors):
        y = fn(*tensors)
        mx.eval(y)
        return y
    return evaluated

def mlx_dtype(dtype):
    if dtype.name in ('object', 'complex128'):
        raise NotImplementedError('MLX has neither strings nor complex128')
    return mx.bool_ if dtype.name == 'bool' else getattr(mx, dtype.name)

def to_native(x):
    x = x.copy()
    if x.dtype.name == 'bfloat16':
        return mx.array(x.view(np.uint16)).view(mx.bfloat16)
    return mx.array(x, mlx_dtype(x.dtype))

def to_numpy(y):
    if y.dtype == mx.bfloat16:
        import ml_dtypes
        return np.array(y.view(mx.uint16)).view(ml_dtypes.bfloat16)
    return np.array(y)

def forward(x):
    y = compile(resize)(to_native(x))
    return to_numpy(y)

set_up()

def run(x):
    return [forward(x)]

x = np.array([[[[1.0]]]], 'float16')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.005, 0.005, equal_nan=True)

expected = [np.array([[[[1.0]]]], 'float16')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
