# jax 0.10.2, padspec case overflow/output:widths:mode=constant;widths=int64-sum
import os
os.environ.setdefault('JAX_ENABLE_X64', '1')
os.environ.setdefault('JAX_TRACEBACK_FILTERING', 'off')
os.environ.setdefault('JAX_PLATFORMS', 'cpu')

import jax
import jax.numpy as jnp
import numpy as np

def pad(x):
    return jnp.pad(x, ((0, 0), (0, 0), (0, 0), (9223372036854775807, 9223372036854775807)), mode='constant')

def compile(fn):
    return jax.jit(fn)

def to_native(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError('JAX does not compute on strings')
    return jax.device_put(x.copy(), jax.devices('cpu')[0])

def to_numpy(y):
    return np.asarray(y)

def forward(x):
    y = compile(pad)(to_native(x))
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
