# tract 0.23.9, padspec case shrunk from crossed/grid_sample_nd/combined:rounded-1:case=34

import numpy as np
import onnx
import os
import tempfile
import tract

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,1,1,1] x) => (float[?,?,?,?,?] gridsample0) 
   <float[1,1,1,1,3] gridsample0_1 =  {1.125,-1.375,3.875}>
{
   gridsample0 = GridSample <align_corners: int = 0, mode: string = "cubic", padding_mode: string = "zeros"> (x, gridsample0_1)
}
""")

os.environ['RUST_BACKTRACE'] = '0'

def typed_model(model):
    with tempfile.NamedTemporaryFile(suffix='.onnx') as file:
        file.write(model.SerializeToString())
        file.flush()
        return tract.onnx().load(file.name).into_model()

def load(model):
    runnable, names = (typed_model(model).into_runnable(), [given.name for given in model.graph.input])
    return lambda feeds: [y.to_numpy() for y in runnable.run([feeds[name] for name in names if name in feeds])]

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[[[1.0]]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.0001, 0.0001, equal_nan=True)

expected = [np.array([[[[[-0.00048058299580588937]]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
