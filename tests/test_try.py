"""`padspec try`: what it prints, and a pad that is given in options."""

import pytest
from report_runs import saved_fixture  # noqa: F401

from padspec.errors import PadspecError
from padspec.pasted.typed import typed_pad

BATCHED = """
import numpy as np
from padspec import Backend, Call

def pad_batch(x, pads, mode):
    if x.ndim < 3:
        raise ValueError("rank 3 or more")
    return np.pad(x, pads, mode)

class Batched(Backend):
    name = "batched"

    def pad(self, x, op):
        return Call(pad_batch, x, op.pads, op.mode)
"""


def typed(cells=None, shape=None, pads="1,1", mode="constant", value=None, dtype="float32"):
    y = typed_pad(cells, shape, pads, mode, value, dtype)
    return y.operator, y.input()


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
    assert "rank 3 or more but with x reshaped to [1, 1, 3] it gives the definition: pad_batch(" in found["Refused"]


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


def test_a_mode_has_the_sense_of_the_framework_that_names_it():
    modes = [typed(shape="3", mode=mode)[0].mode for mode in ("BORDER_REFLECT", "reflect", "mirror", "grid-wrap")]
    assert modes == ["symmetric", "reflect", "reflect", "wrap"]


def test_a_pasted_chain_runs_as_one_on_a_backend(padspec):
    text = "np.pad(np.pad([1, 2, 4], (0, n), 'mean'), 1, mode)"
    found = sections(padspec("try", text, "--let", "n=1", "--let", "mode=edge", "-b", "numpy"))
    assert "1 1 2 4 2 2 numpy" in found["The definition"] and len(found) == 2


def test_the_definition_follows_the_pasted_frameworks_convention(padspec):
    done = padspec("try", "F.pad(torch.tensor([[1.0, 2, 3]]), (-1, 2), 'reflect')", "-b", "reference")
    assert sections(done)["The definition"].endswith("2 3 2 1") and "the call's own: pad-first" in done.stdout


def test_test_values_are_named_before_the_answer(padspec):
    head = padspec("try", "nn.Conv2d(3, 64, 7, 2, 3)", "-b", "reference").stdout.partition("The definition")[0]
    assert all(words in head for words in ("weights are test values", "bias is left out", "1 in and 1 out"))
