"""Bind a pasted call's arguments to the signature of the framework's function, and hand them out checked."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from inspect import Parameter, Signature
from typing import NamedTuple, TypeVar

from padspec.dtypes import NAMES
from padspec.errors import Mistake, nearest
from padspec.pasted.values import InputNamed, Tensor, Unknown, leaves, unknown_in
from padspec.spec.build import MAX_CELLS
from padspec.spec.cells import array

T = TypeVar("T")

# Parameters with these endings do not change the answer, or choose only weights, for which test values stand in.
_HARMLESS = (
    *("name", "device", "inplace", "requires_grad", "trainable", "use_cudnn_on_gpu", "precision", "seed", "chunks"),
    *("_initializer", "_regularizer", "_constraint"),
)
# A call is read even if these have no value, so a message does not ask for one along with the other names.
_MAY_STAY_NAMES = (
    *("in_channels", "out_channels", "groups", "depth_multiplier", "bias", "use_bias"),
    *("weight", "filter", "filters", "kernel", "rhs", "window", "window_fn", "grid", "coordinates", "dst"),
)


class ListDtypes(NamedTuple):
    """The dtypes that a framework gives to lists of Python's ints and floats."""

    whole: str
    fractional: str

    def tensor(self, cells: object, dtype: str | None = None) -> Tensor:
        """Return the tensor that the framework makes of nested lists, in `dtype` if the code states one."""
        if unknown := unknown_in(cells):
            raise Mistake(unknown.message)
        kinds = {type(cell) for cell in leaves(cells)}
        usual = {frozenset({bool}): "bool", frozenset({str}): "string"}.get(frozenset(kinds), self.fractional)
        usual = self.whole if int in kinds and kinds <= {int, bool} else usual
        x = array(cells, dtype or usual)
        return Tensor(x.shape, dtype or usual, x, has_stated_dtype=dtype is not None)


@dataclass(frozen=True)
class Function:
    """A function or a layer of a framework: its parameters as Python writes them, and what reads its arguments."""

    parameters: str
    read: Callable[["Arguments"], object]
    is_layer: bool = False  # the input comes in a second call, and is not the first argument

    @property
    def signature(self) -> Signature:
        """Parse `parameters`, whose defaults are all literals."""
        [definition] = ast.parse(f"def function({self.parameters}): pass").body
        assert isinstance(definition, ast.FunctionDef)
        written = definition.args
        defaults = [None] * (len(written.args) - len(written.defaults)) + written.defaults

        def parameter(name: ast.arg, default: ast.expr | None) -> Parameter:
            kind = Parameter.POSITIONAL_OR_KEYWORD if name in written.args else Parameter.KEYWORD_ONLY
            return Parameter(name.arg, kind, default=ast.literal_eval(default) if default else Parameter.empty)

        rest = [Parameter(written.vararg.arg, Parameter.VAR_POSITIONAL)] if written.vararg else []
        keywords = map(parameter, written.kwonlyargs, written.kw_defaults)
        return Signature([*map(parameter, written.args, defaults), *rest, *keywords])


@dataclass(frozen=True)
class Layer:
    """A call whose arguments are bound, and which waits for its input."""

    name: str
    function: Function
    given: Mapping[str, object]
    note: str = ""  # for the user, about how the layer was read

    def apply(self, x: object, dtype: str | None) -> object:
        """Read the call on the input `x`. `dtype` is the --dtype option."""
        arguments = Arguments(self, x, dtype)
        try:
            result = self.function.read(arguments)
            arguments.refuse_unread()
        except Mistake as mistake:
            mistake.args = (f"{self.name}: {mistake}",)
            raise
        except ValueError as error:  # a definition has found the step invalid
            raise Mistake(f"{self.name}: {error}") from None
        return result.noting(self.note) if self.note and isinstance(result, Tensor) else result


