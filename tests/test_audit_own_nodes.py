"""`padspec audit` on backends that load ONNX: it says what a direct run of the model shows."""

import json
from pathlib import Path

import numpy as np
import onnx
import pytest
from direct_runs import auditor, disagreements_on_random_models
from faulty_runtimes import Careless
from onnx import numpy_helper
from onnx_nodes import parse

from padspec.audit.messages import first_sentence
from padspec.audit.output import as_text
from padspec.audit.survey import survey
from padspec.errors import PadspecError

FAULTY = str(Path(__file__).with_name("faulty_runtimes.py"))


@pytest.fixture(scope="module")
def on_onnxruntime(tmp_path_factory):
    with auditor(tmp_path_factory.mktemp("audit"), "onnxruntime") as audited:
        yield audited


@pytest.fixture
def on(tmp_path):
    """Audit a model on one of the faulty runtimes."""

    def run(name, model, *feeds, timeout=None, **options):
        with auditor(tmp_path, f"{FAULTY}:{name}", timeout) as audited:
            return audited(model, *feeds, **options)

    return run


def outcomes(found):
    return {name: next(iter(site.outcomes.values())) for site in found.sites for name in site.names}


def verdicts(found):
    return {name: outcome.verdict for name, outcome in outcomes(found).items()}


def weighted(text, opset=19, **weights):
    model = parse(text, opset)
    model.graph.initializer.extend(numpy_helper.from_array(cells, name) for name, cells in weights.items())
    return model


def normal(*shape, dtype=np.float32):
    return np.random.default_rng(0).normal(size=shape).astype(dtype)


def test_random_models(tmp_path):
    with auditor(tmp_path, f"{FAULTY}:Careless") as audited:
        differing, passes, failures = disagreements_on_random_models(audited, Careless, range(30))
    assert not differing and passes > 10 and failures > 3


FILL_THEN_CONV = """g (float[1, 2, 6] x) => (float[?, ?, ?] y) <int64[6] p = {0, 0, 1, 0, 0, 1}, float v = {FILL}> {
    [pad] t = Pad (x, p, v)
    [conv] y = Conv (t, w)
}"""


@pytest.mark.parametrize(("fill", "verdict"), [("0.447", "wrong"), ("0.00001", "wrong"), ("0", "pass")])
def test_a_pad_that_is_wrong_only_beside_its_neighbour(on, fill, verdict):
    found = on("Careless", weighted(FILL_THEN_CONV.replace("FILL", fill), w=normal(2, 2, 3)))
    assert verdicts(found) == {"pad": verdict}
    assert ("only beside its neighbours: Conv" in as_text(found)) == (verdict == "wrong")


@pytest.mark.parametrize("backend", ["onnxruntime", "reference", "onnxruntime.backend"])
def test_a_fractional_fill_before_a_sum_is_no_alarm(tmp_path, backend):
    with auditor(tmp_path, backend) as audited:
        assert verdicts(audited(weighted(FILL_THEN_CONV.replace("FILL", "0.447"), w=normal(2, 2, 3)))) == {
            "pad": "pass"
        }


def test_a_site_is_not_blamed_for_its_neighbour(on):
    model = parse("""g (float[1, 1, 6] x) => (float[?, ?, ?] y) <int64[6] p = {0, 0, 1, 0, 0, 1}> {
        [pad] t = Pad <mode = "edge"> (x, p)
        [pool] u = AveragePool <kernel_shape = [3], pads = [1, 1], count_include_pad = 0> (t)
        [wrap] v = Pad <mode = "wrap"> (u, p)
        [max] y = MaxPool <kernel_shape = [3], pads = [1, 1]> (v)
    }""")
    assert verdicts(on("Careless", model)) == {"pad": "pass", "pool": "wrong", "wrap": "refused", "max": "pass"}


