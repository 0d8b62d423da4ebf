"""The answers that the definitions give to the forward cases of some bundled specs."""

import numpy as np

from padspec.judge.trial import Trial
from padspec.spec.load import bundled_specs, load_suite, spec_files


def answers(folder, operator, variant=""):
    """Each float32 or float64 case of the operator, as its operator, its input and its answer."""
    for feature in load_suite(spec_files([bundled_specs() / folder])):
        for case in feature.cases:
            if (case.op.name, case.check) == (operator, "forward") and case.dtype in ("float32", "float64"):
                trial = Trial(case)
                yield case.op, trial.inputs[0], (trial.expected.get("") or trial.expected[variant])[0]


def agree(cases, direct, tolerance):
    """Require the answer of `direct`, wherever that is not None, and return how many cases it answered."""
    count = 0
    for op, x, answer in cases:
        if (y := direct(op, x)) is not None:
            np.testing.assert_allclose(answer, y, tolerance, tolerance, err_msg=f"{op} on {x.shape}", strict=True)
            count += 1
    return count
