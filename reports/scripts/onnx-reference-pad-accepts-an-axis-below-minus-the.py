# onnx-reference 1.24.0, padspec case lists/missing-axis:axes:axis=-5;check=forward;mode=constant
import os
os.environ.setdefault('ORT_DISABLE_TELEMETRY', '1')

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,2,3,4] x) => (float[?,?,?,?] pad0) 
   <int64[4] pad0_1 =  {1,1,1,1}, int64[2] pad0_3 =  {3,-5}>
{
   pad0 = Pad <mode: string = "constant"> (x, pad0_1, "", pad0_3)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[[97.0, 53.0, 9.0, 62.0], [18.0, 71.0, 27.0, 80.0], [36.0, 89.0, 45.0, 1.0]], [[54.0, 10.0, 63.0, 19.0],
    [72.0, 28.0, 81.0, 37.0], [90.0, 46.0, 2.0, 55.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
