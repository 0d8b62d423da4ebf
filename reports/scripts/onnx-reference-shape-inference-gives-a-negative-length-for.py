# onnx-reference 1.24.0, padspec case pad/reject/shapes:two-too-many
import os
os.environ.setdefault('ORT_DISABLE_TELEMETRY', '1')

import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,2,3] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,-3,0,0,0,-2}>
{
   pad0 = Pad <mode: string = "constant"> (x, pad0_1)
}
""")

def output_shape(model):
    y = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True).graph.output[0]
    return [n.dim_value if n.HasField('dim_value') else None for n in y.type.tensor_type.shape.dim]

def infer_shape(shape, dtype):
    return output_shape(MODEL)

def run():
    return [np.array([-1 if n is None else n for n in infer_shape((1, 1, 2, 3), np.dtype('float32'))], 'int64')]

try:
    actual = [np.asanyarray(y) for y in run()]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
