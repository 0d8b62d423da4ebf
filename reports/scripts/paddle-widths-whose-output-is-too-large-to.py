# paddle 3.3.1, padspec case overflow/other-operators:convolution

import numpy as np
import paddle
import paddle.nn.functional as F

def conv(x):
    return F.conv2d(x, paddle.to_tensor([[[[1.0]]]], 'float32'), stride=1, padding=2147483647, dilation=1, groups=1)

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
    y = conv(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[1.0, 2.0], [3.0, 4.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
