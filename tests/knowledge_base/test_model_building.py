import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.knowledge.plan import Check, Concluded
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


@pytest.mark.parametrize(
    ("name", "response", "purpose", "terms"),
    [
        ("cement", "heat", "prediction", "x1 x2"),
        ("cement", "heat", "estimation", "x1 x2 x3"),
        ("cement", "heat", "description", "x1 x2 x3 x4"),
        ("saltmarsh", "biomass", "prediction", "ph sodium"),
        ("saltmarsh", "biomass", "understanding", "ph sodium"),
        ("saltmarsh", "biomass", "estimation", "salinity ph potassium zinc"),
        ("saltmarsh", "biomass", "extrapolation", "salinity ph potassium zinc"),
        ("saltmarsh", "biomass", "control", "salinity ph potassium zinc"),
    ],
)
def test_the_purpose_decides_the_terms(examples, name, response, purpose, terms):
    """These follow by hand from R's Cp, SBC and VIF in tests/data/regression.json."""
    assert build(examples / f"{name}.csv", response, purpose=purpose).conclusions["selected_terms"] == terms.split()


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
WIDE = (
    pd.DataFrame(np.random.default_rng(1).normal(size=(40, 120)))
    .add_prefix("v")
    .assign(y=lambda d: 3 * d.v7 + d.v7.shift(1, fill_value=0) ** 3 / 9)
)
MANY = (
    pd.DataFrame(np.random.default_rng(2).normal(size=(130, 12)))
    .add_prefix("v")
    .assign(y=lambda d: d.sum(axis=1) / 4 + d.v0.to_numpy()[::-1])
)
TWINS = T.assign(c=T.a + T.c / 20, y=T.y + 2 * T.c)
DAYS = pd.date_range("2020-01-13", periods=60)
SKEWED = np.exp(table(150, noise=0.3) / 2).assign(c=lambda d: d.c.round(), d=lambda d: d.d**3)
GRID = pd.DataFrame([(a, b) for a in (-1, 0, 1.5) for b in (-1, 1)] * 6, columns=["a", "b"]).assign(e=T.c / 9)
UNRELATED = T.assign(c=regression.fit(T, "c", ["y"]).residuals)
D_SLOPE = regression.fit(T, "y", list("abd")).coefficients["d"]
TRIAL = pd.DataFrame({"kind": list("abcdefghijkl") * 4, "y": np.tile(np.arange(12), 4) + T.c[:48] + 20})
SHIFTED = T.assign(day=DAYS, y=T.y + 4 * T.a * (T.index > 39))

