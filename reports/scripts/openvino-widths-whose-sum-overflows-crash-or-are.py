# openvino 2026.5.1, padspec case overflow/output:widths:mode=constant;widths=int64-sum
import os
os.environ.setdefault('CI', 'true')

import numpy as np
import openvino as ov
import openvino.opset16 as ops
import types

def pad(x):
    return ops.pad(x, np.array([0, 0, 0, 9223372036854775807], 'int64'), np.array([0, 0, 0, 9223372036854775807], 'int64'), 'constant')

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
    y = compile(pad)(to_native(x))
    return y

state = types.SimpleNamespace()
set_up()

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[40.0, 66.0, 92.0], [21.0, 47.0, 73.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
