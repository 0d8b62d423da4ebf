"""`padspec audit`: which sites it finds, and what it says of them."""

import json
import os
import subprocess
import sys

import numpy as np
import onnx
import pytest
from onnx_models import save

from padspec.audit.model import name_of
from padspec.audit.survey import survey
from padspec.audit.translate.translation import translate
from padspec.errors import PadspecError

CNN = """
g (float[1, 3, 32, 32] x) => (float[1, ?, ?, ?] y) <int64[8] p = {0, 0, 2, 2, 0, 0, 2, 2}> {
    [mirror] a = Pad <mode = "reflect"> (x, p)
    [plain] b = Conv (a, w)
    [first] c = Conv <auto_pad = "SAME_UPPER", strides = [2, 2]> (b, w)
    [second] d = Conv <pads = [1, 1, 1, 1]> (c, w)
    [third] e = Conv <pads = [1, 1, 1, 1]> (d, w)
    [pool] y = MaxPool <kernel_shape = [2, 2], strides = [2, 2], ceil_mode = 1> (e)
}"""
# Both widths are the length of r, less 5.
COMPUTED = """
g (float[1, 9] x, float[n] r) => (float[1, ?] y) <int64[1] five = {5}, int64[1] zero = {0}> {
    n = Shape (r)
    w = Sub (n, five)
    p = Concat <axis = 0> (zero, w, zero, w)
    [relative] y = Pad (x, p)
}"""
NESTED = """
g (float[1, 2, n] x, bool c) => (float[?, ?, ?] y) {
    [call] a = local.framed (x)
    y = If (c) <
        then_branch = t () => (float[?, ?, ?] u) <int64[6] p = {0, 0, 1, 0, 0, 0}> {
            [taken] u = Pad <mode = "edge"> (a, p)
        },
        else_branch = e () => (float[?, ?, ?] v) { [other] v = AveragePool <kernel_shape = [3], pads = [1, 1]> (a) }
    >
}
<domain: "local", opset_import: ["" : 19]>
framed (x) => (y) {
    p = Constant <value = int64[6] {0, 0, 0, 0, 0, 2}> ()
    [inside] y = Pad <mode = "wrap"> (x, p)
}"""
OTHERS = """
g (float[1, 1, 6, 6] x, float[1, 2, 2, 2] grid, uint8[1, 1, 6, 6] q) => (float[?, ?, ?, ?] a, float[?, ?, ?, ?] b,
   int32[?, ?, ?, ?] c, float[?, ?, ?, ?] d) <uint8 zero = {7}, uint8[1, 1, 2, 2] k = {1, 2, 3, 4}> {
    [sample] a = GridSample <padding_mode = "reflection"> (x, grid)
    [up] b = ConvTranspose <strides = [2, 2], pads = [1, 1, 1, 1], output_padding = [1, 1]> (x, w)
    [integer] c = ConvInteger <pads = [0, 1, 1, 0]> (q, k, zero)
    [across] d = LRN <size = 3> (x)
}"""
NO_CROPS = """
import onnxruntime
from padspec.onnx import OnnxBackend

class Mine(OnnxBackend):
    def load(self, model):
        session = onnxruntime.InferenceSession(model.SerializeToString())
        def run(feeds):
            [y] = session.run(None, feeds)
            if len(feeds) > 1 and y.size < feeds["x"].size:
                raise ValueError("a computed width is negative")
            return [y]
        return run
"""


def sites_of(path, *inputs):
    """Return the translation of each group of nodes that have the same cases."""
    surveyed, groups = survey(path, inputs), {}
    for padding in surveyed.nodes:
        translation = translate(surveyed, padding)
        groups.setdefault(translation.name, (translation, []))[1].append(name_of(padding.node))
    return {tuple(names): translation for translation, names in groups.values()}


def operators(site):
    return {next(iter(example)) for example in site.examples}


def audited(folder):
    written = json.loads((folder / "audit.json").read_text())
    assert written["format"] == 1
    return {site["nodes"][0]: site for site in written["sites"]}


def test_like_nodes_are_one_site_and_a_pad_keeps_its_neighbour(tmp_path):
    sites = sites_of(save(tmp_path / "m.onnx", CNN, weights={"w": (3, 3, 3, 3)}))
    assert set(sites) == {("mirror",), ("first",), ("second", "third"), ("pool",)}
    assert operators(sites["mirror",]) == {"pad", "chain"}
    [same] = sites["first",].examples
    assert same["conv"]["padding"] == "same"
    assert [length % 2 for length in same["shape"][2:]] == [0, 0] and max(same["shape"]) < 10


