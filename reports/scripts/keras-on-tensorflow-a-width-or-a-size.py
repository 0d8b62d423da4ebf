# keras 3.16.0, padspec case overflow/other-operators:resized:lengths=[4294967299,4294967299]
import os
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')

import keras
import numpy as np
import tensorflow as tf

def resize(x):
    return keras.ops.image.resize(x, (4294967299, 4294967299), data_format='channels_first')

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = resize(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[15.0, 57.0, 2.0], [44.0, 86.0, 31.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
