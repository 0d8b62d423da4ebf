# onnx-reference 1.24.0, padspec case shrunk from implicit/same-lower:max-pool:axes=one;k=2;n=1;s=2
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
padding (float[1,1,1] x) => (float[?,?,?] maxpool0) {
   maxpool0 = MaxPool <auto_pad: string = "SAME_LOWER", kernel_shape: ints = [1], strides: ints = [2]> (x)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[1.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[1.0]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
