import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from konsil.models.regression import triangle
from numpy.testing import assert_allclose

# The correct digits of the worst coefficient from R's lm. It drops a term of Filip, where 7 are demanded.
LM_DIGITS = {"longley": 13.0, "norris": 12.5, "pontius": 12.7, "noint1": 14.7, "noint2": 15.0, "filip": 7.5}
LM_DIGITS |= {"wampler1": 9.8, "wampler2": 13.6, "wampler3": 9.3, "wampler4": 7.5, "wampler5": 5.5}


def correct_digits(values, certified):
    errors = np.abs(np.asarray(values) - certified) / np.where(np.equal(certified, 0), 1, np.abs(certified))
    return -np.log10(max(errors.max(), 1e-15))


@pytest.mark.parametrize("name", LM_DIGITS)
def test_nist_digits_hold_in_any_row_order(nist, name):
    table, certified = nist(name)
    for rows in [table, *(table.sample(frac=1, random_state=seed) for seed in range(10))]:
        fit = regression.fit(rows, "y", intercept=certified["intercept"])
        assert correct_digits(fit.coefficients, certified["coefficients"]) >= LM_DIGITS[name] - 0.5
        assert correct_digits(fit.standard_errors, certified["standard_errors"]) >= (7 if name == "filip" else 12)
        assert fit.r_squared == pytest.approx(certified["r_squared"], rel=1e-7)


@pytest.mark.parametrize(("name", "copies", "digits"), [("longley", 12_000, 11), ("filip", 1_500, 7)])
def test_repeating_rows_over_many_blocks_keeps_the_nist_digits(nist, name, copies, digits):
    table, certified = nist(name)
    fit = regression.fit(table.iloc[np.tile(table.index, copies)], "y")
    errors = fit.errors * np.sqrt(fit.df / (len(table) - fit.p))
    assert correct_digits(fit.coefficients, certified["coefficients"]) >= digits
    assert correct_digits(errors, certified["standard_errors"]) >= digits - 1


def test_a_large_table_whose_later_rows_differ_matches_a_direct_solution():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(60_000, 30))
    x[:20_000, 3] = 0
    x[50_000:, 5] *= 1e4
    y = x @ rng.normal(size=30) + rng.normal(size=len(x))
    fit = regression.fit(pd.DataFrame(x).assign(y=y), "y")
    q, r = np.linalg.qr(np.column_stack([np.ones(len(x)), x]))
    assert_allclose(fit.coefficients, np.linalg.solve(r, q.T @ y), rtol=1e-7)
    assert_allclose(fit.leverage, (q**2).sum(axis=1), rtol=1e-9)
    assert_allclose(fit.residuals, y - q @ (q.T @ y), atol=1e-8)
    with pytest.raises(DataError, match="twin = 2 \\* 7"):
        regression.fit(pd.DataFrame(x).assign(twin=2 * x[:, 7], y=y), "y")


@pytest.mark.parametrize(("name", "response"), [("cement", "heat"), ("saltmarsh", "biomass"), ("floodplain", "zinc")])
def test_fits_match_r(from_r, example, name, response):
    expected = from_r[name]["fit"]
    fit = regression.fit(example(name), response, list(expected["vif"]))
    names = ["(Intercept)", *(label.replace("[", "").replace("]", "") for label in fit.coefficients.index[1:])]
    assert (fit.n, names) == (expected["rows"], list(expected["coefficients"]))
    for key in ("coefficients", "standard_errors", "vif"):
        assert_allclose(getattr(fit, key), list(expected[key].values()), rtol=1e-7)
    for key in ("rss", "r_squared", "press"):
        assert getattr(fit, key) == pytest.approx(expected[key], rel=1e-7)
    assert not fit.undefined


def test_tests_intervals_and_influence_match_r(from_r, flood):
    per_row = flood.fitted, flood.leverage, flood.standardised_residuals, flood.studentised_residuals
    found = {
        "overall": [flood.overall.statistic, *flood.overall.df, flood.adjusted_r_squared, flood.s],
        "t": flood.t_values,
        "p": flood.p_values,
        "lower_90": [row.lower for row in flood.coefficient_table(0.9)],
        "term_f": [term.f for term in flood.terms],
        "term_p": [term.p for term in flood.terms],
        "vif_per_df": [term.vif_per_df for term in flood.terms],
        "row_10": [values[9] for values in (*per_row, flood.cooks_distance)],
    }
    for name, values in found.items():
        assert_allclose(values, from_r[name], rtol=1e-7, err_msg=name)


