# jax 0.10.2, padspec case shrunk from pad/values/special:fills:fill=tiny;top=1
import os
os.environ.setdefault('JAX_ENABLE_X64', '1')
os.environ.setdefault('JAX_TRACEBACK_FILTERING', 'off')
os.environ.setdefault('JAX_PLATFORMS', 'cpu')

import jax
import jax.numpy as jnp
import numpy as np

def pad(x):
    return jnp.pad(x, (0, 1), mode='constant', constant_values=1.401298464324817e-45)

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

x = np.array([1.0, 2.0], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([1.0, 2.0, 1.401298464324817e-45], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
