# opencv-dnn 5.1.0, padspec case shrunk from pad/edge/combined:any-empty:dtype=float16;form=2;n=2;widths=unequal

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float16[0,1] x) => (float16[?,?] pad0) 
   <int64[4] pad0_1 =  {0,0,0,0}>
{
   pad0 = Pad <mode: string = "edge"> (x, pad0_1)
}
""")

def load(model):
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))

    def run(feeds):
        for name, x in feeds.items():
            if x.dtype.kind in 'OcV':
                raise NotImplementedError("OpenCV's Python binding takes no strings, complex numbers or bfloat16")
            net.setInput(cv2.Mat(x.copy(), wrap_channels=False), name)
        names = [output.name for output in model.graph.output]
        return [np.asarray(y) for y in (net.forward(names) if len(names) > 1 else [net.forward()])]
    return run

def forward(x):
    return load(MODEL)({'x': x})[0]

def run(x):
    return [forward(x)]

x = np.array([], 'float16').reshape((0, 1))

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([], 'float16').reshape((0, 1))]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
