# mlx 0.32.5, padspec case implicit/too-long:conv:k=4;n=1;p=1;s=2;short=1
# differs between runs

import mlx.core as mx
import numpy as np

def conv(x):
    return mx.moveaxis(mx.conv_general(mx.moveaxis(x, 1, -1), mx.moveaxis(mx.array([[[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]]]), 1, -1), stride=(1, 2), kernel_dilation=1, padding=([0, 1], [0, 1])), -1, 1)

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
    y = compile(conv)(to_native(x))
    return to_numpy(y)

set_up()

def run(x):
    return [forward(x)]

x = np.array([[[[26.0], [80.0], [37.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[], []]]], 'float32').reshape((1, 1, 2, 0))]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
