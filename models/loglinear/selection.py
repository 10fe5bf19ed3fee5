"""Searches for the independence graph of categorical columns (Edwards 2000)."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import pandas as pd

from ..checks import check_choice
from ..display import Result
from ..errors import DataError
from .cases import Cases, Edge, Name, as_cases, quoted, written
from .chordal import Neighbours, Pair, edges_of, joined, junction_tree, separator
from .fitting import CASES_PER_CELL, Fit, fit_terms
from .graphs import Graph, Names
from .independence import Method, Tester, Testing
from .stepping import Forward, Judge, Move, backward, forced_out
from .trace import Step, Steps

MAX_COLUMNS = 1000
MAX_TOTAL_LEVELS = 5000
MAX_BACKWARD_COLUMNS = 25
_BACKWARD_COLUMNS = 6


@dataclass(frozen=True, eq=False, repr=False)
class Selection(Result):
    cliques: tuple[Names, ...]
    edges: tuple[Edge, ...]
    added: tuple[Edge, ...]
    removed: tuple[Edge, ...]
    """In the order of removal."""
    deviance: float
    df: int
    adjusted_df: int
    p_value: float
    direction: Literal["backward", "forward"]
    level: float
    """An edge is needed if its p-value is at most this."""
    cases: float
    rows_dropped: int
    notes: tuple[str, ...]
    steps: Steps
    sparse_tests: int = field(repr=False)
    """How many of the tests were sparse and not exact."""
    untested: tuple[Edge, ...] = field(repr=False)
    """Pairs that a forward search could not test, for too few cases."""
    graph: Graph = field(repr=False)
    fit: Fit = field(repr=False)
    search: "Search" = field(repr=False)

    def _shown(self) -> Iterator[tuple[str, Any]]:
        for name, value in super()._shown():
            yield name, tuple(map(written, value)) if name in ("cliques", "edges", "added", "removed") else value


@dataclass(frozen=True, eq=False)
class Search:
    """A search that is set up. The fields are the options of `select_graph`."""

    cases: Cases
    alpha: float
    direction: Literal["backward", "forward"]
    criterion: Literal["test", "bic"]
    testing: Testing
    coherent: bool
    keep: set[Pair]
    forbid: set[Pair]
    cases_per_cell: float
    bic_weight: float

    @cached_property
    def judge(self) -> Judge:
        columns = len(varying(self.cases))
        level = self.alpha / (math.comb(columns, 2) if self.direction == "forward" else 1)
        penalty = self.bic_weight * math.log(max(self.cases.total, 2)) if self.criterion == "bic" else None
        return Judge(Tester(self.cases, self.testing), level, penalty)

    @cached_property
    def careful(self) -> Tester:
        """For the checks: exact wherever a table is sparse, whatever the search did."""
        return Tester(self.cases, replace(self.testing, method="exact" if self.testing.method == "exact" else "mixed"))

    def graph(self) -> Graph:
        return self._walk()[1]

    def _walk(self) -> tuple[Graph, Graph, list[Move], int, list[Pair]]:
        """The first and last graph, the moves, how many of them kept it decomposable, and the untested pairs."""
        cases, judge, columns = self.cases, self.judge, varying(self.cases)
        graph = joined(columns, self.keep if self.direction == "forward" else [columns])
        chords = junction_tree(graph).chords if self.keep else []
        graph = joined(columns, [*edges_of(graph), *chords])
        start, moves, untested = _as_graph(cases, graph), [], []
        if self.direction == "forward":
            forward = Forward(graph, judge, self.forbid, self.cases_per_cell)
            moves, untested = forward.run(), forward.untested
        moves += backward(graph, judge, self.keep, self.forbid, self.coherent and self.criterion == "test")
        decomposable = len(moves)
        # A chord that was there only for the sake of the search goes last, and leaves a model that needs scaling.
        for edge in sorted((self.forbid | {*chords}).intersection(edges_of(graph))):
            claim = (*edge, separator(graph, *edge))
            if edge in self.forbid or not judge.is_needed(judge.tester.tests([claim], judge.level)[0]):
                moves.append(forced_out(graph, judge, claim, "forbidden" if edge in self.forbid else "removed"))
        moves += [Move()] * (len(moves) > decomposable)
        return start, _as_graph(cases, graph), moves, decomposable, untested

    def _steps(self, start: Graph, moves: list[Move], decomposable: int) -> Steps:
        cases, steps = self.cases, []
        fit = fit_graph(cases, start)
        deviance, df = fit.deviance, fit.df

        def graph_at(number: int) -> Graph:
            before = steps[: number - 1]
            return start.changed([s.added for s in before if s.added], [s.removed for s in before if s.removed])

        for number, move in enumerate(moves, 1):
            if number > decomposable + 1:
                fit = fit_graph(cases, graph_at(number))
                deviance, df = fit.deviance, fit.df
            edge = move.change and cases.edge(move.change[:2])
            adds = move.change is not None and move.decisions[move.change] == "added"
            change = (edge, None) if adds else (None, edge)
            model = number, max(deviance, 0.0), df
            steps.append(Step(*model, *change, move, self.judge.tester, lambda number=number: graph_at(number)))
            if move.change:
                found, sign = move.tests[move.change], -1 if adds else 1
                deviance, df = deviance + sign * found.deviance, df + sign * found.df
        return Steps(steps)

    def run(self) -> Selection:
        start, graph, moves, decomposable, untested = self._walk()
        cases, fit, steps = self.cases, fit_graph(self.cases, graph), self._steps(start, moves, decomposable)
        tests = {claim: found for move in moves for claim, found in move.tests.items()}
        is_sparse = self.testing.is_sparse
        sparse = sum(is_sparse(found) and found.exact_p is None for found in tests.values())
        notes = list(fit.notes)
        if sparse and self.criterion == "test" and self.testing.method == "chi-square":
            notes.append(
                f"{sparse:,} of the {len(tests):,} tests have many small expected counts, so chi-square may mislead. "
                'Compare the result with test="mixed".'
            )
        if blind := [s.removed for s in steps if s.removed and (test := s.deciding_test) and not test.adjusted_df]:
            notes.append(f"The data held no information on {quoted([*map(written, blind)])}. That is no independence.")
        if untested:
            pairs = quoted([written(cases.named(edge)) for edge in untested])
            notes.append(f"There are too few cases to test {pairs}. Merge some levels, or use independence_test.")
        return Selection(
            cliques=graph.cliques,
            edges=graph.edges,
            added=tuple(step.added for step in steps if step.added),
            removed=tuple(step.removed for step in steps if step.removed),
            deviance=fit.deviance,
            df=fit.df,
            adjusted_df=fit.adjusted_df,
            p_value=fit.p_value,
            direction=self.direction,
            level=self.judge.level,
            cases=cases.total,
            rows_dropped=cases.rows_dropped,
            notes=tuple(notes),
            steps=steps,
            sparse_tests=sparse,
            untested=tuple(map(cases.edge, untested)),
            graph=graph,
            fit=fit,
            search=self,
        )


def varying(cases: Cases) -> list[int]:
    return [column for column in cases.everything if cases.sizes[column] > 1]


def _as_graph(cases: Cases, graph: Neighbours) -> Graph:
    return Graph(cases.names, tuple(map(cases.edge, edges_of(graph))))


def fit_graph(cases: Cases, graph: Graph) -> Fit:
    """The model whose generators are the graph's cliques."""
    key = "fit", graph
    if key not in cases.remembered:
        cases.remembered[key] = fit_terms(cases, list(map(cases.places, graph.cliques)))
    return cases.remembered[key]


