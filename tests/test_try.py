"""`padspec try`."""

import pytest
from report_runs import saved_fixture  # noqa: F401

from padspec.errors import PadspecError
from padspec.pasted.lookalikes import lookalikes
from padspec.pasted.read import read_call
from padspec.pasted.typed import typed_pad

BATCHED = """
import numpy as np
from padspec import Backend, Call

class Batched(Backend):
    name = "batched"

    def pad(self, x, op):
        if x.ndim < 3:
            raise ValueError("rank 3 or more")
        return Call(np.pad, x, op.pads, op.mode)
"""


def typed(cells=None, shape=None, pads="1,1", mode="constant", value=None, dtype="float32"):
    return typed_pad(cells, shape, pads, mode, value, dtype)


def sections(done):
    assert done.returncode == 0, done.stderr
    return {title: " ".join(body.split()) for title, _, body in (p.partition("\n") for p in done.stdout.split("\n\n"))}


def test_equal_answers_are_grouped_with_each_ones_own_call(padspec, saved, tmp_path):
    (tmp_path / "batched.py").write_text(BATCHED)
    backends = ["numpy", "batched.py:Batched", *[f"{saved}/mine.py:{name}" for name in ("Sound", "Faulty", "Older")]]
    found = sections(padspec("try", "[1,2,3]", "--pads", "0,2", "--mode", "reflect", *[f"-b{b}" for b in backends]))
    assert "1 2 3 2 1 numpy" in found["The definition"] and "sound 1.10" in found["The definition"]
    assert "np.pad(x, (0, 2), mode='reflect')" in found["The definition"]
    wrong = found["WRONG: behaves as symmetric"]
    assert wrong.count("1 2 3 [3][2]") == 1 and "faulty 3" in wrong and "sound 1.9" in wrong
    assert "rank 3 or more but with x reshaped to [1, 1, 3] it gives the definition: np.pad(" in found["Refused"]


def test_another_convention_is_not_called_wrong(padspec, saved):
    found = sections(padspec("try", "1,2,3", "--pads", "-1,1", "--mode", "circular", "-b", f"{saved}/mine.py:Narrow"))
    assert found["The definition"].endswith("2 3 2")
    assert "2 3 [1] narrow 2" in found["Another convention: pad-first"]


def test_an_invalid_pad_is_defined_as_a_refusal(padspec):
    found = sections(padspec("try", "[]", "--pads", "1,0", "--mode", "edge", "-b", "numpy"))
    assert found["The definition"].startswith("answer a refusal numpy") and "Refused" not in found


@pytest.mark.parametrize("cells", ["[[1, 2, 3], [4, 5, 6]]", "[[1 2 3]\n [4 5 6]]", "(1,2,3),(4.0,5,6e0),"])
@pytest.mark.parametrize("pads", ["[[0,0],[1,2]]", "(0, 0) (1, 2)", "1,2", "(1,2)", "((1, 2),)"])
def test_arrays_and_widths_as_people_type_them(cells, pads):
    op, x = typed(cells, pads=pads, mode="REPLICATE")
    assert (op.pads, op.mode, x.tolist()) == (((0, 0), (1, 2)), "edge", typed(shape="2,3")[1].tolist())


