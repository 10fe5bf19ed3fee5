"""What a graph says: its independences, the answer to a question, its drawing, and the saved model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from ....models import loglinear
from ....models.loglinear.cases import written
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .checking import graph_of
from .searching import Search

FORMAT = 1
KIND = "loglinear"
_MOST_ROWS = 1000
_PEN_WIDTHS = 1, 6


@dataclass(frozen=True)
class Statements(Columns):
    sentence: Sequence[str]
    first: Sequence[Names]
    second: Sequence[Names]
    given: Sequence[Names]


def _statements(found: Iterable[loglinear.Independence]) -> Statements:
    return tabled(Statements, islice(found, _MOST_ROWS), sentence=str)


@dataclass(frozen=True, eq=False)
class Model(Result):
    cliques: Names
    lone: Names
    decomposable: bool
    factorisation: str
    _graph: loglinear.Graph
    _cases: loglinear.Cases

    @property
    def graph(self) -> loglinear.Graph:
        return self._graph

    @property
    def cases(self) -> loglinear.Cases:
        return self._cases

    @cached_property
    def separations(self) -> Statements:
        return _statements(self._graph.separations())

    @cached_property
    def local(self) -> Statements:
        return _statements(self._graph.local())

    @cached_property
    def pairwise(self) -> Statements:
        return _statements(self._graph.pairwise())

    def to_data(self) -> dict[str, Any]:
        """The margins of the generators fix the fitted model. Cells with no cases are left out."""
        cases = self._cases
        levels = {name: cases.levels[cases.place(name)].tolist() for name in cases.order}
        generators = [
            {"columns": list(clique), "margin": [[*cell, count] for cell, count in _cells(cases, clique)]}
            for clique in self._graph.cliques
        ]
        return {
            "format": FORMAT,
            "kind": KIND,
            "cases": _plain(cases.total),
            "levels": levels,
            "generators": generators,
        }


def _plain(count: float) -> float | int:
    return int(count) if count.is_integer() else count


def _cells(cases: loglinear.Cases, names: Sequence[str]) -> list[tuple[tuple[str, ...], float]]:
    found = cases.occupied(cases.places(names))
    labels = (cases.levels[column].take(found.codes[column]).tolist() for column in map(cases.place, names))
    return list(zip(zip(*labels, strict=True), map(_plain, np.asarray(found.counts).tolist()), strict=True))


@action("loglinear.model")
def model(search: Search, edges: Names) -> Model:
    graph = graph_of(search, edges)
    lone = tuple(clique[0] for clique in graph.cliques if len(clique) == 1)
    cliques = tuple(map(written, graph.cliques))
    return Model(cliques, lone, graph.decomposable, graph.factorisation, graph, search.study.data)


@dataclass(frozen=True)
class Answer(Result):
    first: Names
    second: Names
    given: Names
    independent: bool  # by the graph
    path: Names
    deviance: float
    adjusted_df: int
    p_value: float
    exact: bool


@action("loglinear.ask")
def ask(search: Search, model: Model, first: Names, second: Names, given: Names) -> Answer:
    """What the graph says, and a test of just this question."""
    path = model.graph.path(first, second, given)
    test = loglinear.independence_test(model.cases, first, second, given, test=search.selection.search.careful.testing)
    return Answer(first, second, given, not path, path, test.deviance, test.adjusted_df, test.p_value, test.exact)


@dataclass(frozen=True)
class Obstacles(Columns):
    omitted: Sequence[Names]
    neighbours: Sequence[Names]


@dataclass(frozen=True)
class Counts(Columns):
    cell: Sequence[Names]
    cases: Numbers


@dataclass(frozen=True)
class SmallerTable(Result):
    obstacles: Obstacles
    counts: Counts


@action("loglinear.collapse")
def collapse(model: Model, onto: Names) -> SmallerTable:
    found, cells = model.graph.obstacles(onto), _cells(model.cases, onto) if onto else []
    counts = Counts([cell for cell, _ in cells], np.array([count for _, count in cells], dtype=float))
    return SmallerTable(Obstacles([omitted for omitted, _ in found], [rim for _, rim in found]), counts)


@dataclass(frozen=True)
class Lines(Columns):
    first: Sequence[str]
    second: Sequence[str]  # empty for a column with no link
    width: Numbers
    is_dashed: Sequence[bool]


@dataclass(frozen=True, eq=False)
class Drawing(Result):
    _graph: loglinear.Graph
    _links: Lines
    _lone: Names

    @cached_property
    def lines(self) -> Lines:
        links, lone = self._links, len(self._lone)
        ends = [*links.first, *self._lone], [*links.second, *[""] * lone]
        return Lines(*ends, np.append(links.width, np.zeros(lone)), [*links.is_dashed, *[False] * lone])

    @cached_property
    def dot(self) -> str:
        styles: dict[Any, dict[str, object]] = {}
        for *edge, width, is_dashed in zip(*vars(self._links).values(), strict=True):
            pen = round(float(np.interp(width, (0, 1), _PEN_WIDTHS)), 1)
            styles[tuple(sorted(edge))] = {"penwidth": pen, "style": "dashed" if is_dashed else "solid"}
        return self._graph.to_dot(styles)


@action("loglinear.draw")
def draw(model: Model, links: Lines) -> Drawing:
    return Drawing(model.graph, links, model.lone)
