import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from konsil import knowledge_base
from konsil.expert import consult

FROM_R = json.loads((Path(__file__).parent.parent / "data" / "regression.json").read_text())
EXAMPLES = Path(knowledge_base.__file__).parent / "examples"


@pytest.fixture(scope="module")
def marsh_model(tmp_path_factory):
    case = tmp_path_factory.mktemp("marsh") / "case"
    return consult(
        "model-building", EXAMPLES / "saltmarsh.csv", answers={"response": "biomass"}, defaults=True, out=case
    ).case


def test_regress_matches_r(konsil):
    expected = FROM_R["floodplain"]["fit"]
    predictors = "elevation,river_distance,organic_matter,flooding,soil,lime"
    found = json.loads(
        konsil("regress", EXAMPLES / "floodplain.csv", "--response", "zinc", "--predictors", predictors, "--json").out
    )
    for key in ("coefficients", "standard_errors", "vif"):
        assert list(found[key].values()) == pytest.approx(list(expected[key].values()), rel=1e-7)
    assert (found["rows"], found["rows_left_out"], found["press"]) == (153, 2, pytest.approx(expected["press"]))


def test_regress_explains_in_words_and_writes_plots(konsil):
    ran = konsil("regress", EXAMPLES / "cement.csv", "--response", "heat", "--report", "fit.html")
    assert "x4 can almost be worked out from x2" in ran.words
    assert "<svg" in Path("fit.html").read_text(encoding="utf-8")
    assert (
        "exists already" in konsil("regress", EXAMPLES / "cement.csv", "--response", "heat", "--report", "fit.html").err
    )


def test_regress_fits_without_an_intercept(konsil):
    Path("line.csv").write_text("x,y\n4,3\n5,4\n6,4\n")
    found = json.loads(konsil("regress", "line.csv", "--response", "y", "--no-intercept", "--json").out)
    assert found["coefficients"] == {"x": pytest.approx(56 / 77)}


def test_subsets_matches_r(konsil):
    expected = FROM_R["saltmarsh"]["subsets"]
    given = "--response", "biomass", "--best", "2", "--json", "--report", "sets.html"
    found = json.loads(konsil("subsets", EXAMPLES / "saltmarsh.csv", *given).out)
    rows = [
        [" ".join(row[key]) if key == "terms" else row[key] for key in expected["columns"]] for row in found["table"]
    ]
    assert found["proven"]
    assert [row[:3] for row in rows] == [row[:3] for row in expected["rows"]]
    assert [row[3:] for row in rows] == [pytest.approx(row[3:], rel=1e-7) for row in expected["rows"]]
    assert "Cp by size" in Path("sets.html").read_text(encoding="utf-8")


def test_subsets_keeps_what_it_is_told_to(konsil):
    ran = konsil(
        "subsets", EXAMPLES / "cement.csv", "--response", "heat", "--always", "x3", "--max-size", "2", "--json"
    )
    assert [row["terms"] for row in json.loads(ran.out)["table"]] == [["x3"], ["x3", "x4"]]


def test_predict_gives_intervals_flags_rows_and_keeps_every_cell(konsil, marsh_model):
    Path("new.csv").write_text(
        "plot;PH;sodium;prediction\n007;7,4;35000;a\n008;5;20000;b\n009;9;20000;c\n010;<4;20000;d\n"
    )
    assert konsil("predict", marsh_model / "model.yaml", "new.csv", "--out", "out.csv").code == 0
    out, expected = pd.read_csv("out.csv", dtype={"plot": str}), FROM_R["saltmarsh"]["hidden_extrapolation"]
    assert list(out.loc[0, ["prediction", "lower", "upper"]]) == pytest.approx(
        [expected["prediction"], *expected["interval_95"]]
    )
    assert list(out["flag"]) == ["hidden_extrapolation", "ok", "outside_range", "not_predicted"]
    assert (out["plot"][0], out["PH"][3], list(out["prediction_before"])) == ("007", "< 4", list("abcd"))
    assert np.isnan(out["prediction"][3])


def test_predict_flags_an_unseen_category_and_undoes_the_logarithm(konsil):
    konsil("demo", "floodplain", "--out", "case")
    data = pd.read_csv(EXAMPLES / "floodplain.csv").dropna().reset_index(drop=True)
    data.loc[:1, "flooding"] = ["never", "OFTEN"]
    data.to_csv("new.csv", index=False)
    konsil("predict", "case", "new.csv", "--out", "out.xlsx")
    out = pd.read_excel("out.xlsx", engine="calamine")
    assert (out["flag"][0], out["flag"][1]) == ("not_predicted", "ok")
    assert '"flooding" is "never"' in out["flag_reason"][0]
    assert 0.9 < out["zinc"].between(out["lower"], out["upper"]).mean() < 1


