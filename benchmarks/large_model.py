"""A model of 200 convolutions, each after a Pad whose widths are computed: `make` it, `run` it, or find its sites.

`sites` leaves its height and width free, so it is traced at six sizes. `fixed-sites` fixes them, as `--shape` does.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

LAYERS, CHANNELS = 200, 256
SHAPE = (1, CHANNELS, 14, 15)
MODEL, INPUTS = Path("large.onnx"), Path("large.npz")


def make() -> None:
    import onnx

    nodes = "\n".join(
        f"""s{n} = Shape <start = 3> (x{n})  odd{n} = Mod (s{n}, two)  p{n} = Concat <axis = 0> (zeros, odd{n})
        y{n} = Pad (x{n}, p{n})  x{n + 1} = Conv <pads = [1, 1, 1, 1]> (y{n}, w{n})"""
        for n in range(LAYERS)
    )
    model = onnx.parser.parse_model(
        f"""<ir_version: 9, opset_import: ["" : 19]>
        large (float[1, {CHANNELS}, h, w] x0) => (float[?, ?, ?, ?] x{LAYERS})
        <int64[1] two = {{2}}, int64[7] zeros = {{0, 0, 0, 0, 0, 0, 0}}> {{ {nodes} }}"""
    )
    random = np.random.default_rng(0)
    for n in range(LAYERS):
        weights = random.standard_normal((CHANNELS, CHANNELS, 3, 3), np.float32) / 48
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, f"w{n}"))
    onnx.save(model, MODEL)
    np.savez(INPUTS, x0=np.ones(SHAPE, np.float32))


def run() -> None:
    import onnxruntime

    onnxruntime.InferenceSession(MODEL).run(None, dict(np.load(INPUTS)))


def sites(shapes: dict[str, tuple[int, ...]] | None = None) -> None:
    from padspec.audit.survey import survey
    from padspec.audit.translate.translation import translate

    surveyed = survey(MODEL, [INPUTS], shapes)
    assert sum(bool(translate(surveyed, node).examples) for node in surveyed.nodes) == 2 * LAYERS


def fixed_sites() -> None:
    sites({"x0": SHAPE})


COMMANDS: dict[str, Callable[[], None]] = {"make": make, "run": run, "sites": sites, "fixed-sites": fixed_sites}
COMMANDS[sys.argv[1]]()
