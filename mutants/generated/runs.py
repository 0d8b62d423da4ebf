"""A case as the calls of a kernel that it comes to."""

from collections.abc import Iterator
from dataclasses import replace

from padspec.case import Case, Written
from padspec.definitions import definition_of

_RUN_THE_FORWARD_KERNEL = ("forward", "free", "inferred", "fed")


def single_runs(case: Case) -> Iterator[Case]:
    """Yield a case for each input of this one, with the same data. A case that asks for no cells has none."""
    valid = [variant for variant, shapes in case.out_shapes.items() if shapes is not None]
    answers = (case.written and case.written.outcomes) or {}
    if not valid or case.check in ("shape", "alias") or (answers and not any(answers.values())):
        return
    check = "forward" if case.check in _RUN_THE_FORWARD_KERNEL else case.check
    if len(case.runs) == 1:
        yield case if check == case.check else replace(case, check=check, shape=case.runs[0])
        return
    definition = definition_of(case.op)
    given = case.written and case.written.inputs
    for index, shape in enumerate(case.runs):
        op = definition.for_run(case.op, index)
        yield replace(
            case,
            id=f"{case.id}/{index}" if index else case.id,
            op=op,
            check=check,
            shape=shape,
            runs=[shape],
            out_shapes={variant: definition.shapes(op, shape, variant or None) for variant in valid},
            written=Written([given[index % len(given)]]) if given else None,
        )
