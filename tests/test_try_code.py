"""How `padspec try` reads pasted code, and what it refuses. test_try_frameworks.py checks the answers."""

import ast
import random
import shlex
from pathlib import Path

import pytest
import yaml

from padspec import AvgPool, Conv, MaxPool, Pad
from padspec.errors import PadspecError
from padspec.pasted.lookalikes import lookalikes
from padspec.pasted.read import read_code
from padspec.pasted.syntax import is_code

MODEL_CALLS = yaml.safe_load((Path(__file__).parent / "model_calls.yaml").read_text())


def read(text, let="", shape=None, dtype=None):
    assert is_code(text)
    return read_code(text, shlex.split(let), shape, dtype)


@pytest.mark.parametrize("call", MODEL_CALLS, ids=[call["from"] for call in MODEL_CALLS])
def test_calls_as_models_have_them(call):
    given = call["code"], call.get("let", ""), call.get("shape")
    if "refused" in call:
        with pytest.raises(PadspecError, match=call["refused"]):
            read(*given)
    else:
        assert list(read(*given).output().shape) == call["gives"]


@pytest.mark.parametrize(
    ("text", "let"),
    [
        ("y = F.pad(x, (1, 2))  # left, right", ""),
        ("        return F.pad(x, (1, 2)),", ""),
        ("# pad it\r\nout = F.pad(\r\n        x,\r\n        (1, 2),  # last axis\r\n    )\r\n", ""),
        ("y: Tensor = torch.nn.functional.pad(self.inputs, pad=[1, 2])", ""),
        ("F.pad(x, (k // 2, k - 1))", "k=3"),
        ("F.pad(x, self.padding)", "self.padding=1,2"),
        ("F.pad(x, (self.p[0], *rest))", "self.p=[1,5] rest=(2,)"),
        ("F.pad(x, (self.p[0], 2))", "self.p[0]=1"),
        ("F.pad(x, (left(k, d=1), 2))", "'left(k,d=1)=1'"),
        ("F.pad(x, (a, b), mode)", "a=1 b=a+1 mode=constant"),
        ("F.pad(x, (2, 1)[::-1])", ""),
        ("F.pad(x, (1, w.shape[-1] - 1))", "w.shape=8,1,3"),
        ("F.pad(x, (1, 7 - x.size(-1)))", "x.shape=1,1,5"),
        ("a, b = 1, 2\nx = F.pad(x, (a, b))\nreturn x", ""),
        ("from torch.nn.functional import pad\npad(x, (1, 2))", ""),
        ("import torch.nn.functional as G\nG.pad(x, (1, 2))", ""),
        ("pad(x, (1, 2))", "pad=F.pad"),
        ("self.pad(x)", "self.pad=nn.ZeroPad1d((1,2))"),
        ("self.pad = ZeroPad1d((1, 2))\ny = self.pad(x)", ""),
        ("F.pad(x, (1, 7 - len(y)))", "y.shape=5,3"),
        ("F.pad(x.detach().cpu(), (1, 2)).numpy()", ""),
        ("def forward(self, x, k=9):\n    'Pad it.'\n    return F.pad(x, (1, k))", "k=2"),
        ("blocks.append(nn.ZeroPad1d((1, 2)))", ""),
    ],
)
def test_one_pad_however_code_spells_it(text, let):
    assert read(text, let).operator == Pad(((0, 0), (0, 0), (1, 2)), value_given=False)


@pytest.mark.parametrize(
    "text",
    [
        "nn.MaxPool1d(2)(nn.ZeroPad1d(1)(x))",
        "nn.Sequential(nn.ZeroPad1d(1), nn.MaxPool1d(2))",
        "nn.ZeroPad1d(1),\nnn.MaxPool1d(2),",
        "[nn.ZeroPad1d(1), nn.Sequential(nn.MaxPool1d(2))]",
        "x = F.pad(x, (1, 1))\nx = F.max_pool1d(x, 2)",
    ],
)
def test_nested_calls_are_a_chain(text):
    assert read(text).steps == (Pad(((0, 0), (0, 0), (1, 1)), value_given=False), MaxPool((2,), ((0, 0),), (2,)))


def test_a_layer_has_its_own_frameworks_defaults():
    assert read("nn.AvgPool1d(3, padding=1)").operator == AvgPool((3,), ((1, 1),), (3,), count_padding=True)
    assert read('Conv1D(32, 3, strides=2, padding="same")').operator == Conv((3,), "same", (2,), data_format="NHWC")


def test_the_input_is_the_one_that_is_stated():
    assert read("Conv1D(8, 3, 2, 'same', input_shape=(7, 3))").input_shape == (1, 7, 3)
    assert read("F.pad(torch.randn(2, 5), (1, 1))").input_shape == (2, 5)
    assert read("np.pad(a, 1)", "a=[7,8]").output().tolist() == [0, 7, 8, 0]
    assert read("np.pad([7, 8], 1)", dtype="uint8").dtype == read("np.pad(x, 1)", dtype="uint8").dtype == "uint8"