def conv_of(dtype, weights, bias=""):
    text = (
        f"g ({dtype}[1, {weights.shape[1]}, 12] x) => ({dtype}[?, ?, ?] y) {{ y = Conv <pads = [1, 1]> (x, w{bias}) }}"
    )
    return weighted(text, w=weights, **({"b": np.full(len(weights), 50, weights.dtype)} if bias else {}))


def test_rounding_in_float16_is_no_alarm_and_hides_no_border(on):
    model = conv_of("float16", normal(8, 512, 3, dtype=np.float16) / 8)
    assert verdicts(on("SumsInHalves", model)) == {"y": "pass"}
    assert verdicts(on("ShiftsOneWidth", model)) == {"y": "wrong"}
    pool = """g (float16[1, 1, 40] x) => (float16[?, ?, ?] y) {
        y = AveragePool <kernel_shape = [31], pads = [1, 0], count_include_pad = 0> (x)
    }"""
    assert verdicts(on("Careless", parse(pool))) == {"y": "wrong"}


def test_weights_that_cancel_are_no_alarm(on_onnxruntime):
    weights = 1e4 * normal(4, 64, 3)
    model = conv_of("float", weights - weights.mean((1, 2), keepdims=True), ", b")
    assert on_onnxruntime(model, {"x": np.full((1, 64, 12), 255, np.float32)}).passes


def test_a_quantised_model_is_checked_as_the_runtime_fuses_it(on_onnxruntime, on):
    text = """g (float[1, 4, 9, 9] x) => (float[?, ?, ?, ?] y) <float s = {0.02}, uint8 z = {100}, float ws = {0.01}> {
        q = QuantizeLinear (x, s, z)
        a = DequantizeLinear (q, s, z)
        w = DequantizeLinear (k, ws)
        [conv] b = Conv <pads = [1, 1, 1, 1]> (a, w)
        r = QuantizeLinear (b, s, z)
        c = DequantizeLinear (r, s, z)
        [pool] d = AveragePool <kernel_shape = [2, 2], pads = [1, 1, 1, 1]> (c)
        t = QuantizeLinear (d, s, z)
        y = DequantizeLinear (t, s, z)
    }"""
    model = weighted(text, 13, k=(10 * normal(4, 4, 3, 3)).astype(np.int8))
    found = on_onnxruntime(model)
    assert verdicts(found) == {"conv": "pass", "pool": "pass"} and found.whole["onnxruntime"].agrees
    assert verdicts(on("ShiftsOneWidth", model))["conv"] == "wrong"


def test_the_opset_and_the_producer_reach_an_optimiser(on):
    model = weighted(FILL_THEN_CONV.replace("FILL", "2"), 11, w=normal(2, 2, 3))
    assert on("SpoilsOneProducer", model).passes
    model.producer_name = "exporter"
    assert verdicts(on("SpoilsOneProducer", model)) == {"pad": "wrong"}


def test_a_function_s_default_attribute(on):
    model = parse("""g (float[1, 6] x) => (float[?, ?] y) { y = local.framed (x) }
    <domain: "local", opset_import: ["" : 19]>
    framed <how: string = "reflect"> (x) => (y) {
        p = Constant <value = int64[4] {0, 2, 0, 0}> ()
        [inside] y = Pad <mode: string = @how> (x, p)
    }""")
    assert outcomes(on("ReflectIsEdge", model))["inside"].reason == "behaves as edge"


def test_an_input_overrides_an_initializer(on_onnxruntime, on):
    model = parse("g (float[1, 6] x, int64[4] p = {0, 1, 0, 0}) => (float[?, ?] y) { y = Pad (x, p) }")
    feed = {"x": normal(1, 6), "p": np.array([0, 0, 0, 1])}
    assert on_onnxruntime(model, feed).passes and on("IgnoresOverrides", model).passes
    assert verdicts(on("IgnoresOverrides", model, feed)) == {"y": "wrong"}


