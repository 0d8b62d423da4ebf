# mxnet-np 1.9.1, padspec case lists/malformed:general:count=6;input=matrix;mode=constant
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def listed_pad(x):
    return mx.np.pad(x, ((1, 1), (1, 1), (1, 1)), mode='constant')

def set_up():
    mx.npx.set_np()

def computed(y):
    mx.nd.waitall()
    y.asnumpy()
    return y

def compile(fn):
    return lambda t: computed(fn(t))

def check_dtype(x):
    if x.dtype.name not in DTYPES:
        raise NotImplementedError(f"MXNet cannot make a tensor from {('strings' if x.dtype.kind == 'O' else x.dtype.name)}")

def to_native(x):
    check_dtype(x)
    return mx.np.array(x, dtype=x.dtype)

def to_numpy(y):
    return y.asnumpy()

def forward(x):
    y = compile(listed_pad)(to_native(x))
    return to_numpy(y)

set_up()

def run(x):
    return [forward(x)]

x = np.array([[92.0, 30.0, 65.0, 3.0], [38.0, 73.0, 11.0, 46.0], [81.0, 19.0, 54.0, 89.0]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
