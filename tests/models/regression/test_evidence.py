import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from scipy import stats


def noise(rows, columns, seed=0):
    values = np.random.default_rng(seed).normal(size=(rows, columns + 1))
    return pd.DataFrame(values[:, 1:]).add_prefix("x").assign(y=values[:, 0])


def evidence(data, **options):
    return regression.evidence(regression.build_design(data, "y"), spare_rows=5, **options)


def test_the_four_tests_match_scipy():
    data = noise(30, 2).assign(y=lambda d: d.y + d.x0 + d.x0**2)
    found, ranks, scores = evidence(data), data.rank(), stats.norm.ppf(data.y.rank() / 31)

    def best(columns, y):
        return min(1, 2 * min(stats.pearsonr(columns[name], y).pvalue for name in ("x0", "x1")))

    assert found.together == pytest.approx(regression.fit(data, "y").overall.p)
    assert found.alone == pytest.approx(best(data, data.y))
    assert found.ranks == pytest.approx(best(ranks, scores))
    assert found.humps == pytest.approx(best((ranks - 15.5) ** 2, scores))


def test_a_predictor_that_is_constant_in_each_unit_is_tested_on_the_means():
    units = np.repeat(range(10), 6)
    data = noise(10, 1).iloc[units].reset_index(drop=True).assign(y=lambda d: d.y + d.x0 + noise(60, 1, 1).y)
    means = data.groupby(units).mean()
    assert evidence(data, units=units).alone == pytest.approx(stats.pearsonr(means.x0, means.y).pvalue)


def test_a_relation_inside_the_units_is_found_under_large_differences_between_them():
    units = np.repeat(range(10), 6)
    data = noise(60, 1).assign(y=lambda d: d.y + 2 * d.x0 + 50 * noise(10, 1, 1).y.to_numpy()[units])
    assert evidence(data, units=units).alone < 0.001 < 0.05 < evidence(data).alone


def test_one_shared_extreme_row_is_no_evidence_on_ranks():
    data = noise(40, 1)
    data.loc[0] = 30
    assert evidence(data).alone < 1e-9 < 0.01 < evidence(data, ranked=True).alone


def test_a_square_is_scored_as_refitting_without_each_row_would():
    data = noise(15, 2).assign(y=lambda d: d.y + d.x0**2 + d.x1**2)
    design = regression.build_design(data, "y")
    for score in regression.score_squares(regression.fit_design(design.select(["x0"])), design):
        squared, terms = data.assign(square=data[score.term] ** 2), ["x0", score.term, "square"]
        p = [regression.fit(squared.drop(rows), "y", terms).p_values["square"] for rows in [[], *data.index]]
        assert (score.p, score.p_without_a_row) == pytest.approx((p[0], max(p[1:])))


def test_few_units_never_give_a_smaller_error_than_the_ordinary_one():
    fit, units = regression.fit(noise(40, 4), "y"), np.repeat(range(5), 8)
    plain, floored = (
        np.array([c.standard_error for c in regression.clustered_errors(fit, units, 0.95, **option).coefficients])
        for option in ({}, {"at_least_ordinary": True})
    )
    assert (plain < fit.errors).any()
    assert floored == pytest.approx(np.maximum(plain, fit.errors))


def test_the_chances_of_a_chart_hold_their_level_on_sound_models():
    chances = []
    for seed in range(150):
        data = noise(130, 1, seed)
        equation = regression.Equation.from_fit(regression.fit(data[:30], "y"))
        chart = regression.control_chart(equation, data[30:], 0.00135)
        chances.append(list(vars(regression.signal_chances(chart, equation.df, chart.run.max())).values()))
    shares = np.mean(np.array(chances) < 0.2, axis=0)
    assert ((shares > 0.03) & (shares < 0.28)).all()


def test_noise_that_wanders_inside_few_units_is_seldom_taken_for_evidence():
    units = np.repeat(range(4), 15)
    found = [evidence(noise(60, 5, seed).groupby(units).cumsum(), units=units) for seed in range(100)]
    assert np.mean([each.alone < 0.02 for each in found]) <= 0.06
