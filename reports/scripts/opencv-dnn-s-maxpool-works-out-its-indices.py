# opencv-dnn 5.1.0, padspec case shrunk from implicit/indices:windows:c=2;d=2;form=NCHW-square;k=2;n=4;o=0;p=1;rule=same;s=1;side=equal;within=tensor

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,1,2] x) => (int64[?,?,?,?] maxpool0_second) {
   maxpool0, maxpool0_second = MaxPool <auto_pad: string = "SAME_UPPER", dilations: ints = [1, 2], kernel_shape: ints = [1, 2], strides: ints = [1, 1]> (x)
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

x = np.array([[[[1.0, 2.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[1, 0]]]], 'int64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