def test_robust_errors_match_sandwich(from_r, example, flood, rice):
    clustered = regression.clustered_errors(regression.fit_design(rice), example("ricefarms").farm, 0.95)
    for name, result in {"hc3": regression.hc3_errors(flood, 0.95), "cr1": clustered}.items():
        assert_allclose([row.standard_error for row in result.coefficients], from_r[name], rtol=1e-7)
        assert_allclose([row.upper for row in result.coefficients], from_r[f"{name}_upper"], rtol=1e-7)


def test_one_cluster_gives_no_standard_error(random_table):
    result = regression.clustered_errors(regression.fit(random_table(), "y"), ["same"] * 60, 0.95)
    assert np.isnan([row.standard_error for row in result.coefficients]).all()
    assert "too few units" in result.reason


def test_fits_without_an_intercept_match_r(from_r, example):
    fit = regression.fit(example("saltmarsh"), "biomass", ["ph", "sodium"], intercept=False)
    hc3 = [row.standard_error for row in regression.hc3_errors(fit, 0.95).coefficients]
    assert_allclose([fit.r_squared, fit.adjusted_r_squared, fit.overall.statistic, *hc3], from_r["no_intercept"])
    table = example("floodplain").dropna(subset="organic_matter")
    fit = regression.fit(table, "zinc", ["elevation", "soil", "lime"], intercept=False)
    assert_allclose(fit.coefficients, from_r["no_intercept_factors"])
    assert fit.vif.isna().all()
    assert "intercept" in fit.undefined["vif"]


def test_partners_are_the_terms_that_explain_a_term(random_table):
    table = random_table()
    fit = regression.fit(table.assign(total=table.a + table.c + np.sin(table.index) / 10), "y")
    assert set(fit.partners("total", 10)) == {"a", "c"}
    assert fit.partners("b", 10) == ()


def test_an_exact_fit_has_coefficients_but_no_tests(random_table):
    fit = regression.fit(random_table().assign(y=lambda t: 0.1 + 0.3 * t.a), "y", ["a", "b"])
    assert_allclose(fit.coefficients, [0.1, 0.3, 0], atol=1e-14)
    assert (fit.exact, fit.r_squared) == (True, 1)
    assert np.isnan([*fit.p_values, fit.overall.p, fit.terms[0].f, *fit.cooks_distance]).all()
    assert "exactly" in fit.undefined["p_values"]
    assert all(np.isnan(test.p) and test.reason for test in regression.residual_tests(fit, range(60)).tests)


def test_a_row_with_leverage_one_makes_press_unknown(random_table):
    table = random_table()
    table.loc[4, "g"] = "z"
    fit = regression.fit(table, "y")
    assert np.isnan(fit.press)
    assert "row 5" in fit.undefined["press"]
    assert list(np.flatnonzero(np.isnan(fit.cooks_distance))) == [4]
    assert [row.label for row in regression.hc3_errors(fit, 0.95).coefficients if np.isnan(row.p)] == ["g[z]"]
    assert regression.residual_tests(fit)["outlier"].p > 0


def test_a_level_given_in_per_cent_is_refused(flood):
    with pytest.raises(DataError, match="between 0 and 1"):
        flood.coefficient_table(95)


def test_results_print_as_text_and_as_safe_html(random_table):
    fit = regression.fit(random_table().rename(columns={"a": "<b>"}), "y")
    for result in (fit, fit.terms, regression.Equation.from_fit(fit), regression.hc3_errors(fit, 0.9)):
        assert "<b>" in repr(result)
        assert "&lt;b&gt;" in result._repr_html_()


@pytest.mark.parametrize("apart", [1, 1e-2, 1e-6])
def test_a_large_fit_in_two_halves_matches_numpy_and_finds_an_aliased_column(monkeypatch, apart):
    monkeypatch.setattr(triangle, "_CELLS_WORTH_A_THREAD", 1000)
    generator, rows = np.random.default_rng(3), 200_000
    a, noise, errors = generator.normal(size=(3, rows))
    frame = pd.DataFrame({"a": 1e4 * a, "b": a + apart * noise, "late": 1.0 * (np.arange(rows) > 0.8 * rows)})
    x, y = np.column_stack([np.ones(rows), frame]), a + frame.late + errors
    q, r = np.linalg.qr(x)
    found = regression.fit(frame.assign(y=y), "y")
    np.testing.assert_allclose(found.coefficients, np.linalg.solve(r, q.T @ y), rtol=1e-6)
    np.testing.assert_allclose(found.leverage, (q**2).sum(axis=1), rtol=1e-6)
    with pytest.raises(ValueError, match="both"):
        regression.fit(frame.assign(both=frame.a / 1e4 - 3 * frame.b, y=y), "y")