@pytest.mark.parametrize("width", ["2", "1"])
def test_every_turn_of_a_loop_counts(on, width):
    """The widths are 2, 1 and 0, or else 1, 0 and -1. Reflect and edge differ only while they are over 0."""
    model = parse(f"""g (float[8] x) => (float[?] y) <int64 n = {{3}}, int64[2] first = {{{width}, 0}}> {{
        y = Loop (n, "", x) <body = b (int64 i, bool c, float[?] s) => (bool d, float[?] t) {{
            d = Identity (c)
            p = Sub (first, i)
            [turn] t = Pad <mode = "reflect"> (s, p)
        }}>
    }}""")
    assert verdicts(on("ReflectIsEdge", model)) == {"turn": "wrong"}


def test_a_site_in_a_scan(on_onnxruntime, on):
    model = parse("""g (float[3, 5] x) => (float[?, ?] y) <int64[2] p = {2, 1}> {
        y = Scan (x) <num_scan_inputs = 1, scan_output_axes = [1], scan_input_directions = [1],
                      body = b (float[5] s) => (float[?] t) { [row] t = Pad <mode = "reflect"> (s, p) }>
    }""")
    found = on_onnxruntime(model)
    assert found.passes and found.whole["onnxruntime"].agrees
    assert verdicts(on("ReflectIsEdge", model)) == {"row": "wrong"}


THREE_MODES = """g (float[1, 8] x) => (float[?, ?] y) <int64[4] p = {0, 1, 0, 1}> {
    [edge] a = Pad <mode = "edge"> (x, p)
    b = Tanh (a)
    [wrap] c = Pad <mode = "wrap"> (b, p)
    d = Tanh (c)
    [zeros] y = Pad (d, p)
}"""


def test_an_order_fault_fails_its_site(on):
    found = outcomes(on("FirstModelOnly", parse(THREE_MODES)))
    assert found["edge"].verdict == "pass" and found["wrap"].verdict == "wrong"
    assert found["wrap"].reason.startswith("order fault")


def test_a_crash_and_a_hang_cost_only_their_own_sites(on):
    found = on("DiesOnEdge", parse(THREE_MODES), timeout=2)
    assert verdicts(found) == {"edge": "crash", "wrap": "timeout", "zeros": "pass"}


def test_the_whole_model_gets_a_line_and_leaves_the_exit_status_alone(padspec, tmp_path):
    onnx.save(parse(THREE_MODES), tmp_path / "m.onnx")
    backends = [f"-b{name}" for name in (f"{FAULTY}:LacksTanh", f"{FAULTY}:TanhIsSine", "onnxruntime", "reference")]
    done = padspec("audit", "m.onnx", *backends, "--out", "out")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "DOES NOT LOAD, and no site is to blame: Tanh is not implemented.\n" in done.stdout
    assert "DOES NOT AGREE on made-up inputs, and no site is to blame" in done.stdout
    whole = json.loads((tmp_path / "out/audit.json").read_text())["whole_model"]
    states = [(one["loads"], one["agrees"]) for one in whole.values()]
    assert states == [(False, None), (True, False), (True, True), (None, None)]


@pytest.mark.parametrize(("scale", "agrees"), [(1, None), (0, True)])
def test_a_random_model_cannot_be_compared_unless_its_noise_is_off(on_onnxruntime, scale, agrees):
    model = parse("""g (float[1, 8] x, float scale) => (float[?, ?] y) <int64[4] p = {0, 1, 0, 1}> {
        noise = RandomNormalLike (x)
        scaled = Mul (noise, scale)
        noisy = Add (x, scaled)
        y = Pad (noisy, p)
    }""")
    found = on_onnxruntime(model, {"x": normal(1, 8), "scale": np.float32(scale)})
    assert found.passes and found.whole["onnxruntime"].agrees is agrees
    assert ("it has random nodes (RandomNormalLike)" in as_text(found)) == (agrees is None)


TO_EVEN = """g (float[N, 1, T] x) => (float[?, ?, ?] y)
<int64[1] two = {2}, int64[1] one = {1}, int64[5] z = {0, 0, 0, 0, 0}> {
    n = Shape <start = 2> (x)
    m = Add (n, one)
    width = Mod (m, two)
    p = Concat <axis = 0> (z, width)
    y = Pad <mode = "reflect"> (x, p)
}"""


