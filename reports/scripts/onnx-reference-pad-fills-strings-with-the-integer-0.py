# onnx-reference 1.24.0, padspec case shrunk from pad/dtype/string:no-fill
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
padding (string[2] x) => (string[?] pad0) 
   <int64[2] pad0_1 =  {0,1}>
{
   pad0 = Pad <mode: string = "constant"> (x, pad0_1)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array(['s1', 's2'], object)

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and [s.decode() if isinstance(s, bytes) else s for s in a.ravel().tolist()] == e.ravel().tolist()

expected = [np.array(['s1', 's2', ''], object)]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
