# onnx-reference 1.24.0, padspec case shrunk from implicit/half-sums:long-average:dtype=bfloat16;n=56
import os
os.environ.setdefault('ORT_DISABLE_TELEMETRY', '1')

import ml_dtypes
import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (bfloat16[1,1,6,48] x) => (bfloat16[?,?,?,?] averagepool0) {
   averagepool0 = AveragePool <auto_pad: string = "VALID", count_include_pad: int = 0, kernel_shape: ints = [6, 48], strides: ints = [1, 1]> (x)
}
""")

def load(model):
    evaluator = ReferenceEvaluator(model)
    return lambda feeds: evaluator.run(None, feeds)

def forward(x):
    return load(MODEL)({'x': x})[0]

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(x):
    x = guarded(x)
    return [forward(x)]

x = np.array([[[[*[1.0] * 48], [*[1.0] * 48], [*[1.0] * 48], [*[1.0] * 48], [*[1.0] * 48], [*[1.0] * 48]]]], ml_dtypes.bfloat16)

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.05, 0.05, equal_nan=True)

expected = [np.array([[[[1.0]]]], ml_dtypes.bfloat16)]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
