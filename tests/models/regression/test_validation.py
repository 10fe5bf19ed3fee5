import itertools

import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist


def test_leaving_out_single_rows_gives_press(from_r, flood):
    design = flood.design
    found, press = (
        regression.cross_validate(design, regression.draw_folds(design, None)),
        from_r["floodplain"]["fit"]["press"],
    )
    assert_allclose(found.rmse**2 * 153, press, rtol=1e-7)
    assert_allclose(found.q_squared, 1 - press / (design.y.var() * 153 * (153 / 152) ** 2), rtol=1e-7)


def test_each_fold_chooses_its_own_terms_and_errors_are_in_original_units(random_table):
    table, folds = random_table(), np.arange(60) % 3
    design = regression.transform(regression.build_design(table, "y"), response_scale="log")
    found = regression.cross_validate(design, folds, lambda training: ["a"] if 0 in training.rows else [])
    expected, logs = np.empty(60), np.log(table.y)
    for fold, degree in enumerate([0, 1, 1]):
        held = folds == fold
        expected[held] = np.exp(np.polyval(np.polyfit(table.a[~held], logs[~held], degree), table.a[held]))
    assert_allclose(found.predictions, expected)
    assert_allclose(found.rmse, np.sqrt(np.mean((table.y - expected) ** 2)))
    assert_allclose(found.rmse_fitted_scale, np.sqrt(np.mean((logs - np.log(expected)) ** 2)))
    assert found.chosen == {"a": 2, "b": 0, "c": 0, "g": 0}


def test_a_level_that_a_fold_never_saw_is_predicted_as_the_baseline():
    design = regression.build_design(pd.DataFrame({"g": list("aabbc"), "y": [1, 3, 10, 12, 50]}), "y")
    assert_allclose(regression.cross_validate(design, range(5)).predictions, [3, 1, 12, 10, 2])


def test_folds_keep_units_together_and_follow_the_seed(example, rice):
    farms = example("ricefarms").farm
    folds = regression.draw_folds(rice, 10, units=farms)
    assert pd.Series(folds).groupby(farms).nunique().max() == 1
    assert set(np.bincount(folds)) == {102, 108}
    assert (folds != regression.draw_folds(rice, 10, seed=1, units=farms)).any()
    first, second = regression.random_halves(rice, units=farms)
    assert (len(first), len(second), set(farms[first]) & set(farms[second])) == (516, 510, set())
    with pytest.raises(DataError, match="two units"):
        regression.draw_folds(rice, 10, units=farms * 0)
    with pytest.raises(DataError, match="one value for each row"):
        regression.draw_folds(rice, 10, units=farms[:5])


def test_duplex_matches_r(from_r, example):
    found, expected = regression.duplex(example("saltmarsh").drop(columns="biomass")), from_r["saltmarsh"]["duplex"]
    assert (list(found.estimation), list(found.prediction)) == (expected["estimation"], expected["prediction"])
    assert_allclose(found.determinant_ratio, expected["determinant_ratio"], rtol=1e-7)


@pytest.mark.parametrize("seed", range(6))
def test_duplex_gives_ties_to_the_earlier_row(seed):
    grid = np.random.default_rng(seed).permutation([*itertools.product([-1, 0, 1], repeat=3)] * (1 + seed))
    distances, free, halves = cdist(grid, grid, "sqeuclidean"), list(range(len(grid))), [[], []]
    for half in halves:
        half += max(itertools.combinations(free, 2), key=lambda pair: distances[pair])
        free = [row for row in free if row not in half]
    for half in itertools.islice(itertools.cycle(halves), len(free)):
        half.append(free.pop(distances[np.ix_(free, half)].min(axis=1).argmax()))
    assert list(regression.duplex(pd.DataFrame(grid * [0.1, 7, 1e3] + 3)).estimation) == sorted(halves[0])


def test_duplex_counts_positions_in_the_table_and_reports_lost_rows(example):
    found = regression.duplex(example("floodplain"), ["organic_matter", "land_use"])
    assert list(found.rows_left_out) == [19, 41, 42]
    assert sorted([*found.estimation, *found.prediction, 19, 41, 42]) == list(range(155))
    assert (np.isnan(found.determinant_ratio), "lacks a level" in found.reason) == (True, True)


def test_duplex_splits_a_large_table_in_lots(random_table):
    found = regression.duplex(random_table(n=10_501))
    assert (found.lots, len(found.estimation), len(found.prediction)) == (21, 5_251, 5_250)
    assert found.determinant_ratio == pytest.approx(1, abs=0.03)


def test_halves_are_compared_by_error_and_coefficients(random_table):
    table = random_table()
    design = regression.build_design(table, "y", ["a"])
    found = regression.compare_halves(design, range(30), range(30, 60))
    (first, v), (second, w) = (np.polyfit(half.a, half.y, 1, cov=True) for half in (table[:30], table[30:]))
    errors = table.y - np.polyval(first, table.a)
    assert_allclose(found.error_ratio**2, np.mean(errors[30:] ** 2) / (np.sum(errors[:30] ** 2) / 28))
    assert_allclose(found.shifts["a"], (first[0] - second[0]) / np.sqrt(v[0, 0] + w[0, 0]))
    assert "too few" in regression.compare_halves(design, [0, 1], range(2, 60)).reason


@pytest.mark.parametrize("name", ["two_periods", "seasons", "villages"])
def test_chow_matches_r(from_r, example, rice, name):
    table, expected = example("ricefarms"), from_r["ricefarms"][f"chow_{name}"]
    groups = {"two_periods": table.season > 4, "seasons": table.season, "villages": table.village}[name]
    found = regression.chow_test(rice, groups, spare_rows=2)
    ours = vars(found.test) | vars(found)
    for key in expected.keys() - {"call"}:
        assert_allclose(ours[key], expected[key], rtol=1e-7)


def test_chow_counts_only_the_coefficients_that_a_group_can_estimate(from_r, example, flood):
    found = regression.chow_test(
        flood.design.select(["elevation", "soil"]), example("floodplain").flooding, spare_rows=2
    )
    assert_allclose([found.test.statistic, *found.test.df], from_r["chow_absent_level"], rtol=1e-7)
    assert [group.absent for group in found.groups] == [("soil[red_brick]",), (), ()]


def test_a_group_without_the_baseline_level_shows_no_contrast_with_it(random_table):
    table = random_table()
    found = regression.chow_test(regression.build_design(table, "y"), (table.g != "p") & (table.c > 4), spare_rows=2)
    assert found.groups[1].absent == ("Intercept", "g[q]", "g[r]")
    assert np.isnan(found.groups[1].coefficients["g[r]"])


def test_chow_reports_the_rows_that_it_cannot_use(random_table):
    table, groups = random_table(), ["a"] * 27 + ["b"] * 25 + ["tiny"] * 7 + [None]
    found = regression.chow_test(regression.build_design(table, "y"), groups, spare_rows=2)
    assert (found.small_groups, found.rows_without_group, found.test.df) == ({"tiny": 7}, 1, (6, 40))
    lone = regression.chow_test(regression.build_design(table, "y"), groups, spare_rows=20)
    assert (np.isnan(lone.s_ratio), "Fewer than two groups" in lone.test.reason) == (True, True)


def test_periods_never_part_rows_of_one_date():
    days = pd.Series(pd.to_datetime(["2020-03-01", "2020-01-01", None, "2020-01-01", "2020-01-01", "2020-02-01"]))
    late, early = "2020-02-01 to 2020-03-01", "2020-01-01"
    assert list(regression.periods(days, 2)) == [late, early, np.nan, early, early, late]
