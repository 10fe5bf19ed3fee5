import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from konsil.models.regression.shapiro import shapiro_wilk
from numpy.testing import assert_allclose
from scipy import stats

R_NAMES = {"normality": "shapiro_wilk", "spread": "breusch_pagan", "curvature": "reset"}


def assert_matches(test, expected):
    assert_allclose([test.statistic, test.p], [expected["statistic"], expected["p"]], rtol=1e-7)


@pytest.mark.parametrize("name", ["cement", "saltmarsh", "floodplain"])
def test_residual_tests_match_r(from_r, example, flood, name):
    models = {"cement": ("heat", ["x1", "x2"]), "saltmarsh": ("biomass", ["ph", "sodium"])}
    fit = regression.fit(example(name), *models[name]) if name in models else flood
    found, expected = regression.residual_tests(fit), from_r[name]["residual_tests"]
    for ours, theirs in R_NAMES.items():
        assert_matches(found[ours], expected[theirs])
    assert_matches(found["outlier"], expected["outlier"] | {"statistic": expected["outlier"]["t"]})
    assert found.outlier_row == fit.design.rows[expected["outlier"]["row"]]
    assert_allclose(fit.cooks_distance.max(), expected["largest_cook"], rtol=1e-7)
    assert_allclose(fit.leverage.max(), expected["largest_leverage"], rtol=1e-7)


def test_serial_correlation_matches_r(from_r, example):
    found = regression.residual_tests(regression.fit(example("longley"), "y"), order=np.arange(16))
    assert_matches(found["serial_correlation"], from_r["longley"]["breusch_godfrey"])
    assert_allclose(found.durbin_watson, from_r["longley"]["durbin_watson"]["statistic"], rtol=1e-7)
    marsh = example("saltmarsh")
    test = regression.residual_tests(regression.fit(marsh, "biomass", ["ph"]), marsh.sodium)["serial_correlation"]
    assert_allclose([test.statistic, test.p], from_r["serial"], rtol=1e-7)


def test_serial_correlation_is_followed_within_each_unit():
    rng = np.random.default_rng(0)
    walks = rng.normal(size=(12, 40)).cumsum(axis=0)
    table = pd.DataFrame({"y": walks.ravel(), "x": rng.normal(size=480)})
    fit, (time, unit) = regression.fit(table, "y"), np.divmod(np.arange(480), 40)
    assert regression.residual_tests(fit, time, unit).durbin_watson < 0.5
    assert regression.residual_tests(fit, time).durbin_watson > 1.5


def test_lack_of_fit_matches_r(from_r, example):
    test = regression.residual_tests(regression.fit(example("pontius"), "y"))["lack_of_fit"]
    assert_matches(test, from_r["pontius"]["lack_of_fit"])
    assert test.df == (18, 20)


def test_normality_of_many_rows_is_repeatable_and_still_finds_skew(random_table):
    table = random_table(n=8_000).assign(y=np.random.default_rng(1).gamma(20, size=8_000))
    first, second = (regression.residual_tests(regression.fit(t, "y"))["normality"] for t in (table, table[::-1]))
    assert first.statistic == pytest.approx(second.statistic, rel=1e-10)
    assert first.p < 1e-6


@pytest.mark.parametrize(
    ("terms", "undefined"), [([], {"spread", "curvature", "lack_of_fit"}), (["g"], {"curvature", "lack_of_fit"})]
)
def test_a_test_that_cannot_be_made_gives_its_reason(random_table, terms, undefined):
    tests = regression.residual_tests(regression.fit(random_table(), "y", terms), range(60)).tests
    assert {test.name for test in tests if test.reason} == undefined
    assert {test.name for test in tests if np.isnan(test.adjusted_p)} == undefined


def test_holm_matches_r_and_passes_over_unknowns(from_r):
    assert_allclose(regression.holm([np.nan, 0.01, 0.04, 0.03, 0.6, 0.005]), [np.nan, *from_r["holm"]])


def test_nested_fits_are_compared_as_in_r(from_r, flood):
    smaller = regression.fit_design(flood.design.select(flood.design.names[:4]))
    test = regression.partial_f(smaller, flood)
    assert_allclose([test.statistic, test.p], from_r["nested"], rtol=1e-7)
    with pytest.raises(DataError, match="lacks"):
        regression.partial_f(flood, smaller)
    with pytest.raises(DataError, match="differ in their rows"):
        regression.partial_f(regression.fit_design(smaller.design.take(range(150))), flood)


def test_an_added_variable_has_the_test_and_slope_of_the_larger_model(from_r, flood):
    design = flood.design
    for name, f in zip(design.names, from_r["term_f"], strict=True):
        without = regression.fit_design(design.select(set(design.names) - {name}))
        added = regression.added_variable(without, design, name)
        assert_allclose(added.test.statistic, f, rtol=1e-7)
        assert_allclose(added.slope, from_r["floodplain"]["fit"]["coefficients"].get(name, np.nan), rtol=1e-7)
    assert "already" in regression.added_variable(flood, design, "soil").test.reason


@pytest.mark.parametrize("n", [3, 4, 5, 6, 11, 12, 300, 5000])
def test_shapiro_wilk_matches_scipy_in_each_range_of_its_formulas(n):
    values = np.sort(np.random.default_rng(n).standard_t(20, n))
    assert shapiro_wilk(values) == pytest.approx(tuple(stats.shapiro(values)), rel=1e-5)
