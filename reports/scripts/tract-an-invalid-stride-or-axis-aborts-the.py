# tract 0.23.9, padspec case implicit/reject:zero-stride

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
padding (float[1,1,1,3] x) => (float[?,?,?,?] conv0) 
   <float[1,1,1,2] conv0_1 =  {1,2}>
{
   conv0 = Conv <auto_pad: string = "VALID", kernel_shape: ints = [1, 2], strides: ints = [1, 0]> (x, conv0_1)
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

x = np.array([[[[1.0, 2.0, 3.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
