# opencv-dnn 5.1.0, padspec case shrunk from resize/scales:scales:coordinates=half_pixel_symmetric;kernel=cubic;scales=[1.125,1.125]

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,1,2] x) => (float[?,?,?,?] resize0) 
   <float[4] resize0_2 =  {1,1,1.125,1.125}>
{
   resize0 = Resize <coordinate_transformation_mode: string = "half_pixel_symmetric", mode: string = "linear"> (x, "", resize0_2)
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
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[[[1.0555555820465088, 1.9444444179534912]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
