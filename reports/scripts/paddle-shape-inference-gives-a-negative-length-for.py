# paddle 3.3.1, padspec case pad/reject/shapes:kernel-does-not-fit:k=6

import numpy as np
import paddle
import paddle.nn.functional as F

def conv(x):
    return F.conv2d(x, paddle.to_tensor([[[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]]], 'float32'), stride=1, padding='VALID', dilation=1, groups=1)

def readable(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError("Paddle's operators take no string tensors")
    if x.dtype.name == 'uint16':
        raise NotImplementedError('Paddle reads uint16 as bfloat16')
    return x.view(np.uint16) if x.dtype.name == 'bfloat16' else x

def build(shape, dtype):
    if dtype.name in ('uint32', 'uint64'):
        raise NotImplementedError(f'a static program has no {dtype.name} inputs')
    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        return (program, conv(paddle.static.data('x', list(shape), readable(np.zeros(1, dtype)).dtype)))

def infer_shape(shape, dtype):
    paddle.enable_static()
    try:
        _program, y = build(shape, dtype)
        return [None if n == -1 else n for n in y.shape]
    finally:
        paddle.disable_static()

def run():
    return [np.array([-1 if n is None else n for n in infer_shape((1, 1, 3, 4), np.dtype('float32'))], 'int64')]

try:
    actual = [np.asanyarray(y) for y in run()]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
