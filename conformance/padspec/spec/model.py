"""The keys of a spec file. They validate what is read, and give the JSON Schema for editors."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, StrictBool, StrictInt, with_config
from typing_extensions import TypedDict

from padspec.case import Check, Data, Layout

FORMAT = 1

Dtype = Literal[
    "bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64",
    "float16", "bfloat16", "float32", "float64", "complex64", "complex128", "string",
]  # fmt: skip
Length = Annotated[StrictInt, Field(ge=0)]

# The key under which an example writes out the answer, and the check that this asks for.
ANSWER_KEYS: dict[str, Check] = {
    "expect": "forward",
    "gradient": "gradient",
    "second_gradient": "second-gradient",
    "fill_gradient": "fill-gradient",
    "weight_gradient": "weight-gradient",
    "expect_shape": "shape",
    "shares_memory": "alias",
}


@with_config(ConfigDict(extra="forbid"))
class Setup(TypedDict, total=False):
    """What an example, or one case of a sweep, may say beside its name and its operator."""

    check: Check
    dtype: Dtype
    shape: Annotated[list[Length | None], Field(max_length=32)]
    sizes: Annotated[list[Length | list[Length]], Field(min_length=1, max_length=32)]
    rank: Annotated[Length, Field(le=32)]
    data: Data
    layout: Layout
    repeat: Annotated[StrictInt, Field(ge=1, le=100)]
    compare: Literal["values", "bits"]
    tolerance: Annotated[float, Field(gt=0, le=0.05)]
    reject: bool
    required: bool
    control: dict[str, Any]
    after: dict[str, Any]
    input: Any
    inputs: Annotated[list[Any], Field(min_length=1)]
    upstream: Any
    direction: Any
    expect: Any
    gradient: Any
    second_gradient: Any
    fill_gradient: Any
    weight_gradient: Any
    expect_shape: Any
    shares_memory: Any


Name = Annotated[str, Field(min_length=1, max_length=200)]
Grid = Annotated[dict[str, Any], Field(min_length=1, max_length=32)]


@with_config(ConfigDict(extra="allow"))
class Example(TypedDict):
    """One case that is written out."""

    name: Name
    says: NotRequired[str]
    quick: NotRequired[bool]


Sweep = with_config(ConfigDict(extra="allow"))(
    TypedDict(  # type: ignore[operator]
        "Sweep",
        {
            "name": Name,
            "says": NotRequired[str],
            "for": NotRequired[Grid],  # an included sweep of the same name may have it
            "sample": NotRequired[Annotated[StrictInt, Field(ge=1)]],
            "quick": NotRequired[list[str] | Length | StrictBool],
        },
    )
)


@with_config(ConfigDict(extra="forbid"))
class SpecFile(TypedDict):
    """One feature."""

    format: Literal[1]
    id: Name
    says: Annotated[str, Field(min_length=1)]
    sources: NotRequired[list[str]]
    variants: NotRequired[dict[str, str]]
    include: NotRequired[str]
    values: NotRequired[dict[str, Any]]
    examples: NotRequired[list[Example] | None]
    sweeps: NotRequired[list[Sweep] | None]  # type: ignore[valid-type]


@with_config(ConfigDict(extra="forbid"))
class Included(TypedDict, total=False):
    """What several specs share."""

    include: str
    values: dict[str, Any]
    sweeps: list[Sweep] | None  # type: ignore[valid-type]
