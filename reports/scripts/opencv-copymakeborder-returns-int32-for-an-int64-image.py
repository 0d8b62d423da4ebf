# opencv 5.1.0, padspec case shrunk from pad/combined:ranks:dtype=int64;form=0;mode=symmetric;n=2;rank=4;w=[1,0]

import cv2
import numpy as np

def pad(x):
    return cv2.copyMakeBorder(x, 0, 0, 0, 0, cv2.BORDER_REFLECT)

def forward(x):
    y = pad(x)
    return y

def run(x):
    return [forward(x)]

x = np.array([[1]], 'int64')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[1]], 'int64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
