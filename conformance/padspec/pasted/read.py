"""Read pasted code as operators on an input: the code's own, one of the shape asked for, or a small made-up one."""

from collections.abc import Sequence
from contextlib import suppress

from padspec.definitions import contested
from padspec.errors import Mistake, PadspecError
from padspec.pasted.code import CodeReader
from padspec.pasted.syntax import parse, parse_let
from padspec.pasted.values import InputNamed, InputUnfit, Tensor, check_size

_MOST_READINGS = 100


def read_code(
    text: str, lets: Sequence[str] = (), shape: Sequence[int] | None = None, dtype: str | None = None
) -> Tensor:
    """Return the tensor that the code ends with. The other arguments are the options --let, --shape and --dtype."""
    try:
        return _read(text, lets, None if shape is None else tuple(shape), dtype)
    except (Mistake, ValueError) as mistake:
        raise PadspecError(f"the call: {mistake}") from None
    except RecursionError:
        raise PadspecError("the call: it is nested too deeply") from None


def _read(text: str, lets: Sequence[str], shape: tuple[int, ...] | None, dtype: str | None) -> Tensor:
    """Read the code again each time that it shows which name is the input, or that a made-up input is too small."""
    statements, bindings = parse(text), [parse_let(option) for option in lets]
    input_name, is_guess = "", True
    tried = [shape or ()]
    while True:
        check_size(tried[-1], "input")
        x = Tensor(
            tried[-1],
            dtype or "float32",
            is_made_up=shape is None,
            has_real_shape=shape is not None,
            is_from_options=True,
        )
        reader = CodeReader({input_name: x} if input_name else {}, dtype)
        try:
            for name, value in bindings:
                reader.let(name, value)
            result = reader.result(statements)
            break
        except InputNamed as named:
            if not is_guess:
                raise Mistake(f"padspec follows one input, and this has `{input_name}` and `{named.name}`") from None
            input_name, is_guess = named.name, named.is_guess
        except InputUnfit as unfit:
            if unfit.shape in tried or len(tried) == _MOST_READINGS:
                raise
            tried.append(unfit.shape)
    if shape is not None and not result.is_from_options and result.input_shape != shape:
        raise Mistake(f"its input has the shape {list(result.input_shape)}, so leave --shape out")
    if dtype and not result.is_from_options and result.dtype != dtype:
        raise Mistake(f"its input is {result.dtype}, so leave --dtype out")
    with suppress(ValueError):  # A lone pad may be invalid.
        for question, variants in contested(result.operator, result.input_shape).items():
            if not variants:
                result = result.noting(f"Frameworks differ in {question}, so another answer there is no fault.")
    if result.convention:
        return result.noting(f"Frameworks differ here, and the definition follows the call's own: {result.convention}.")
    return result
