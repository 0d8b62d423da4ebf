# onnx-reference 1.24.0, padspec case shrunk from implicit/indices:storage-order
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
padding (float[1,1,2,2] x) => (int64[?,?,?,?] maxpool0_second) {
   maxpool0, maxpool0_second = MaxPool <auto_pad: string = "VALID", kernel_shape: ints = [1, 1], storage_order: int = 1, strides: ints = [1, 1]> (x)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[[1.0, 2.0], [3.0, 4.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[0, 2], [1, 3]]]], 'int64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
