# onnx-reference 1.24.0, padspec case implicit/reject:average-kernel:kernel=[0,0]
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
padding (float[1,1,4,4] x) => (float[?,?,?,?] averagepool0) {
   averagepool0 = AveragePool <auto_pad: string = "VALID", count_include_pad: int = 0, kernel_shape: ints = [0, 0], strides: ints = [1, 1]> (x)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[[26.0, 88.0, 53.0, 18.0], [80.0, 45.0, 10.0, 72.0], [37.0, 2.0, 64.0, 29.0], [91.0, 56.0, 21.0, 83.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
