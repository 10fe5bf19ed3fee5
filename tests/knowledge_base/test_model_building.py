import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.models import regression
from konsil.models.errors import KonsilError

FROM_R = json.loads((Path(__file__).parent.parent / "data" / "regression.json").read_text())


def build(data, response="y", **answers):
    return consult("model-building", data, answers={"response": response, **answers}, defaults=True)


def found(outcome, rule):
    return " ".join(finding.text for finding in outcome.findings if finding.rule == rule)


def value(outcome, name):
    return next(e.body for e in reversed(outcome.consultation.journal.standing()) if e.body["name"] == name)["value"]


def because(answer):
    return {"value": answer, "reason": "The test says so."}


def table(rows=60, seed=0, noise=1.0):
    """y follows a and b. c and d are noise."""
    draw = np.random.default_rng(seed)
    data = pd.DataFrame(draw.normal(size=(rows, 4)), columns=list("abcd"))
    return data.assign(y=10 + 2 * data.a - data.b + noise * draw.normal(size=rows))


def test_the_error_on_new_data_repeats_the_selection_without_each_row(examples):
    data = pd.read_csv(examples / "cement.csv")
    outcome, errors = build(data, "heat"), []
    for row in range(len(data)):
        rest = data.drop(row)
        terms = build(rest, "heat", change="none").conclusions["selected_terms"]
        coefficients = regression.fit(rest, "heat", terms).coefficients
        errors.append(data.heat[row] - coefficients["Intercept"] - data.loc[row, terms] @ coefficients[terms])
    assert outcome.conclusions["error_on_new_data"] == pytest.approx(np.sqrt(np.mean(np.square(errors))))
    assert outcome.conclusions["q_squared"] == pytest.approx(0.96, abs=0.005)


def test_the_experts_own_terms_are_validated_as_they_are_and_called_optimistic(examples):
    outcome = build(examples / "cement.csv", "heat", selected_terms=because(["x1", "x4"]))
    press = next(row[-1] for row in FROM_R["cement"]["subsets"]["rows"] if row[2] == "x1 x4")
    assert outcome.conclusions["error_on_new_data"] == pytest.approx(np.sqrt(press / 13))
    assert "optimistic" in found(outcome, "V4-picked")


def test_the_traps_of_the_rice_farms_are_avoided(examples):
    outcome = build(examples / "ricefarms.csv", "gross_output")
    terms = outcome.conclusions["selected_terms"]
    assert not {"net_output", "farm"} & set(outcome.conclusions["predictors"])
    assert (outcome.conclusions["response_scale"], "log(area)" in terms) == ("log", True)
    assert (value(outcome, "unit_column"), value(outcome, "error_kind")) == ("farm", "clustered")
    assert "total_labour can almost be worked out from hired_labour" in found(outcome, "P6")
    assert "season and village" in found(outcome, "V1")


def test_the_flood_plain_gets_a_logarithm_and_its_gaps_are_reported(examples):
    candidates = "elevation, river_distance, organic_matter, flooding, soil, lime"
    outcome = build(examples / "floodplain.csv", "zinc", candidates=candidates)
    assert outcome.conclusions["response_scale"] == "log"
    assert "2 of 155. The gaps are in organic_matter" in found(outcome, "rows-lost")


def test_row_order_units_and_column_order_change_nothing():
    data = table(40).assign(y=lambda d: d.y + 0.4 * d.c)
    other = data.sample(frac=1, random_state=1).assign(a=lambda d: d.a * 1e6, y=lambda d: d.y / 50)[list("ydcba")]
    first, second = build(data).conclusions, build(other).conclusions
    assert set(first["selected_terms"]) == set(second["selected_terms"])
    assert first["q_squared"] == pytest.approx(second["q_squared"])


def test_noise_is_seldom_endorsed_and_real_terms_are_found():
    noise = [
        build(table(30, seed).assign(y=np.random.default_rng(-seed % 999).normal(size=30))) for seed in range(1, 41)
    ]
    assert sum(outcome.status == "concluded" for outcome in noise) <= 3
    assert all(outcome.conclusions == {} for outcome in noise if outcome.status == "stopped")
    assert all({"a", "b"} <= set(build(table(60, seed)).conclusions["predictors"]) for seed in range(5))


