# opencv-dnn 5.1.0, padspec case shrunk from pad/constant/combined:fills-dtypes-and-ranks:dtype=int8;fill=min;rank=1

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (int8[2] x) => (int8[?] pad0) 
   <int64[2] pad0_1 =  {0,1}, int8 pad0_2 =  {-128}>
{
   pad0 = Pad <mode: string = "constant"> (x, pad0_1, pad0_2)
}
""")
for constant in MODEL.graph.initializer:  # as raw bytes, which is how exporters store them
    constant.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(constant), constant.name))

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

x = np.array([1, 2], 'int8')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1, 2, -128], 'int8')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
