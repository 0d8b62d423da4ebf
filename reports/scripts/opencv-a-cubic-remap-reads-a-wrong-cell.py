# opencv 5.1.0, padspec case shrunk from sampling/cubic:modes:mode=reflect;points=far;shape=[1,3]

import cv2
import numpy as np

def map_coordinates(x):
    return cv2.remap(x, np.array([[-19.25, -4.75, 0.25, 33.75], [-19.25, -4.75, 0.25, 33.75], [-19.25, -4.75, 0.25, 33.75]], 'float32'), np.array([[-7.25, -7.25, -7.25, -7.25], [0.5, 0.5, 0.5, 0.5], [9.75, 9.75, 9.75, 9.75]], 'float32'), cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT_101)

def forward(x):
    y = map_coordinates(x)
    return y

def run(x):
    return [forward(x)]

x = np.array([[1.0, 2.0]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.001, 0.001, equal_nan=True)

expected = [np.array([[1.84375, 1.84375, 1.15625, 1.15625], [1.84375, 1.84375, 1.15625, 1.15625], [1.84375, 1.84375, 1.15625,
    1.15625]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
