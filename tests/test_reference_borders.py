"""The definitions of sampling, resizing, centred crops and STFTs against direct calls of torch and ONNX Runtime."""

import numpy as np
import pytest
from spec_answers import agree, answers

from padspec import GridSampleNd, Resize, definitions

torch = pytest.importorskip("torch")
onnx = pytest.importorskip("onnx")
onnxruntime = pytest.importorskip("onnxruntime")
F = torch.nn.functional


def model_of(kind, x, constants, **attributes):
    helper = onnx.helper
    names = ["" if one is None else f"c{k}" for k, one in enumerate(constants)]
    weights = [onnx.numpy_helper.from_array(one, name) for name, one in zip(names, constants, strict=True) if name]
    element = helper.np_dtype_to_tensor_dtype(x.dtype)
    given, made = (
        helper.make_tensor_value_info("x", element, x.shape),
        helper.make_tensor_value_info("y", element, None),
    )
    graph = helper.make_graph(
        [helper.make_node(kind, ["x", *names], ["y"], **attributes)], "g", [given], [made], weights
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)


def on_onnxruntime(kind, x, *constants, **attributes):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    model = model_of(kind, x, constants, **attributes)
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, {"x": x})[0]


def test_grids_agree_with_torch():
    def direct(op, x):
        if x.ndim == 3 or np.abs(op.grid).max() > 100:
            return None
        mode = {"linear": "bilinear", "cubic": "bicubic"}.get(op.interpolation, "nearest")
        image = torch.from_numpy(x)
        grid = torch.tensor(op.grid, dtype=image.dtype)
        return F.grid_sample(image, grid, mode, op.padding_mode, op.align_corners).numpy()

    assert agree(answers("sampling", "grid_sample_nd", "pads-cells"), direct, 1e-4) > 250


def test_the_cubic_that_clamps_its_points_is_that_of_onnx():
    from onnx.reference import ReferenceEvaluator

    def direct(op, x):
        if (op.interpolation, op.padding_mode) != ("cubic", "border") or x.shape != (1, 1, 2, 2):
            return None
        options = {"mode": "cubic", "padding_mode": "border", "align_corners": int(op.align_corners)}
        model = model_of("GridSample", x, [np.array(op.grid, x.dtype)], **options)
        return ReferenceEvaluator(model).run(None, {"x": x})[0]

    assert agree(answers("sampling/grid-cubic.yaml", "grid_sample_nd", "clamps-points"), direct, 1e-4) == 8


def test_resizing_agrees_with_torch():
    def direct(op, x):
        excludes = op.exclude_outside and (op.antialias or op.interpolation == "cubic")
        has_kernel = op.interpolation == "linear" or op.cubic_coefficient == (-0.5 if op.antialias else -0.75)
        if op.interpolation == "nearest" or op.coordinates not in ("half_pixel", "align_corners"):
            return None
        if x.ndim != 4 or not op.sizes or excludes != op.antialias or not has_kernel:
            return None
        options = {"align_corners": op.coordinates == "align_corners", "antialias": op.antialias}
        return F.interpolate(torch.from_numpy(x), op.sizes, mode=f"bi{op.interpolation}", **options).numpy()

    assert agree(answers("resize", "resize"), direct, 1e-4) > 50


def test_resizing_agrees_with_onnxruntime():
    def direct(op, x):
        if x.dtype != np.float32 or (op.interpolation == "cubic" and x.ndim != 4):
            return None
        if op.scales == (1.125, 1.125):  # where no length changes, ONNX Runtime copies its input
            return None
        starts, ends = [start for start, _ in op.region], [end for _, end in op.region]
        return on_onnxruntime(
            "Resize",
            x,
            np.array([0, 0, *starts, 1, 1, *ends], np.float32) if op.region else None,
            np.array([1, 1, *op.scales], np.float32) if op.scales else None,
            np.array([*x.shape[:2], *op.sizes]) if op.sizes else None,
            mode=op.interpolation,
            coordinate_transformation_mode=op.coordinates,
            nearest_mode=op.rounding,
            cubic_coeff_a=op.cubic_coefficient,
            exclude_outside=int(op.exclude_outside and (op.antialias or op.interpolation == "cubic")),
            antialias=int(op.antialias),
            extrapolation_value=float(op.value),
        )

    assert agree(answers("resize", "resize"), direct, 1e-3) > 350


def test_centred_crops_agree_with_onnxruntime():
    def direct(op, x):
        axes = {"axes": op.axes} if op.axes else {}
        return on_onnxruntime("CenterCropPad", x, np.array(op.lengths), **axes) if x.size and all(op.lengths) else None

    assert agree(answers("centre-crop", "center_crop_pad"), direct, 0) > 100


def test_windowed_spectra_agree_with_torch():
    def direct(op, x):
        if op.placement == "start":
            return None
        mode = {"edge": "replicate", "wrap": "circular"}.get(op.mode, op.mode)
        options = {"center": op.centre, "pad_mode": mode, "onesided": op.onesided, "return_complex": True}
        y = torch.stft(torch.from_numpy(x), op.length, op.hop, op.window_length, torch.tensor(op.window), **options)
        return torch.view_as_real(y.transpose(1, 2)).numpy()

    assert agree(answers("framing", "windowed_stft"), direct, 1e-3) > 150


@pytest.mark.parametrize("interpolation", ["linear", "cubic"])
def test_gradients_agree_with_torch(interpolation):
    x, mode = np.arange(24.0).reshape(2, 1, 3, 4), f"bi{interpolation}"
    grid = GridSampleNd(((-1.375, 0.125), (-0.875, 0.625, 2.125)), "reflection", False, interpolation, batch=2)
    calls = {
        grid: lambda t: F.grid_sample(t, torch.tensor(grid.grid, dtype=t.dtype), mode, "reflection", False),
        Resize((7, 3), interpolation=interpolation): lambda t: F.interpolate(t, (7, 3), mode=mode),
    }
    for op, call in calls.items():
        image = torch.tensor(x, requires_grad=True)
        y = call(image)
        upstream = np.arange(1.0, y.numel() + 1).reshape(y.shape)
        y.backward(torch.from_numpy(upstream))
        np.testing.assert_allclose(definitions.gradients(op, x, [upstream])[0], image.grad.numpy(), 1e-7, 1e-7)
