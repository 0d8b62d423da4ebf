# openvino 2026.5.1, padspec case shrunk from spelling/computed-fill:minimum
import os
os.environ.setdefault('CI', 'true')

import numpy as np
import openvino as ov
import openvino.opset16 as ops
import types

def spelt_pad(x):
    return ops.pad(x, np.array([0], 'int64'), np.array([1], 'int64'), 'constant', spelt_fill(x, 0.0, 'minimum'))

def typed_fill(value, dtype):
    try:
        with np.errstate(all='ignore'):
            fill = np.array(value, dtype)
        if fill.item() == value or (value != value and fill != fill):
            return fill
    except (OverflowError, TypeError, ValueError):
        pass
    raise NotImplementedError("the fill is a tensor of the input's dtype, which cannot hold this one")

def fill_like(x, value):
    if x.get_element_type() == ov.Type.string:
        return ov.op.Constant(ov.Tensor(np.array(value)))
    if x.get_element_type() == ov.Type.bf16:
        return ops.constant(value, ov.Type.bf16)
    return ops.constant(typed_fill(value, x.get_element_type().to_dtype()))

def spelt_fill(x, value, written_as):
    if written_as in ('minimum', 'maximum'):
        reduce = ops.reduce_min if written_as == 'minimum' else ops.reduce_max
        return reduce(x, np.arange(len(x.get_output_partial_shape(0))))
    if written_as == 'cast':
        return ops.convert(ops.constant(np.float64(value)), x.get_element_type())
    if written_as == 'vector':
        return ops.constant(np.array([value], x.get_element_type().to_dtype()))
    return fill_like(x, value)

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
    y = compile(spelt_pad)(to_native(x))
    return y

state = types.SimpleNamespace()
set_up()

def run(x):
    return [forward(x)]

x = np.array([1.0, 2.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0, 2.0, 1.0], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
