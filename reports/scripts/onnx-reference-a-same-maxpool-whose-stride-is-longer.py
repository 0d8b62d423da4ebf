# onnx-reference 1.24.0, padspec case implicit/pool-same:other-widths-on-each-axis:kernel=[1,3];s=3;shape=[1,1,5,4]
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
padding (float[1,1,5,4] x) => (float[?,?,?,?] maxpool0) {
   maxpool0 = MaxPool <auto_pad: string = "SAME_UPPER", kernel_shape: ints = [1, 3], strides: ints = [3, 3]> (x)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[[-23.0, -93.0, -66.0, -39.0], [-12.0, -82.0, -55.0, -28.0], [-1.0, -71.0, -44.0, -17.0], [-87.0, -60.0,
    -33.0, -6.0], [-76.0, -49.0, -22.0, -92.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[-23.0, -39.0], [-60.0, -6.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
