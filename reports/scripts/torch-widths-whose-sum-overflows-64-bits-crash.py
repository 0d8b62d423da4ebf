# torch 2.13.0, padspec case overflow/output:widths:mode=edge;widths=int64-sum
import os
os.environ.setdefault('OMP_WAIT_POLICY', 'PASSIVE')

import numpy as np
import torch
import torch.nn.functional as F

def pad(x):
    return F.pad(x, (9223372036854775807, 9223372036854775807, 0, 0), mode='replicate')

def to_native(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError('torch has no string tensors')
    if min(x.strides, default=0) < 0:
        x = x.copy()
    if x.dtype.name == 'bfloat16':
        return torch.from_numpy(x.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(x)

def to_numpy(y):
    if y.dtype == torch.bfloat16:
        import ml_dtypes
        return y.detach().view(torch.int16).numpy(force=True).view(ml_dtypes.bfloat16)
    return y.numpy(force=True)

def forward(x):
    y = pad(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))

x = np.array([[[[27.0, 64.0, 4.0], [41.0, 78.0, 18.0]]]], 'float32')

try:
    actual = [np.asanyarray(y) for y in run(x)]
except Exception as error:
    print('refused, as it may be:', error)
    raise SystemExit(0)
print('actual:  ', actual)
raise SystemExit('this is not valid, and should have been refused')