# For each rule: a table and answers on which it must fire, and words that its finding must hold.
SITUATIONS = {
    "T1": (T, {"known_form": "linear"}, None),
    "T1-approximate": (T, {"known_form": "nonlinear"}, "come close"),
    "T2": (T, {"purpose": "control", "data_origin": "experiment"}, None),
    "T2-levers T2-weak": (T, {"purpose": "control", "levers": "a, c"}, "no clear effect of c."),
    "T3 T8 T9 T4 S11": (T, {"purpose": "control"}, ""),
    "T5": (T, {"purpose": "description"}, None),
    "T6 T11 P7 U1 U4 S3 S10 S12 S15 V11": (T, {}, ""),
    "T7": (T, {"purpose": "extrapolation"}, "goes on"),
    "T10": (T, {"purpose": "understanding"}, "how often"),
    "constant-column columns-unused": (T.assign(k=1, e=None), {}, "k is left out"),
    "date-column": (T.assign(day=DAYS), {}, "day holds dates"),
    "identifier-column": (
        T.assign(n=range(60), tag=[f"S{n}" for n in range(60)], PlotID=T.d.rank() ** 2),
        {},
        "PlotID is",
    ),
    "identifier-used": (T.assign(n=range(60)), {"candidates": "a, n"}, "n looks like"),
    "crowded-column": (
        T.assign(farm=np.repeat(range(12), 5), kind=list("abcdefghijkl") * 5),
        {"unit_column": "farm"},
        "kind has 12",
    ),
    "rare-category V7-alone": (
        T.assign(kind=["x"] + ["u", "v"] * 29 + ["u"]),
        {"purpose": "description"},
        "categories of kind",
    ),
    "sparse-column": (T.assign(d=T.d.where(T.index > 30)), {}, "d is left out, because 52%"),
    "giveaway": (T.assign(net=T.y * 0.9 + T.c / 99), {}, "net is almost the same as y"),
    "shared-unit V7-clustered": (T.assign(farm=np.repeat(range(30), 2)), {}, "so it is not used as a predictor"),
    "few-units V7-few-units": (T.assign(farm=np.repeat(range(6), 10)), {}, "only 6 units"),
    "P5-units": (T.assign(farm=np.repeat(range(3), 20)), {"unit_column": "farm"}, "only 3 units of farm"),
    "unit-as-predictor": (TRIAL, {"unit_column": "kind", "candidates": "kind"}, "cannot predict a new kind"),
    "codes-as-amounts": (T.assign(soil=np.tile([1, 2, 3], 20)), {}, "fitted as amounts: soil"),
    "two-valued-response D5-negative": (T.assign(y=(T.y > 10) * 1), {}, "only two values"),
    "joint-giveaway": (table(noise=0.01), {}, "Together, a and b give y almost exactly"),
    "P2-dropped": (T, {"forced": because("d"), "selected_terms": because("a, b")}, "leave out d"),
    "S2-hierarchy": (T, {"interactions": "a:c", "selected_terms": because("a, b, a:c")}, "but not c,"),
    "D4-untested": (T.assign(e=T.c.where(T.index < 3)), {"proposed_variable": "e"}, "cannot be tested"),
    "aliased-column": (T.assign(copy=T.a, total=T.a + T.b), {}, "total = a + b"),
    "rows-lost": (T.assign(d=T.d.where(T.index > 2)), {}, "3 of 60"),
    "censored-cells": (T.assign(d=["< 0.1", *map(str, T.d[1:])]), {}, "Cells of d"),
    "P3": (T, {"unmeasured": "stand_in", "unmeasured_detail": "Rain, by altitude."}, "Rain, by altitude."),
    "P4": (T, {"observed_together": False}, "not observed together"),
    "P5-predictors": (T[["y"]].assign(k=1), {}, "No predictor"),
    "P5-rows": (T[:7], {}, "(7; at least 8"),
    "P6 U3": (TWINS, {}, "c"),
    "P8 P8-cause": (table(400, noise=6), {"variable_missing": True}, ""),
    "P9": (T[["c", "d", "y"]], {}, "no relation"),
    "U2": (T, {"held_narrow": "c", "usual_width": {"c": 100}}, "c covers only"),
    "D1": (T.assign(c=T.c.where(T.index != 9, 71)), {}, "71 in row 10 of c"),
    "D2": (T.assign(c=T.c.where(T.index > 14), d=T.d.where(T.index < 50)), {}, "42% of the rows"),
    "D2-distrust": (T, {"trusts_data": False}, "do not trust"),
    "D4": (T, {"candidates": "a", "proposed_variable": "b", "goals": "go_on"}, "b would improve"),
    "D5 D5-predictors D5-optimism": (SKEWED, {}, ""),
    "D5-square": (T.assign(y=T.y + 2 * T.a**2 - 30), {}, "square of a"),
    "D5-kept": (SKEWED, {"change": "none"}, "You chose to keep"),
    "D6": (T, {"error_goal": 0.1}, "misses your goal of 0.1"),
    "S1 V7-lack-of-fit V7-curvature S9": (
        GRID.assign(y=lambda d: d.a * 3 + d.b + d.a * d.b + d.e).drop(columns="e"),
        {"change": "none"},
        "",
    ),
    "S2": (
        pd.DataFrame(np.random.default_rng(3).normal(size=(90, 41)))
        .add_prefix("v")
        .assign(y=lambda d: d.sum(axis=1))
        .drop(columns="v40"),
        {"search_effort": 1, "fold_count": 2, "change": "none"},
        "better one may exist",
    ),
    "S2-wide S2-stepwise": (MANY, {"most_terms_searched": 5}, "one at a time"),
    "S2-exact exact-fit": (T.assign(y=T.a - 3 * T.b), {}, "exactly from a and b"),
    "S4": (T.assign(c=T.a + T.c / 50), {}, "best of them has a and b"),
    "S5 S7 S16": (MANY, {"small_gain": 0.05}, ""),
    "S8 S13 V4-picked": (T, {"selected_terms": because("a")}, ""),
    "S6": (T.assign(y=T.y + T.d * (0.2 - D_SLOPE)), {"selected_terms": because("a, b")}, "scatter is larger"),
    "S8-spare": (T, {"selected_terms": because("a, b, d")}, "You added d"),
    "S12-choice": (T, {"selected_terms": because("none")}, "No term"),
    "S15-small V5-skipped": (T[:25], {}, ""),
    "S17 S17-caution": (WIDE, {}, "40 rows are too few for 120"),
    "V4": (UNRELATED, {"selected_terms": because("c")}, "no better"),
    "V4-other": (UNRELATED, {"selected_terms": because("c"), "purpose": "estimation"}, "no better"),
    "V1": (T.assign(Site=["a", "b"] * 30), {}, "(Site)"),
    "V1-small": (
        T.assign(site=["a", "b"] * 29 + ["c", None]),
        {"group_column": "site", "candidates": "a, b"},
        "own: c",
    ),
    "V2 V2-large": (SHIFTED, {"change": "none"}, "day"),
    "V3 V7-outlier V7-normality V7-influence V5": (
        T.assign(a=T.a.where(T.index != 3, 3), y=T.y.where(T.index != 3, 2)),
        {"change": "none", "selected_terms": because("a, b"), "purpose": "estimation", "split_error_ratio": 0.2},
        "",
    ),
    "V6": (T, {"halves_unlike": 1.0001}, "not alike"),
    "V7-spread V7-robust": (
        table(300).assign(y=lambda d: d.a * 4 + d.c * np.exp(d.a / 2)).drop(columns="c"),
        {},
        "scatter changes",
    ),
    "V7-serial": (T.assign(day=DAYS, y=T.y + 3 * np.sin(T.index / 2)), {}, "Durbin-Watson"),
    "V8 V8-control": (TWINS, {"purpose": "control"}, "a and c"),
    "V8-stand-in": (T.assign(c=T.a + T.c / 4), {}, "a also stands for c"),
    "V9": (T, {"expected_sign": {"a": "higher", "b": "higher"}}, "where b is higher"),
    "V9-weak": (
        T.assign(y=T.y + T.d * (0.05 - D_SLOPE)),
        {"forced": because("d"), "expected_sign": {"d": "lower"}},
        "could be chance",
    ),
    "V10": (T, {"sensible": False}, "does not make sense"),
}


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


