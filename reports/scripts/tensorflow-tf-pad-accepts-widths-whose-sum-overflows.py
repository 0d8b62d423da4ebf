# tensorflow 2.22.1, padspec case overflow/output:widths:mode=constant;widths=int64-sum
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def pad(x):
    return tf.pad(x, [[0, 0], [0, 0], [0, 0], [9223372036854775807, 9223372036854775807]], mode='CONSTANT')

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = pad(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[40.0, 66.0, 92.0], [21.0, 47.0, 73.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
