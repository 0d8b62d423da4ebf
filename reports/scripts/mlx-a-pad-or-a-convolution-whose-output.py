# mlx 0.32.5, padspec case implicit/reject:overflow-of-three-axes:width=2097152

import mlx.core as mx
import numpy as np

def conv(x):
    return mx.moveaxis(mx.conv_general(mx.moveaxis(x, 1, -1), mx.moveaxis(mx.array([[[[[1.0]]]]]), 1, -1), stride=1, kernel_dilation=1, padding=([2097152, 2097152, 2097152], [2097152, 2097152, 2097152])), -1, 1)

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

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[[1.0]]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
