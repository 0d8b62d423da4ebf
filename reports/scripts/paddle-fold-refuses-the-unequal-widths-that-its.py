# paddle 3.3.1, padspec case crossed/fold/combined:plain-1:case=21

import numpy as np
import paddle
import paddle.nn.functional as F

def fold(x):
    return F.fold(x, [1, 5], [1, 4], strides=[3, 1], paddings=[0, 0, 0, 2], dilations=[3, 1])

def readable(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError("Paddle's operators take no string tensors")
    if x.dtype.name == 'uint16':
        raise NotImplementedError('Paddle reads uint16 as bfloat16')
    return x.view(np.uint16) if x.dtype.name == 'bfloat16' else x

def to_native(x):
    x = readable(x)
    return paddle.from_dlpack(x if x.flags.writeable and min(x.strides, default=0) >= 0 else x.copy())

def restored(y):
    if y.dtype.name == 'uint16':
        import ml_dtypes
        return y.view(ml_dtypes.bfloat16)
    return y

def to_numpy(y):
    return restored(y.numpy()) if y.dtype == paddle.bfloat16 else np.from_dlpack(y.detach())

def forward(x):
    y = fold(to_native(x))
    return to_numpy(y)

def run(x):
    return [forward(x)]

x = np.array([[[-163.0, -91.0, -19.0, -198.0], [-126.0, -54.0, -233.0, -161.0], [-89.0, -17.0, -196.0, -124.0], [-52.0,
    -231.0, -159.0, -87.0]], [[-15.0, -194.0, -122.0, -50.0], [-229.0, -157.0, -85.0, -13.0], [-192.0, -120.0,
    -48.0, -227.0], [-155.0, -83.0, -11.0, -190.0]], [[-118.0, -46.0, -225.0, -153.0], [-81.0, -9.0, -188.0,
    -116.0], [-44.0, -223.0, -151.0, -79.0], [-7.0, -186.0, -114.0, -42.0]], [[-221.0, -149.0, -77.0, -5.0],
    [-184.0, -112.0, -40.0, -219.0], [-147.0, -75.0, -3.0, -182.0], [-110.0, -38.0, -217.0, -145.0]], [[-73.0,
    -1.0, -180.0, -108.0], [-36.0, -215.0, -143.0, -71.0], [-250.0, -178.0, -106.0, -34.0], [-213.0, -141.0,
    -69.0, -248.0]], [[-176.0, -104.0, -32.0, -211.0], [-139.0, -67.0, -246.0, -174.0], [-102.0, -30.0, -209.0,
    -137.0], [-65.0, -244.0, -172.0, -100.0]], [[-28.0, -207.0, -135.0, -63.0], [-242.0, -170.0, -98.0, -26.0],
    [-205.0, -133.0, -61.0, -240.0], [-168.0, -96.0, -24.0, -203.0]], [[-131.0, -59.0, -238.0, -166.0], [-94.0,
    -22.0, -201.0, -129.0], [-57.0, -236.0, -164.0, -92.0], [-20.0, -199.0, -127.0, -55.0]], [[-234.0, -162.0,
    -90.0, -18.0], [-197.0, -125.0, -53.0, -232.0], [-160.0, -88.0, -16.0, -195.0], [-123.0, -51.0, -230.0,
    -158.0]]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[-163.0, -217.0, -162.0, -500.0, -588.0]]], [[[-15.0, -423.0, -471.0, -410.0, -144.0]]], [[[-118.0, -127.0,
    -278.0, -571.0, -453.0]]], [[[-221.0, -333.0, -336.0, -230.0, -260.0]]], [[[-73.0, -37.0, -645.0, -642.0,
    -318.0]]], [[[-176.0, -243.0, -201.0, -552.0, -627.0]]], [[[-28.0, -449.0, -510.0, -462.0, -183.0]]],
    [[[-131.0, -153.0, -317.0, -623.0, -492.0]]], [[[-234.0, -359.0, -375.0, -282.0, -299.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
