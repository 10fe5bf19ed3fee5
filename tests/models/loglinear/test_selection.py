import itertools
import math

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from konsil.models import loglinear
from konsil.models.errors import DataError


def tidy(sets):
    return [tuple(sorted(members)) for members in sets]


def edges(text):
    return tuple(sorted(map(tuple, text.split())))


def test_the_reference_trace_is_followed_test_by_test(from_r, table):
    found = loglinear.select_graph(table("coronary.csv"), count="count")
    for step, expected in zip(found.steps, from_r["backward"][0]["steps"], strict=True):
        assert list(step.cliques) == sorted(tidy(expected["cliques"]))
        assert (step.deviance, step.df) == pytest.approx((expected["deviance"], expected["df"]))
        tests = {tuple(sorted(test["edge"])): test for test in expected["tests"]}
        assert [test.edge for test in step.tests] == sorted(tests)
        for test in step.tests:
            for name in ("deviance", "df", "adjusted_df", "p_value"):
                assert getattr(test, name) == pytest.approx(tests[test.edge][name], rel=1e-8)
            assert (test.decision == "locked") == (test.p_value <= 0.05)
    assert "mental_work:physical_work:smoking" in repr(found)


@pytest.mark.parametrize(("kind", "number"), [*(("backward", n) for n in range(4)), ("forward", 0), ("forward", 1)])
def test_a_search_matches_r(kind, number, from_r, table):
    expected = from_r[kind][number]
    options = {"columns": expected.get("columns"), "coherent": "coherent=False" not in expected.get("note", "")}
    found = loglinear.select_graph(table(expected["data"]), count="count", alpha=expected["alpha"], **options)
    assert (found.direction, list(found.cliques)) == (kind, sorted(tidy(expected["cliques"])))
    assert (list(found.added), list(found.removed)) == (tidy(expected.get("added", [])), tidy(expected["removed"]))
    assert (found.deviance, found.df) == (pytest.approx(expected["deviance"]), expected["df"])
    assert (found.steps[-1].deviance, found.steps[-1].df) == (pytest.approx(found.deviance), found.df)
    assert "small expected counts" in " ".join(found.notes)


@pytest.mark.parametrize("test", ["chi-square", "mixed"])
def test_the_order_of_rows_and_columns_never_matters(test, table):
    data = table("rochdale.csv").assign(twin=lambda d: d.child)  # The copy makes exact ties.
    shuffled = data.sample(frac=1, random_state=1).sample(frac=1, axis=1, random_state=1)
    first, second = (loglinear.select_graph(d, count="count", test=test) for d in (data, shuffled))
    assert (first.added, first.removed, first.cliques) == (second.added, second.removed, second.cliques)
    assert ("child", "wife_age") in first.edges


@pytest.mark.parametrize("criterion", ["test", "bic"])
@pytest.mark.parametrize("seed", range(2))
def test_the_forward_search_adds_what_trying_every_chordal_graph_adds(seed, criterion, ising):
    pairs = np.random.default_rng(seed).permutation(["".join(p) for p in itertools.combinations("abcdef", 2)])
    cases = loglinear.tabulate(ising(6, " ".join(pairs[:8]), 1500, seed, pull=0.3), count="n")
    graph, added = nx.empty_graph("abcdef"), []

    def score(edge):
        fits = (loglinear.fit(cases, nx.find_cliques(g)) for g in (graph, nx.compose(graph, nx.Graph([edge]))))
        found = loglinear.compare(*fits)
        return (
            math.log(found.p_value * 15 / 0.05) if criterion == "test" else found.df * math.log(1500) - found.deviance
        )

    while True:
        chordal = [edge for edge in tidy(nx.non_edges(graph)) if nx.is_chordal(nx.compose(graph, nx.Graph([edge])))]
        if (best := min((score(edge), edge) for edge in chordal))[0] > 0:
            break
        graph.add_edge(*best[1])
        added.append(best[1])
    assert list(loglinear.select_graph(cases, direction="forward", criterion=criterion).added) == added


def test_a_planted_graph_is_found_in_wide_data():
    draw, columns, truth = np.random.default_rng(0), {}, set()
    for at in range(30):
        columns[at] = draw.integers(3, size=70_000)
        if at:
            truth.add(tuple(sorted((parent := int(draw.integers(at)), at), key=str)))
            columns[at] = np.where(draw.random(70_000) < 0.3, columns[parent], columns[at])
    assert set(loglinear.select_graph(pd.DataFrame(columns)).edges) == truth


def test_noise_seldom_gets_an_edge():
    tables = [pd.DataFrame(np.random.default_rng(seed).integers(3, size=(500, 12))) for seed in range(25)]
    assert sum(bool(loglinear.select_graph(data).edges) for data in tables) <= 3


