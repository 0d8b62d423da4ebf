"""Checks whether the whole model loads on a backend, and whether it gives the right answer on the inputs."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import onnx
import onnx_ir as ir

from padspec.audit import loader
from padspec.audit.cuts import RANDOM
from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.external import follow_links
from padspec.audit.inputs import Feed
from padspec.audit.model import read_proto
from padspec.audit.outcomes import UNCHECKED, WholeModel
from padspec.audit.rounding import difference
from padspec.audit.survey import Survey
from padspec.dtypes import Array
from padspec.host.worker import Worker
from padspec.words import some

_LARGEST = 2**31 - 2**20  # bytes; protobuf holds no more in one message, and an adapter's `load` takes one
_PATIENCE = 10  # times the timeout of one case
NO_ONNX = WholeModel(None, None, "the backend does not load ONNX")


class _Answer(NamedTuple):
    feed: Feed
    expected: list[Array]
    incomparable: str  # why there is no right answer, if there is none
    undecided: str = ""  # the question that ONNX leaves open, if `expected` is only one of the right answers


class WholeCheck:
    """Checks one model. Its right answers are worked out once, for all backends."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    @cached_property
    def _written(self) -> bytes | None:
        """Return the file's own model with its weights inside, or None if it is too large for that."""
        survey = self._survey
        tensors = [value.const_value for graph in survey.model.graphs() for value in graph.initializers.values()]
        outside = sum(tensor.nbytes for tensor in tensors if isinstance(tensor, ir.ExternalTensor))
        if outside + survey.path.stat().st_size > _LARGEST:
            return None
        proto = read_proto(survey.path, survey.shapes)
        onnx.load_external_data_for_model(proto, str(follow_links(proto, survey.path)))
        return bytes(proto.SerializeToString())

    @cached_property
    def answers(self) -> list[_Answer]:
        """Return the right answer for each of the user's inputs, or else for two sizes that were made up."""
        traces = self._survey.traces
        given = [trace for trace in traces if trace.feed.is_given]
        chosen = given or [trace for trace in traces if trace.is_valid][:2]
        return [_Answer(one.feed, [], one.failure) if one.failure else self._answer(one.feed) for one in chosen]

    def _answer(self, feed: Feed) -> _Answer:
        graph, evaluator = self._survey.model.graph, Evaluator(self._survey.ordinary)
        try:
            expected = evaluator.run(graph, feed.arrays)
            if not all(isinstance(y, np.ndarray) for y in expected):
                return _Answer(feed, [], "one of its outputs is not a tensor")
            # Noise that is scaled to nothing leaves one right answer.
            random = some(node.op_type for node in graph.all_nodes() if _is_random(node))
            again = evaluator.run(graph, feed.arrays) if random else expected
        except FAILURES as error:
            return _Answer(feed, [], f"the model fails on {feed.source}: {error}")
        if random and any(y.tobytes() != z.tobytes() for y, z in zip(expected, again, strict=True)):
            return _Answer(feed, expected, f"it has random nodes ({random})")
        return _Answer(feed, expected, "", evaluator.undecided)

    def outcome(self, worker: Worker) -> WholeModel:
        if not worker.hello.get("loads_onnx"):
            return NO_ONNX
        if self._written is None:
            return WholeModel(None, None, "it is over 2 GB, which is more than an adapter can be handed")
        worker.stop()
        timeout, worker.timeout = worker.timeout, _PATIENCE * worker.timeout
        try:
            if failure := loader.load(worker, self._written):
                return WholeModel(None if failure.verdict == UNCHECKED else False, None, failure.reason)
            return self._compared(worker)
        finally:
            worker.timeout = timeout
            worker.stop()

    def _compared(self, worker: Worker) -> WholeModel:
        survey, incomparable = self._survey, "" if self.answers else "there is no input to run it on"
        for feed, expected, why_not, undecided in self.answers:
            incomparable = incomparable or why_not
            if why_not and not expected:
                continue
            outputs, failure = loader.run(worker, feed.arrays, expected)
            if failure:
                agrees = None if failure.verdict in (UNCHECKED, "error") else False
                return WholeModel(True, agrees, f"{failure.verdict}: {failure.reason}", feed.source)
            problem = "" if why_not else difference(survey.model.graph, survey.ordinary, feed.arrays, expected, outputs)
            if problem and undecided:
                incomparable = f"it differs from ONNX Runtime's, but ONNX leaves it open: {undecided}"
            elif problem:
                return WholeModel(True, False, problem, feed.source)
        inputs = some(answer.feed.source for answer in self.answers)
        return WholeModel(True, None if incomparable else True, incomparable, inputs)


def _is_random(node: ir.Node) -> bool:
    """A Dropout is random only if its third input says that it is training."""
    return node.op_type in RANDOM or (node.op_type == "Dropout" and len(node.inputs) > 2)
