"""Checks a site on a backend that loads ONNX, by running the model's own nodes."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import onnx_ir as ir

from padspec.audit import loader
from padspec.audit.cutout import Arrays, CutOut, Question, draws
from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.ordinary import Cells
from padspec.audit.outcomes import PASS, UNCHECKED, Outcome
from padspec.audit.repair.protos import replace_nodes
from padspec.audit.repair.substitute import Substitute
from padspec.audit.rounding import difference
from padspec.audit.survey import PaddingNode, Survey
from padspec.audit.trace import Visit
from padspec.dtypes import dtype_name
from padspec.host.worker import Worker
from padspec.words import shape_text, some

RUNTIME_ALONE = "the runtime fails these nodes without the optimiser too"


class OwnNodes:
    """Checks one site. Its cut-outs and their right answers are made once, for all backends."""

    def __init__(self, survey: Survey, site: PaddingNode) -> None:
        self._survey = survey
        self._site = site
        self._substitute: Substitute | None = None

    def replaced_by(self, substitute: Substitute) -> "OwnNodes":
        """Return the check of a substitute, which stands in the site's place and is asked the same questions."""
        other = OwnNodes(self._survey, self._site)
        other._merged, other.alone, other._substitute = self._merged, self.alone, substitute
        return other

    def written(self, cut_out: CutOut) -> bytes:
        """Return a cut-out as a file would hold it, with its weights inside."""
        model, nodes = ir.to_proto(cut_out.model), cut_out.cut.nodes
        if self._substitute and self._site.node in nodes:
            replace_nodes(model, {nodes.index(self._site.node): self._substitute})
        return bytes(model.SerializeToString())

    @cached_property
    def _merged(self) -> CutOut | None:
        return self._cut_out(self._site.merged.path)

    @cached_property
    def alone(self) -> CutOut | None:
        return self._cut_out([self._site.node]) if len(self._site.merged.path) > 1 else self._merged

    def _cut_out(self, path: list[ir.Node]) -> CutOut | None:
        """Return None if some visit would go without a question, as when a neighbour has no answer."""
        cut = self._site.merged if len(path) > 1 else self._site.alone
        drawn = draws(cut, self._site.visits)
        cut_out = CutOut(self._survey, cut, drawn) if drawn else None
        asked = {question.visit for question in cut_out.questions} if cut_out else set()
        return cut_out if asked.issuperset(self._site.visits) else None

    def outcome(self, worker: Worker) -> Outcome:
        """Run the site with its neighbours. If that fails, run each without the other, to see which is to blame."""
        together = self._confirmed(worker, self._merged) if self._merged else None
        if together == PASS:
            return PASS
        if not self.alone:
            return together or Outcome(UNCHECKED, self._site.gap or "padspec cannot work out its answer")
        alone = together if self.alone is self._merged else self._confirmed(worker, self.alone)
        if together is None or alone != PASS:
            return alone or PASS
        if any(self._confirmed(worker, part).verdict == together.verdict for part in self._neighbours):
            return PASS
        kinds = some(node.op_type for node in self._site.merged.path if node is not self._site.node)
        return replace(together, met=f"{together.met}, only beside its neighbours: {kinds}".removeprefix(", "))

    @cached_property
    def _neighbours(self) -> list[CutOut]:
        """Return the neighbours before the site and those after it, each fed what they got beside it."""
        merged, survey = self._site.merged, self._survey
        place = merged.path.index(self._site.node)
        seen: list[tuple[Visit, Arrays]] = []
        for visit, arrays in draws(merged, self._site.visits):
            with suppress(*FAILURES):
                seen.append((visit, _every_value(survey, merged.nodes, arrays)))
        cuts = [survey.cutter.cut(path) for path in (merged.path[:place], merged.path[place + 1 :]) if path and seen]
        parts = [CutOut(survey, cut, seen) for cut in cuts if seen[0][1].keys() >= set(cut.inputs)]
        return [part for part in parts if part.questions]

    def _confirmed(self, worker: Worker, cut_out: CutOut) -> Outcome:
        """Run a cut-out. A failure is run again in a fresh worker, to tell whether earlier models brought it about."""
        was_fresh = not worker.answered
        outcome = self._attempt(worker, cut_out)
        if outcome.verdict in ("pass", "absent", "error", UNCHECKED) or self._substitute:
            return outcome
        if not was_fresh and self._attempt(worker, cut_out) == PASS:
            return replace(outcome, reason=f"order fault: after the nodes before it, {outcome.reason}")
        if worker.hello.get("only_optimises") and self._attempt(worker, cut_out, False).verdict == outcome.verdict:
            return Outcome(UNCHECKED, RUNTIME_ALONE)
        return outcome

    def _attempt(self, worker: Worker, cut_out: CutOut, optimised: bool = True) -> Outcome:
        """Load a cut-out once, and run every question and then the first again. A failure ends the worker."""
        failure, unsettled = loader.load(worker, self.written(cut_out), optimised), None
        for question in () if failure else [*cut_out.questions, cut_out.questions[0]]:
            outcome = self._answer(worker, cut_out, question)
            if outcome.verdict == UNCHECKED:
                unsettled = unsettled or outcome
            elif outcome != PASS:
                failure = outcome
                break
        if failure and failure.verdict != UNCHECKED:
            worker.stop()
        if failure and not any(question.expected for question in cut_out.questions):
            return replace(failure, reason=self._site.gap)
        return failure or unsettled or PASS

    def _answer(self, worker: Worker, cut_out: CutOut, question: Question) -> Outcome:
        x = question.feeds["x"]
        met = f"on {dtype_name(x.dtype)} {shape_text(x.shape)}, from {question.visit.feed.source}"
        outputs, failure = loader.run(worker, question.feeds, question.expected or [])
        if question.expected is None:
            return Outcome(
                "refused" if failure and failure.verdict == "refused" else UNCHECKED, self._site.gap, met=met
            )
        if failure:
            return replace(failure, met=met)
        graph, ordinary = cut_out.model.graph, self._survey.ordinary
        problem = difference(graph, ordinary, question.feeds, question.expected, outputs)
        if not question.undecided:
            return Outcome("wrong", problem, met=met) if problem else PASS
        # An answer that ONNX leaves open is never wrong. It passes if ONNX Runtime and ONNX's evaluator both give it.
        with suppress(*FAILURES):
            second = [] if problem else Evaluator(ordinary, by_reference=True).run(graph, question.feeds)
            if second and not difference(graph, ordinary, question.feeds, question.expected, second):
                return PASS
        return Outcome(UNCHECKED, f"runtimes differ where ONNX leaves the answer open: {question.undecided}", met=met)


def _every_value(survey: Survey, nodes: list[ir.Node], inputs: Arrays) -> dict[ir.Value, Cells]:
    evaluator = Evaluator(survey.ordinary)
    evaluator.values = dict(inputs)
    for node in nodes:
        evaluator.step(node)
    return evaluator.values
