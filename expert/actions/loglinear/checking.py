"""How well a graph fits: as a whole, link by link, and pair by pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from ....models import loglinear
from ....models.errors import DataError
from ....models.loglinear.cases import written
from ...knowledge.types import Unknown
from ..registry import Columns, Names, Numbers, Result, action
from .preparing import edges_of
from .screening import as_number
from .searching import Search, Tests, tests_of

_RESIDUALS = 10


def graph_of(search: Search, edges: Names) -> loglinear.Graph:
    if set(edges) == set(search.edges):
        return search.selection.graph
    return loglinear.Graph(search.study.data.names, tuple(edges_of(search.study, edges)))


@dataclass(frozen=True)
class Residuals(Columns):
    cell: Sequence[Names]
    observed: Numbers
    fitted: Numbers
    residual: Numbers


@dataclass(frozen=True, eq=False)
class Fitted(Result):
    deviance: float
    df: float
    adjusted_df: float
    p_value: float
    df_is_adjusted: bool
    _fit: loglinear.Fit

    @property
    def fit(self) -> loglinear.Fit:
        return self._fit

    @cached_property
    def residuals(self) -> Residuals:
        found = self._fit.largest_residuals(_RESIDUALS)
        cells = [tuple(map("{} {}".format, found.index.names, cell)) for cell in found.index]
        return Residuals(cells, *(found[name].to_numpy() for name in ("observed", "fitted", "residual")))


@action("loglinear.fit")
def fit(search: Search, edges: Names) -> Fitted | Unknown:
    graph = graph_of(search, edges)
    try:
        found = loglinear.fit_graph(search.study.data, graph)
    except DataError as error:  # It is too large or has not converged. The tests of single pairs still stand.
        return Unknown(str(error))
    degrees = as_number(found.df), as_number(found.adjusted_df)
    return Fitted(found.deviance, *degrees, found.p_value, found.df_is_adjusted, found)


@dataclass(frozen=True)
class Gaps(Tests):
    alone: Numbers  # the p-value of the two-way table
    is_needed: Sequence[bool]


@dataclass(frozen=True, eq=False)
class Review(Result):
    pairs: int
    tested: int
    level: float
    to_add: Names
    to_remove: Names
    _gaps: tuple[loglinear.Gap, ...]

    @cached_property
    def gaps(self) -> Gaps:
        return tests_of(Gaps, ((gap.test, vars(gap)) for gap in self._gaps))


@action("loglinear.review")
def review(
    search: Search, edges: Names, settled: Names, most_pairs: int, most_added: int, spare_level: float
) -> Review:
    graph, fixed = graph_of(search, edges), edges_of(search.study, settled)
    found = loglinear.review(search.selection.search, graph, fixed, most_pairs, most_added, spare_level)
    to_add, to_remove = (tuple(map(written, pairs)) for pairs in (found.to_add, found.to_remove))
    return Review(found.pairs, len(found.gaps), found.level, to_add, to_remove, found.gaps)


@dataclass(frozen=True)
class HiddenLinks(Tests):
    third: Sequence[str]
    triangle: Sequence[Names]  # the three links that would let the graph show it


@action("loglinear.hidden_links")
def hidden_links(search: Search, review: Review, alpha: float, most_tests: int) -> HiddenLinks:
    """Each set of three columns once."""
    lines = {}
    for test, third in loglinear.hidden_edges(search.selection.search, review._gaps, alpha, most_tests):
        triangle = tuple(map(written, combinations(sorted((*test.edge, third)), 2)))
        lines.setdefault(triangle, (test, {"third": third, "triangle": triangle}))
    return tests_of(HiddenLinks, lines.values())


@dataclass(frozen=True)
class Links(Tests):
    information: Numbers  # G² / 2N
    first_level: Sequence[str]
    second_level: Sequence[str]
    is_fourfold: Sequence[bool]
    share: Numbers
    other_share: Numbers
    odds_ratio: Numbers
    low: Numbers
    high: Numbers
    crude_odds_ratio: Numbers
    crude_low: Numbers
    crude_high: Numbers
    uniform_p: Numbers


@action("loglinear.links")
def links(search: Search, edges: Names, outcome: str | None, confidence: float) -> Links:
    """The strongest first. Of a link's two columns, the second is the outcome, or else the later in the table."""
    cases, lines = search.study.data, []
    rank = {name: (name == outcome, at) for at, name in enumerate(cases.order)}
    tests = loglinear.edge_tests(search.selection.search, graph_of(search, edges))
    for test in sorted(tests, key=lambda test: round(test.adjusted_df - test.deviance, 6)):
        first, second = sorted(test.edge, key=rank.__getitem__)
        found = vars(loglinear.association(cases, first, second, test.given, confidence=confidence))
        size = {
            "information": test.deviance / (2 * cases.total),
            "is_fourfold": cases.span(cases.places(test.edge)) == 4,
        }
        lines.append((test, found | size))
    return tests_of(Links, lines)
