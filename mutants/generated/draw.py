"""Draws faults from random valid calls. Nothing here looks at the suite."""

from collections.abc import Iterator
from typing import Any, get_args

from mutants.generated.backend import SLIPS, Fault
from padspec.case import Case, Layout
from padspec.definitions import DEFINITIONS
from padspec.definitions.dice import Dice
from padspec.dtypes import COMPLEX, FLOATS, NAMES
from padspec.engine.drafts import Example
from padspec.facts import Query, facts_of
from padspec.fuzz.examples import draw
from padspec.fuzz.search import case_of
from padspec.operators import OPERATORS, Mode
from tools.quick_tier import conditions

# About a third of the calls are plain pads, and the windows, with their many fields, count twice.
_OPERATORS = [*["pad"] * 11, *list(OPERATORS), "conv", "conv_transpose", "max_pool", "avg_pool"]


def faults(seed: int) -> Iterator[tuple[Fault, Case]]:
    """Yield faults without end, each with a new pair of conditions, and with a case that meets both."""
    dice, known = Dice(f"faults/{seed}"), set()
    while True:
        name = dice.pick(_OPERATORS)
        if case := _witness(name, dice):
            own = conditions(facts_of(case))
            first, second = sorted([own.pop(dice.pick(range(len(own)))), dice.pick(own)])
            if (first, second) not in known:
                known.add((first, second))
                yield Fault((first, second), dice.pick(SLIPS)), case


def _witness(name: str, dice: Dice) -> Case | None:
    """Draw a call of this operator, or return None if the draw is invalid."""
    if DEFINITIONS[name].copies:
        return case_of("witness", _copying(name, dice))
    draft = draw(dice, [name], ["forward", "gradient", "shape"], Query("rank=0.."))
    return case_of("witness", draft.example) if draft else None


def _copying(name: str, dice: Dice) -> Example:
    pick = dice.pick
    rank = {"pad2d": 4, "sequence_pad": pick([2, 3, 4])}.get(name) or pick([1, 2, 3, 4, 4, 5, 6, 7, 8])
    shape: list[Any] = [pick([1, 2, 3, 4] if rank < 6 else [1, 2]) for _ in range(rank)]
    widths = pick([(0, 1, 2), (0, 1, 2), (0, 1, 5), (0, 1, -1)])
    first = pick(range(rank))
    pads = [[0, 0] if axis < first else [pick(widths), pick(widths)] for axis in range(rank)]
    mode = pick(["constant", *get_args(Mode)])
    fields: Example = {
        "pad": {"pads": pads, "mode": mode},
        "pad2d": {"padding": [pick(widths) for _ in range(4)], "mode": mode, "data_format": pick(["NCHW", "NHWC"])},
        "insert": {"axis": first, "count": pick([1, 3]), "side": pick(["before", "after"]), "offset": pick([0, 1])},
        "sequence_pad": {
            "lengths": [shape[-1 if rank == 1 else 1]] * shape[0],
            "pads": [1, abs(widths[-1])],
            "mode": mode,
        },
        "interior_pad": {"pads": pads, "interior": [pick([0, 1]) for _ in shape]},
    }[name]
    check = pick([*["forward"] * 5, "gradient", "gradient", "second-gradient", "shape", "free"])
    dtype = pick([*FLOATS, *COMPLEX] if check.endswith("gradient") else NAMES)
    if fields.get("mode", "constant") == "constant" and dtype != "string" and pick([False, True]):
        fields["value"] = pick([0, 1, "max"])
    example = {name: fields, "shape": shape, "check": check, "dtype": dtype}
    if check == "free":
        example["sizes"] = [shape[-1], shape[-1] + 2]
        shape[-1] = None
    elif check != "shape":
        layouts = [{"layout": layout} for layout in get_args(Layout) if layout != "contiguous"]
        example |= pick([{}, {}, pick(layouts), {"data": pick(["negative", "non-finite"])}])
    return example
