# jax 0.10.2, padspec case shrunk from chain/crop-then-window:spread:gaps=rows;own=[1,0];rows=1;w=[-2,-1];window=average
import os
os.environ.setdefault('JAX_ENABLE_X64', '1')
os.environ.setdefault('JAX_TRACEBACK_FILTERING', 'off')
os.environ.setdefault('JAX_PLATFORMS', 'cpu')

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

def chain(x):
    x = lax_pad(x, 0.0, [(0, 0, 0), (0, 0, 0), (0, 0, 1), (-1, 0, 0)])
    return jnp.divide(lax.reduce_window(x, 0.0, lax.add, (1, 1, 1, 2), (1, 1, 1, 1), ((0, 0), (0, 0), (0, 0), (1, 0)), window_dilation=(1, 1, 1, 1)), 2)

def lax_pad(x, value, config):
    return lax.pad(x, jnp.asarray(value, x.dtype), config)

def compile(fn):
    return jax.jit(fn)

def to_native(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError('JAX does not compute on strings')
    return jax.device_put(x.copy(), jax.devices('cpu')[0])

def to_numpy(y):
    return np.asarray(y)

def forward(x):
    y = compile(chain)(to_native(x))
    return to_numpy(y)

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(x):
    x = guarded(x)
    return [forward(x)]

x = np.array([[[[1.0, 2.0]]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 2e-05, 2e-05, equal_nan=True)

expected = [np.array([[[[1.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
