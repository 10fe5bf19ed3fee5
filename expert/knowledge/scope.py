"""What an expression sees while it runs, and the notes that it leaves for the explanation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ..tables import Table
from .places import Place
from .types import Type
from .values import YES, Cells, Rows, Value, some


class Reason(NamedTuple):
    """Why a value is unknown, and in which rows."""

    rows: Cells
    text: str


class Fact(Protocol):
    @property
    def value(self) -> Value: ...
    @property
    def reasons(self) -> tuple[Reason, ...]: ...


class World(Protocol):
    def fact(self, name: str) -> Fact: ...
    def what_if(self, goal: str, changes: Mapping[str, Value]) -> Fact: ...
    def last_round(self, name: str) -> Fact | None: ...
    def table(self) -> Table | None: ...
    def samples(self) -> int: ...


@dataclass
class Scope:
    world: World
    local: dict[str, Any] = field(default_factory=dict)
    care: Cells = YES  # the rows in which the operand at hand can still change the result
    uses: dict[str, None] = field(default_factory=dict)  # variables, in the order of reading
    seen: dict[str, tuple[Value, Type]] = field(default_factory=dict)  # values worth quoting, by their wording
    reasons: list[Reason] = field(default_factory=list)

    def read(self, name: str) -> Value:
        fact = self.world.fact(name)
        self.uses[name] = None
        self.reasons.extend(fact.reasons)
        return fact.value

    def unknown_because(self, rows: Cells, text: str) -> None:
        if some(rows):
            self.reasons.append(Reason(rows, text))

    def run_where(self, care: Cells, run: "Run") -> Value:
        outer, self.care = self.care, care
        value = run(self)
        self.care = outer
        return value

    def run_excused(self, run: "Run") -> Value:
        """Runs an operand whose being unknown is dealt with, so that it is not given as a reason."""
        count = len(self.reasons)
        value = run(self)
        del self.reasons[count:]
        return value

    def apart(self) -> "Scope":
        """A scope for work along other rows. Only the variables that it uses are reported."""
        return Scope(self.world, self.local, uses=self.uses)


Run = Callable[[Scope], Value]


@dataclass(frozen=True)
class Frame:
    """A table whose columns can be named directly."""

    name: str
    type: Type
    rows: Callable[[Scope], Rows | None]


class Operand(NamedTuple):
    """A checked part of an expression. With a `frame`, it has a value for each row of that table."""

    type: Type
    run: Run
    place: Callable[[], Place]
    frame: Frame | None = None
    literal: Any = None
