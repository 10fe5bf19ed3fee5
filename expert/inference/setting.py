"""What every solver in one consultation shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ..knowledge.plan import Plan
from ..tables import Table
from .decisions import Decisions
from .questions import Answer, Question
from .rete import Engine

Record = Callable[[str, dict[str, Any]], None]  # the kind and the body of a log entry
Memo = dict[Any, list[tuple[dict[Any, Any], Any]]]  # for each call: what else it depended on, and its result


@dataclass
class Setting:
    data: Table | None
    today: date
    seed: int
    decisions: Decisions
    record: Record
    progress: Callable[[str], None] = lambda text: None
    asked: dict[str, tuple[Question, Answer]] = field(default_factory=dict)  # in this pass, in order
    memo: Memo = field(default_factory=dict)
    kept: dict[Any, Any] = field(default_factory=dict)  # what reports need many times
    work_done: dict[str, int | None] = field(default_factory=dict)  # see calling._without_clock
    keeps_accounts: bool = True  # A trial needs only the conclusions, so it records no values and needs no engine.
    _engines: dict[Plan, Engine] = field(default_factory=dict)

    def fresh_engine(self, plan: Plan) -> Engine:
        if plan not in self._engines:
            self._engines[plan] = Engine(plan)
        self._engines[plan].reset()
        return self._engines[plan]
