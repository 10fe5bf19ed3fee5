import itertools
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from konsil.models import loglinear
from konsil.models.errors import DataError
from konsil.models.loglinear import support
from scipy.optimize import linprog


@pytest.mark.parametrize("number", range(10))
def test_a_fit_matches_r(number, from_r, table):
    expected = from_r["fits"][number]
    fit = loglinear.fit(table(expected["data"]), expected["generators"], count="count")
    assert (fit.df, fit.adjusted_df) == (expected["df"], expected["adjusted_df"])
    assert (fit.deviance, fit.p_value) == pytest.approx((expected["deviance"], expected["p_value"]), rel=1e-6)
    assert (fit.fitted == 0).sum() == expected["cells_fitted_zero"]
    if "fitted" in expected:
        fitted = fit.fitted.reorder_levels(expected["fitted"]["columns"]).to_dict()
        assert fitted == pytest.approx({tuple(cell): count for *cell, count in expected["fitted"]["cells"]})


def fitted_in_order(fit, data):
    return fit.fitted[pd.MultiIndex.from_frame(data.drop(columns=data.columns[-1]))].to_numpy()


def test_rs_own_tables_match_cell_by_cell(from_r, table):
    for expected in from_r["classic_fits"]:
        fit = loglinear.fit(data := table(expected["table"]), expected["generators"], count="count")
        assert (fit.deviance, fit.df) == (pytest.approx(expected["deviance"]), expected["df"])
        assert fitted_in_order(fit, data) == pytest.approx(expected["fitted"], rel=1e-6)


def test_impossible_cells_are_fitted_as_empty_and_leave_the_degrees_of_freedom(from_r, table):
    expected, data = from_r["quasi_independence"], table("movers")
    diagonal = [{"origin": level, "destination": level} for level in data.origin.unique()]
    fit = loglinear.fit(data, [["origin"], ["destination"]], count="count", impossible=diagonal)
    assert (fit.deviance, fit.df, fit.adjusted_df) == (pytest.approx(expected["deviance"]), expected["df"], 41)
    assert fitted_in_order(fit, data) == pytest.approx(expected["fitted"], rel=1e-6)


def test_two_empty_corners_leave_no_degrees_of_freedom(cells):
    """Haberman (1974): no margin is empty, and yet the fit tends to zero in both corners."""
    fit = loglinear.fit(cells([[[0, 5], [7, 3]], [[4, 9], [2, 0]]]), [["a", "b"], ["a", "c"], ["b", "c"]], count="n")
    assert (fit.df, fit.adjusted_df, fit.deviance, fit.p_value) == (1, 0, 0, 1)
    assert fit.fitted.to_numpy() == pytest.approx([0, 5, 7, 3, 4, 9, 2, 0], abs=1e-6)


def design(data, generators):
    return np.hstack([pd.get_dummies(data.groupby(list(g)).ngroup()).to_numpy(float) for g in generators])


def can_be_positive(matrix, counts):
    """By one linear programme for each empty cell of the whole table."""
    margins, one = matrix.T @ counts, -np.eye(len(counts))
    return np.array([n > 0 or linprog(one[i], A_eq=matrix.T, b_eq=margins).fun < -1e-7 for i, n in enumerate(counts)])


@pytest.mark.parametrize("seed", range(10))
def test_sparse_random_models_agree_with_brute_force(seed, cells):
    draw = np.random.default_rng(seed)
    shape = draw.permutation([2, 2, 2, 3] + [2] * (seed % 2))
    data = cells(draw.poisson(1.2, shape) * (draw.random(shape) < 0.7))
    names = list(data.columns[:-1])
    for name in names:
        data = data[data.groupby(name).n.transform("sum") > 0]
    larger = [[n] for n in names] + [list(draw.choice(names, draw.integers(2, 4), replace=False)) for _ in range(7)]
    smaller, counts = larger[:-2], data.n.to_numpy()
    fit, matrix = loglinear.fit(data, smaller, count="n"), design(data, smaller)
    positive, fitted = can_be_positive(matrix, counts), fitted_in_order(fit, data)
    assert list(fitted > 0) == list(positive)
    assert matrix.T @ fitted == pytest.approx(matrix.T @ counts, abs=1e-6)
    logs = np.log(fitted[positive])
    assert matrix[positive] @ np.linalg.lstsq(matrix[positive], logs)[0] == pytest.approx(logs, abs=1e-6)
    assert fit.deviance == pytest.approx(
        2 * counts[counts > 0] @ np.log(counts / (fitted + 1e-300) + (counts == 0))[counts > 0], abs=1e-6
    )
    rank = np.linalg.matrix_rank(matrix[positive])
    assert (fit.df, fit.adjusted_df) == (len(data) - np.linalg.matrix_rank(matrix), positive.sum() - rank)
    comparison = loglinear.compare(fit, loglinear.fit(data, larger, count="n"))
    assert comparison.adjusted_df == np.linalg.matrix_rank(design(data, larger)[positive]) - rank


