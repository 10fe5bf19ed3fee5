import itertools
import math

import numpy as np
import pandas as pd
import pytest
from konsil.models import loglinear
from konsil.models.loglinear.chance import log_p_values


@pytest.mark.parametrize("number", range(4))
def test_an_exact_test_matches_r(number, from_r, table):
    expected = from_r["exact_tests"][number]
    question = table(expected["data"]), *expected["edge"], expected["given"]
    plain, exact = (loglinear.independence_test(*question, count="count", test=t) for t in ("chi-square", "exact"))
    for name in ("deviance", "df", "adjusted_df", "p_value"):
        assert getattr(plain, name) == pytest.approx(expected[name])
    p = expected["exact_p"]
    assert exact.p_value == pytest.approx(p, abs=4 * math.sqrt(p / min(9999, 200 / p)))
    assert exact.p_value == loglinear.independence_test(*question, count="count", test="exact").p_value
    assert bool(plain.notes) == (expected["data"] == "rochdale.csv")


def test_an_exact_test_matches_the_count_over_all_orders(cells):
    first, second = [0, 0, 0, 1, 1, 2, 2, 2], [0, 0, 0, 1, 1, 2, 2, 1]
    orders = np.array(sorted(set(itertools.permutations(second))))
    tables = np.einsum("ni,onj->oij", np.eye(3)[first], np.eye(3)[orders])
    spread = (tables * np.log(np.maximum(tables, 1))).sum(axis=(1, 2))
    observed = pd.crosstab(pd.Series(first), pd.Series(second)).to_numpy()
    p = np.mean(spread >= (observed * np.log(np.maximum(observed, 1))).sum() - 1e-9)
    found = [loglinear.independence_test(cells(observed), "a", "b", count="n", test="exact", seed=s) for s in range(8)]
    assert np.mean([test.p_value for test in found]) == pytest.approx(p, rel=0.1)


def test_exact_tests_hold_their_level_where_chi_square_does_not(cells):
    tables = [cells(np.random.default_rng(seed).poisson(1, (2, 2, 8, 8))) for seed in range(40)]
    plain, exact = (
        sum(loglinear.independence_test(t, "a", "b", ["c", "d"], count="n", test=test).p_value <= 0.05 for t in tables)
        for test in ("chi-square", "mixed")
    )
    assert (plain > 15, exact <= 5) == (True, True)


@pytest.mark.parametrize(("shape", "mean"), [((2, 2, 90), 1), ((3, 4, 12), 1), ((8, 9, 1), 0.8), ((2, 2, 40), 4)])
def test_exact_moments_give_the_p_value_of_the_draws(shape, mean, cells):
    pull = 1 + 0.7 * np.eye(*shape[:2])[..., None]
    cases = loglinear.tabulate(cells(np.random.default_rng(1).poisson(mean * pull, shape)), count="n")
    drawn, quick = (loglinear.independence_test(cases, "a", "b", "c", test=t).p_value for t in ("exact", "mixed"))
    assert quick != drawn
    assert quick == pytest.approx(drawn, rel=0.3, abs=0.001)


def test_tails_too_small_for_a_float_match_r(from_r):
    deviance, df, expected = np.array(from_r["log_p"]).T
    assert log_p_values(deviance, df) == pytest.approx(expected, rel=1e-10)


def test_groups_of_columns_are_tested_like_the_model_that_separates_them(table):
    data, given = table("coronary.csv"), ["smoking", "physical_work"]
    first, second = ["mental_work", "family_history"], ["blood_pressure", "lipoprotein_ratio"]
    test = loglinear.independence_test(data, first, second, given, count="count")
    fit = loglinear.fit(data, [first + given, second + given], count="count")
    assert (test.deviance, test.df, test.p_value) == pytest.approx((fit.deviance, fit.df, fit.p_value))


def test_given_many_columns_only_the_occupied_slices_count():
    data = pd.DataFrame(np.random.default_rng(0).integers(2, size=(40, 70)))
    data = pd.concat([data, data[:3].assign(a=1, b=1)]).fillna(0)
    test = loglinear.independence_test(data, "a", "b", range(70))
    assert (test.df, test.adjusted_df, test.deviance) == (2**70, 3, pytest.approx(3 * 4 * math.log(2)))
    blind = loglinear.independence_test(data, 0, 1, range(2, 70), test="exact")
    assert (blind.adjusted_df, blind.p_value, "no information" in blind.notes[0]) == (0, 1, True)


def test_the_berkeley_admissions_match_r_and_reverse(from_r, table):
    found = loglinear.association(table("admissions"), "Gender", "Admit", "Dept", count="count")
    expected = from_r["mantel_haenszel"]  # R compares men and admission, and this is men and rejection.
    assert (found.first_level, found.second_level) == ("Male", "Rejected")
    assert [1 / found.odds_ratio, 1 / found.high, 1 / found.low] == pytest.approx(
        [expected["odds_ratio"], *expected["interval"]]
    )
    assert (found.share, found.other_share) == pytest.approx((1493 / 2691, 1278 / 1835))
    assert found.crude_high < 1 < found.odds_ratio
    assert found.uniform_p == pytest.approx(
        0.0020714014, rel=1e-6
    )  # statsmodels: StratifiedTable.test_equal_odds(True)


def test_of_many_levels_the_most_attracted_two_are_compared(table):
    found = loglinear.association(table("hair"), "Hair", "Eye", count="count")
    assert (found.first_level, found.second_level) == ("Blond", "Blue")
    assert found.odds_ratio == pytest.approx(94 * 344 / (33 * 121))


def test_an_empty_cell_gives_an_odds_ratio_with_no_interval(cells):
    found = loglinear.association(cells([[5, 0], [3, 4]]), "a", "b", count="n")
    assert (found.odds_ratio, math.isnan(found.low)) == (math.inf, True)
