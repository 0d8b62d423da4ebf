# tract 0.23.9, padspec case implicit/reject:transposed-stride:stride=[0,0]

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
padding (float[1,1,4,4] x) => (float[?,?,?,?] convtranspose0) 
   <float[1,1,2,2] convtranspose0_1 =  {1,2,3,4}>
{
   convtranspose0 = ConvTranspose <auto_pad: string = "VALID", kernel_shape: ints = [2, 2], strides: ints = [0, 0]> (x, convtranspose0_1)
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

x = np.array([[[[37.0, 70.0, 6.0, 39.0], [72.0, 8.0, 41.0, 74.0], [10.0, 43.0, 76.0, 12.0], [45.0, 78.0, 14.0, 47.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