def bind(name: str, function: Function, positional: list[object], keywords: dict[str, object]) -> Layer:
    """Bind arguments as Python would, and refuse those that the framework's function does not take."""
    signature = function.signature
    for keyword in keywords:
        if keyword not in signature.parameters:
            raise Mistake(f"{name}: padspec knows no argument `{keyword}`; {nearest(keyword, signature.parameters)}")
    try:
        given = signature.bind(*positional, **keywords).arguments
    except TypeError as error:
        raise Mistake(f"{name}: {error}; its parameters are {function.parameters:.200}") from None
    return Layer(name, function, {key: _as_lists(value) for key, value in given.items()})


def _as_lists(value: object) -> object:
    return [_as_lists(entry) for entry in value] if isinstance(value, tuple | list) else value


class Arguments:
    """The arguments of one call. It records which were read, so that none is dropped in silence."""

    def __init__(self, layer: Layer, x: object, dtype: str | None) -> None:
        self.dtype_option = dtype
        self._given = layer.given
        self._defaults = {key: _as_lists(one.default) for key, one in layer.function.signature.parameters.items()}
        self._input = x
        self._unread = set(self._given)
        if not layer.function.is_layer:
            self._unread.discard(self.parameters[0])

    @property
    def parameters(self) -> list[str]:
        """Return the names of the function's parameters, in order."""
        return list(self._defaults)

    def refuse_unread(self) -> None:
        """Refuse an argument that nothing has read, unless it is harmless or at its default."""
        for name in sorted(self._unread):
            is_harmless = name.endswith(_HARMLESS) and not isinstance(self._given[name], Layer)
            if not is_harmless and (value := self.value(name)) != self._defaults[name]:
                raise Mistake(f"padspec has no operator for {name}={value!r:.60} in this call; try it without")

    def has(self, name: str) -> bool:
        """Tell whether the call gives this argument."""
        return name in self._given

    def ignore(self, name: str) -> None:
        """Accept an argument that does not change the answer of this call."""
        self._unread.discard(name)

    def raw(self, name: str) -> object:
        """Return an argument or its default, which may be Unknown. It is None if there is no such parameter."""
        self._unread.discard(name)
        return self._given.get(name, self._defaults.get(name))

    def value(self, name: str) -> object:
        """Return an argument as plain Python. A tensor that is written out becomes lists."""
        value = self.raw(name)
        if unknown_in(value):
            others = [
                other
                for key, other in self._given.items()
                if key in self._unread and key not in _MAY_STAY_NAMES and not key.endswith(_HARMLESS)
            ]
            raise Mistake((unknown_in([value, others]) or Unknown()).message)
        return _plain(value, name)

    def input(self, dtypes: ListDtypes) -> Tensor:
        """Return the tensor that the call works on."""
        x = self._input
        if isinstance(x, Unknown):
            if x.name or x.tensor_name:
                raise InputNamed(x.name or x.tensor_name)
            why = f": {x.why}" if x.why else ""
            raise Mistake(f"its input `{x.text}` cannot be followed{why}; write a name in its place")
        if isinstance(x, list):
            x = dtypes.tensor(x)
        if not isinstance(x, Tensor):
            raise Mistake(f"its input should be a tensor, but is {x.name if isinstance(x, Layer) else repr(x):.60}")
        if self.dtype_option and not x.has_stated_dtype:
            return replace(x.converted(self.dtype_option), has_stated_dtype=True)
        return x

    def tensor(self, name: str) -> Tensor:
        """Return an argument that is a tensor, and is not the input."""
        value = self.raw(name)
        if not isinstance(value, Tensor):
            return ListDtypes("float32", "float32").tensor(self.value(name))
        if value.steps:
            raise Mistake(f"padspec cannot follow the calls that compute {name}")
        return value.converted("float32")

    def weight(self, name: str, axes: list[str]) -> Tensor:
        """Return a convolution's weight. `axes` names its axes, for a message that says how to give its shape."""
        value, layout = self.raw(name), ",".join(axes)
        if isinstance(value, Unknown) and value.name:
            raise Mistake(f"the shape of `{value.name}` is not known; add --let {value.name}.shape={layout}")
        weight = self.tensor(name)
        if len(weight.shape) != len(axes) or 0 in weight.shape:
            raise Mistake(f"{name} has the shape {list(weight.shape)}, and needs one as in --let w.shape={layout}")
        return weight

    def count(self, name: str) -> int | None:
        """Return a count of channels or groups, or None if it has no value."""
        value = self.raw(name)
        if value is None or isinstance(value, Unknown):
            return None
        if (count := self.whole(name)) < 1:
            raise Mistake(f"{name} should be 1 or more, but is {count}")
        return count

    def whole(self, name: str, default: int | None = None) -> int:
        """Return one whole number. `default` stands in for None."""
        return self.each(name, 1, None if default is None else [default])[0]

    def wholes(self, name: str) -> list[int]:
        """Return a list of whole numbers, of any length. One number alone counts as a list."""
        value = self.value(name)
        return whole_numbers(value if isinstance(value, list) else [value], name)

    def each(self, name: str, count: int, default: list[int] | None = None) -> list[int]:
        """Return a whole number for each of `count` axes, given one for all or one for each."""
        if default is not None and self.value(name) is None:
            return default
        numbers = self.wholes(name)
        if len(numbers) not in (1, count):
            raise Mistake(f"{name} should be one number{f' or {count}' * (count > 1)}, but is {numbers}")
        return numbers * (count // len(numbers))

    def flag(self, name: str) -> bool:
        """Return an argument that is True or False. None counts as False."""
        value = self.value(name)
        if value not in (True, False, None):
            raise Mistake(f"{name} should be True or False, but is {value!r:.60}")
        return bool(value)

    def choice(self, name: str, choices: Mapping[str, T], any_case: bool = False) -> T:
        """Return what `choices` has for an argument that is a word."""
        word = self.value(name)
        for choice, meaning in choices.items():
            if choice == (word.lower() if any_case and isinstance(word, str) else word):
                return meaning
        raise Mistake(f"padspec reads no {name} {word!r:.60} here; {nearest(word, choices)}")

    def dtype(self, name: str = "dtype") -> str | None:
        """Return the name of the dtype that an argument gives, or None if it gives none."""
        value = self.raw(name)
        if isinstance(value, Unknown) and value.name in ("int", "float", "bool"):
            return {"int": "int64", "float": "float64", "bool": "bool"}[value.name]
        return None if value is None else self.choice(name, {dtype: dtype for dtype in NAMES})


def whole_numbers(values: object, name: str, count: int | None = None) -> list[int]:
    """Check that `values` is a list of whole numbers, and of `count` of them if that is given."""
    if not isinstance(values, list) or count not in (None, len(values)):
        raise Mistake(f"{name} should have a list of {count or 'whole'} numbers where it has {values!r:.60}")
    for value in values:
        if type(value) is not int:
            raise Mistake(f"{name} takes whole numbers, but has {value!r:.60}")
        if abs(value) > MAX_CELLS:
            raise Mistake(f"{name}: {value:,} is past the limit of {MAX_CELLS:,}")
    return values


def rows_of(values: object, name: str, width: int = 2) -> list[list[int]]:
    """Check that `values` has a row of `width` whole numbers for each axis, such as a (before, after) pair."""
    if not isinstance(values, list):
        raise Mistake(f"{name} should have {width} numbers for each axis, but is {values!r:.60}")
    return [whole_numbers(row, name, width) for row in values]


def _plain(value: object, name: str) -> object:
    if isinstance(value, list):
        return [_plain(entry, name) for entry in value]
    if isinstance(value, Layer) or (isinstance(value, Tensor) and (value.cells is None or value.steps)):
        raise Mistake(f"the values of {name} are not known; write them out")
    return value.input().tolist() if isinstance(value, Tensor) else value
