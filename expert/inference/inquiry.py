"""The solver of one round of a real consultation. It fires through experta, asks people, and keeps the record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ...models.errors import KonsilError
from ..addresses import round_key
from ..knowledge.literals import BadValue, read_value
from ..knowledge.plan import Ask, Check, Handover, Plan, Provided, Rule
from ..knowledge.values import YES, Value, choose, plain, row_count, some, take, wrap
from ..knowledge.wording import worded
from .accounts import account, answer_account, plain_data, tidy
from .decisions import Overruling
from .questions import Answer, Question
from .rete import Engine
from .samples import find_sample, told_by_sample
from .setting import Setting
from .settled import Finding, Raised, Settled
from .solver import Aside, Solver, with_reasons

if TYPE_CHECKING:
    from .course import Course


class Inquiry(Solver):
    explains = True

    def __init__(self, plan: Plan, setting: Setting, prefix: str, earlier: "Inquiry | None") -> None:
        super().__init__(plan, setting, prefix, earlier.round + 1 if earlier else 1, setting.memo)
        self._earlier = earlier and Aside(earlier)
        self.stage = ""
        self.since: dict[str, int] = dict(earlier.since) if earlier else {}  # see Question.since
        self.insisted: tuple[str, ...] = ()  # questions that a person came back to answer
        self.findings: list[Finding] = []
        self.overruled: list[dict[str, Any]] = []
        self.consulted: dict[str, Course] = {}

    @cached_property
    def _engine(self) -> Engine | None:
        return self.setting.fresh_engine(self.plan) if self.setting.keeps_accounts else None

    def last_round(self, name: str) -> Settled | None:
        return self._earlier and self._earlier.settle(name)

    def record(self, kind: str, body: dict[str, Any]) -> None:
        stage = self.prefix + (self.stage or self.plan.stages[0].id)
        where = {"stage": None if kind == "stage" else stage, "round": self.round if self.round > 1 else None}
        self.setting.record(kind, body | tidy(where))

    def answer(self, question: Question) -> Answer:
        variables = [self.plan.variables[name] for name in reversed(self.goals[:-1])]
        question = replace(
            question,
            stage=self.stage,
            round=self.round,
            since=self.since.get(question.name.removeprefix(self.prefix), 1),
            needed_for=tuple(filter(None, (v.about or getattr(v.origin, "title", None) for v in variables))),
            essential=question.essential or question.name.removeprefix(self.prefix) in self.insisted,
        )
        answer = self.setting.decisions.answer(question)
        self.setting.asked.setdefault(answer.key, (question, answer))
        kind = "checkpoint" if question.is_checkpoint else "answer"
        self.record(kind, answer_account(question, answer, self.prefix))
        return answer

    def _fire(self, level: Sequence[Rule], waiting: Sequence[Rule], on_fire: Callable[[Rule], None]) -> None:
        if self._engine:
            self._engine.pursue(level)
        for rule in waiting:
            for name in rule.needs:
                self.fact(name)
            self._engine.fire_next(on_fire) if self._engine else on_fire(rule)

    def _hand_over(self, settled: Settled, origin: Handover) -> None:
        from .course import Course

        name, scope = settled.variable.name, settled.scope
        inputs: Mapping[str, Value] = {key: expression.run(scope) for key, expression in origin.inputs.items()}
        if name not in self.consulted:
            inputs = {"data": self.fact("data").value, **inputs} if self.setting.data else inputs
            self.consulted[name] = Course(
                origin.plan, self.setting, f"{round_key(self.prefix + name, self.round)}/", inputs
            )
        course = self.consulted[name]
        course.advance()
        settled.how |= {"plan": origin.plan.name, "status": course.status}
        if course.status == "concluded":
            settled.value = wrap(course.conclusions(), settled.variable.type)
            scope.uses |= {
                f"{round_key(name, self.round)}/{conclusion}": None for conclusion in origin.plan.conclusions
            }
        else:
            scope.unknown_because(YES, f'The plan "{origin.plan.name}" stopped. {course.stopped_because}')

    def _keep(self, settled: Settled) -> None:
        variable = settled.variable
        aside = cache(lambda: Aside(self))  # Nothing may be missing any more, yet samples must be named.
        overruled = self._overrule_value(settled, aside) if not isinstance(variable.origin, Check) else []
        findings = []
        for raised in settled.raised:
            findings += self._findings(settled, raised, aside, overruled)
        if self.setting.keeps_accounts:
            self._record_value(settled, findings)
        for entry in overruled:
            self.record_overruling(entry)
        self.findings += findings
        super()._keep(settled)
        if self._engine:
            self._engine.settle(variable.name)

    def _record_value(self, settled: Settled, findings: list[Finding]) -> None:
        origin, (kind, body) = settled.variable.origin, account(settled, self.prefix)
        if findings:
            told = ({"level": f.level, "item": f.item, "text": f.text, "advice": f.advice} for f in findings)
            body["findings"] = [tidy(finding) for finding in told]
        has_own_entry = isinstance(origin, Ask) and not {"column", "not_asked", "default", "set_by"} & body.keys()
        if findings or not (has_own_entry or isinstance(origin, Provided)):
            self.record(kind, body)

    def record_overruling(self, entry: dict[str, Any]) -> None:
        self.overruled.append(entry)
        self.record("overruling", entry)

    def _overrulings(self, *names: str) -> list[Overruling]:
        found = self.setting.decisions.overrulings_of(*(self.prefix + name for name in names))
        return [overruling for overruling in found if overruling.since <= self.round]

    def _stands(self, settled: Settled, overruling: Overruling, was: str) -> dict[str, Any] | None:
        """The overruling's entry, unless it was made against something that Konsil no longer says."""
        if overruling.by == "person" and overruling.was is None:
            overruling.was = was
        if overruling.was not in (None, was):
            text = f'The overruling of {overruling.key} no longer applies. Konsil said "{overruling.was}" then.'
            settled.raised.append(
                Raised("caution", YES, lambda _: text, advice="Overrule it again if you still wish to.")
            )
            return None
        self.setting.decisions.used.add(overruling.key)
        entry = {"name": self.prefix + settled.variable.name, "sample": overruling.sample, "was": was}
        return tidy(entry | {"by": overruling.by, "reason": overruling.reason})

    def _overrule_value(self, settled: Settled, aside: Callable[[], Aside]) -> list[dict[str, Any]]:
        variable, concluded, entries = settled.variable, settled.value, []
        for overruling in self._overrulings(variable.name):
            rows, row = YES, 0
            if overruling.sample is not None and row_count(concluded) is None:
                raise KonsilError(f'"{variable.name}" is the same for all samples. Overrule it without naming one.')
            if overruling.sample is not None:
                row = find_sample(aside(), overruling.sample)
                rows = np.arange(aside().solve(aside().samples)) == row
            elif row_count(concluded) is not None:
                raise KonsilError(f'"{variable.name}" differs from sample to sample. Name the sample to overrule.')
            try:
                value = read_value(overruling.value, variable.type, limits=variable.limits)
            except BadValue as error:
                raise KonsilError(f'Overruling "{variable.name}": {error}') from None
            if entry := self._stands(
                settled, overruling, worded(plain(take(concluded, row), variable.type), variable.type)
            ):
                deciding = (p for p in settled.proposals if take(p.holds, row).yes)
                entry |= tidy({"rule": next((proposal.rule.id for proposal in deciding), None)})
                entries.append(
                    entry | {"value": plain_data(value, exactly=True), "meaning": worded(value, variable.type)}
                )
                settled.value, settled.fixed = (
                    choose(rows, wrap(value, variable.type), settled.value),
                    settled.fixed | rows,
                )
                settled.overruled = settled.overruled | rows
                settled.raised = [replace(raised, rows=raised.rows & ~rows) for raised in settled.raised]
        if entries:
            settled.how["overruled"] = True
            with_reasons(settled)
        return entries

    def _findings(
        self, settled: Settled, raised: Raised, aside: Callable[[], Aside], entries: list[dict[str, Any]]
    ) -> list[Finding]:
        variable = settled.variable
        finding = Finding(self.prefix + variable.name, raised.level, "", self.stage, raised.item, raised.advice)
        finding.source = variable.source if isinstance(variable.origin, Check) else None
        rows = raised.rows
        may_overrule = raised.level == "blocker" and isinstance(variable.origin, Check)
        overrulings = self._overrulings(variable.name, f"{variable.name}.{raised.item}") if may_overrule else []
        for overruling in overrulings:
            if overruling.sample is not None and rows.ndim:
                row = find_sample(aside(), overruling.sample)
                if rows[row] and (entry := self._stands(settled, overruling, raised.line(row))):
                    entries.append(entry)
                    rows = rows & (np.arange(len(rows)) != row)
        if not some(rows):
            return []
        finding.by_sample = bool(rows.ndim)
        finding.text = told_by_sample(aside(), rows, raised.line, raised.quotes == ()) if rows.ndim else raised.line(0)
        for overruling in overrulings:
            if overruling.sample is None and (entry := self._stands(settled, overruling, finding.text)):
                finding.overruled = overruling.reason
                entries.append(tidy(entry | {"item": finding.item}))
        return [finding]
