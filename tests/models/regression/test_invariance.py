"""Row order, units and column names change no result."""

import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from numpy.testing import assert_allclose

ODD_NAMES = {"a": "b:c", "b": "Intercept", "c": "g[q]", "y": "выход, т/га ^2"}


def unit_free_results(table, response):
    units, time, table = table["unit"], table["time"], table.drop(columns=["unit", "time"])
    design = regression.build_design(table, response)
    fit = regression.fit_design(design)
    first, *_, factor = design.names
    richer = regression.transform(design, scales={first: "log"}, squares=[first], interactions=[(first, factor)])
    split = regression.duplex_design(design)
    return [
        fit.r_squared,
        fit.press / fit.rss,
        *fit.t_values,
        *fit.vif,
        regression.fit_design(richer).r_squared,
        *(test.p for test in regression.residual_tests(fit, time).tests),
        *(score.f for score in regression.score_squares(fit)),
        *(row.t for row in regression.hc3_errors(fit, 0.95).coefficients),
        *(row.t for row in regression.clustered_errors(fit, units, 0.95).coefficients),
        *(column.correlation for column in regression.screen(table, response).columns),
        regression.box_cox(fit, 0.95).lower,
        regression.cross_validate(design, regression.draw_folds(design, 5)).q_squared,
        regression.cross_validate(design, regression.draw_folds(design, 5, units=units)).q_squared,
        regression.compare_halves(design, *regression.random_halves(design)).error_ratio,
        regression.compare_halves(design, split.estimation, split.prediction).error_ratio,
        regression.chow_test(design, regression.periods(time, 2), spare_rows=2).s_ratio,
        *np.sort(regression.Equation.from_fit(fit).predict(table, 0.95).leverage),
    ]


@pytest.mark.parametrize("seed", range(12))
def test_row_order_units_and_names_change_nothing(random_table, seed):
    rng = np.random.default_rng(seed)
    table = random_table(seed).assign(unit=rng.integers(15, size=60), time=rng.permutation(60))
    table.loc[3, "b"] = table.loc[[5, 9], "unit"] = np.nan
    changed = table.sample(frac=1, random_state=seed)
    changed[["a", "b", "c", "y"]] *= 10 ** rng.uniform(-12, 12, 4)
    found = unit_free_results(changed.rename(columns=ODD_NAMES), ODD_NAMES["y"])
    assert_allclose(found, unit_free_results(table, "y"), rtol=1e-6)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(150))
def test_on_tiny_tables_full_of_ties_every_unknown_has_its_reason(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.integers(3, 12))
    table = pd.DataFrame(rng.integers(1, 4, (n, 3)), columns=["a", "b", "y"]).assign(g=rng.choice(["p", "q", "r"], n))
    table.loc[0, "y"] = table.y[1] % 3 + 1
    design = regression.build_design(table, "y", rng.permutation(["a", "b", "g"])[: seed % 4], intercept=seed % 5 > 0)
    assert np.isfinite(regression.cross_validate(design, regression.draw_folds(design, 4)).q_squared)
    if design.n <= design.p or regression.aliased_terms(design):
        with pytest.raises(DataError, match=r"needs at least|[Ll]eave"):
            regression.fit_design(design)
        return
    fit = regression.fit_design(design)
    for name in ("press", "r_squared", "vif", "p_values", "studentised_residuals", "cooks_distance"):
        assert not np.isnan(getattr(fit, name)).any() or fit.undefined[name]
    chow = regression.chow_test(design, table.b > 1, spare_rows=1).test
    for test in (*regression.residual_tests(fit, table.a).tests, *regression.score_squares(fit), fit.overall, chow):
        assert np.isnan(test.p) == bool(test.reason)
    for robust in (regression.hc3_errors(fit, 0.9), regression.clustered_errors(fit, table.b, 0.9)):
        assert not np.isnan([row.p for row in robust.coefficients]).any() or robust.reason
    halves, power = regression.compare_halves(design, *regression.random_halves(design)), regression.box_cox(fit, 0.9)
    assert (np.isnan(halves.error_ratio), np.isnan(power.lower)) == (bool(halves.reason), bool(power.reason))
    assert_allclose(regression.Equation.from_fit(fit).predict(table, 0.9).prediction, fit.fitted, atol=1e-12)
