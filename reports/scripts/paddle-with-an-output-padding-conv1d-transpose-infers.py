# paddle 3.3.1, padspec case crossed/conv_transpose_bias/combined:rounded-1:case=10

import numpy as np
import paddle
import paddle.nn.functional as F

def conv_transpose_bias(x):
    return F.conv1d_transpose(x, paddle.to_tensor([[[1.0, 2.0, 3.0]], [[4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0]], [[10.0, 11.0, 1.0]], [[2.0, 3.0, 4.0]], [[5.0, 6.0, 7.0]], [[8.0, 9.0, 10.0]], [[11.0, 1.0, 2.0]], [[3.0, 4.0, 5.0]], [[6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0]], [[1.0, 2.0, 3.0]], [[4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0]], [[10.0, 11.0, 1.0]], [[2.0, 3.0, 4.0]], [[5.0, 6.0, 7.0]], [[8.0, 9.0, 10.0]], [[11.0, 1.0, 2.0]], [[3.0, 4.0, 5.0]], [[6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0]], [[1.0, 2.0, 3.0]], [[4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0]], [[10.0, 11.0, 1.0]], [[2.0, 3.0, 4.0]], [[5.0, 6.0, 7.0]], [[8.0, 9.0, 10.0]], [[11.0, 1.0, 2.0]], [[3.0, 4.0, 5.0]], [[6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0]]], 'float32'), stride=3, padding='VALID', data_format='NLC', dilation=1, groups=33, bias=paddle.to_tensor([3.0, -6.0, 9.0, -12.0, 15.0, -18.0, 21.0, -24.0, 27.0, -30.0, 33.0, -36.0, 39.0, 3.0, -6.0, 9.0, -12.0, 15.0, -18.0, 21.0, -24.0, 27.0, -30.0, 33.0, -36.0, 39.0, 3.0, -6.0, 9.0, -12.0, 15.0, -18.0, 21.0], 'float32'), output_padding=2)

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
        return (program, conv_transpose_bias(paddle.static.data('x', list(shape), readable(np.zeros(1, dtype)).dtype)))

def infer_shape(shape, dtype):
    paddle.enable_static()
    try:
        _program, y = build(shape, dtype)
        return [None if n == -1 else n for n in y.shape]
    finally:
        paddle.disable_static()

def run():
    return [np.array([-1 if n is None else n for n in infer_shape((1, None, 33), np.dtype('float32'))], 'int64')]

actual = [np.asanyarray(y) for y in run()]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and np.all((a == e) | (a == -1))  # -1 is an unknown dimension

expected = [np.array([1, -1, 33], 'int64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