def test_sites_in_subgraphs_and_functions(tmp_path):
    sites = sites_of(save(tmp_path / "m.onnx", NESTED))
    assert {names: bool(site.examples) for names, site in sites.items()} == {
        ("inside",): True,
        ("taken",): True,
        ("other",): True,
    }
    assert sites["inside",].examples[0]["pad"]["mode"] == "wrap"


@pytest.mark.parametrize(("opset", "key"), [(1, "paddings"), (2, "pads"), (10, "pads")])
def test_widths_that_are_attributes(tmp_path, opset, key):
    text = f"g (float[2, 5] x) => (float[?, ?] y) {{ y = Pad <{key} = [0, 1, 0, 2], value = 9.0> (x) }}"
    [site] = sites_of(save(tmp_path / "m.onnx", text, opset)).values()
    assert site.examples[0]["pad"] == {"pads": [[0, 0], [1, 2]], "value": 9.0}


def test_a_site_that_cannot_be_checked_is_never_a_pass(padspec, tmp_path):
    save(tmp_path / "m.onnx", OTHERS, weights={"w": (1, 1, 3, 3)})
    done = padspec("audit", "m.onnx", "-b", "onnxruntime", "-b", "reference", "--out", "out")
    assert done.returncode == 1 and "NOT CHECKED" in done.stdout, done.stderr
    verdicts = {name: list(site["verdicts"].values()) for name, site in audited(tmp_path / "out").items()}
    assert verdicts.pop("across") == ["pass", "unchecked"]
    assert verdicts == {name: ["pass", "pass"] for name in ("sample", "up", "integer")}


@pytest.mark.slow
def test_the_inputs_decide_whether_a_computed_width_fails_and_the_specs_are_a_gate(padspec, tmp_path):
    save(tmp_path / "m.onnx", COMPUTED)
    (tmp_path / "mine.py").write_text(NO_CROPS)
    for name, length in (("long", 7), ("short", 3)):
        np.savez(tmp_path / name, x=np.ones((1, 9), np.float32), r=np.ones(length, np.float32))
    assert padspec("audit", "m.onnx", "-b", "mine.py:Mine", "--inputs", "long.npz").returncode == 0
    inputs = "--inputs", "long.npz", "--inputs", "short.npz"
    done = padspec("audit", "m.onnx", "-b", "mine.py:Mine", "-b", "onnxruntime", *inputs, "--out", "out")
    assert done.returncode == 1 and "relative" in done.stdout and "a computed width is negative" in done.stdout
    assert audited(tmp_path / "out")["relative"]["verdicts"] == {"Mine": "refused", "onnxruntime": "pass"}
    assert padspec("run", "out/specs", "-b", "onnxruntime").returncode == 0
    assert padspec("run", "out/specs", "-b", "mine.py:Mine").returncode == 1


def test_torch_gets_code_that_works_for_what_it_lacks(padspec, tmp_path):
    import torch
    from onnxruntime import InferenceSession

    text = """g (float[1, 2, 8, 8] x) => (float[?, ?, ?, ?] y) {
        ["=<b>\x1b[2J"] y = MaxPool <kernel_shape = [3, 3], strides = [2, 2], auto_pad = "SAME_UPPER"> (x)
    }"""
    model = save(tmp_path / "m.onnx", text)
    done = padspec("audit", model, "-b", "torch", "--out", "out")
    assert done.returncode == 1 and "=<b>\\x1b[2J" in done.stdout and "\x1b" not in done.stdout
    code = audited(tmp_path / "out")["=<b>\x1b[2J"]["substitutes"]["torch"]["code"]
    assert all(row in done.stdout for row in code.splitlines())
    x = -np.arange(128, dtype=np.float32).reshape(1, 2, 8, 8)
    names = {"x": torch.from_numpy(x), "F": torch.nn.functional, "torch": torch, "nn": torch.nn, "np": np}
    *steps, last = code.split("; ")
    exec("\n".join([*steps, f"y = {last}"]), names)
    np.testing.assert_array_equal(names["y"], InferenceSession(model).run(None, {"x": x})[0])


