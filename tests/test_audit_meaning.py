"""The definitions of ONNX's nodes, held against ONNX's own node tests and against ONNX Runtime."""

import random

import numpy as np
import pytest

onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")

from direct_runs import official_tests  # noqa: E402
from onnx_nodes import DRAWS, node_model, on_onnxruntime  # noqa: E402

from padspec.audit.meaning import Invalid, Undecided, answer, reads_past_border  # noqa: E402
from padspec.audit.meaning.nodes import DEFINITIONS  # noqa: E402

# The text decides none of these. The tests record one runtime's choice.
UNDECIDED = {"test_maxunpool_export_with_output_shape", "test_roialign_mode_max"}
# The runtimes agree with each other, and with the definition here, against the value that ONNX records.
DISPUTED = {"test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"}


def defined(model, feeds):
    """Return the answer of a model's one node."""
    [node], constants = model.graph.node, {one.name: onnx.numpy_helper.to_array(one) for one in model.graph.initializer}
    return answer(node, model.opset_import[0].version, [(constants | feeds).get(name) for name in node.input])


def test_onnx_s_own_node_tests():
    cases, wrong, undecided = official_tests(), set(), set()
    assert {case.model.graph.node[0].op_type for case in cases} == set(DEFINITIONS)
    for case in cases:
        inputs, expected = case.data_sets[0]
        try:
            got = defined(
                case.model, {value.name: np.asarray(x) for value, x in zip(case.model.graph.input, inputs, strict=True)}
            )
        except Undecided:
            undecided.add(case.name)
            continue
        for mine, theirs in zip(got, expected, strict=True):
            same_kind = (mine.shape, mine.dtype) == (theirs.shape, theirs.dtype)
            if not same_kind or not np.allclose(mine, theirs, 2e-3, 1e-4 * max(1, np.abs(theirs).max(initial=0))):
                wrong.add(case.name)
                feeds = {"x": inputs[0]}
                np.testing.assert_allclose(mine, on_onnxruntime(case.model, feeds)[0], atol=1e-5)
    assert (wrong, undecided) == (DISPUTED, UNDECIDED)


@pytest.mark.parametrize("kind", DRAWS)
def test_random_nodes_agree_with_onnx_runtime(kind):
    compared = 0
    for seed in range(60):
        drawn = DRAWS[kind](random.Random(seed))
        model, feeds = node_model(drawn), drawn.feeds(seed)
        try:
            mine = defined(model, feeds)
        except (Invalid, Undecided):
            continue
        if drawn.onnxruntime_departs:
            continue
        for ours, theirs in zip(mine, on_onnxruntime(model, feeds), strict=True):
            np.testing.assert_allclose(ours, theirs, 1e-4, 1e-4, err_msg=onnx.printer.to_text(model), strict=True)
        compared += 1
    assert compared >= 20


def test_every_operator_with_a_padding_attribute_is_defined():
    for schema in onnx.defs.get_all_schemas_with_history():
        if {"pads", "auto_pad", "padding_mode", "exclude_outside"} & set(schema.attributes):
            assert schema.name in DEFINITIONS


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("y = Conv (x, w)", False),
        ('y = Conv <pads = [0, 0], auto_pad = "NOTSET"> (x, w)', False),
        ('y = Conv <auto_pad = "VALID"> (x, w)', False),
        ("y = Conv <pads = [0, 1]> (x, w)", True),
        ("y = Conv <pads: ints = @widths> (x, w)", True),
        ("y = Conv <strides: ints = @steps> (x, w)", False),
        ('y = LpPool <kernel_shape = [2], auto_pad = "SAME_LOWER"> (x)', True),
        ("y = MaxPool <kernel_shape = [2], ceil_mode = 1> (x)", True),
        ("y = ConvTranspose <output_shape = [4]> (x, w)", True),
        ("y = DFT (x)", False),
        ("y = DFT (x, n)", True),
        ("y = Pad (x, p)", True),
        ("y = other.Pad (x, p)", False),
        ("y = Relu (x)", False),
    ],
)
def test_which_nodes_read_past_a_border(text, reads):
    assert reads_past_border(onnx.parser.parse_node(text)) is reads


def ask(text, opset, *inputs):
    arrays = [np.array(x, np.float32) if k == 0 else np.array(x) for k, x in enumerate(inputs)]
    return answer(onnx.parser.parse_node(text), opset, arrays)[0].tolist()


def test_pad():
    assert ask("y = Pad (x, p, v)", 13, [1, 2], [1, 0], [9.0]) == [9, 1, 2]
    assert ask('y = Pad <mode = "wrap"> (x, p)', 19, [1, 2, 3], [-1, 3]) == [2, 3, 2, 3, 2]
    assert ask("y = Pad <pads = [0, 1], value = 5.0> (x)", 2, [1]) == [1, 5]
    for mode, opset, widths in [("reflect", 19, [2, 0]), ("wrap", 18, [1, 0]), ("edge", 19, [-2, 1])]:
        with pytest.raises(Invalid):
            ask(f'y = Pad <mode = "{mode}"> (x, p)', opset, [1, 2], widths)


def test_ceil_mode_drops_a_window_past_the_input_from_opset_22():
    node = "y = {} <kernel_shape = [1], strides = [2], ceil_mode = 1> (x)"
    assert ask(node.format("LpPool"), 22, [[[1, 2]]]) == [[[1]]]
    assert ask(node.format("LpPool"), 19, [[[1, 2]]]) == [[[1, 0]]]
    with pytest.raises(Undecided):
        ask(node.format("MaxPool"), 19, [[[1, 2]]])


def test_ceil_mode_changes_nothing_beside_auto_pad():
    node = 'y = MaxPool <kernel_shape = [2], strides = [2], ceil_mode = 1, auto_pad = "VALID"> (x)'
    assert ask(node, 22, [[[1, 2, 3]]]) == [[[2]]]


def test_cubic_sampling_past_the_border_of_a_flat_image_is_flat():
    node = 'y = GridSample <mode = "cubic", padding_mode = "border"> (x, grid)'
    assert ask(node, 20, [[[1, 1, 1, 1]]], [[[-1.5]]]) == [[[1]]]