def test_a_fault_at_even_sizes_shows_from_an_odd_one_unless_the_shape_is_fixed(on):
    feed = {"x": normal(1, 1, 27)}
    assert (
        "[1, 1, 28], from a size next to that of 0.npz" in outcomes(on("ReflectIsEdge", parse(TO_EVEN), feed))["y"].met
    )
    assert on("ReflectIsEdge", parse(TO_EVEN), feed, shapes={"x": (1, 1, 27)}).passes


def test_sizes_are_as_fixed_or_as_free_as_in_the_model(on):
    assert verdicts(on("NeedsFixedSizes", parse(TO_EVEN))) == {"y": "refused"}
    found = on("NeedsFixedSizes", parse(TO_EVEN), shapes={"x": (2, 1, 6)})
    assert found.passes and found.whole["NeedsFixedSizes"].agrees


@pytest.mark.parametrize(("width", "feeds"), [(3, []), (100, []), (3, [{"x": normal(1, 4)}])])
def test_no_runtime_is_blamed_at_a_size_where_the_model_is_invalid(on_onnxruntime, width, feeds):
    text = f"""g (float[1, T] x) => (float[?, ?] y) <int64[4] p = {{0, {width}, 0, 0}}> {{
        y = Pad <mode = "reflect"> (x, p)
    }}"""
    assert verdicts(on_onnxruntime(parse(text), *feeds)) == {"y": "pass"}


@pytest.mark.parametrize("shape", ["N, 3, 224, 224", "N, C, H, W", "?, 3, ?, ?"])
@pytest.mark.parametrize("given", [False, True])
def test_no_free_axis_is_tried_only_at_one(tmp_path, shape, given):
    text = f"g (float[{shape}] x) => (float[?, ?, ?, ?] y) {{ y = Conv <pads = [1, 1, 1, 1]> (x, w) }}"
    onnx.save(weighted(text, w=normal(1, 3, 3, 3)), tmp_path / "m.onnx")
    np.savez(tmp_path / "in.npz", x=normal(1, 3, *[224 if "224" in shape else 1] * 2))
    [site] = survey(tmp_path / "m.onnx", [tmp_path / "in.npz"] * given).nodes
    shapes = np.array([visit.feed.arrays["x"].shape for visit in site.visits])
    assert (shapes.max(0) > 1).all() and not site.gap


def test_a_node_that_is_invalid_at_every_size_is_not_checked(on_onnxruntime):
    text = """g (float[1, 1, 4] x) => (float[?, ?, ?] y) {
        y = MaxPool <kernel_shape = [2], strides = [0], pads = [1, 1]> (x)
    }"""
    [outcome] = outcomes(on_onnxruntime(parse(text))).values()
    assert outcome.verdict == "unchecked" and "strides" in outcome.reason


def test_a_dtype_that_the_runtime_cannot_load(on_onnxruntime):
    assert verdicts(on_onnxruntime(conv_of("double", normal(1, 1, 3, dtype=np.float64)))) == {"y": "refused"}


