# tract 0.23.9, padspec case overflow/other-operators:resized:lengths=[4,4611686018427387904]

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
padding (float[1,1,2,3] x) => (float[?,?,?,?] resize0) 
   <int64[4] resize0_3 =  {1,1,4,4611686018427387904}>
{
   resize0 = Resize <coordinate_transformation_mode: string = "half_pixel", mode: string = "linear"> (x, "", "", resize0_3)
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

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[36.0, 74.0, 15.0], [53.0, 91.0, 32.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
