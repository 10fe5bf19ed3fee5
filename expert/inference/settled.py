"""What is known about a variable once it has its value: the value, and how it came about."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from ..knowledge.plan import Level, Rule, Variable
from ..knowledge.scope import Reason, Scope
from ..knowledge.values import NO, Cells, Truth, Value

NOT_CONFIRMED = "not confirmed"
FindingLevel = Level | Literal["not confirmed"]


@dataclass(frozen=True)
class Proposal:
    rule: Rule
    holds: Truth
    value: Value
    scope: Scope
    rows: Cells  # those that no higher rule had decided


@dataclass(frozen=True)
class Raised:
    """A finding before overrulings are applied. `rows` is true, or marks the samples that it is about."""

    level: FindingLevel
    rows: Cells
    line: Callable[[int], str]
    item: str | None = None
    advice: str | None = None
    quotes: tuple[Value, ...] | None = None  # all that its text varies with, if that is known


@dataclass(eq=False)
class Settled:
    variable: Variable
    value: Value
    scope: Scope
    reasons: tuple[Reason, ...] = ()
    fixed: Cells = NO  # set by a person or a checkpoint, so a what-if run must not work it out again
    overruled: Cells = NO
    sums_up: bool = False  # it rests on all the samples together
    proposals: list[Proposal] = field(default_factory=list)
    raised: list[Raised] = field(default_factory=list)
    how: dict[str, Any] = field(default_factory=dict)  # plain facts for the log


@dataclass
class Finding:
    rule: str
    level: FindingLevel
    text: str
    stage: str
    item: str | None = None
    advice: str | None = None
    source: str | None = None
    overruled: str | None = None  # the expert's reason
    by_sample: bool = False  # it is about some samples, and not about the case

    @property
    def id(self) -> str:
        return self.rule if self.item is None else f"{self.rule}.{self.item}"

    @property
    def blocks(self) -> bool:
        return self.level == "blocker" and self.overruled is None
