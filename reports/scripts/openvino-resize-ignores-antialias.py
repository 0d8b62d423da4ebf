# openvino-onnx 2026.5.1, padspec case shrunk from resize/antialias:excluded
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
padding (float[1,1,1,3] x) => (float[?,?,?,?] resize0) 
   <int64[4] resize0_3 =  {1,1,1,2}>
{
   resize0 = Resize <antialias: int = 1, coordinate_transformation_mode: string = "half_pixel", mode: string = "linear"> (x, "", "", resize0_3)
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

x = np.array([[[[1.0, 2.0, 3.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[[[1.3333333730697632, 2.6666667461395264]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