def test_nested_models_are_compared_as_in_the_reference_trace(from_r, table):
    first, second = from_r["backward"][0]["steps"][1:3]
    smaller, larger = (loglinear.fit(table("coronary.csv"), s["cliques"], count="count") for s in (second, first))
    found = loglinear.compare(smaller, larger)
    assert (found.deviance, found.df, found.p_value) == pytest.approx((7.14889154469, 8, 0.52065703937))
    with pytest.raises(DataError, match="Give the smaller first"):
        loglinear.compare(larger, smaller)
    with pytest.raises(DataError, match="same cases"):
        loglinear.compare(smaller, loglinear.fit(table("coronary.csv")[1:], first["cliques"], count="count"))


def test_many_small_terms_in_one_large_clique_match_their_margins():
    data = pd.DataFrame(np.random.default_rng(0).integers(2, size=(3000, 14)))
    fit = loglinear.fit(data, itertools.combinations(range(14), 2))
    assert (fit.df, fit.adjusted_df) == (2**14 - 1 - 14 - 91,) * 2
    for pair in ([0, 13], [5, 6]):
        assert fit.fitted.groupby(level=pair).sum().to_numpy() == pytest.approx(data.groupby(pair).size().to_numpy())


def test_a_wide_model_never_builds_the_whole_table():
    data = pd.DataFrame(np.random.default_rng(0).integers(3, size=(2000, 80)))
    data = pd.concat([data, data[:50]])
    ring = [[at, (at + 1) % 80] for at in range(80)]
    tracemalloc.start()
    chain, closed = loglinear.fit(data, ring[:-1]), loglinear.fit(data, ring)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6
    assert (chain.df, closed.df) == (3**80 - 1 - 160 - 79 * 4, 3**80 - 1 - 160 - 80 * 4)
    for fit in (chain, closed):
        observed = fit.table.observed
        assert (len(observed), observed.sum()) == (2000, 2050)
        assert fit.deviance == pytest.approx(2 * observed @ np.log(observed / fit.fitted))


def test_a_saturated_model_of_many_columns_needs_only_the_cases():
    fit = loglinear.fit(pd.DataFrame(np.random.default_rng(0).integers(2, size=(300, 70))), [range(70)])
    assert (fit.deviance, fit.df, fit.adjusted_df, fit.p_value) == (0, 0, 0, 1)


def test_a_fit_that_has_not_converged_is_no_result(table):
    data = table("coronary.csv")
    with pytest.raises(loglinear.NotConverged, match="not converged after 2 rounds"):
        loglinear.fit(data, itertools.combinations(data.columns[:-1], 2), count="count", max_sweeps=2)


def test_a_table_too_large_to_adjust_says_so(from_r, table, monkeypatch):
    monkeypatch.setattr(support, "_MOST_EQUATIONS", 5)
    fit = loglinear.fit(table("titanic.csv"), from_r["fits"][7]["generators"], count="count")
    assert (fit.adjusted_df, fit.df_is_adjusted) == (13, False)
    assert "too large to adjust" in repr(fit)


def test_a_table_that_would_not_fit_in_memory_is_refused():
    data = pd.DataFrame(np.random.default_rng(0).integers(2, size=(100, 40)))
    with pytest.raises(DataError, match="1,099,511,627,776 cells"):
        loglinear.fit(data, itertools.combinations(range(40), 2))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"generators": [["class", "Sex"]]}, 'no column "Sex". Did you mean "sex"'),
        ({"generators": []}, "list of generators"),
        ({"generators": [["count"]]}, "holds the counts"),
        ({"impossible": [{"class": "Crew", "age": "Adult"}]}, "cannot be impossible: the table has 885"),
        ({"impossible": [{"class": "Crow"}]}, 'no level "Crow"'),
    ],
)
def test_a_wrong_model_is_named(options, words, table):
    with pytest.raises(DataError, match=words):
        loglinear.fit(table("titanic.csv"), **{"generators": [["class"], ["age"]], "count": "count"} | options)