def test_a_stopped_case_has_no_model(tmp_path):
    data = table().assign(y=np.tile([1, 2, 4], 20), a=np.repeat([1, 5], 30))[["a", "y"]]
    outcome = consult("model-building", data, answers={"response": "y"}, defaults=True, out=tmp_path / "case")
    assert (outcome.status, (outcome.case / "model.yaml").exists()) == ("stopped", False)
    assert "What to try next" in (outcome.case / "report.html").read_text(encoding="utf-8")


def test_a_proposed_variable_starts_a_new_round():
    outcome = build(table(), candidates="a, c", proposed_variable="b")
    assert (outcome.conclusions["selected_terms"], outcome.consultation.course.inquiry.round) == (["a", "b"], 2)


def test_proposed_squares_and_interactions_keep_their_parents():
    data = table(120).assign(y=lambda d: d.y + 2 * d.c**2 + 3 * d.a * d.d)
    terms = build(data, squares="c", interactions="A : d").conclusions["selected_terms"]
    assert terms == ["a", "b", "c", "d", "c^2", "a:d"]


def test_a_forced_term_stays_and_needs_a_reason():
    assert build(table(), forced=because("d")).conclusions["selected_terms"] == ["a", "b", "d"]
    with pytest.raises(KonsilError, match="reason is needed"):
        build(table(), forced="d")


def test_codes_can_be_declared_as_categories():
    data = table().assign(soil=np.tile([1, 2, 3], 20)).assign(y=lambda d: d.y + 5 * (d.soil == 2))
    assert "[soil is 2]" in build(data, categories="soil").conclusions["equation"]


def test_an_unstable_equation_can_take_the_group_as_a_term():
    data = table().assign(site=np.tile(["north", "south"], 30)).assign(y=lambda d: d.y + 4 * (d.site == "south"))
    outcome = build(data, candidates="a, b", group_column="site", acceptance="add_group")
    assert (outcome.status, outcome.conclusions["selected_terms"]) == ("concluded", ["a", "b", "site"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (table().assign(y="red"), '"y"'),
        (table().assign(y=3.5), '"y"'),
        (table().assign(c=lambda d: d.c.where(d.index != 4, np.inf)), '"c"'),
        (table().drop(columns="y"), '"y"'),
    ],
)
def test_data_that_cannot_be_used_is_refused_by_name(data, words):
    with pytest.raises(KonsilError, match=words):
        build(data)


T = table()
DAYS = pd.date_range("2020-01-13", periods=60)
UNRELATED = T.assign(c=regression.fit(T, "c", ["y"]).residuals)
TRIAL = pd.DataFrame({"kind": list("abcdefghijkl") * 4, "y": np.tile(np.arange(12), 4) + T.c[:48] + 20})
SHIFTED = T.assign(day=DAYS, y=T.y + 4 * T.a * (T.index > 39))


def advice(outcome, rule):
    return " ".join(finding.advice for finding in outcome.findings if finding.rule == rule)


def test_noise_in_units_is_not_taken_for_a_relation():
    draw, farm = np.random.default_rng(0), np.repeat(range(12), 10)
    tables = [table(12, seed).iloc[farm].assign(y=draw.normal(size=12)[farm]) for seed in range(8)]
    tables = [(data + draw.normal(size=(120, 5)) / 4).assign(farm=farm) for data in tables]
    assert sum(regression.fit(data, "y", list("abcd")).overall.p < 0.05 for data in tables) >= 7
    outcomes = [build(data, purpose="estimation") for data in tables]
    assert sum(outcome.status == "concluded" for outcome in outcomes) <= 1
    assert "not used as predictors: farm." in "".join(found(outcome, "P9") for outcome in outcomes)


