# tract 0.23.9, padspec case overflow/output:shapes:mode=constant;widths=[9223372036854775807,9223372036854775807]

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
padding (float[1,1,2,3] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,9223372036854775807,0,0,0,9223372036854775807}>
{
   pad0 = Pad <mode: string = "constant"> (x, pad0_1)
}
""")

os.environ['RUST_BACKTRACE'] = '0'

def typed_model(model):
    with tempfile.NamedTemporaryFile(suffix='.onnx') as file:
        file.write(model.SerializeToString())
        file.flush()
        return tract.onnx().load(file.name).into_model()

def output_shape(model):
    lengths = map(str, typed_model(model).output_fact(0).dims())
    return [int(n) if n.lstrip('-').isdecimal() else None for n in lengths]

def infer_shape(shape, dtype):
    return output_shape(MODEL)

def run():
    return [np.array([-1 if n is None else n for n in infer_shape((1, 1, 2, 3), np.dtype('float32'))], 'int64')]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

try:
    actual = [np.asanyarray(y) for y in run()]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
