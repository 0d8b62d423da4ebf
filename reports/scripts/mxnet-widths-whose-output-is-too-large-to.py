# mxnet 1.9.1, padspec case implicit/reject:overflow:width=1099511627776
import os
os.environ.setdefault('MALLOC_PERTURB_', '90')

import mxnet as mx
import numpy as np

DTYPES = ('bool', 'int8', 'uint8', 'int32', 'int64', 'float16', 'float32', 'float64')

def conv(x):
    return mx.nd.Convolution(x, mx.nd.array([[[[1.0, 2.0], [3.0, 4.0]]]], dtype='float32'), kernel=(2, 2), stride=(1, 1), pad=(1099511627776, 1099511627776), num_filter=1, num_group=1, no_bias=True)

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
    if x.ndim == 0 or x.size == 0:
        raise NotImplementedError('mx.nd reads rank 0, and a length of 0, as a shape that is not known yet')
    return mx.nd.array(x, dtype=x.dtype)

def to_numpy(y):
    return y.asnumpy()

def forward(x):
    y = compile(conv)(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[82.0, 17.0], [49.0, 81.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
