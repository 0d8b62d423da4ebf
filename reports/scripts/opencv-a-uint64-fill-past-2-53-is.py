# opencv 5.1.0, padspec case shrunk from pad/fill/limits:every-bit:fill=uint64

import cv2
import numpy as np

def pad(x):
    return each_plane(cv2.copyMakeBorder, x, 0, 0, 0, 1, cv2.BORDER_CONSTANT, value=9223372036854775809)

def each_plane(function, batch, *args, **options):
    return np.array([[function(plane, *args, **options) for plane in image] for image in batch])

def forward(x):
    y = pad(x)
    return y

def run(x):
    return [forward(x)]

x = np.array([[[[1, 2]]]], 'uint64')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[1, 2, 9223372036854775809]]]], 'uint64')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
