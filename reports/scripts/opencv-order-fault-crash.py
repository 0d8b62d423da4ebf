# opencv-dnn 5.1.0, padspec case pad/overcrop/copying:one-side:crop=5;extend=2;mode=edge;n=4;side=after

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,2,2,4] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,-1,0,0,0,0}>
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

x = np.array([[[[45.0, 11.0, 74.0, 40.0], [6.0, 69.0, 35.0, 1.0]], [[64.0, 30.0, 93.0, 59.0], [25.0, 88.0, 54.0, 20.0]]]], 'float32')
try:  # an earlier call
    run(x)
except Exception as error:
    print('refused:', error)

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,2,2,4] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,-5,0,0,0,2}>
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

x1 = np.array([[[[18.0, 61.0, 7.0, 50.0], [93.0, 39.0, 82.0, 28.0]], [[71.0, 17.0, 60.0, 6.0], [49.0, 92.0, 38.0, 81.0]]]], 'float32')
x2 = np.array([[[[27.0, 56.0, 85.0, 17.0], [46.0, 75.0, 7.0, 36.0]], [[65.0, 94.0, 26.0, 55.0], [84.0, 16.0, 45.0, 74.0]]]], 'float32')
try:  # an earlier call
    run(x1) + run(x2)
except Exception as error:
    print('refused:', error)

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,2,2,4] x) => (float[?,?,?,?] pad0) 
   <int64[8] pad0_1 =  {0,0,0,2,0,0,0,-5}>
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

x1 = np.array([[[[67.0, 22.0, 74.0, 29.0], [81.0, 36.0, 88.0, 43.0]], [[95.0, 50.0, 5.0, 57.0], [12.0, 64.0, 19.0, 71.0]]]], 'float32')
x2 = np.array([[[[49.0, 92.0, 38.0, 81.0], [27.0, 70.0, 16.0, 59.0]], [[5.0, 48.0, 91.0, 37.0], [80.0, 26.0, 69.0, 15.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x1) + run(x2)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[67.0], [81.0]], [[95.0], [12.0]]]], 'float32'), np.array([[[[49.0], [27.0]], [[5.0], [80.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
