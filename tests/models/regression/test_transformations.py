import numpy as np
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from numpy.testing import assert_allclose


def test_box_cox_matches_r(from_r, flood):
    expected = from_r["floodplain"]["box_cox"]
    for design in (flood.design, regression.transform(flood.design, response_scale="log")):
        found = regression.box_cox(regression.fit_design(design), 0.95)
        assert_allclose(found.power, expected["lambda"], rtol=1e-4)
        assert_allclose(2 * (found.log_likelihood - found.at[1]), expected["likelihood_ratio_against_1"], rtol=1e-7)
        assert_allclose([found.lower, found.upper], from_r["box_cox_interval"], atol=1.1e-4)


def test_box_cox_needs_a_positive_response(random_table):
    found = regression.box_cox(regression.fit(random_table().assign(y=lambda t: t.y - 30), "y"), 0.95)
    assert np.isnan([found.power, found.at[0]]).all()
    assert '"y" has values of zero or less' in found.reason


def test_scales_squares_and_interactions_match_r(from_r, example, flood):
    design = regression.transform(
        flood.design.select(set(flood.design.names) - {"soil"}),
        response_scale="log",
        scales={"river_distance": "log", "organic_matter": "sqrt"},
        squares=["elevation"],
        interactions=[("flooding", "river_distance"), ("elevation", "sqrt(organic_matter)")],
    )
    assert {term.name: term.parents for term in design.terms[5:]} == {
        "elevation^2": ("elevation",),
        "flooding:log(river_distance)": ("flooding", "log(river_distance)"),
        "elevation:sqrt(organic_matter)": ("elevation", "sqrt(organic_matter)"),
    }
    fit = regression.fit_design(design)
    assert_allclose([fit.rss], from_r["transformed_rss"], rtol=1e-7)
    new = regression.Equation.from_fit(fit).predict(example("floodplain")[9:10], 0.95)
    assert_allclose([*new.prediction, *new.lower, *new.upper], from_r["transformed_row_10"], rtol=1e-7)


def test_square_scores_match_r(from_r, flood):
    scores = regression.score_squares(flood)
    assert [score.term for score in scores] == ["river_distance", "elevation", "organic_matter"]
    assert_allclose([score.f for score in scores], sorted(from_r["square_f"], reverse=True), rtol=1e-7)


def test_a_two_valued_number_has_no_square_to_add(random_table):
    last = regression.score_squares(regression.fit(random_table().assign(a=lambda t: (t.a > 3) * 0.1), "y"))[-1]
    assert (last.term, np.isnan(last.p), bool(last.reason)) == ("a", True, True)


def test_the_order_of_steps_and_repeating_them_change_nothing(random_table):
    design = regression.build_design(random_table(), "y")
    changes = {"squares": ["a"], "interactions": [("a", "g"), ("g", "a")]}
    at_once = regression.transform(design, scales={"a": "log"}, **changes)
    in_turn = regression.transform(regression.transform(design, **changes), scales={"a": "log"})
    again = regression.transform(in_turn, squares=["log(a)"])
    assert at_once.terms == in_turn.terms == again.terms
    assert_allclose(at_once.x, in_turn.x)
    assert regression.transform(at_once, scales={"a": None}).names == ("a", "b", "c", "g", "a^2", "a:g")


def test_an_interaction_of_factors_fits_the_mean_of_each_combination_that_occurs(example):
    table = example("floodplain")
    design = regression.build_design(table, "zinc", ["soil", "flooding"])
    fit = regression.fit_design(regression.transform(design, interactions=[("soil", "flooding")]))
    assert fit.p == 8
    assert_allclose(fit.fitted, table.groupby(["soil", "flooding"]).zinc.transform("mean"))


def test_a_new_name_never_replaces_a_column_of_that_name(random_table):
    design = regression.build_design(random_table().rename(columns={"b": "log(a)", "c": "Intercept"}), "y")
    fit = regression.fit_design(regression.transform(design, scales={"a": "log"}))
    assert fit.labels[:4] == ("Intercept", "log(a)'", "log(a)", "Intercept'")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"scales": {"a": "log"}}, '"a" is 0 in row 3'),
        ({"scales": {"g": "log"}}, '"g" holds categories'),
        ({"scales": {"b": "ln"}}, '"ln" is not a scale'),
        ({"scales": {"B": "log"}}, 'Did you mean "b"'),
        ({"squares": ["g"]}, '"g" holds categories'),
        ({"interactions": [("a", "z")]}, 'no term "z"'),
        ({"interactions": ["ab"]}, "two terms"),
    ],
)
def test_an_impossible_change_is_refused(random_table, change, message):
    table = random_table()
    table.loc[2, "a"] = 0
    with pytest.raises(DataError, match=message):
        regression.transform(regression.build_design(table, "y"), **change)


def test_a_square_centred_on_other_rows_is_not_mistaken_for_the_same_term(random_table):
    design = regression.build_design(random_table(), "y")
    fit = regression.fit_design(regression.transform(design.take(range(30)), squares=["a"]))
    with pytest.raises(DataError, match="made differently"):
        fit.predict(regression.transform(design, squares=["a"]))
