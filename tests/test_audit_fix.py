"""`padspec audit --fix`: the model that it writes, and when it says that this one is right."""

import json
import random
from contextlib import suppress

import numpy as np
import onnx
import pytest
from onnx_nodes import floats, on_onnxruntime, parse, random_model, right_answer

from padspec.audit.meaning import Invalid, Undecided
from padspec.audit.output import digest_of_last_repair
from padspec.audit.repair.fix import repair
from padspec.audit.repair.saving import require_new_place
from padspec.audit.run import audit, started
from padspec.audit.survey import survey
from padspec.errors import PadspecError
from padspec.host import catalog

# ONNX Runtime, as a runtime that lacks a good part of ONNX's padding.
PICKY = """
import onnxruntime
from padspec.onnx import OnnxBackend

LACKING = {"wrap", "reflect", "SAME_UPPER", "SAME_LOWER", "ceil_mode", "LRN", "Erf"}

def every_node(nodes):
    for node in nodes:
        yield node
        for attribute in node.attribute:
            yield from every_node(attribute.g.node)

class Picky(OnnxBackend):
    def load(self, model):
        for node in every_node(model.graph.node):
            said = {one.s.decode() if one.s else one.name for one in node.attribute if one.s or one.i}
            if lacking := LACKING & {*said, node.op_type}:
                raise NotImplementedError(f"there is no {min(lacking)}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        return lambda feeds: session.run(None, feeds)
"""
WRAP = """
net (float[1, 2, n] x) => (float[1, 2, ?] y) <int64[6] p = {0, 0, 3, 0, 0, 2}> {
    [first] a = Relu (x)
    [ring] b = Pad <mode = "wrap"> (a, p)
    y = %s (b)
}"""


@pytest.fixture(scope="module")
def picky(tmp_path_factory):
    path = tmp_path_factory.mktemp("picky") / "picky.py"
    path.write_text(PICKY)
    return f"{path}:Picky"


@pytest.fixture(scope="module")
def runners(picky):
    with started(catalog.find_all(picky), None, None) as running:
        yield running


@pytest.fixture
def fix(runners, tmp_path):
    """Repair a model for the picky runtime, and return what was done with the model that was written."""

    def run(model, shapes=None):
        onnx.save(model, tmp_path / "m.onnx")
        done = repair(survey(tmp_path / "m.onnx", (), shapes), (), runners, tmp_path / "fixed.onnx")
        return done, onnx.load(tmp_path / "fixed.onnx")

    return run


def signal(n):
    return {"x": np.random.default_rng(n).normal(size=(1, 2, n)).astype(np.float32)}


def assert_alike(fixed, model, feeds):
    for right, got in zip(right_answer(model, feeds), on_onnxruntime(fixed, feeds), strict=True):
        np.testing.assert_allclose(got, right, 1e-4, 1e-4, strict=True)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_model_is_right_at_sizes_that_the_repair_was_not_given(fix, seed):
    rng = random.Random(seed)
    model = random_model(rng)
    done, fixed = fix(model, {"x": (1, 2, 12, 13)})
    assert done.passes and done.replaced, onnx.printer.to_text(model)
    onnx.checker.check_model(fixed, full_check=True)
    compared = 0
    for _ in range(12):
        with suppress(Invalid, Undecided):
            assert_alike(fixed, model, {"x": floats(rng, 1, 2, rng.randint(1, 20), rng.randint(1, 20))})
            compared += 1
    assert compared >= 3


def test_all_but_the_failing_node_is_untouched(fix):
    model = parse(WRAP % "Neg")
    onnx.helper.set_model_props(model, {"author": "someone"})
    model.producer_name, model.doc_string, model.graph.node[1].doc_string = "mine", "A model.", "A ring."
    done, fixed = fix(model)
    assert done.passes and [name for name, _ in done.replaced] == ["ring"]
    for n in (1, 2, 3, 40):
        assert_alike(fixed, model, signal(n))
    *_, last, _ = fixed.graph.node
    assert (last.name, last.doc_string, last.output) == ("ring", "A ring.", ["b"])
    del fixed.graph.node[1:-1], model.graph.node[1]
    assert fixed == model


