"""Says what works in a partial cell and what does not: by rules where some are true, and otherwise by two calls."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from padspec.facts import FACTS
from padspec.report.rules import Cases, Condition, Rule, Rules
from padspec.report.words import MOST_LISTED, phrase, request, symptom_of
from padspec.results import Finding, Row, ShownCase
from padspec.words import count, gist, line, shape_text

_MOST_RULES = 3
_LONGEST_CALL = 120
_THE_REST = "everything else that was run"


class Limit(NamedTuple):
    """What works in a partial cell and what does not."""

    works: str = ""
    fails: str = ""
    exact: str = ""  # the short form, if rules explain every failure
    inexact: str = ""  # the short form otherwise: the rules, and the commonest reason for the other failures

    @property
    def brief(self) -> str:
        return self.exact or self.inexact

    @property
    def in_full(self) -> str:
        return f"Works: {self.works}. Does not work: {self.fails}." if self.works else ""


class Limits:
    """Words the limits of one run's features. `words` has the framework's own names for the values of facts."""

    def __init__(self, rows: list[Row], words: Mapping[str, str] | None = None) -> None:
        self._rows = rows
        self._words = words or {}

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self._rows)

    def of(
        self, rows: list[Row], findings: Iterable[Finding] = (), example: ShownCase | None = None, stated: str = ""
    ) -> Limit:
        """Return the limit of one feature, of whose rows only some pass. `stated` is the limit in its results."""
        passes = [row for row in rows if row["verdict"] == "pass"]
        passing = self._rules.cases(passes)
        rules, unexplained = self.rules_of(rows)
        fails = [self._rule([*rule.context, *rule.telling], passing) for rule in rules]
        if not unexplained:
            exact = "; ".join(self._exact(rule, passing) for rule in rules)
            return Limit(self._works(rules, passing), "; ".join(fails), stated or exact)
        call, why = _failure(unexplained[0], findings)
        inexact = "; ".join([*[f"not {words}" for words in fails], f"some fail: {gist(why, 90)}"])
        fails.append(f"for example {call} ({gist(why, 130)})")
        if others := len(unexplained) - 1:
            fails.append(f"others, for {count(others, 'more reason')}")
        return Limit(f"for example {_working_call(passes, example)}", "; ".join(fails), stated, inexact)

    def rules_of(self, rows: list[Row]) -> tuple[list[Rule], list[list[Row]]]:
        """Return a feature's rules, and the failures that no rule explains, by symptom and the commonest first."""
        by_symptom: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            if row["verdict"] != "pass":
                by_symptom[row.get("symptom", row["verdict"])].append(row)
        groups = sorted(by_symptom.items(), key=lambda pair: -len(pair[1]))
        if not all(row["facts"] for row in rows):
            return [], [group for _, group in groups]
        passing = self._rules.cases(row for row in rows if row["verdict"] == "pass")
        rules: list[Rule] = []
        explained = 0
        for symptom, group in groups:
            failing = self._rules.cases(group) & ~explained
            if failing and (rule := self._rules.explaining(failing, passing, symptom)):
                merged = _with(rules, rule)
                if len(merged) <= _MOST_RULES:
                    rules = merged
                    explained |= self._rules.meeting(rule.telling)
        return rules, [group for _, group in groups if self._rules.cases(group) & ~explained]

    def _rule(self, conditions: list[Condition], passing: Cases) -> str:
        ordered = sorted(conditions, key=lambda condition: list(FACTS).index(condition.fact))
        return _joined([self._failing(condition, passing) for condition in ordered])

    def _failing(self, condition: Condition, passing: Cases) -> str:
        """Word one condition of a rule."""
        fact, values = condition
        if fact == "wide" and self._rules.values("mode", passing) == {"reflect"}:
            return "a width of n or more"
        if fact in ("first_axis", "last_axes"):
            return self._axes(condition, passing)[1]
        return phrase(fact, values, "or", self._words)

    def _axes(self, condition: Condition, passing: Cases) -> tuple[str, str]:
        """Word a condition on which axes are padded: its opposite, and then itself."""
        if condition.fact == "last_axes":
            most = min(map(int, condition.values)) - 1
            axes = "the last axis" if most == 1 else f"the last {most} axes"
            return f"padding of only {axes}", f"padding of an axis before {axes}"
        is_batched = min(map(int, self._rules.values("rank", passing))) >= 3
        if len(condition.values) == 1:
            axes = "the batch axis" if is_batched else "the first axis"
        else:
            is_nchw = is_batched and self._rules.values("data_format", passing) == {"NCHW"}
            axes = "the batch or channel axis" if is_nchw else "either of the first two axes"
        return f"no padding of {axes}", f"padding of {axes}"

    def _passing(self, condition: Condition, passing: Cases) -> str:
        """Word what the passes have where the failures meet a condition, or return "" if that has no words."""
        fact, values = condition.fact, self._rules.values(condition.fact, passing)
        reflects = {mode == "reflect" for mode in self._rules.values("mode", passing)}
        if fact == "wide" and len(reflects) == 1:
            return "up to width n-1" if reflects == {True} else "up to width n"
        if fact in ("first_axis", "last_axes"):
            return self._axes(condition, passing)[0]
        has_words = "none" not in values and fact != "steps" and len(values) <= MOST_LISTED
        return phrase(fact, values, "and", self._words) if has_words else ""

    def _works(self, rules: list[Rule], passing: Cases) -> str:
        """Word what works. Every case that has all of it passes, since it meets no rule."""
        words = [self._passing(rule.telling[0], passing) if len(rule.telling) == 1 else "" for rule in rules]
        if not all(words) or (len(rules) > 1 and any(rule.context for rule in rules)):
            return _THE_REST
        context = [self._failing(condition, passing) for rule in rules for condition in rule.context]
        words = sorted(dict.fromkeys(context + words), key=lambda one: one.startswith("no "))
        return _joined(["calls", *words] if words[0].startswith("no ") else words)

    def _exact(self, rule: Rule, passing: Cases) -> str:
        """Word a rule by its shorter side."""
        [first, *others] = conditions = [*rule.context, *rule.telling]
        works = "" if others else self._passing(first, passing)
        if works and (first.values == {"true"} or first.fact in ("first_axis", "last_axes")):
            return works
        if works and len(self._rules.values(first.fact, passing)) < len(first.values):
            return f"only {works}"
        return f"not {self._rule(conditions, passing)}"


