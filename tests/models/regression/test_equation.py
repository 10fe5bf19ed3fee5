import json

import numpy as np
import pandas as pd
import pytest
import yaml
from konsil.models import regression
from konsil.models.errors import DataError
from konsil.models.regression import Equation
from numpy.testing import assert_allclose


@pytest.fixture
def marsh(example):
    return Equation.from_fit(regression.fit(example("saltmarsh"), "biomass", ["ph", "sodium"]))


@pytest.fixture
def logged(random_table):
    design = regression.build_design(random_table(), "y")
    design = regression.transform(design, response_scale="log", scales={"a": "log"}, interactions=[("g", "b")])
    return Equation.from_fit(regression.fit_design(design))


def test_hidden_extrapolation_matches_r(from_r, marsh):
    found = marsh.predict(pd.DataFrame({"sodium": [35000, 16000, 16000], "ph": [7.4, 5, 12]}), 0.95)
    expected = from_r["saltmarsh"]["hidden_extrapolation"]
    first = [found.prediction[0], found.lower[0], found.upper[0], found.leverage[0]]
    assert_allclose(first, [expected["prediction"], *expected["interval_95"], expected["leverage"]], rtol=1e-7)
    assert list(found.outside) == [(), (), ("ph",)]
    assert list(found.high_leverage) == [True, False, True]
    assert list(found.hidden_extrapolation) == [True, False, False]


@pytest.mark.parametrize("name", ["filip", "longley", "noint1", "pontius", "wampler1", "wampler5"])
def test_a_saved_equation_reproduces_an_ill_conditioned_fit(nist, name):
    table, certified = nist(name)
    fit = regression.fit(table, "y", intercept=certified["intercept"])
    found = Equation.from_data(yaml.safe_load(yaml.safe_dump(Equation.from_fit(fit).to_data()))).predict(table, 0.95)
    assert_allclose(found.prediction, fit.fitted, rtol=1e-8)
    assert_allclose(found.leverage, fit.leverage, rtol=1e-6)
    assert not found.high_leverage.any()


def test_plain_data_gives_back_the_same_equation(logged, random_table):
    mean_only = Equation.from_fit(regression.fit(random_table(), "y", []))
    for equation in (logged, mean_only):
        assert Equation.from_data(json.loads(json.dumps(equation.to_data()))) == equation
        assert len(equation.predict(random_table()[:0], 0.9).prediction) == 0
    assert_allclose(mean_only.predict(random_table(1), 0.9).prediction, random_table().y.mean())


@pytest.mark.parametrize(
    ("column", "value", "reason"),
    [
        ("a", None, '"a" has no exact value.'),
        ("g", None, '"g" has no exact value.'),
        ("g", "new", '"g" is "new", which the model has never seen.'),
        ("a", 0, '"a" is zero or less, so it has no logarithm.'),
        ("b", -np.inf, '"b" is infinite.'),
        ("b", "n.d.", '"b" is not a number.'),
        ("b", 1e300, '"b" lies too far outside the data to give a number.'),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_row_that_cannot_be_predicted_names_its_column(logged, random_table, column, value, reason):
    clean = random_table(1, n=3)
    table = clean.astype(object)
    table.loc[1, column] = value
    found = logged.predict(table, 0.95)
    assert list(found.reason) == ["", reason, ""]
    assert_allclose(found.upper, logged.predict(clean, 0.95).upper * [1, np.nan, 1])


def test_a_missing_column_is_named(marsh):
    with pytest.raises(DataError, match=r'needs a column "ph".*Did you mean "pH"'):
        marsh.predict(pd.DataFrame({"pH": [5], "sodium": [1e4]}), 0.95)
    with pytest.raises(DataError, match='needs a column "biomass"'):
        regression.control_chart(marsh, pd.DataFrame({"ph": [5], "sodium": [1e4]}), 0.01)


def test_codes_fitted_as_categories_may_arrive_as_numbers():
    table = pd.DataFrame({"plot": pd.Categorical([1, 1, 2, 2]), "y": [1, 3, 7, 9]})
    found = Equation.from_fit(regression.fit(table, "y")).predict(pd.DataFrame({"plot": [2.0, None, 1.0]}), 0.9)
    assert_allclose(found.prediction, [8, np.nan, 2])


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        (lambda data: data.pop("s"), "s. This entry is missing"),
        (lambda data: data.update(s=float("nan")), "s"),
        (lambda data: data.update(s=-1), "s"),
        (lambda data: data.update(df=3), "df"),
        (lambda data: data.update(response_scale="ln"), "response_scale"),
        (lambda data: data["terms"][0].update(extra=1), "terms.0.extra"),
        (lambda data: data["terms"][0].update(coefficients=["big"]), "terms.0.coefficients.0"),
        (lambda data: data["terms"][3]["recipe"].update(cells=[[1], [7]]), "terms.3"),
        (lambda data: data["sources"].pop(), "terms.3"),
        (lambda data: data["sources"][0].update(range=[9, 1]), "sources.0"),
        (lambda data: data["means"].pop(), "means"),
        (lambda data: data["triangle"][1].pop(), "triangle"),
    ],
)
def test_damaged_data_is_refused_with_its_place(logged, damage, place):
    data = logged.to_data()
    damage(data)
    with pytest.raises(DataError, match=f"damaged at {place}"):
        Equation.from_data(data)


def test_the_control_chart_standardises_errors_as_in_r(from_r, marsh):
    expected = from_r["saltmarsh"]["hidden_extrapolation"]
    errors = np.array([1, 2, np.nan, 4, -1])
    spread = (expected["interval_95"][1] - expected["prediction"]) / 2.018081703  # qt(0.975, 42)
    table = pd.DataFrame({"ph": 7.4, "sodium": 35000, "biomass": expected["prediction"] + errors * spread})
    chart = regression.control_chart(marsh, table, 0.00135)
    assert_allclose([chart.limit, *chart.error], [*from_r["chart_limit"], *errors], rtol=1e-7)
    assert (list(chart.run), list(np.flatnonzero(chart.beyond))) == ([1, 2, 0, 3, 1], [3])
    assert chart.reason[2] == '"biomass" has no exact value.'


def test_a_chart_signals_exactly_when_a_value_leaves_its_interval(logged, random_table):
    table = random_table(2, n=200)
    chart = regression.control_chart(logged, table, 0.1)
    assert list(chart.beyond) == list((table.y < chart.predictions.lower) | (table.y > chart.predictions.upper))
    assert 10 < chart.beyond.sum() < 100


def test_a_zero_error_ends_a_run():
    assert list(regression.run_lengths(np.array([-1, -2, 0, 0, -1, 3, 3]))) == [1, 2, 0, 0, 1, 1, 2]
