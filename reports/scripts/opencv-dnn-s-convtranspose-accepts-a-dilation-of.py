# opencv-dnn 5.1.0, padspec case implicit/reject:transposed-dilation:dilation=[2,0]

import cv2
import numpy as np
import onnx

MODEL = onnx.parser.parse_model(r"""
<
   ir_version: 14,
   opset_import: ["" : 29]
>
padding (float[1,1,4,4] x) => (float[?,?,?,?] convtranspose0) 
   <float[1,1,2,2] convtranspose0_1 =  {1,2,3,4}>
{
   convtranspose0 = ConvTranspose <auto_pad: string = "VALID", dilations: ints = [2, 0], kernel_shape: ints = [2, 2], strides: ints = [1, 1]> (x, convtranspose0_1)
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

x = np.array([[[[95.0, 58.0, 21.0, 81.0], [44.0, 7.0, 67.0, 30.0], [90.0, 53.0, 16.0, 76.0], [39.0, 2.0, 62.0, 25.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
