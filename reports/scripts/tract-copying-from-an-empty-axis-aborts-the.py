# tract 0.23.9, padspec case pad/reject/empty-axis:reflect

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
padding (float[1,1,1,0] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,1,0,0,0,1}>
{
   pad0 = Pad <mode: string = "reflect"> (x, pad0_1)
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

x = np.array([[[[]]]], 'float32').reshape((1, 1, 1, 0))

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