def test_sites_after_an_unknown_operator_are_checked_where_the_model_declares_its_output(on_onnxruntime):
    text = """g (float[1, T] x) => (float[?, ?] y) <int64[4] p = {0, 1, 0, 1}, float[1, T] a> {
        a = local.Own (x)
        [known] b = Pad (a, p)
        [foreign] c = local.Pool <pads = [1, 1]> (b)
        [later] y = Pad <mode = "edge"> (c, p)
    }"""
    found = on_onnxruntime(parse(text))
    assert verdicts(found) == {"known": "pass", "foreign": "unchecked", "later": "unchecked"}
    assert found.whole["onnxruntime"].loads is False


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("x=1,2", "has the shape [1, 2], and the model takes [?, 1, ?]"),
        ("xx=1,1,2", "has no input 'xx'; did you mean 'x'?"),
        ("x=1,1,0", "should be an input's name and its lengths"),
        ("1,1,4", "should be an input's name and its lengths"),
    ],
)
def test_a_shape_that_does_not_fit(padspec, tmp_path, argument, message):
    onnx.save(parse(TO_EVEN), tmp_path / "m.onnx")
    done = padspec("audit", "m.onnx", "-b", "numpy", "--shape", argument)
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        *[(name, "torch.onnx.export") for name in ("m.pt", "m.PTH", "m.pt2")],
        *[(name, 'format="onnx"') for name in ("m.keras", "m.h5")],
        ("m.tflite", "tf2onnx.convert --tflite"),
    ],
)
def test_another_framework_s_file_gets_the_way_to_export_it(tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"PK")
    with pytest.raises(PadspecError, match=advice):
        survey(tmp_path / name)


@pytest.mark.parametrize(
    ("message", "sentence"),
    [
        ("[ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : No Conv(11) here. Sorry.", "No Conv(11) here."),
        ("Exception from src/core.cpp:84:\nCheck 'a' failed at src/b.cpp:1:\nNo rule for Foo", "No rule for Foo"),
        (
            "FrontEnd API failed with OpConversionFailure:\nModel wasn't fully converted. Failed operations detailed "
            "log:\n-- Pad-19 with a message:\nNo mode [wrap]\nSummary:\n-- Conversion is failed for: Pad-19\n",
            "No mode [wrap]",
        ),
        ("Model wasn't fully converted.\nSummary:\n-- No conversion rule for f\n", "No conversion rule for f"),
        ("Building Pad\n\nCaused by:\n    No wrap\n\nStack backtrace:\n   0: main", "Building Pad: No wrap"),
    ],
)
def test_the_first_sentence_of_a_runtime_s_message(message, sentence):
    assert first_sentence(message) == sentence


KERNELS = """
import numpy as np
from padspec import Backend, Unsupported

class Whole(Backend):
    def pad(self, x, op):
        return np.pad(x, op.pads, op.mode)

class Lacking(Whole):
    def pad(self, x, op):
        if op.mode == "wrap":
            raise Unsupported("no wrap")
        return super().pad(x, op)

class RightOnce(Whole):
    calls = 0
    def pad(self, x, op):
        self.calls += 1
        return super().pad(x, op) * (self.calls == 1)
"""


def test_the_specs_fail_a_backend_that_lacks_a_site(padspec, tmp_path):
    onnx.save(parse(THREE_MODES.replace("[1, 8]", "[1, T]")), tmp_path / "m.onnx")
    (tmp_path / "k.py").write_text(KERNELS)
    assert padspec("audit", "m.onnx", "-b", "k.py:Whole", "--out", "out").returncode == 0
    assert padspec("run", "out/specs", "-b", "k.py:Whole").returncode == 0
    done = padspec("run", "out/specs", "-b", "k.py:Lacking")
    assert done.returncode == 1 and "not offered" in done.stdout


def test_a_kernel_that_is_right_only_once_fails_a_model_of_one_case(tmp_path):
    (tmp_path / "k.py").write_text(KERNELS)
    model = parse("g (float[4] x) => (float[?] y) <int64[2] p = {1, 1}> { y = Pad (x, p) }")
    with auditor(tmp_path, f"{tmp_path}/k.py:RightOnce") as audited:
        assert outcomes(audited(model))["y"].reason.startswith("order fault")


def test_a_long_resize_is_no_alarm(on_onnxruntime):
    """Runtimes work out a coordinate in float32, which is off by a thousandth of a cell at this length."""
    model = parse("""g (float[1, 9, T] x) => (float[?, ?, ?] y) <float[3] s = {1, 1, 0.0033333334}> {
        y = Resize <mode = "linear"> (x, "", s)
    }""")
    found = on_onnxruntime(model, {"x": normal(1, 9, 30_000)})
    assert found.passes and found.whole["onnxruntime"].agrees