@pytest.mark.parametrize(
    ("data", "answers"),
    [
        (TRIAL.assign(block=np.repeat([1, 2, 3, 4], 12)), {}),
        (TRIAL.assign(rain=T.d), {"data_origin": "experiment"}),
        (TRIAL.assign(rain=T.d).rename(columns={"kind": "Variety"}), {}),
    ],
)
def test_the_varieties_of_a_trial_are_compared_and_are_no_unit(data, answers):
    assert data.columns[0] in build(data, **answers).conclusions["predictors"]


def test_a_hump_is_found_and_fitted():
    x = np.linspace(-3, 3, 60)
    assert build(T.assign(a=x, y=T.y - 2 * T.a + T.b - x**2)).conclusions["selected_terms"][-1] == "a^2"


def test_a_square_is_not_adopted_for_one_typing_error():
    data = T.assign(a=T.a.where(T.index != 7, -14), y=T.y.where(T.index != 7, 25) - 12)
    assert "a^2" not in build(data, purpose="description").conclusions["selected_terms"]


def test_a_year_is_no_row_counter():
    data = T[:30].assign(year=range(1991, 2021), n=np.arange(30) * 7 % 30 + 1).assign(y=lambda d: d.y + d.year / 5)
    assert value(build(data), "candidates") == ["a", "b", "c", "d", "year"]


def test_counts_with_zeros_can_take_the_square_root():
    data = table(200).assign(y=lambda d: np.random.default_rng(0).poisson(np.maximum(2 + d.a, 0) ** 2))
    assert build(data).conclusions["response_scale"] == "sqrt"


def test_only_a_change_that_was_tried_can_be_chosen():
    with pytest.raises(KonsilError, match='"response" is not one of the choices'):
        build(T.assign(y=T.y + 2 * T.a**2 - 30), change="response")


def test_a_model_that_fails_on_new_data_claims_no_relation():
    outcome = build(UNRELATED, selected_terms=because("c"), purpose="estimation")
    assert outcome.headline.startswith("y may be related to c, but the test on new data does not confirm it.")
    assert "fewer predictors" in advice(outcome, "V4-other")
    assert "fit better than yours" in found(outcome, "S4")


def test_a_lever_stays_and_a_dropped_square_frees_its_parent():
    outcome = build(UNRELATED, purpose="control", levers="c", squares="d")
    assert outcome.conclusions["selected_terms"] == ["a", "b", "c"]


def test_a_proposed_variable_that_adds_nothing_starts_no_round():
    outcome = build(T.assign(c=T.c.where(T.index > 0)), candidates="a, b", proposed_variable="c")
    assert (outcome.consultation.course.inquiry.round, outcome.status) == (1, "concluded")
    assert "would cost 1 row of 60" in found(outcome, "D4")


def test_advice_on_an_unstable_equation_can_be_followed():
    assert "changed over time" in advice(build(SHIFTED, change="none"), "V2")
    data = SHIFTED.assign(day=np.where(T.index > 39, "late", "early"), y=SHIFTED.y + 3 * (T.index > 39))
    assert "interaction day:a." in advice(build(data, change="none", group_column="day", categories="day"), "V2")


def test_a_date_in_an_interaction_is_named_as_the_cause():
    with pytest.raises(KonsilError, match='"day" holds dates'):
        build(SHIFTED, interactions="day:a")


def test_a_wrong_sign_leads_back_to_development_once():
    outcome = build(T, expected_sign={"b": "higher"})
    assert (outcome.status, outcome.consultation.course.inquiry.round) == ("stopped", 2)


def test_an_exact_fit_shows_no_rounding_error():
    outcome = build(T.assign(y=T.a / 3 - T.b / 7))
    assert outcome.conclusions["equation"] == "y = 0 + 0.33333 × a - 0.14286 × b"
    assert outcome.conclusions["error_on_new_data"] == 0


def test_a_clean_experiment_raises_no_caution():
    assert [f.id for f in build(T, data_origin="experiment").findings if f.level in ("caution", "blocker")] == []


def test_everything_in_a_case_can_be_explained(examples):
    outcome = build(examples / "floodplain.csv", "zinc")
    for entry in outcome.consultation.journal.standing():
        assert entry.kind == "stage" or outcome.why(entry.body["name"]).startswith(entry.body["name"])