def test_external_data_is_read_and_missed(tmp_path):
    options = {"save_as_external_data": True, "location": "m.data", "size_threshold": 0}
    path = save(tmp_path / "m.onnx", CNN, weights={"w": (3, 3, 3, 3)}, **options)
    assert all(site.examples for site in sites_of(path).values())
    (tmp_path / "m.data").unlink()
    with pytest.raises(PadspecError, match=r"external data, 'm\.data'"):
        sites_of(path)


@pytest.mark.parametrize("content", [b"", b"not a model", onnx.TensorProto(name="x").SerializeToString()])
def test_a_file_that_is_no_model(padspec, tmp_path, content):
    (tmp_path / "m.onnx").write_bytes(content)
    done = padspec("audit", "m.onnx", "-b", "numpy")
    assert done.returncode == 2 and "not an ONNX model" in done.stderr


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"x": np.ones((1, 9), np.float32)}, "'r' is missing"),
        ({"x": np.ones((1, 9)), "r": np.ones(3, np.float32)}, "is float64, and the model takes float32"),
        ({"x": np.ones(9, np.float32), "r": np.ones(3, np.float32)}, r"has the shape \[9\]"),
        ({"arr_0": np.ones(1)}, "has no input 'arr_0'"),
        ({"x": np.array([{}], object)}, "plain arrays"),
    ],
)
def test_inputs_that_do_not_match(tmp_path, arrays, message):
    np.savez(tmp_path / "in.npz", **arrays)
    with pytest.raises(PadspecError, match=message):
        sites_of(save(tmp_path / "m.onnx", COMPUTED), tmp_path / "in.npz")


# Reflect to a multiple of 8, then a convolution.
TO_EIGHT = """
g (float[1, 1, n] x) => (float[1, ?, ?] y) <int64[1] eight = {8}, int64[5] zeros = {0, 0, 0, 0, 0}> {
    n = Shape <start = 2> (x)
    negative = Neg (n)
    width = Mod (negative, eight)
    p = Concat <axis = 0> (zeros, width)
    [mirror] a = Pad <mode = "reflect"> (x, p)
    [same] y = Conv <auto_pad = "SAME_UPPER", strides = [2]> (a, w)
}"""
REFLECT_IS_EDGE = """
from padspec.backends.onnx.runtime import Runtime

class Mine(Runtime):
    def load(self, model):
        for node in model.graph.node:
            for attribute in node.attribute:
                if attribute.s == b"reflect":
                    attribute.s = b"edge"
        return super().load(model)
"""


def audit_to_eight(padspec, folder, backend, *lengths):
    save(folder / "m.onnx", TO_EIGHT, weights={"w": (1, 1, 3)})
    for length in lengths:
        np.savez(folder / f"{length}.npz", x=np.ones((1, 1, length), np.float32))
    done = padspec("audit", "m.onnx", "-b", backend, *[f"--inputs={n}.npz" for n in lengths], "--out", "out")
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout, audited(folder / "out")


def test_the_node_at_which_a_short_input_fails_is_named(padspec, tmp_path):
    printed, sites = audit_to_eight(padspec, tmp_path, "onnxruntime", 3, 13)
    assert [sites[name]["verdicts"]["onnxruntime"] for name in ("mirror", "same")] == ["refused", "unchecked"]
    assert "the model is invalid here on 3.npz" in printed


def test_computed_widths_of_zero_earn_no_pass(padspec, tmp_path):
    (tmp_path / "mine.py").write_text(REFLECT_IS_EDGE)
    _, sites = audit_to_eight(padspec, tmp_path, "mine.py:Mine", 16)
    assert list(sites["mirror"]["reasons"].values()) == ["behaves as edge"]


def test_a_substitute_names_its_weights_and_follows_the_size(padspec, tmp_path):
    _, sites = audit_to_eight(padspec, tmp_path, "torch", 13)
    substitute = sites["same"]["substitutes"]["torch"]
    assert not substitute["one_size_only"] and "same_widths(x.shape" in substitute["code"]
    assert "F.conv1d(x, weight, " in substitute["code"].splitlines()[-1]


def test_the_audit_s_numpy_has_one_thread_and_no_backend_inherits_that():
    code = """
import os, psutil
from padspec.cli import audit
audit._load_numpy_with_one_thread()
import numpy
print(psutil.Process().num_threads(), os.environ.get("OPENBLAS_NUM_THREADS"))"""
    env = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True).split() == ["1", "None"]
