"""Checks of the reader of `padspec try` against a real framework: its signatures, and its answers to the same text."""

import ast
import inspect
import pkgutil
import random
import warnings
from dataclasses import replace

import numpy as np

from padspec.errors import PadspecError
from padspec.operators.windows import Weighted
from padspec.pasted.frameworks import FUNCTIONS
from padspec.pasted.read import read_code

# For these, padspec states only the leading parameters and some keywords, and refuses the others.
MAKERS = ("from_cells", "from_shape", "from_range", "shape_of", "_float_tensor", "_normalised")


def real_function(name):
    owner, _, last = name.rpartition(".")
    return getattr(pkgutil.resolve_name(owner), last)


def check_signatures(prefix, signature_of=inspect.signature, skip=()):
    """Hold each stated signature against the installed one, and return how many were compared."""
    count = 0
    for name, function in FUNCTIONS.items():
        if not name.startswith(prefix) or name in skip:
            continue
        real = real_function(name)
        is_partial = getattr(function.read, "func", function.read).__name__ in MAKERS or name.endswith(".Input")
        try:
            theirs = list(signature_of(real).parameters.values())
        except ValueError:
            assert is_partial, f"{name} has no signature to compare with"
            continue
        ours = list(function.signature.parameters.values())
        stated, installed = _positional(ours), _positional(theirs)
        if is_partial:
            assert [one[0] for one in stated[1:]] == [one[0] for one in installed[1 : len(stated)]], name
        else:
            assert stated == installed, name
        takes_any = any(one.kind == one.VAR_KEYWORD for one in theirs)
        assert takes_any or {one.name for one in ours if one.kind == one.KEYWORD_ONLY} <= {one.name for one in theirs}
        count += 1
    return count


def _positional(parameters):
    kinds = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    return [(one.name, getattr(one.default, "__name__", one.default)) for one in parameters if one.kind in kinds]


class Framework:
    """Runs text on a real framework. Its layers must come with weights of one and no bias."""

    def __init__(self, names, to_native=np.asarray, to_numpy=np.asarray):
        self.names, self.to_native, self.to_numpy = {"np": np, **names}, to_native, to_numpy

    def answer(self, text, x):
        *lines, last = ast.parse(text).body
        names = {**self.names, "x": self.to_native(x)}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            exec(compile(ast.Module(lines, []), "pasted", "exec"), names)
            return self.to_numpy(eval(compile(ast.Expression(last.value), "pasted", "eval"), names))

    def check(self, text, shape=None, dtype=None, lay_out=lambda y: y):
        """Assert that the definition's answer for what padspec reads is the framework's answer to the same text."""
        y = read_code(text, (), shape, dtype)
        x = y.input().reshape(shape) if shape else y.input()
        self.compare(text, y, lay_out(self.answer(text, x)))

    def compare(self, text, y, theirs):
        if any(note.startswith("The weights are test values") for note in y.notes):
            steps = [replace(op, weight_period=1) if isinstance(op, Weighted) else op for op in y.steps]
            y = replace(y, steps=tuple(steps), cells=y.input())
        ours = y.output()
        if any("given a batch axis" in note for note in y.notes):
            ours = ours[0]
        assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape), text
        np.testing.assert_allclose(ours, theirs, rtol=1e-5, atol=1e-3, err_msg=text)

    def check_random(self, draw, count):
        """Draw calls with their input's shape. Whatever both sides answer must agree, and most must be read."""
        dice, compared, refused = random.Random(0), 0, []
        for _ in range(count):
            text, shape = draw(dice)
            x = np.arange(1, np.prod(shape) + 1, dtype="float32").reshape(shape)
            try:
                theirs = self.answer(text, x)
            except Exception:  # the framework refuses the call, so it has no answer to compare
                continue
            try:
                y = read_code(text, (), shape)
                y.output()
            except (PadspecError, ValueError) as error:
                refused.append(f"{text} on {shape}: {error}")
                continue
            self.compare(f"{text} on {shape}", replace(y, cells=x.reshape(y.input_shape)), theirs)
            compared += 1
        assert compared > count // 3 and len(refused) < compared // 5, "\n".join(refused)


def numbers(dice, count, low, high):
    return tuple(dice.randint(low, high) for _ in range(count))


def numpy_pad(module, dice):
    """Draw a call of `pad` in a module that copies numpy's, with one of its shorthands for the widths."""
    shape = numbers(dice, dice.randint(1, 3), 3, 5)

    def pairs(low, high):
        each = tuple(numbers(dice, 2, low, high) for _ in shape)
        return dice.choice([each, each[0], each[:1], each[0][0]])

    options = [
        f"constant_values={pairs(-9, 9)}",
        f"'linear_ramp', end_values={pairs(-9, 9)}",
        f"{dice.choice(['maximum', 'minimum', 'mean'])!r}, stat_length={pairs(1, 3)}",
        f"mode={dice.choice(['reflect', 'symmetric', 'edge', 'wrap', 'mean'])!r}",
    ]
    return f"{module}.pad(x, {pairs(1, 2)}, {dice.choice(options)})", shape
