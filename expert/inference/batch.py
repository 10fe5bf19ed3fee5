"""Runs a plan's rules on one part of a table after another. It never asks, and keeps nothing of a part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..knowledge.plan import Check, Formula, Plan, Variable
from ..knowledge.scope import Scope
from ..tables import Table
from .questions import Answer, Question
from .setting import Setting
from .settled import Settled
from .solver import Solver


class NeedsAllRows(Exception):
    """A result rests on all the samples together, so the table cannot be taken in parts."""


def row_goals(plan: Plan, goals: Sequence[str]) -> tuple[str, ...]:
    """Of a stage's goals, those that matter with nobody there: checks, columns to read, and conclusions."""
    variables = (plan.variables[name] for name in goals)
    kept = (v for v in variables if isinstance(v.origin, Check) or v.measure.vocabulary or v.name in plan.conclusions)
    return tuple(variable.name for variable in kept)


def _goes_in_parts(variable: Variable) -> bool:
    return isinstance(variable.origin, Formula) and variable.origin.in_parts


class Batch(Solver):
    explains = True

    def __init__(self, plan: Plan, setting: Setting, part: Table) -> None:
        super().__init__(plan, replace(setting, data=part), "", 1, None)
        self.gives_reasons, self.size = bool(plan.explain_unknown), len(part.frame)

    def run(self) -> "Batch":
        if self.setting.decisions.overrulings:
            raise NeedsAllRows
        for name in self._goals():
            self.settle(name)
        return self

    def last_round(self, name: str) -> None:
        return None

    def samples(self) -> int:
        if not (self.goals and _goes_in_parts(self.plan.variables[self.goals[-1]])):
            raise NeedsAllRows
        return self.size

    def answer(self, question: Question) -> Answer:
        answer = self.setting.decisions.answer(question)
        self.setting.asked.setdefault(answer.key, (question, answer))
        return answer

    def _derive(self, variable: Variable) -> Settled:
        if self.takes_all_rows(variable):
            raise NeedsAllRows
        settled = super()._derive(variable)
        if _goes_in_parts(variable) and settled.value.yes.any():
            raise NeedsAllRows
        return settled

    def _goals(self) -> Iterator[str]:
        for stage in self.plan.stages:
            if not ((when := stage.when) and self.solve(lambda when=when: when.run(Scope(self))).no):
                yield from row_goals(self.plan, stage.goals)
        yield from row_goals(self.plan, self.plan.last_goals)
