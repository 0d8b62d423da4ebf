"""Holds `padspec audit` against a direct run of the same model on the same runtime."""

import importlib
import multiprocessing
import os
from contextlib import contextmanager

import numpy as np
import onnx
from onnx_nodes import on_onnxruntime
from random_models import agrees, random_feed, random_model

from padspec.audit.meaning import reads_past_border
from padspec.audit.meaning.nodes import DEFINITIONS
from padspec.audit.run import audit, started
from padspec.audit.survey import survey
from padspec.host import catalog


@contextmanager
def auditor(folder, backend, timeout=None):
    """Yield a function that audits a model on one backend, which stays started, and returns all that it found."""
    with started(catalog.find_all(backend), None, timeout) as runners:

        def run(model, *feeds, shapes=None):
            onnx.save(model, folder / "m.onnx")
            for number, feed in enumerate(feeds):
                np.savez(folder / f"{number}.npz", **feed)
            return audit(survey(folder / "m.onnx", [folder / f"{n}.npz" for n in range(len(feeds))], shapes), runners)

        yield run


def agrees_apart(adapter, *arguments):
    """Make a direct run in a process of its own, since a runtime may crash, or spoil its heap for the next run."""
    fork = multiprocessing.get_context("fork")
    process = fork.Process(target=lambda: os._exit(not agrees(adapter().load, *arguments)))
    process.start()
    process.join()
    return process.exitcode == 0


def official_tests():
    """Return ONNX's node tests of our operators. The modules of the others take a minute to make their data."""
    from onnx.backend.test.case import node

    names = {name.lower() for name in DEFINITIONS} - {"centercroppad", "causalconvwithstate"}
    for name in sorted(names | {"center_crop_pad", "causal_conv_with_state"}):
        importlib.import_module(f"{node.__name__}.{name}")
    single = [case for case in node._NodeTestCases if len(case.model.graph.node) == 1]
    return [case for case in single if case.model.graph.node[0].op_type in DEFINITIONS]


def disagreements_on_official_tests(audited, adapter):
    """Return the node tests on which the audit is not what a direct run shows, and how many of all pass and fail."""
    differing, outcomes = {}, []
    for case in official_tests():
        if reads_past_border(case.model.graph.node[0]):
            inputs, expected = case.data_sets[0]
            feed = {value.name: np.asarray(x) for value, x in zip(case.model.graph.input, inputs, strict=True)}
            [site] = audited(case.model, feed).sites
            [outcome] = site.outcomes.values()
            outcomes.append(site.passes)
            if outcome.verdict == "unchecked" or site.passes != agrees_apart(adapter, case.model, [feed], [expected]):
                differing[case.name] = outcome.verdict
    return differing, outcomes.count(True), outcomes.count(False)


def disagreements_on_random_models(audited, adapter, seeds):
    """Return the seeds for which the audit is not what direct runs show, and how many models pass and fail.

    The audit is given one size. The direct runs have others, of each remainder by 2 and by 3.
    """
    differing, outcomes = [], []
    for seed in seeds:
        model = random_model(seed)
        found = audited(model, random_feed(17, 19))
        feeds = [random_feed(n, n + 2) for n in range(22, 28)]
        outcomes.append(found.passes)
        if found.passes != agrees_apart(adapter, model, feeds, [on_onnxruntime(model, feed) for feed in feeds]):
            differing.append(seed)
    return differing, outcomes.count(True), outcomes.count(False)
