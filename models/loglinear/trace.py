"""The record of a search: each model on the way, with its tests and decisions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from ..display import Result, Table
from .cases import Edge, written
from .graphs import Graph, Names
from .independence import Claim, Evidence, Tester
from .stepping import Decision, Move


@dataclass(frozen=True)
class EdgeTest:
    edge: Edge
    given: Names
    deviance: float
    df: int
    adjusted_df: int
    p_value: float
    exact: bool
    sparse: bool
    decision: Decision | None = None

    @classmethod
    def of(cls, tester: Tester, claim: Claim, found: Evidence, decision: Decision | None = None) -> "EdgeTest":
        about = tester.cases.edge(claim[:2]), tester.cases.named(claim[2])
        kind = found.exact_p is not None, tester.testing.is_sparse(found)
        return cls(*about, found.deviance, found.df, found.adjusted_df, found.p_value, *kind, decision)


@dataclass(frozen=True, eq=False, repr=False)
class Step(Result):
    """One model on the way, the tests that were made on it, and the edge that was then added or removed."""

    number: int
    deviance: float
    df: int
    added: Edge | None
    removed: Edge | None
    _move: Move = field(repr=False)
    _tester: Tester = field(repr=False)
    _graph: Callable[[], Graph] = field(repr=False)

    @property
    def cliques(self) -> tuple[Names, ...]:
        return self._graph().cliques

    @property
    def deciding_test(self) -> EdgeTest | None:
        """The test of the edge that was added or removed."""
        return self._move.change and self._told(self._move.change)

    @property
    def decisive_tests(self) -> Table[EdgeTest]:
        """Those that added, removed or locked an edge."""
        return Table(map(self._told, self._move.decisions))

    @cached_property
    def tests(self) -> Table[EdgeTest]:
        """Going forward, a test is listed when it is made, and again if its edge is added later."""
        return Table(map(self._told, self._move.tests))

    def _told(self, claim: Claim) -> EdgeTest:
        move = self._move
        return EdgeTest.of(self._tester, claim, move.tests[claim], move.decisions.get(claim, move.otherwise))

    def _shown(self) -> Iterator[tuple[str, Any]]:
        yield from (*super()._shown(), ("tests", self.tests))


class Steps(Table[Step]):
    __slots__ = ()

    def to_frame(self) -> pd.DataFrame:
        def line(step: Step) -> dict[str, Any]:
            test = step.deciding_test
            change = {"then": test.decision, "edge": written(test.edge), "p_value": test.p_value} if test else {}
            nothing = {"then": "no change", "edge": "", "p_value": None}
            return {"step": step.number, "deviance": step.deviance, "df": step.df} | (change or nothing)

        return pd.DataFrame(map(line, self), dtype=object)