def test_plain_audit_shows_the_nodes_that_fix_writes(fix, runners, tmp_path):
    model = parse(WRAP % "Neg")
    done, _ = fix(model)
    [site] = audit(survey(tmp_path / "m.onnx"), runners).sites
    [outcome] = site.outcomes.values()
    assert outcome.substitute == done.replaced[0][1].text
    shown = parse(outcome.substitute)
    assert (
        on_onnxruntime(shown, signal(2))[0].tolist()
        == np.pad(signal(2)["x"], [(0, 0), (0, 0), (3, 2)], "wrap").tolist()
    )


def test_widths_that_an_input_may_override_are_not_taken_for_constants(fix):
    model = parse((WRAP % "Neg").replace("n] x)", "n] x, int64[6] p)"))
    done, fixed = fix(model)
    assert done.passes
    assert_alike(fixed, model, {**signal(4), "p": np.array([0, 1, -1, 0, 0, 7])})


NESTED = """
net (float[1, 2, n] x) => (float[1, 2, ?] y) <int64 turns = {2}> {
    a = local.Outer (x)
    b = local.Outer (a)
    c = local.Grow <how = "edge"> (b)
    y = Loop (turns, "", c) <body = turn (int64 i, bool go, float[1, 2, ?] u) => (bool on, float[1, 2, ?] v) {
        on = Identity (go)
        v = MaxPool <kernel_shape = [3], strides = [2], auto_pad = "SAME_LOWER"> (u)
    }>
}
<domain: "local", opset_import: ["" : 19]>
Grow <how: string = "wrap"> (x) => (y) {
    p = Constant <value_ints = [0, 0, 2, 0, 0, 1]> ()
    y = Pad <mode: string = @how> (x, p)
}
<domain: "local", opset_import: ["" : 19, "local" : 1]>
Outer (x) => (y) { y = local.Grow (x) }
"""


def test_nodes_in_loops_and_functions_are_repaired_for_the_calls_that_need_it(fix):
    model = parse(NESTED)
    done, fixed = fix(model)
    assert done.passes
    onnx.checker.check_model(fixed, full_check=True)
    for n in (1, 2, 5, 6):
        assert_alike(fixed, model, signal(n))
    assert len(fixed.functions) == 3 and fixed.graph.node[:2] == model.graph.node[:2]


def test_functions_that_need_no_repair_stay_as_they_are(fix):
    model = parse(NESTED.replace('= "wrap"', '= "constant"').replace(', auto_pad = "SAME_LOWER"', ""))
    done, fixed = fix(model)
    assert done.passes and fixed == model


def test_a_model_that_the_runtime_cannot_load_for_another_reason_is_no_success(fix):
    done, _ = fix(parse(WRAP % "Erf"))
    assert done.audit.passes and done.replaced and not done.passes


def test_a_site_that_nothing_repairs_is_named(padspec, picky, tmp_path):
    text = """net (float[1, 3, 4, 4] x) => (float[1, 3, 4, 5] y) <int64[8] p = {0, 0, 0, 0, 0, 0, 0, 1}> {
        [local] a = LRN <size = 3> (x)
        [ring] y = Pad <mode = "wrap"> (a, p)
    }"""
    onnx.save(parse(text), tmp_path / "m.onnx")
    done = padspec("audit", "m.onnx", "-b", picky, "--fix", "fixed.onnx", "--out", "out")
    assert done.returncode == 1 and "Replaced ring with" in done.stdout and "NOT REPAIRED: local" in done.stdout
    written = json.loads((tmp_path / "out" / "audit.json").read_text())
    assert (written["model"], written["fix"]["unrepaired"]) == ("fixed.onnx", ["local"])
    assert "Pad" not in [node.op_type for node in onnx.load(tmp_path / "fixed.onnx").graph.node]


def save_with_external_data(path):
    model = parse(WRAP.replace("%s (b)", "Conv (b, w)"))
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.arange(12, dtype=np.float32).reshape(2, 2, 3), "w"))
    onnx.save(model, path, save_as_external_data=True, location="weights.data", size_threshold=0)
    return onnx.load(path)


