# opencv 5.1.0, padspec case shrunk from pad/combined:ranks:dtype=bfloat16;form=1;mode=constant;n=1;rank=2;w=[0,0]

import cv2
import ml_dtypes
import numpy as np

def pad(x):
    return cv2.copyMakeBorder(x, 0, 0, 0, 0, cv2.BORDER_CONSTANT)

def forward(x):
    y = pad(x)
    return y

def run(x):
    return [forward(x)]

x = np.array([[1.0]], ml_dtypes.bfloat16)

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[1.0]], ml_dtypes.bfloat16)]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