@pytest.mark.parametrize(
    ("cells", "value", "dtype", "read"),
    [
        ("[1]", "9223372036854775807", "int64", ([1], 2**63 - 1)),
        ("[True, false]", "true", "bool", ([True, False], True)),
        ("[inf]", "-inf", "float16", ([float("inf")], float("-inf"))),
        ("[a, 'b, c', true]", "1", "string", (["a", "b, c", "true"], "1")),
    ],
)
def test_cells_and_fills_of_any_dtype(cells, value, dtype, read):
    op, x = typed(cells, value=value, dtype=dtype)
    assert (x.tolist(), op.value) == read


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "either an input"),
        ({"cells": "[1]", "shape": "1"}, "either an input"),
        ({"cells": "[[1,2],[3]]"}, "the input: the array is ragged"),
        ({"cells": "[1,2"}, "leaves a bracket open"),
        ({"cells": "[" * 5000}, "at most 32 axes"),
        ({"shape": "2,x"}, "--shape: 'x' is not a whole number"),
        ({"shape": "99999,99999"}, "past the limit"),
        ({"shape": "2,3", "pads": "1,1,2,2"}, "flat list in different orders"),
        ({"shape": "3", "pads": "(1,1),(1,1)"}, "2 pairs, but the input has rank 1"),
        ({"shape": "3", "pads": "0,99999999999"}, "--pads: the output would have"),
        ({"shape": "3", "mode": "reflct"}, "did you mean 'reflect'"),
        ({"shape": "3", "mode": "edge", "value": "1"}, "edge mode has no fill"),
        ({"shape": "3", "dtype": "int8", "value": "300"}, "--value: int8 cannot hold"),
    ],
)
def test_a_mistake_is_named(given, message):
    with pytest.raises(PadspecError, match=message):
        typed(**given)


def read(text, shape=None):
    return read_call(text, shape, "float32")[0]


@pytest.mark.parametrize(
    ("text", "pads", "mode"),
    [
        ('y = F.pad(x, (1, 2, 3, 4), mode="replicate")  # top', ((0, 0), (0, 0), (3, 4), (1, 2)), "edge"),
        ("nn.ReflectionPad1d(2)(x)", ((0, 0), (0, 0), (2, 2)), "reflect"),
        ('tf.pad(x, tf.constant([[1, 2], [0, 1]]), "SYMMETRIC")', ((1, 2), (0, 1)), "symmetric"),
        ("np.pad([[1, 2], [3, 4]], (1, 2), 'wrap')", ((1, 2), (1, 2)), "wrap"),
        ("cv2.copyMakeBorder(img, 1, 2, 3, 4, cv2.BORDER_REFLECT)", ((1, 2), (3, 4)), "symmetric"),
        ("keras.layers.ZeroPadding2D(((0, 1), (2, 3)))", ((0, 0), (0, 1), (2, 3), (0, 0)), "constant"),
        ("model.add(ZeroPadding1D(padding=(1, 2), input_shape=(8, 3)))", ((0, 0), (1, 2), (0, 0)), "constant"),
    ],
)
def test_a_pasted_pad_is_read_in_its_own_frameworks_sense(text, pads, mode):
    assert (read(text).pads, read(text).mode) == (pads, mode)


def test_a_pasted_layer_has_its_own_frameworks_defaults():
    pool = read("nn.AvgPool2d(3, padding=1)")
    assert (pool.stride, pool.padding, pool.count_padding) == ((3, 3), ((1, 1), (1, 1)), True)
    conv = read('layers.Conv2D(32, 3, strides=2, padding="same")')
    assert (conv.stride, conv.padding, conv.data_format) == ((2, 2), "same", "NHWC")
    assert typed(shape="3", mode="BORDER_REFLECT")[0].mode == "symmetric"


def test_a_pasted_call_is_never_evaluated(tmp_path):
    with pytest.raises(PadspecError):
        read(f"F.pad(x, open({str(tmp_path / 'made')!r}, 'w').write('') * (1, 1))")
    assert not (tmp_path / "made").exists()
    with pytest.raises(PadspecError, match="different orders"):
        read("pad(x, (1, 2, 3, 4))")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('layers.Conv2D(8, 3, strides=2, padding="same")', ["torch's padding=1"]),
        ('layers.Conv2DTranspose(8, 3, strides=2, padding="same")', ["torch's padding=1, output_padding=1"]),
        ('layers.Conv2D(8, 3, padding="same")', []),
    ],
)
def test_a_look_alike_is_named_only_where_it_changes_the_values(text, words):
    assert [one.words for one in lookalikes(*read_call(text, None, "float32"))] == words
