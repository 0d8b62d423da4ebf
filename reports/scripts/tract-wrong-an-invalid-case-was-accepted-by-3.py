# tract 0.23.9, padspec case implicit/reject:max-dilation:dilation=[2,0]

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
padding (float[1,1,4,4] x) => (float[?,?,?,?] maxpool0) {
   maxpool0 = MaxPool <auto_pad: string = "VALID", dilations: ints = [2, 0], kernel_shape: ints = [2, 2], strides: ints = [1, 1]> (x)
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

x = np.array([[[[13.0, 62.0, 14.0, 63.0], [15.0, 64.0, 16.0, 65.0], [17.0, 66.0, 18.0, 67.0], [19.0, 68.0, 20.0, 69.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