@pytest.mark.parametrize(
    ("model", "out", "words"),
    [
        ("model.yaml", "new.csv", "the file that Konsil reads"),
        ("model.yaml", "taken.csv", "--force"),
        ("model.yaml", "out.csv", 'needs a column "sodium"'),
        ("decisions.yaml", "out.csv", "decisions.yaml"),
        ("knowledge/plan.yaml", "out.csv", "not a saved"),
    ],
)
def test_predict_refuses_clearly(konsil, marsh_model, model, out, words):
    Path("new.csv").write_text("ph,zinc\n5,1\n6,2\n")
    Path("taken.csv").write_text("mine")
    ran = konsil("predict", marsh_model / model, "new.csv", "--out", out)
    assert (ran.code, Path("taken.csv").read_text()) == (2, "mine")
    assert words in ran.err


def observations(errors):
    """New rows at one place, whose biomass is the prediction plus these errors."""
    days = pd.date_range("2027-01-13", periods=len(errors))
    return pd.DataFrame({"day": days, "ph": 5, "sodium": 20000, "biomass": 1082.495 + np.array(errors)})


@pytest.mark.parametrize(
    ("errors", "advice", "beyond", "runs"),
    [
        ([100, -100] * 10, "keep", [], []),
        ([100, -100, 1400], "refit", [4], []),
        ([-50, *[50] * 7, -50], "keep", [], []),
        ([-50, *[50] * 8, -50], "refit", [], [10]),
        ([100, -100] * 50 + [1400], "look", [102], []),
        ([100, -100] * 46 + [50] * 8, "look", [], [101]),
        ([600, 600, 600, -50] * 10 + [1400], "refit", [42], []),
    ],
)
def test_monitor_signals_by_its_rules(konsil, marsh_model, errors, advice, beyond, runs):
    observations(errors).to_csv("new.csv", index=False)
    found = json.loads(konsil("monitor", marsh_model, "new.csv", "--json").out)
    assert (found["advice"], found["rows_beyond_limit"], found["rows_ending_run"]) == (advice, beyond, runs)


def test_a_run_without_dates_is_only_worth_a_look(konsil, marsh_model):
    observations([-50] * 12 + [50] * 12).drop(columns="day").to_csv("new.csv", index=False)
    found = json.loads(konsil("monitor", marsh_model, "new.csv", "--json").out)
    assert (found["advice"], found["signal"]) == ("look", True)


def test_predict_knows_categories_that_a_short_file_reads_as_something_else(konsil):
    effects = {"answer": {"yes": 1, "no": 0, "maybe": 3}, "dose": {"1e3": 0, "1.50": 10, "low": 20, "high": 30}}
    effects["oil"] = {"nein": 0, "ja": 100}
    draw = np.random.default_rng(0)
    data = pd.DataFrame({name: draw.choice(list(levels), 80) for name, levels in effects.items()})
    data["x"] = draw.uniform(0, 10, 80)
    data["y"] = 1 + 5 * data.x + sum(data[name].map(levels) for name, levels in effects.items())
    case = consult("model-building", data, answers={"response": "y"}, defaults=True, out="case")
    assert "100 × [oil is ja]" in case.conclusions["equation"]
    Path("new.csv").write_text("answer,dose,oil,x\nyes,1e3,TRUE,5\nno,1.50,FALSE,5\nno,7,FALSE,5\nno,1e3,FALSE,-9\n")
    ran = konsil("predict", "case", "new.csv", "--out", "out.csv")
    assert list(pd.read_csv("out.csv")["prediction"]) == pytest.approx([127, 36, np.nan, -44], nan_ok=True)
    assert "The prediction is negative, but y never was" in ran.words


def test_regress_names_the_baseline_and_breaks_the_equation_only_between_terms(konsil):
    given = "--response", "zinc", "--predictors", "elevation,river_distance,organic_matter,flooding,lime"
    ran = konsil("regress", EXAMPLES / "floodplain.csv", *given)
    assert "baseline: often for flooding and absent for lime" in ran.words
    lines = ran.out.partition("zinc\N{NO-BREAK SPACE}=")[2].partition("\n\n")[0].splitlines()
    assert len(lines) > 1
    assert all(line[0] in "+\N{MINUS SIGN}" for line in lines[1:])


def test_subsets_points_to_a_plan_that_exists_when_rows_are_few(konsil):
    Path("wide.csv").write_text("a,b,c,y\n1.5,7,3,2\n4,2,9.5,1\n2,9,4,7.5\n")
    assert "model-building" in konsil("subsets", "wide.csv", "--response", "y").err


def test_monitor_follows_the_dates_and_draws_the_chart(konsil, marsh_model):
    observations([-50] * 7 + [50] * 8).iloc[np.arange(15) * 7 % 15].to_csv("new.csv", index=False)
    ran = konsil("monitor", marsh_model, "new.csv", "--report", "chart.html")
    assert "same side 8 times" in ran.words
    assert "3.19 |----" in ran.out
    assert "<svg" in Path("chart.html").read_text(encoding="utf-8")


def test_monitor_asks_for_a_review_once_the_date_has_passed(konsil, marsh_model):
    model = yaml.safe_load((marsh_model / "model.yaml").read_bytes())
    Path("old.yaml").write_text(yaml.safe_dump(model | {"review_by": "2001-01-01"}))
    observations([100, -100]).to_csv("new.csv", index=False)
    assert json.loads(konsil("monitor", "old.yaml", "new.csv", "--json").out)["advice"] == "review"