def test_exact_tests_keep_fewer_false_edges_in_a_thin_table(ising):
    tables = [ising(5, "", 40, seed) for seed in range(8)]
    plain, mixed = (
        sum(len(loglinear.select_graph(data, count="n", test=test).edges) for data in tables)
        for test in ("chi-square", "mixed")
    )
    assert mixed < 0.75 * plain


def test_an_exact_forward_search_can_pass_a_level_finer_than_its_draws(ising):
    found = loglinear.select_graph(ising(7, "ab cd", 400), count="n", alpha=0.001, test="exact")
    assert (found.level < 1e-4, found.edges) == (True, edges("ab cd"))


@pytest.mark.parametrize("direction", ["backward", "forward"])
def test_required_and_forbidden_edges_are_obeyed(direction, ising):
    data = ising(5, "ab bc cd", 3000)
    found = loglinear.select_graph(data, count="n", direction=direction, keep=[("e", "a")], forbid=[("c", "b")])
    assert ("a", "e") in found.edges
    assert ("b", "c") not in found.edges


@pytest.mark.parametrize(
    "options",
    [
        {"direction": "backward", "forbid": edges("ac bd")},
        {"direction": "forward", "keep": edges("ab bc cd ad")},
        {"direction": "forward", "keep": edges("ab bc cd ad"), "forbid": edges("ac bd")},
    ],
)
def test_the_expert_can_ask_for_a_ring_with_no_chord(options, ising):
    data = ising(4, "ab bc cd ad", 5000)
    found, ring = (
        loglinear.select_graph(data, count="n", **options),
        loglinear.fit(data, edges("ab bc cd ad"), count="n"),
    )
    assert (found.cliques, found.fit.decomposable) == (edges("ab bc cd ad"), False)
    assert (found.deviance, found.steps[-1].deviance, found.df) == pytest.approx((ring.deviance, ring.deviance, 7))


def reviewed(found):
    return loglinear.review(found.search, found.graph, (), 5000, 20, 0.2)


def test_the_review_closes_a_long_ring_and_opens_a_short_one(ising):
    long = loglinear.select_graph(ising(8, "ab bc cd de ef fg gh ah", 3000, pull=0.3), count="n")
    short = loglinear.select_graph(ising(4, "ab bc cd ad", 5000, seed=1), count="n", direction="forward")
    assert (len(long.edges), len(short.edges)) == (7, 5)
    for found, truth in ((long, "ab bc cd de ef fg gh ah"), (short, "ab bc cd ad")):
        review = reviewed(found)
        assert found.graph.changed(review.to_add, review.to_remove).edges == edges(truth)


def test_the_two_close_calls_of_the_coronary_data_are_overturned(table):
    found = loglinear.select_graph(table("coronary.csv"), count="count")
    weak = {("family_history", "mental_work"), ("mental_work", "smoking")}
    assert {call.test.edge for call in loglinear.close_calls(found, 2) if call.is_overturned} == weak
    assert loglinear.changed_edges(found, alpha=0.01) == weak


def test_what_could_not_be_tested_is_said(cells):
    copies = loglinear.select_graph(cells(np.einsum("ij,ik->ijk", np.eye(2), np.eye(2)) * 30), count="n")
    assert "no information on" in copies.notes[-1]
    assert not any(math.isnan(test.p_value) for step in copies.steps for test in step.tests)
    thin = loglinear.select_graph(cells(np.eye(8) * 5), count="n")
    assert (thin.untested, "too few cases to test" in thin.notes[-1]) == (edges("ab"), True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"alpha": 5}, "between 0 and 1"),
        ({"direction": "up"}, 'direction cannot be "up"'),
        ({"criterion": "aic"}, 'criterion cannot be "aic"'),
        ({"test": "fisher"}, 'test cannot be "fisher"'),
        ({"criterion": "bic", "test": "exact"}, "BIC uses no p-values"),
        ({"keep": [("a", "b")], "forbid": [("b", "a")]}, "a:b is both required and forbidden"),
        ({"keep": ("a", "b")}, "An edge joins two different columns"),
        ({"forbid": [("a", "z")]}, 'no column "z"'),
    ],
)
def test_a_wrong_option_is_named(options, words, ising):
    with pytest.raises(DataError, match=words):
        loglinear.select_graph(ising(3, "", 100), count="n", **options)


def test_a_search_past_the_limits_is_refused():
    data = pd.DataFrame(np.random.default_rng(0).integers(2, size=(30, 1001)))
    with pytest.raises(DataError, match="The limits are 1,000"):
        loglinear.select_graph(data)
    with pytest.raises(DataError, match="at most 25 columns"):
        loglinear.select_graph(data, columns=range(26), direction="backward")
