# paddle 3.3.1, padspec case implicit/reject:max-kernel:kernel=[0,0]

import numpy as np
import paddle
import paddle.nn.functional as F

def max_pool(x):
    return F.max_pool2d(x, kernel_size=0, stride=1, padding='VALID', ceil_mode=False)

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

def run(x):
    return [forward(x)]

x = np.array([[[[96.0, 23.0, 47.0, 71.0], [95.0, 22.0, 46.0, 70.0], [94.0, 21.0, 45.0, 69.0], [93.0, 20.0, 44.0, 68.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
