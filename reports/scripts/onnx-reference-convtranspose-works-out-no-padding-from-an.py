# onnx-reference 1.24.0, padspec case shrunk from implicit/output-shape:dilated:cut=1;more=1;padding=same_lower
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
padding (float[1,1,2] x) => (float[?,?,?] convtranspose0) 
   <float[1,1,3] convtranspose0_1 =  {1,2,3}>
{
   convtranspose0 = ConvTranspose <dilations: ints = [2], kernel_shape: ints = [3], output_padding: ints = [1], output_shape: ints = [7], strides: ints = [2]> (x, convtranspose0_1)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[1.0, 2.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[0.0, 4.0, 0.0, 7.0, 0.0, 6.0, 0.0]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
