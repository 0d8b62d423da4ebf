# onnx-reference 1.24.0, padspec case shrunk from crossed/qlinear_conv/combined:plain-1:case=58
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
padding (uint8[1,1,1] x) => (uint8[?,?,?] qlinearconv0) 
   <float qlinearconv0_1 =  {1}, uint8 qlinearconv0_2 =  {0}, int8[2,1,1] qlinearconv0_3 =  {1,2}, float[2] qlinearconv0_4 =  {1,1}, int8[2] qlinearconv0_5 =  {0,0}, float qlinearconv0_6 =  {1}, uint8 qlinearconv0_7 =  {0}>
{
   qlinearconv0 = QLinearConv <auto_pad: string = "VALID", kernel_shape: ints = [1], strides: ints = [1]> (x, qlinearconv0_1, qlinearconv0_2, qlinearconv0_3, qlinearconv0_4, qlinearconv0_5, qlinearconv0_6, qlinearconv0_7)
}
""")
for constant in MODEL.graph.initializer:  # as raw bytes, which is how exporters store them
    constant.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(constant), constant.name))

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([[[2]]], 'uint8')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[2], [4]]], 'uint8')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
