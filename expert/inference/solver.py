"""Backward chaining. A variable is worked out when something needs it, and only then.

An expression that meets an unsettled variable raises `Missing`. The solver settles that variable and tries
again. So goals are met left to right, and a long chain needs no deep recursion.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from ...models.errors import KonsilError
from ...models.progress import watching
from ..knowledge import plan as origins
from ..knowledge.literals import BadValue, is_outside, range_text, read_value
from ..knowledge.operators import unknown_where
from ..knowledge.plan import ROWS, Plan, Rule, Variable
from ..knowledge.scope import Reason, Scope
from ..knowledge.types import DATA
from ..knowledge.values import YES, Value, choose, is_known, plain, some, wrap
from ..tables import Table
from . import asking, calling, checking, concluding, matching
from .questions import Answer, Question
from .setting import Memo, Setting
from .settled import Settled

T = TypeVar("T")


class Missing(Exception):
    def __init__(self, solver: "Solver", name: str) -> None:
        self.solver, self.name = solver, name


class Solver(ABC):
    explains = False  # whether anyone will read the findings
    gives_reasons = True  # whether anyone will ask why a value is unknown
    takes_answers = True  # if not, each question gets its recommendation

    def __init__(self, plan: Plan, setting: Setting, prefix: str, round_: int, memo: Memo | None) -> None:
        self.plan, self.setting, self.prefix, self.round, self.memo = plan, setting, prefix, round_, memo
        self.settled: dict[str, Settled] = {}
        self.goals: list[str] = []
        self._summed_up: set[str] = set()
        self._fired: dict[Rule, Any] = {}
        self._what_ifs: dict[Any, WhatIf] = {}

    @property
    def is_batch(self) -> bool:
        """Whether every row is assessed with nobody there. A consulted plan still runs as a consultation."""
        return self.setting.decisions.mode == "batch" and not self.prefix

    def solve(self, work: Callable[[], T]) -> T:
        self.goals = []
        with np.errstate(all="ignore"), watching(self.setting.progress):
            while True:
                try:
                    if not self.goals:
                        return work()
                    self._keep(self._derive(self.plan.variables[self.goals[-1]]))
                    self.goals.pop()
                except Missing as missing:
                    if missing.solver is not self:
                        raise
                    self.goals.append(missing.name)

    def settle(self, name: str) -> Settled:
        return self.solve(lambda: self.fact(name))

    def fact(self, name: str) -> Settled:
        settled = self.settled.get(name)
        if settled is None:
            raise Missing(self, name)
        return settled

    def fix(self, name: str, value: Value, by: str) -> None:
        settled = Settled(self.plan.variables[name], value, Scope(self), fixed=YES, how={"set_by": by})
        self._keep(with_reasons(_within_limits(settled)))

    def pinned(self, name: str) -> Settled | None:
        """The variable, if it was set from outside before anything was worked out."""
        settled = self.settled.get(name)
        return settled if settled and "set_by" in settled.how else None

    def frozen(self, name: str) -> Settled | None:
        """The variable, if it was pinned, or if a person departed from what Konsil said."""
        is_asked = isinstance(self.plan.variables[name].origin, origins.Ask)
        if is_asked or self.setting.decisions.overrulings_of(self.prefix + name):
            return settled if some((settled := self.fact(name)).fixed) else None
        return self.pinned(name)

    def what_if(self, goal: str, changes: Mapping[str, Value]) -> Settled:
        downstream = self.plan.dependencies.downstream
        later = downstream(frozenset(self.goals[-1:])) & downstream(frozenset(changes))
        key = later, tuple((name, calling.fingerprint(value)) for name, value in changes.items())
        if key not in self._what_ifs:
            self._what_ifs[key] = WhatIf(self, changes, self.memo, {}, later)
        return self._what_ifs[key].settle(goal)

    def on_other_rows(
        self, goal: str, changes: Mapping[str, Value], borrowed: dict[Any, Any], keeps_overrulings: bool = True
    ) -> Settled:
        """As `what_if`, but nothing is kept: an action may call this for many large folds."""
        other = WhatIf(self, changes, None, borrowed, frozenset(() if keeps_overrulings else self.plan.variables))
        settled = other.settle(goal)
        other.forget()
        return settled

    def forget(self) -> None:
        """Facts point back to their solver, so their columns would stay until Python next looks for circles."""
        for kept in (self.settled, self._fired, self._what_ifs):
            kept.clear()

    def table(self, name: str | None = None) -> Table | None:
        return plain(self.fact(name or self.plan.table).value, DATA)

    def samples(self) -> int:
        table = self.table()
        self._summed_up.update(self.goals[-1:])
        return 1 if table is None else len(table.frame)

    def fire(self, level: Sequence[Rule], work: Callable[[Rule], T]) -> list[T]:
        """The result of `work` for each rule. No rule fires twice."""
        if waiting := [rule for rule in level if rule not in self._fired]:
            self._fire(level, waiting, lambda rule: self._fired.__setitem__(rule, work(rule)))
        return [self._fired[rule] for rule in level]

    def _fire(self, level: Sequence[Rule], waiting: Sequence[Rule], on_fire: Callable[[Rule], None]) -> None:
        for rule in waiting:
            on_fire(rule)

    @abstractmethod
    def last_round(self, name: str) -> Settled | None: ...

    def answer(self, question: Question) -> Answer:
        found = self.setting.decisions.recall(question)
        return found if isinstance(found, Answer) else Answer.to(question, question.recommended, "recommendation")

    def _hand_over(self, settled: Settled, origin: origins.Handover) -> None:
        settled.scope.unknown_because(YES, f'The plan "{origin.plan.name}" was not run.')

    def _keep(self, settled: Settled) -> None:
        self.settled[settled.variable.name] = settled

    def _derive(self, variable: Variable) -> Settled:
        settled = Settled(variable, wrap(None, variable.type), Scope(self))
        match origin := variable.origin:
            case origins.Formula():
                settled.value = origin.expression.run(settled.scope)
            case origins.Constant():
                self._constant(settled, origin)
            case origins.Concluded():
                concluding.conclude(self, settled, origin)
            case origins.Check():
                checking.check(self, settled, origin)
            case origins.Call():
                calling.call(self, settled, origin)
            case origins.Ask():
                asking.ask(self, settled, origin)
            case origins.FromColumn():
                asking.read_only(self, settled, origin)
            case origins.Matching():
                matching.match_all(self, settled, origin)
            case origins.Stated():
                asking.stated(self, settled, origin)
            case origins.Handover():
                self._hand_over(settled, origin)
            case origins.Provided():
                provided = {"data": self.setting.data, "today": self.setting.today, "round_number": self.round}
                settled.value = wrap(provided[variable.name], variable.type)
                settled.scope.unknown_because(YES, "There is no data yet.")
        if variable.columns and (rows := plain(settled.value, variable.type)) is not None:
            for name, expression in variable.columns.items():
                along = replace(settled.scope.apart(), local={ROWS: rows})
                rows = rows.with_column(name, expression.run(along))
            settled.value = wrap(rows, variable.type)
        used = (self.settled[name] for name in settled.scope.uses if name in self.settled)
        is_answer = isinstance(origin, origins.Ask | origins.Matching)  # All samples may decide whether to ask.
        settled.sums_up = not is_answer and (self.takes_all_rows(variable) or any(fact.sums_up for fact in used))
        settled = _within_limits(settled)
        return with_reasons(settled) if self.gives_reasons else settled

    def takes_all_rows(self, variable: Variable) -> bool:
        from_data = self.plan.dependencies.downstream(frozenset(["data"]))
        is_action = isinstance(variable.origin, origins.Call | origins.Handover)
        return variable.name in self._summed_up or (is_action and variable.name in from_data)

    def _constant(self, settled: Settled, origin: origins.Constant) -> None:
        variable, settled.value = settled.variable, origin.value
        if origin.kind == "parameter" and (preset := self.setting.decisions.preset(self.prefix + variable.name)):
            try:
                settled.value = wrap(read_value(preset.value, variable.type), variable.type)
            except BadValue as error:
                raise KonsilError(f"{preset.place or variable.name}: {error}") from None
            settled.how = {
                "changed_from": plain(origin.value, variable.type),
                "reason": preset.reason,
                "source": "the user",
            }


def _within_limits(settled: Settled) -> Settled:
    variable, value = settled.variable, settled.value
    faults = {}
    if variable.limits and variable.type.kind == "number":
        faults[range_text(variable.limits)] = is_outside(value.low, value.high, variable.limits)
    if variable.type.whole:
        faults["as no whole number"] = (value.low == value.high) & (value.low % 1 != 0)
    for fault, rows in faults.items():
        if some(rows):
            settled.scope.unknown_because(rows, f"{variable.name} comes out {fault}.")
            settled.value = unknown_where(rows, settled.value)
    return settled


def with_reasons(settled: Settled) -> Settled:
    """Keeps, once each, the reasons that concern rows in which the value is unknown."""
    unknown = ~is_known(settled.value, settled.variable.type)
    if isinstance(origin := settled.variable.origin, origins.Ask) and origin.for_each:
        unknown = YES  # The table is known, but some of the answers in it may not be.
    found: dict[str, Any] = {}
    if some(unknown):
        for rows, text in settled.scope.reasons:
            rows = rows & unknown if unknown.ndim else rows.any()
            found[text] = found[text] | rows if text in found else rows
    settled.reasons = tuple(Reason(rows, text) for text, rows in found.items() if some(rows))
    return settled


class WhatIf(Solver):
    """Works out again what depends on some changed variables, and borrows all else. It asks and logs nothing.

    An answer that followed the recommendation follows it again. One that departed from it stays as it is,
    unless it is among `later`: those given only after the result of this run is known.
    """

    takes_answers = False

    def __init__(
        self,
        parent: Solver,
        changes: Mapping[str, Value],
        memo: Memo | None,
        borrowed: dict[Any, Any],
        later: frozenset[str],
    ) -> None:
        super().__init__(parent.plan, parent.setting, parent.prefix, parent.round, memo)
        self._parent, self._borrowed, self._later = parent, borrowed, later
        self._own = parent.plan.dependencies.downstream(frozenset(changes))
        for name, value in changes.items():
            self.fix(name, value, "a what-if run")

    def _borrow(self, method: str, name: str) -> Any:
        self._borrowed[method, name] = settled = getattr(self._parent, method)(name)
        return settled

    def fact(self, name: str) -> Settled:
        return super().fact(name) if name in self._own else self._borrow("fact", name)

    def pinned(self, name: str) -> Settled | None:
        return super().pinned(name) or self._borrow("pinned", name)

    def frozen(self, name: str) -> Settled | None:
        return self.pinned(name) or (None if name in self._later else self._borrow("frozen", name))

    def last_round(self, name: str) -> Settled | None:
        return self._borrow("last_round", name)

    def _derive(self, variable: Variable) -> Settled:
        frozen = self.frozen(variable.name)
        if frozen and not frozen.fixed.ndim:
            return frozen
        settled = super()._derive(variable)
        if frozen:  # Only some samples were overruled.
            settled.value = choose(frozen.fixed, frozen.value, settled.value)
        return settled


class Aside(Solver):
    """Looks at a round without disturbing it, for a report or a later round. It asks and logs nothing."""

    def __init__(self, parent: Solver) -> None:
        super().__init__(parent.plan, parent.setting, parent.prefix, parent.round, parent.memo)
        self._parent = parent
        self.settled = dict(parent.settled)

    def last_round(self, name: str) -> Settled | None:
        return self._parent.last_round(name)