def test_the_repaired_model_has_its_own_copy_of_external_data(padspec, picky, tmp_path):
    model = save_with_external_data(tmp_path / "m.onnx")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = padspec("audit", "m.onnx", "-b", picky, "--fix", "new/fixed.onnx")
    assert done.returncode == 0, done.stdout + done.stderr
    assert before == {path: path.read_bytes() for path in before}
    assert sorted(path.name for path in (tmp_path / "new").iterdir()) == ["fixed.onnx", "fixed.onnx.data"]
    assert_alike(onnx.load(tmp_path / "new" / "fixed.onnx"), model, signal(5))


def test_a_model_and_its_data_may_be_links_into_a_cache(runners, tmp_path):
    (tmp_path / "blobs").mkdir()
    model = save_with_external_data(tmp_path / "m.onnx")
    for number, name in enumerate(["m.onnx", "weights.data"]):
        (tmp_path / name).symlink_to((tmp_path / name).rename(tmp_path / "blobs" / str(number)))
    original = survey(tmp_path / "m.onnx")
    assert [whole.reason for whole in audit(original, runners).whole.values()] == ["there is no wrap"]
    assert repair(original, (), runners, tmp_path / "fixed.onnx").passes
    assert_alike(onnx.load(tmp_path / "fixed.onnx"), model, signal(5))


@pytest.mark.parametrize("name", ["m.onnx", "link.onnx", "weights.data", "weights", "in.npz"])
def test_no_file_that_is_read_is_replaced(tmp_path, name):
    save_with_external_data(tmp_path / "m.onnx")
    np.savez(tmp_path / "in.npz", **signal(3))
    (tmp_path / "link.onnx").symlink_to("m.onnx")
    with pytest.raises(PadspecError, match="is a file that the audit reads"):
        require_new_place(tmp_path / "m.onnx", [tmp_path / "in.npz"], tmp_path / name, "")


@pytest.mark.parametrize("theirs", ["fixed.onnx", "fixed.onnx.data"])
def test_someone_else_s_file_is_not_replaced(tmp_path, theirs):
    save_with_external_data(tmp_path / "m.onnx")
    onnx.save(parse(WRAP % "Neg"), tmp_path / theirs)
    with pytest.raises(PadspecError, match=f"did not write .*{theirs}, and"):
        require_new_place(tmp_path / "m.onnx", [], tmp_path / "fixed.onnx", "")


def test_a_repaired_model_is_replaced_by_the_repair_of_a_later_export(fix, tmp_path):
    fix(parse(WRAP % "Neg"))
    onnx.save(parse(WRAP % "Abs"), tmp_path / "m.onnx")
    require_new_place(tmp_path / "m.onnx", [], tmp_path / "fixed.onnx", "")


def test_a_model_that_needed_no_repair_is_known_again(padspec, tmp_path):
    save_with_external_data(tmp_path / "m.onnx")
    command = "audit", "m.onnx", "-b", "onnxruntime", "--fix", "fixed.onnx", "--out", "out"
    assert "No node was replaced" in padspec(*command).stdout
    require_new_place(tmp_path / "m.onnx", [], tmp_path / "fixed.onnx", "")
    onnx.save(parse(WRAP % "Abs"), tmp_path / "m.onnx")
    recorded = digest_of_last_repair(tmp_path / "out" / "audit.json")
    require_new_place(tmp_path / "m.onnx", [], tmp_path / "fixed.onnx", recorded)
    (tmp_path / "fixed.onnx").write_text("mine")
    done = padspec(*command)
    assert done.returncode == 2 and "did not write" in done.stderr and (tmp_path / "fixed.onnx").read_text() == "mine"


def test_a_backend_that_loads_no_onnx_is_asked_about_the_substitute_s_own_padding(padspec, tmp_path):
    model = parse((WRAP % "Neg").replace("0, 0, 3,", "0, 0, -1,"))
    onnx.save(model, tmp_path / "m.onnx")
    done = padspec("audit", "m.onnx", "-b", "numpy", "--fix", "fixed.onnx")  # numpy has no negative width
    assert done.returncode == 0 and "Replaced ring with Slice, Pad" in done.stdout, done.stdout + done.stderr
    assert_alike(onnx.load(tmp_path / "fixed.onnx"), model, signal(5))
