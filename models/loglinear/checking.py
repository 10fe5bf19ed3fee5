"""Checks a graph where a test of the whole table cannot: pair by pair, and by searching again in other ways."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ..display import Result, Table
from ..progress import beat
from .cases import Cases, Edge, Name
from .cells import MAX_CELLS
from .chance import p_value
from .chordal import Neighbours, Pair, cut, edges_of, joined, parts, separator
from .graphs import Graph
from .independence import Claim, Evidence, Tester, Testing
from .selection import Search, Selection, fit_graph, varying
from .stepping import Judge
from .trace import EdgeTest


def p_of_no_association(cases: Cases) -> float:
    """That all columns are independent: the better of two tests, of the whole table and of the pairs, by Bonferroni."""
    fit = fit_graph(cases, Graph(cases.names))
    observed, fitted = fit.table["observed"].to_numpy(), fit.fitted.to_numpy()
    pearson = float((observed**2 / fitted).sum()) - cases.total  # Unlike G², it holds in a thin table.
    whole = p_value(max(pearson, 0), fit.df)
    pairs = [found.p_value for found in Tester(cases, Testing()).all_pairs().values() if found.df]
    return min(2 * whole, 2 * len(pairs) * min(pairs), 1.0) if pairs else 1.0


def edge_tests(search: Search, graph: Graph) -> Table[EdgeTest]:
    """Each edge, tested given a least set of columns that cuts all other paths between its ends."""
    tester, level = search.careful, search.judge.level
    claims = [(*edge, separator(graph.neighbours, *edge)) for edge in edges_of(graph.neighbours)]
    return Table(EdgeTest.of(tester, *each) for each in zip(claims, tester.tests(claims, level), strict=True))


@dataclass(frozen=True, repr=False)
class Gap:
    """Two columns that no edge joins."""

    test: EdgeTest
    alone: float
    """The chi-square p-value of their two-way table."""
    is_needed: bool


@dataclass(frozen=True, repr=False)
class Review(Result):
    gaps: Table[Gap]
    """The most doubtful first."""
    pairs: int
    """How many pairs have no edge. Past the limit, those most associated on their own are tested."""
    level: float
    to_add: tuple[Edge, ...]
    to_remove: tuple[Edge, ...]


def review(
    search: Search,
    graph: Graph,
    settled: Iterable[Sequence[Name]],
    most_pairs: int,
    most_added: int,
    spare_level: float,
) -> Review:
    """Tests each missing edge given a set that separates its ends, at alpha over the number of pairs.

    A search among decomposable graphs cannot close a long cycle, and may keep an edge that the final graph does not
    need. So this also proposes edges to add and to remove, one at a time, and never one of the `settled` edges.
    """
    cases, tester = search.cases, search.careful if search.criterion == "test" else search.judge.tester
    judge = replace(search.judge, tester=tester)
    columns, fixed, alone = varying(cases), cases.edges(settled), tester.all_pairs()
    strict = replace(judge, level=search.alpha / math.comb(len(columns), 2))
    first = set(edges_of(graph.neighbours))
    pairs = [edge for edge in combinations(columns, 2) if edge not in first]
    chosen = sorted(pairs, key=lambda edge: alone[*edge, ()].log_p)[:most_pairs]

    def wanted(tests: list[tuple[Claim, Evidence]]) -> list[Pair]:
        return [claim[:2] for claim, evidence in tests if strict.is_needed(evidence) and claim[:2] not in fixed]

    def wanted_in(edges: set[Pair], among: Iterable[Pair]) -> list[Pair]:
        return wanted(_gap_tests(strict, joined(columns, edges), [edge for edge in among if edge not in edges]))

    tests = _gap_tests(strict, joined(columns, first), chosen)
    gaps = [Gap(EdgeTest.of(tester, c, e), alone[*c[:2], ()].p_value, strict.is_needed(e)) for c, e in tests]
    waiting, added = wanted(tests), []
    while waiting and len(added) < most_added:
        added.append(waiting[0])
        # One edge often explains the other doubts. When none is left, all pairs are tested in the new graph.
        waiting = wanted_in(first | {*added}, waiting) or wanted_in(first | {*added}, chosen)
    # Going forward, an edge passed a test in a small table, which a weaker test in a sparse one should not undo.
    lenient, larger = replace(judge, level=spare_level), joined(columns, [*first, *added])
    spare = [*_spare_edges(lenient, larger, fixed, trusts_sparse=search.direction == "backward")]
    if spare and (waiting or wanted_in(first.union(added).difference(spare), [*chosen, *spare])):
        spare = []
    changes = [edge for edge in added if edge not in spare], [edge for edge in spare if edge not in added]
    return Review(Table(gaps), len(pairs), strict.level, *(tuple(map(cases.edge, edges)) for edges in changes))


def _gap_tests(judge: Judge, graph: Neighbours, pairs: list[Pair]) -> list[tuple[Claim, Evidence]]:
    """Each pair is separated by the neighbours of one end that lead to the other. The smaller table is used."""
    tester, cases = judge.tester, judge.tester.cases
    cuts = {
        column: {other: border for part, border in parts(graph, graph[column] | {column}) for other in part}
        for column in {column for edge in pairs for column in edge}
    }
    claims = [(u, v, min(cuts[u][v], cuts[v][u], key=cases.span)) for u, v in sorted(pairs)]
    claims = [c for c in claims if min(cases.span(c[2]), cases.cells.rows) * cases.span(c[:2]) <= MAX_CELLS]
    tests = []
    for start in range(0, len(claims), 500):
        beat(f"Testing the pairs with no edge: {start:,} of {len(claims):,}")
        some = claims[start : start + 500]
        for claim, found in zip(some, tester.chi_square(some), strict=True):
            tests.append((claim, tester.settled(claim, found, judge.level) if judge.may_be_needed(found) else found))
    return sorted(tests, key=lambda test: round(judge.score(test[1]), 9))


def hidden_edges(search: Search, gaps: Iterable[Gap], alpha: float, most_tests: int) -> list[tuple[EdgeTest, Name]]:
    """Pairs that go together only within the levels of one more column, with that column; the clearest first.

    Opposite associations in its levels cancel in the two-way table, where a forward search looks. A set that
    separates a pair still does so with one more member, so the graph claims each of these independences too.
    """
    cases, tester, thirds = search.cases, search.careful, {}
    columns = varying(cases)
    for test in (gap.test for gap in gaps if not gap.is_needed):
        pair, given = cases.places(test.edge), cases.places(test.given)
        for third in (column for column in columns if column not in (*pair, *given)):
            if cases.span((*pair, *given, third)) * search.cases_per_cell <= cases.total:
                thirds[*pair, tuple(sorted((*given, third)))] = cases.names[third]
        if len(thirds) > most_tests:
            return []
    claims = sorted(thirds)
    judge = replace(search.judge, tester=tester, level=alpha / max(len(claims), 1))
    doubted = [c for c, found in zip(claims, tester.chi_square(claims), strict=True) if judge.is_needed(found)]
    tests = sorted(zip(doubted, tester.tests(doubted, judge.level), strict=True), key=lambda t: round(t[1].log_p, 6))
    return [(EdgeTest.of(tester, claim, found), thirds[claim]) for claim, found in tests if judge.is_needed(found)]


def _spare_edges(judge: Judge, graph: Neighbours, fixed: set[Pair], trusts_sparse: bool) -> Iterator[Pair]:
    """Edges that were locked too early, or that lie in two cliques, where a backward step cannot test them."""
    tester = judge.tester
    while True:
        claims = [(*edge, separator(graph, *edge)) for edge in edges_of(graph) if edge not in fixed]
        plain = zip(claims, tester.chi_square(claims), strict=True)
        claims = [
            c for c, found in plain if found.adjusted_df and (trusts_sparse or not tester.testing.is_sparse(found))
        ]
        tests = zip(claims, tester.tests(claims, judge.level), strict=True)
        spare = [(-round(judge.score(found), 9), claim[:2]) for claim, found in tests if not judge.is_needed(found)]
        if not spare:
            return
        u, v = min(spare)[1]
        cut(graph, u, v)
        yield u, v


@dataclass(frozen=True)
class CloseCall:
    test: EdgeTest
    exact_p: float
    is_overturned: bool


def close_calls(selection: Selection, factor: float) -> Table[CloseCall]:
    """The decisions that rest on a chi-square p within this factor of the level, each with its exact test."""
    search, calls = selection.search, []
    if search.criterion == "test":
        judge, cases = search.judge, search.cases
        careful = Tester(cases, replace(search.testing, method="mixed", borderline=factor, sparse_share=1))
        for test in (test for step in selection.steps for test in step.decisive_tests if not test.exact):
            claim = cases.place(test.edge[0]), cases.place(test.edge[1]), cases.places(test.given)
            (before,), (after,) = careful.chi_square([claim]), careful.tests([claim], judge.level)
            if after.exact_p is not None and test.decision != "forbidden":
                calls.append(CloseCall(test, after.exact_p, judge.is_needed(before) != judge.is_needed(after)))
    return Table(calls)


def changed_edges(selection: Selection, **options: object) -> set[Edge]:
    """The edges that come or go when the same search is run with other options."""
    return set(selection.edges).symmetric_difference(replace(selection.search, **options).graph().edges)
