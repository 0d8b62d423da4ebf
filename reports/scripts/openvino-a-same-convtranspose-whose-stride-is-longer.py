# openvino-onnx 2026.5.1, padspec case shrunk from implicit/same-long-stride:transposed:axes=one;k=1;n=4;s=3
import os
os.environ.setdefault('CI', 'true')

import numpy as np
import onnx
import openvino as ov
import types

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,1] x) => (float[?,?,?] convtranspose0) 
   <float[1,1,1] convtranspose0_1 =  {1}>
{
   convtranspose0 = ConvTranspose <auto_pad: string = "SAME_UPPER", kernel_shape: ints = [1], strides: ints = [2]> (x, convtranspose0_1)
}
""")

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
    read = state.core.read_model(model.SerializeToString())
    request = state.core.compile_model(read, 'CPU', {'INFERENCE_PRECISION_HINT': 'f32'}).create_infer_request()

    def run(feeds):
        for port in read.inputs:
            name = next((name for name in port.names if name in feeds))
            request.set_tensor(name, tensor(feeds[name]))
        request.infer()
        return [array(y) for y in request.output_tensors]
    return run

def forward(x):
    return load(MODEL)({'x': x})[0]

state = types.SimpleNamespace()
set_up()

def run(x):
    return [forward(x)]

x = np.array([[[1.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

variants = {
    'all-after or split-odd-after': [np.array([[[1.0, 0.0]]], 'float32')],
    'split-odd-before': [np.array([[[0.0, 1.0]]], 'float32')],
}
print('one of:  ', variants)
assert any(len(actual) == len(expected) and all(map(same, actual, expected)) for expected in variants.values())
