"""What an audit finds: an outcome for each site on each backend, and one for the whole model."""

from dataclasses import dataclass
from typing import Final, Literal

import onnx_ir as ir

from padspec.audit.model import name_of
from padspec.audit.survey import Survey
from padspec.audit.translate.examples import Example
from padspec.results import WORST_FIRST, Verdict

UNCHECKED: Final = "unchecked"
ORDER = (*WORST_FIRST[:-1], UNCHECKED, "pass")  # the worst first


@dataclass(frozen=True)
class Outcome:
    """How a site did on one backend."""

    verdict: Verdict | Literal["unchecked"]
    reason: str = ""
    is_diagnosed: bool = False  # the reason is a likely mistake, or another convention
    met: str = ""  # where the model's own nodes failed: on which input, and beside which neighbours
    asks: str = ""  # a small case that fails in the same way
    substitute: str = ""  # code in x, which holds at every size
    substitute_shape: tuple[int | None, ...] = ()  # one shape of x on which it was run

    @property
    def rank(self) -> int:
        return ORDER.index(self.verdict)


PASS = Outcome("pass")


@dataclass(frozen=True)
class Site:
    """Nodes that pad alike, and that did alike on every backend."""

    nodes: list[ir.Node]  # of `Audit.survey.model`; `model.number_of` tells which node of the file each is
    examples: list[Example]  # its small cases, as a spec has them
    untranslated: str  # why it has none, if it has none
    outcomes: dict[str, Outcome]  # by backend

    @property
    def kind(self) -> str:
        return str(self.nodes[0].op_type)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(map(name_of, self.nodes)))

    @property
    def rank(self) -> int:
        return min(outcome.rank for outcome in self.outcomes.values())

    @property
    def passes(self) -> bool:
        return ORDER[self.rank] == "pass"


@dataclass(frozen=True)
class WholeModel:
    """How the whole model did on one backend. None stands for what could not be tried."""

    loads: bool | None
    agrees: bool | None  # with the right answer, on every input; false also if it does not run
    reason: str = ""  # why it does not load or agree, or was not tried
    inputs: str = ""  # what it ran on, or the input on which it failed


@dataclass(frozen=True)
class Audit:
    """All that an audit found."""

    survey: Survey
    sites: list[Site]  # the worst first
    whole: dict[str, WholeModel]  # by backend

    @property
    def passes(self) -> bool:
        """Tell whether every site was checked, and passes on every backend. The whole model does not count."""
        return all(site.passes for site in self.sites)
