# tflite 2.22.1, padspec case shrunk from crossed/windowed_stft/combined:free-rounded-1:case=3
import os
os.environ.setdefault('TF_ENABLE_ONEDNN_OPTS', '1')
os.environ.setdefault('TF_CPP_MIN_LOG_LEVEL', '2')
os.environ.setdefault('KERAS_BACKEND', 'tensorflow')

import numpy as np
import tensorflow as tf

def windowed_stft(x):
    return real_and_imaginary(stft_with(x, [1.0], 1, 1))

def stft_with(x, window, hop, length):
    return tf.signal.stft(x, len(window), hop, length, window_fn=lambda _, dtype: tf.constant(window, dtype))

def real_and_imaginary(spectrum):
    return tf.stack([tf.math.real(spectrum), tf.math.imag(spectrum)], -1)

def invoke(interpreter, xs):
    for details in interpreter.get_input_details():
        x = xs[int(details['name'][1:])]
        if list(x.shape) != list(details['shape']):
            interpreter.resize_tensor_input(details['index'], x.shape, strict=True)
    interpreter.allocate_tensors()
    for details in interpreter.get_input_details():
        interpreter.set_tensor(details['index'], np.asarray(xs[int(details['name'][1:])]))
    interpreter.invoke()
    outputs = [interpreter.get_tensor(details['index']) for details in interpreter.get_output_details()]
    return outputs if len(outputs) > 1 else outputs[0]

def convert(fn, shapes, dtypes):
    function = tf.function(fn, autograph=False)
    specs = [tf.TensorSpec(shape, tf.as_dtype(dtype), f'x{i}') for i, (shape, dtype) in enumerate(zip(shapes, dtypes))]
    converter = tf.lite.TFLiteConverter.from_concrete_functions([function.get_concrete_function(*specs)])
    return tf.lite.Interpreter(model_content=converter.convert())

def compile(fn):
    return lambda *ts: invoke(convert(fn, [t.shape for t in ts], [t.dtype for t in ts]), ts)

def to_native(x):
    return tf.constant(x, tf.as_dtype(x.dtype))

def to_numpy(y):
    cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
    if cells.dtype.kind in 'OS':
        return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
    return cells

def forward(x):
    y = compile(windowed_stft)(to_native(x))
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

x = np.array([[1.0]], 'float32')

actual = [np.asanyarray(y) for y in run(x)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.allclose(a.astype(float), e.astype(float), 0.005, 0.005, equal_nan=True)

expected = [np.array([[[[1.0, 0.0]]]], 'float32')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
