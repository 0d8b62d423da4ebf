# opencv-dnn 5.1.0, padspec case shrunk from crossed/quantised/combined:plain-1:case=27

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (int8[1,1,3] x) => (int8[?,?,?] quantizelinear2) 
   <float dequantizelinear0_1 =  {1}, int8 dequantizelinear0_2 =  {0}, float quantizelinear2_1 =  {1}, int8 quantizelinear2_2 =  {0}>
{
   dequantizelinear0 = DequantizeLinear (x, dequantizelinear0_1, dequantizelinear0_2)
   maxpool1 = MaxPool <auto_pad: string = "VALID", dilations: ints = [2], kernel_shape: ints = [2], strides: ints = [1]> (dequantizelinear0)
   quantizelinear2 = QuantizeLinear (maxpool1, quantizelinear2_1, quantizelinear2_2)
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

def run(x):
    return [forward(x)]

x = np.array([[[-2, -3, -4]]], 'int8')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[-2]]], 'int8')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