def test_a_made_up_input_is_long_enough_for_every_step():
    assert read(f"nn.Sequential({'nn.MaxPool1d(3, 2), ' * 6})").output().size > 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("F.pad(x, (1, 1), mod='reflect')", "no argument `mod`; did you mean 'mode'"),
        ("layers.Conv2D(8, 3, stride=2)", "no argument `stride`; did you mean 'strides'"),
        ("nn.Conv2d(1, 1, 3, 1, stride=2)", "multiple values for argument 'stride'"),
        ("nn.Conv2d(1, 3)", "missing a required argument: 'kernel_size'"),
        ("nn.AvgPool1d(2, 2, 0, False, True, 3)", "too many positional"),
        ("pad(x, (1, 2, 3, 4))", "different orders"),
        ("pool(x, [2], 'MAX')", "does not read `pool`"),
        ("mx.pad(x, 1)", "does not read `mx.pad`"),
        ("paddle.nn.functional.max_pool2d(x, 2)", "does not read `paddle.nn.functional.max_pool2d`"),
        ("nn.Conv2D(1, 1, 3)", "does not read `nn.Conv2D`"),
        ("import mlx.nn as nn\nnn.Conv2d(1, 1, 3)", "does not read `mlx.nn.Conv2d`"),
        ("F.pad(self.norm(x), (1, 1))", "does not read `self.norm`"),
        ("F.pad(x * 2, (1, 1))", r"`x \* 2`"),
        ("F.pad(x[:, 1:], (1, 1))", r"`x\[:, 1:\]`"),
        ("F.pad(x, (1, 1))[1:]", r"cannot follow `F.pad"),
        ("F.pad(x, (1, 1)).sum()", "sum"),
        ("F.pad(x, (1, 1)) + 1", "computes with a tensor"),
        ("nn.Sequential(nn.ZeroPad2d(1), nn.BatchNorm2d(8))", "does not read `nn.BatchNorm2d`"),
        ("a = F.pad(x, (1, 1))\nb = F.pad(x, (2, 2))", "does not use `a`"),
        ("F.pad(x, (1, 1))\nF.pad(x, (2, 2))", "one result"),
        ("x = F.pad(x, (1, 1))\nx.add_(1)\nF.pad(x, (2, 2))", "add_"),
        ("nn.ConvTranspose1d(1, 1, 2)(x, output_size=[5])", "with its input alone"),
        ("x.add(F.pad(x, (1, 1)))", "adds tensors"),
        ("Sequential(ZeroPad1d(1), MaxPool1d(2))", "trainable"),
        ("F.pad(x, (1, 1), value=torch.finfo(x.dtype).min)", r"--let 'torch.finfo\(x.dtype\).min=VALUE'"),
        ("k = 1\ndef f(x, k):\n    return F.pad(x, (k, k))", "`k` is both assigned and a parameter"),
        ("@halved\ndef f(x):\n    return F.pad(x, (1, 1))", "halved"),
        ("F.pad(x, (0, 9 - len(x)))", "add --shape"),
        ("F.pad(x, **options)", r"\*\*options"),
        ("F.avg_pool2d(x, 2, divisor_override=3)", "divisor_override=3"),
        ("nn.MaxPool2d(2, return_indices=True)", "return_indices=True"),
        ("layers.Conv2D(1, 3, activation='sigmoid')", "activation 'sigmoid'"),
        ("torch.stft(x, 8, normalized=True)", "normalized=True"),
        ("tf.signal.stft(x, 400, 160, pad_end=True)", "fft_length=400"),
        ("tf.nn.max_pool2d(x, [1, 1, 1, 2], 1, 'VALID')", "ksize that is not 1"),
        ("F.interpolate(x, 2, mode='area')", "mode 'area'"),
        ("F.unfold(F.pad(x, (1, 1, 1, 1)), 3)", "try each call alone"),
        ("F.lp_pool1d(x, 2, 3, 2, ceil_mode=True)", "partial window"),
        ("ndimage.map_coordinates(x, points, mode='mirror')", "order=3"),
        ("F.conv1d(x, torch.tensor([[[1., 0., -1.]]]))", "cannot take others"),
        ("F.conv1d(x, torch.ones(1, 1, 3), torch.tensor([2.]))", "cells of a bias"),
        ("np.pad(x, 1, 'edge', constant_values=3)", "constant_values=3"),
        ("np.pad(x, -1)", "no negative width"),
        ("np.pad([1, 2], 1, constant_values=0.5)", "int64 cannot hold 0.5"),
        ("F.pad(x, (1, 1), 'reflect', 3)", "only in constant mode"),
        ("F.pad(x, (3 / 2, 1))", "whole numbers, but has 1.5"),
        ("F.pad(x, (1, 1), 'edge')", "no mode 'edge'"),
        ("nn.Conv2d(1, 1, 3, 2, 'same')", "no padding='same' with a stride"),
        ("nn.Conv1d(1, 1, 3, stride=0)", "1 or more"),
        ("cv2.copyMakeBorder(np.ones((1, 1, 3), np.uint8), 1, 0, 0, 0, 0, value=255)", r"\(255, 0, 0\)"),
        ("nn.Conv1d(2, 2, 1)(torch.ones(1, 3, 4))", "2 channels, and this one has 3"),
        ("nn.Conv1d(1, 1, 1)(torch.ones(1, 0, 4))", "empty"),
        ("F.conv1d(x, w)", "add --let w.shape=OUT,IN,K$"),
        ("tf.nn.conv2d(x, self.w, 1, 'SAME')", "add --let self.w.shape=K,K,IN,OUT$"),
        ("nn.Conv2d(a, b, k, stride=self.s, padding=k // 2)", "add --let k=VALUE --let self.s=VALUE$"),
        ("F.pad(x, (0, half(k)))", r"add --let 'half\(k\)=VALUE'$"),
        ("F.pad(x, (0, x.shape[-1]))", "add --shape"),
        ("torch.stft(x, 2)", "are 2 and 0"),
        ("F.pad(x, (1, [1][2]))", "out of range"),
        ("F.pad(x, (1, 1 // 0))", "by zero"),
        ("F.pad(x, (0, 9**9**9))", "exponent is at most"),
        ("F.pad(x, (0, (9**40)**40))", "past the limit"),
        ("F.pad(x, [0] * 10**9)", "at most 10,000 entries"),
        ("F.pad(x, [[[[]] * 9000] * 9000] * 9000)", "past the limit"),
        ("F.pad(x, list(range(10**30)))", "past the limit"),
        ("F.pad(x, (0, 10**6, 0, 10**6))", "past the limit"),
        ("nn.MaxPool2d(3000, 1, 1500)", "past the limit"),
        ("F.pad(x, (0, " + "1 + " * 5000 + "1))", "nested too deeply"),
        ("F.pad(x, (1, 1)", "whole Python statements"),
    ],
    ids=lambda value: value[:50],
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(PadspecError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"shape": [3]}, "leave --shape out"), ({"dtype": "int8"}, "leave --dtype out"), ({"let": "k"}, "NAME=VALUE")],
)
def test_an_option_is_never_dropped(options, message):
    with pytest.raises(PadspecError, match=message):
        read("np.pad(np.array([1, 2], np.int32), 1)", **options)