def _joined(words: list[str]) -> str:
    """Join what must all hold, as in "max pool with same padding and a dilation"."""
    return f"{words[0]} with {' and '.join(words[1:])}" if words[1:] else words[0]


def _with(rules: list[Rule], new: Rule) -> list[Rule]:
    """Add a rule. Two that each have one condition, on the same fact, become one."""
    for index, old in enumerate(rules):
        if old.context == new.context and len(old.telling) == len(new.telling) == 1:
            [(fact, values)], [other] = old.telling, new.telling
            if fact == other.fact:
                merged = Rule((Condition(fact, values | other.values),), old.context)
                return [*rules[:index], merged, *rules[index + 1 :]]
    return [*rules, new]


def _call(case: ShownCase) -> str:
    """Write a case on one line: as the framework's call if that is short, and otherwise in the suite's terms."""
    call = case.get("call", "")
    if not call or "\n" in call or len(call) > _LONGEST_CALL or case["check"] != "forward":
        return line(request(case), 2 * _LONGEST_CALL)
    return line(f"{call} on {case['dtype']} {shape_text(case['shape'])}")


def _working_call(passes: list[Row], example: ShownCase | None) -> str:
    """Write one of these passes. Of a request that must be refused, it is the refusal that works."""
    if not example or all(row["case"] != example["case"] for row in passes):
        return f"the case {passes[0]['case']}"
    return _call(example) if example["expected"] is not None else f"refusing {_call(example)}"


def _failure(group: list[Row], findings: Iterable[Finding]) -> tuple[str, str]:
    """Return the call of one of these failures, and the message of the framework or the adapter."""
    cases = {row["case"] for row in group}
    if finding := next((finding for finding in findings if finding["smallest"]["case"] in cases), None):
        return _call(finding["smallest"]), symptom_of(finding)
    row = group[0]
    return f"the case {row['case']}", row.get("message") or row.get("symptom", row["verdict"])
