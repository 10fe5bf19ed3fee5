import itertools

import networkx as nx
import numpy as np
import pytest
from konsil.models import loglinear
from konsil.models.errors import DataError
from konsil.models.loglinear import chordal

CORONARY = loglinear.Graph(tuple("abcdef"), tuple(map(tuple, ["ab", "ac", "bc", "ae", "ce", "ad", "de", "bf"])))


def short(statements):
    return {"{}/{}|{}".format(*map("".join, (s.first, s.second, s.given))) for s in statements}


def test_the_coronary_graph_reads_as_in_the_worked_example():
    assert ["".join(clique) for clique in CORONARY.cliques] == ["abc", "ace", "ade", "bf"]
    assert short(CORONARY.separations()) == {"de/bf|ac", "d/bcf|ae", "f/acde|b"}
    assert short(CORONARY.local()) == {"a/f|bcde", "b/de|acf", "c/df|abe", "d/bcf|ae", "e/bf|acd", "f/acde|b"}
    assert {found[:3] for found in short(CORONARY.pairwise())} == {"b/d", "c/d", "b/e", "d/f", "e/f", "c/f", "a/f"}
    assert set(CORONARY.factorisation.split(" × ")) == {"P(a, b, c)", "P(e | a, c)", "P(d | a, e)", "P(f | b)"}
    assert str(next(CORONARY.separations())) == "f is independent of a, c, d and e, among cases with the same b."


def test_a_question_is_answered_with_an_open_path():
    assert CORONARY.independent(["b", "f"], "d", ["a", "c"])
    assert CORONARY.path("f", "d", ["a"]) == tuple("fbced")
    with pytest.raises(DataError, match='"a" stands twice'):
        CORONARY.independent("a", "b", "a")
    with pytest.raises(DataError, match='no column "z"'):
        CORONARY.independent("a", "z")


@pytest.mark.parametrize("seed", range(25))
def test_random_graphs_agree_with_networkx(seed):
    known = nx.gnp_random_graph(9, 0.15 + seed / 50, seed)
    graph = loglinear.Graph(tuple(known), tuple(known.edges))
    assert graph.decomposable == nx.is_chordal(known)
    assert list(graph.cliques) == sorted(tuple(sorted(clique)) for clique in nx.find_cliques(known))
    tree = chordal.junction_tree(graph.neighbours)
    filled = nx.compose(known, nx.Graph(tree.chords))
    assert set(map(frozenset, tree.cliques)) == set(nx.chordal_graph_cliques(filled))
    for at in range(1, len(tree.cliques)):
        earlier = set().union(*tree.cliques[:at])
        assert earlier & {*tree.cliques[at]} == {*tree.separators[at]} <= {*tree.cliques[tree.parents[at]]}

    def is_cut(u, v, given, without=()):
        return not nx.has_path(nx.restricted_view(known, given, without), u, v)

    for found in (*graph.separations(), *graph.local()):
        assert all(is_cut(found.first[0], v, found.given) for v in found.second)
    u, v, *given = np.random.default_rng(seed).permutation(9)[:4].tolist()
    assert graph.independent(u, v, given) == chordal.separates(graph.neighbours, given, u, v) == is_cut(u, v, given)
    for u, v in itertools.islice(known.edges, 4):
        given = chordal.separator(graph.neighbours, u, v)
        assert is_cut(u, v, given, [(u, v)])
        assert not any(is_cut(u, v, {*given} - {one}, [(u, v)]) for one in given)


@pytest.mark.parametrize(("onto", "is_safe"), [("abc", True), ("acde", True), ("bcd", False), ("af", False)])
def test_a_table_is_collapsible_exactly_if_the_fit_of_its_margin_is_the_margin_of_the_fit(onto, is_safe, cells):
    data = cells(np.random.default_rng(0).integers(1, 40, (2,) * 6))
    smaller = [[column for column in clique if column in onto] for clique in CORONARY.cliques]
    summed = loglinear.fit(data, CORONARY.cliques, count="n").fitted.groupby(level=list(onto)).sum()
    assert np.allclose(summed, loglinear.fit(data, filter(None, smaller), count="n").fitted) == is_safe
    assert (CORONARY.obstacles(list(onto)) == []) == is_safe


def test_a_ring_has_factors_that_are_no_probabilities():
    ring = loglinear.Graph(tuple("abcd"), tuple(map(tuple, ["ab", "bc", "cd", "da"])))
    assert ring.factorisation == "f1(a, b) × f2(a, d) × f3(b, c) × f4(c, d)"
    assert short(ring.separations()) == {"d/b|ac", "c/a|bd"}


def test_names_stay_text_in_dot():
    dot = loglinear.Graph(('say "x"];', "back\\"), (('say "x"];', "back\\"),)).to_dot()
    assert r'"back\\" -- "say \"x\"];";' in dot