def test_a_pad_is_merged_with_a_convolution_whose_weights_are_fed(on):
    model = parse(FILL_THEN_CONV.replace("FILL", "2").replace("x)", "x, float[2, 2, 3] w)", 1))
    assert verdicts(on("Careless", model)) == {"pad": "wrong"}


def test_a_fixed_shape_fixes_the_axes_of_the_same_name(on):
    model = parse("""g (float[1, T] x, float[1, T] mask) => (float[?, ?] y) <int64[4] p = {0, 1, 0, 1}> {
        a = Mul (x, mask)
        y = Pad (a, p)
    }""")
    found = on("NeedsFixedSizes", model, shapes={"x": (1, 50)})
    assert found.passes and found.whole["NeedsFixedSizes"].agrees


@pytest.mark.parametrize("kind", ["Div", "Mod"])
def test_a_size_at_which_the_model_divides_by_zero_is_left_out(padspec, tmp_path, kind):
    text = f"""g (float[T] x) => (float[?] y) <int64[1] eight = {{8}}> {{
        n = Shape (x)
        blocks = Div (n, eight)
        width = {kind} (eight, blocks)
        p = Concat <axis = 0> (width, width)
        y = Pad (x, p)
    }}"""
    onnx.save(parse(text), tmp_path / "m.onnx")
    assert padspec("audit", "m.onnx", "-b", "onnxruntime").returncode == 0


@pytest.mark.parametrize("feeds", [[], [{"x": normal(1, 1, 165)}]])
def test_a_site_behind_long_strides_meets_every_remainder_by_its_own(tmp_path, feeds):
    text = """g (float[1, 1, T] x) => (float[?, ?, ?] y) {
        a = MaxPool <kernel_shape = [1], strides = [16]> (x)
        y = MaxPool <kernel_shape = [3], strides = [3], pads = [1, 1]> (a)
    }"""
    onnx.save(parse(text), tmp_path / "m.onnx")
    np.savez(tmp_path / "in.npz", **dict(*feeds))
    [site] = survey(tmp_path / "m.onnx", [tmp_path / "in.npz"] * len(feeds)).nodes
    assert {visit.samples[site.node.inputs[0]].shape[2] % 3 for visit in site.visits} == {0, 1, 2}


def test_the_whole_model_is_not_blamed_for_an_answer_that_onnx_leaves_open(on):
    text = """g (float[1, 1, 8] x) => (float[?, ?, ?] y) { y = Conv <auto_pad = "SAME_UPPER", strides = [4]> (x, w) }"""
    [whole] = on("SameIsValid", weighted(text, w=normal(1, 1, 1))).whole.values()
    assert whole.agrees is None and "ONNX leaves it open" in whole.reason


SLIPS_ONCE = """
from pathlib import Path
import numpy as np
from padspec import Backend

class Slips(Backend):
    def pad(self, x, op):
        if op.mode == "wrap":
            raise ValueError("no wrap")
        with Path(__file__).with_name("calls").open("a") as calls:
            calls.write(".")
            slips = calls.tell() == int(Path(__file__).with_name("slip").read_text())
        return np.pad(x, op.pads, op.mode) + slips
"""


def test_a_wrong_answer_that_is_seen_once_fails_its_own_site(tmp_path):
    """The passing site is asked again while the refused one is measured."""
    (tmp_path / "k.py").write_text(SLIPS_ONCE)
    model = parse(THREE_MODES.replace("[zeros] y = Pad (d, p)", "y = Tanh (d)"))
    with auditor(tmp_path, f"{tmp_path}/k.py:Slips") as audited:

        def slipping_at(call):
            (tmp_path / "calls").write_text("")
            (tmp_path / "slip").write_text(str(call))
            return verdicts(audited(model))

        assert slipping_at(0) == {"edge": "pass", "wrap": "refused"}
        for call in range(1, len((tmp_path / "calls").read_text()) + 1):
            assert slipping_at(call) == {"edge": "wrong", "wrap": "refused"}, call