def select_graph(
    data: pd.DataFrame | Cases,
    *,
    count: Name | None = None,
    alpha: float = 0.05,
    columns: Iterable[Name] | None = None,
    direction: Literal["auto", "backward", "forward"] = "auto",
    criterion: Literal["test", "bic"] = "test",
    test: Method | Testing = "chi-square",
    coherent: bool = True,
    keep: Iterable[Sequence[Name]] = (),
    forbid: Iterable[Sequence[Name]] = (),
    seed: int = 0,
    cases_per_cell: float = CASES_PER_CELL,
    bic_weight: float = 1,
) -> Selection:
    """Finds which columns are directly associated.

    Backward starts from the complete graph, and removes the edge with the largest p-value above `alpha`. If
    `coherent`, an edge that was once significant stays for good. Forward starts with no edges, divides `alpha` by the
    number of pairs, and tests only tables with `cases_per_cell`. `auto` goes backward for at most 6 columns with as
    many cases as cells. With `criterion="bic"`, an edge must lower G² by `bic_weight` × ln N for each parameter.
    `keep` and `forbid` take edges, such as `[("a", "b")]`.
    """
    cases = as_cases(data, columns, count)
    usable, kept, forbidden = varying(cases), cases.edges(keep), cases.edges(forbid)
    if direction == "auto":
        is_small = len(usable) <= _BACKWARD_COLUMNS and cases.span(usable) <= cases.total
        direction = "backward" if is_small else "forward"
    _check_options(alpha, direction, criterion)
    _check_columns(cases, usable, direction)
    for edge in sorted(kept):
        if edge in forbidden:
            raise DataError(f"The edge {written(cases.named(edge))} is both required and forbidden. Choose one.")
        if constant := cases.named(column for column in edge if column not in usable):
            raise DataError(f"{quoted(constant)} has only one level, so no edge to it can be required.")
    testing = test if isinstance(test, Testing) else Testing(test, seed=seed)
    if criterion == "bic" and testing.method != "chi-square":
        raise DataError("BIC uses no p-values, so it cannot go with exact tests. Choose one of the two.")
    options = coherent, kept, forbidden, cases_per_cell, bic_weight
    return Search(cases, alpha, direction, criterion, testing, *options).run()


def _check_options(alpha: float, direction: str, criterion: str) -> None:
    if not 0 < alpha < 1:
        raise DataError(f"The level alpha must lie between 0 and 1, such as 0.05. It is {alpha}.")
    check_choice("direction", direction, ("auto", "backward", "forward"))
    check_choice("criterion", criterion, ("test", "bic"))


def check_limits(cases: Cases) -> None:
    if len(cases.names) > MAX_COLUMNS or sum(cases.sizes) > MAX_TOTAL_LEVELS:
        raise DataError(
            f"There are {len(cases.names):,} columns with {sum(cases.sizes):,} levels in all. The limits are "
            f"{MAX_COLUMNS:,} and {MAX_TOTAL_LEVELS:,}. Leave some columns out, or merge some levels."
        )


def _check_columns(cases: Cases, usable: list[int], direction: str) -> None:
    if len(usable) < 2:
        constant = cases.named(column for column in cases.everything if column not in usable)
        why = f" There is only one level in {quoted(constant)}." if constant else ""
        raise DataError(f"A graph needs at least two columns that vary.{why} Add more columns or cases.")
    check_limits(cases)
    if direction == "backward" and len(usable) > MAX_BACKWARD_COLUMNS:
        raise DataError(
            f"A backward search takes at most {MAX_BACKWARD_COLUMNS} columns, and there are {len(usable)}. "
            "Search forward."
        )
