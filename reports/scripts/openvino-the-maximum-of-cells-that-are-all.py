# openvino 2026.5.1, padspec case implicit/max-infinity:masked
import os
os.environ.setdefault('CI', 'true')

import numpy as np
import openvino as ov
import openvino.opset16 as ops
import types

def max_pool(x):
    return max_pool_values(x, strides=(1, 1), dilations=(1, 1), kernel_shape=(1, 2), pads_begin=[0, 1], pads_end=[0, 1])

def max_pool_values(x, **options):
    return ops.max_pool(x, **options).output(0)

def set_up():
    state.core = ov.Core()

def array(y):
    if y.element_type == ov.Type.bf16:
        import ml_dtypes
        return y.data.copy().view(ml_dtypes.bfloat16)
    return y.str_data if y.element_type == ov.Type.string else y.data.copy()

def element_type(dtype):
    if dtype.kind == 'c':
        raise NotImplementedError('OpenVINO has no complex tensors')
    return ov.Type.bf16 if dtype.name == 'bfloat16' else ov.Type.string if dtype.kind == 'O' else ov.Type(dtype)

def tensor(x):
    if x.dtype.kind == 'O':
        return ov.Tensor(x.astype(str))
    y = ov.Tensor(element_type(x.dtype), ov.Shape(x.shape))
    y.data.view(x.dtype)[...] = x
    return y

def load(model):
    request = state.core.compile_model(model, 'CPU', {'INFERENCE_PRECISION_HINT': 'f32'}).create_infer_request()

    def infer(*inputs):
        for index, x in enumerate(inputs):
            request.set_input_tensor(index, tensor(x))
        request.infer()
        return array(request.get_output_tensor())
    return infer

def parameter(shape, dtype):
    return ops.parameter(ov.PartialShape([-1 if n is None else n for n in shape]), element_type(dtype))

def make_model(fn, shape, dtype):
    x = parameter(shape, dtype)
    return ov.Model([ops.result(fn(x))], [x])

def compile(fn):
    return lambda x: load(make_model(fn, x.shape, x.dtype))(x)

def to_native(x):
    return x.copy()

def forward(x):
    y = compile(max_pool)(to_native(x))
    return y

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

state = types.SimpleNamespace()
set_up()

def run(x):
    x = guarded(x)
    return [forward(x)]

x = np.array([[[[float('-inf'), float('-inf'), 1.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[float('-inf'), float('-inf'), 1.0, 1.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