def fired(outcome):
    rules = [rule for entry in outcome.consultation.journal.entries for rule in entry.body.get("rules", ())]
    return {finding.rule for finding in outcome.findings if finding.level != "not confirmed"} | {
        rule["rule"] for rule in rules if rule["holds"] is True
    }


@pytest.mark.parametrize("rules", SITUATIONS)
def test_a_rule_fires_in_its_situation(rules):
    data, answers, words = SITUATIONS[rules]
    outcome = build(data, **answers)
    assert set(rules.split()) <= fired(outcome)
    assert words is None or words in " ".join(found(outcome, rule) for rule in rules.split())
    assert [f.text for f in outcome.findings if re.search(r"unknown|\de-\d\d|\b1 (rows|terms)", f.text)] == []
    assert (outcome.status == "stopped") == any(finding.blocks for finding in outcome.findings)


def test_a_clean_experiment_raises_no_caution():
    assert [f.id for f in build(T, data_origin="experiment").findings if f.level in ("caution", "blocker")] == []


def test_every_rule_has_a_situation():
    origins = [variable.origin for variable in load_plan("model-building").variables.values()]
    rules = {origin.rule.id for origin in origins if isinstance(origin, Check)}
    rules |= {rule.id for o in origins if isinstance(o, Concluded) for level in o.levels for rule in level}
    assert rules - set(" ".join(SITUATIONS).split()) == {"S12-vif"}  # which decides the cement model for estimation


def test_everything_in_a_case_can_be_explained(examples):
    outcome = build(examples / "floodplain.csv", "zinc")
    for entry in outcome.consultation.journal.standing():
        assert entry.kind == "stage" or outcome.why(entry.body["name"]).startswith(entry.body["name"])