def test_a_let_that_is_not_used_is_named():
    notes = read("k = 1\nF.pad(x, (k, n))", "k=2 n=1 mode=reflect").notes
    assert notes == tuple(f"The value that --let gives to `{name}` is not used." for name in ("k", "mode"))


def test_pasted_code_is_never_run(tmp_path):
    making = f"open({str(tmp_path / 'made')!r}, 'w')"
    for text, let in [(f"F.pad(x, {making})", ""), ("F.pad(x, p)", shlex.quote(f"p={making}"))]:
        with pytest.raises(PadspecError, match="does not read `open`"):
            read(text, let)
    assert not (tmp_path / "made").exists()


def test_a_spoilt_call_is_read_or_refused_with_a_message():
    odd = [
        "None",
        "0",
        "-1",
        "2.5",
        "'a'",
        "True",
        "[]",
        "[[1]]",
        "(1, 2, 3)",
        "x",
        "torch.ones(2)",
        "nn.ReLU()",
        "...",
    ]
    dice, refused = random.Random(0), 0
    for call in MODEL_CALLS * 8:
        tree = ast.parse(call["code"])
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args + node.keywords]
        node, value = dice.choice(calls), ast.parse(dice.choice(odd), mode="eval").body
        if node.keywords and (not node.args or dice.random() < 0.5):
            dice.choice(node.keywords).value = value
        else:
            node.args[dice.randrange(len(node.args))] = value
        try:
            read(ast.unparse(tree), call.get("let", ""), call.get("shape"))
        except PadspecError:
            refused += 1
    assert len(MODEL_CALLS) < refused < 8 * len(MODEL_CALLS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('layers.Conv2D(8, 3, strides=2, padding="same")', ["torch's padding=1"]),
        ('layers.Conv2DTranspose(8, 3, strides=2, padding="same")', ["torch's padding=1, output_padding=1"]),
        ('layers.Conv2D(8, 3, padding="same")', []),
        ("nn.MaxPool1d(3, 1, 1)", ["ZeroPadding before the pool, whose zeros beat negative cells"]),
    ],
)
def test_a_look_alike_is_named_only_where_it_changes_the_values(text, words):
    assert [one.words for one in lookalikes(read(text))] == words
