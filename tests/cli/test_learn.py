import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from konsil.expert import consult, read_table
from konsil.models.recognition import CommitteeClassifier


def survey(rows=60, seed=0):
    draw, is_peat = np.random.default_rng(seed), np.arange(rows) % 2 == 1
    return pd.DataFrame(
        {
            "sample": [f"S{row}" for row in range(rows)],
            "soil_ph": (6.5 - 1.2 * is_peat + draw.normal(0, 0.5, rows)).round(2),
            "carbon": (5 + 3 * is_peat + draw.normal(size=rows)).round(2),
            "horizon": draw.choice(["01", "02", "A", "B"], rows),
            "stony": draw.choice(["yes", "no", "some"], rows),
            "wet": np.where(is_peat ^ (draw.random(rows) < 0.3), "yes", "no"),
            "soil": np.where(is_peat, "peat", "None"),
        }
    )


NEW = survey(8, seed=1).assign(horizon=["01", "02"] * 4, stony=["yes", "no"] * 4)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """The text of a saved model. The unit of carbon is %."""
    from konsil.cli.commands.learn import learn

    folder = tmp_path_factory.mktemp("learnt")
    header, *lines = survey().to_csv(index=False).splitlines()
    (folder / "known.csv").write_text("\n".join([header, ",,%,,,,", *lines]))
    learn(data=folder / "known.csv", label="soil", out=folder / "model.yaml", as_json=True, reading_unit_row=2)
    return (folder / "model.yaml").read_text(encoding="utf-8")


@pytest.fixture
def predict(konsil, model):
    def run(data, *options, text=model):
        Path("model.yaml").write_text(text, encoding="utf-8")
        Path("new.csv").write_text(data if isinstance(data, str) else data.to_csv(index=False))
        ran = konsil("predict", "model.yaml", "new.csv", "--out", "out.csv", "--force", *options)
        return ran, ran.code or pd.read_csv("out.csv", keep_default_na=False, na_values=[""])

    return run


def test_learn_reports_its_test_and_says_what_the_model_holds(konsil):
    survey().assign(farm=np.arange(60) // 4).to_csv("known.csv", index=False)
    ran = konsil(
        "learn", "known.csv", "--label", "soil", "--group", "farm", "--without", "wet", "--out", "m.yaml", "--json"
    )
    said, saved = json.loads(ran.out), yaml.safe_load(Path("m.yaml").read_text(encoding="utf-8"))
    assert (said["status"], said["group_column"]) == ("concluded", "farm")
    assert said["features_used"] == ["soil_ph", "carbon", "horizon", "stony"]
    assert said["accuracy"] == pytest.approx(
        sum(c["samples"] for c in said["confusion"] if c["given"] == c["predicted"]) / 60
    )
    assert [method["name"] for method in said["comparison"]] == ["committee", "potential", "bayes", "zhuravlev"]
    assert list(saved)[:2] == ["format", "kind"]
    assert "holds the 60 training samples" in saved["notice"]
    assert any("holds the 60 training samples" in finding["text"] for finding in said["findings"])


def test_learn_saves_nothing_for_noise(konsil):
    survey().assign(soil=np.random.default_rng(0).permutation(survey().soil)).to_csv("known.csv", index=False)
    ran = konsil("learn", "known.csv", "--label", "soil", "--out", "m.yaml", "--json")
    said = json.loads(ran.out)
    assert (ran.code, said["status"], said["out"], Path("m.yaml").exists()) == (1, "stopped", None, False)
    assert said["accuracy_low"] < said["chance"]


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (survey().assign(soil="peat"), [], "only one class: peat"),
        (survey().assign(soil=None), [], "no class at all"),
        (survey().assign(soil=["clay"] + ["peat"] * 59), [], "peat and clay"),
        (survey(), ["--label", "soyl"], 'Did you mean "soil"'),
        (survey(), ["--label", "sample"], '"sample" does not hold classes'),
        (survey(), ["--group", "farm"], '"farm"'),
        (survey(), ["--set", "max_missing=5"], "max_missing cannot be 5"),
        (survey()[["soil"]], [], "No column is left"),
        (survey().assign(carbon=lambda t: t.carbon.mask(t.index == 3, np.inf)), [], 'row 5, column "carbon"'),
        (survey(), ["--out", "known.csv"], "the file that Konsil reads"),
        (survey(), ["--out", "no/m.yaml"], "a folder that exists"),
    ],
)
def test_learn_names_what_is_wrong(konsil, data, options, words):
    data.to_csv("known.csv", index=False)
    ran = konsil("learn", "known.csv", "--label", "soil", "--out", "m.yaml", *options)
    assert (ran.code, Path("m.yaml").exists()) == (2, False)
    assert words in ran.words


def test_the_saved_model_predicts_as_a_fresh_committee_does(predict):
    known = survey().assign(wet=lambda t: t.wet == "yes")
    features = sorted(known.columns[1:-1])
    fresh = CommitteeClassifier().fit(known[features], known.soil).decide(NEW.assign(wet=NEW.wet == "yes"))
    ran, results = predict(NEW)
    assert "Caution" not in ran.words
    assert results["prediction"].tolist() == fresh["prediction"].tolist()
    assert results["confidence"].tolist() == pytest.approx(fresh["confidence"].tolist(), rel=1e-9)
    assert results["reason"].str.match(r"The nearest known samples: S\d+ \((peat|None)\), .* Nearer to ").all()


@pytest.mark.parametrize(
    "data",
    [
        NEW[NEW.columns[::-1]].drop(columns="soil").assign(extra=1),
        NEW.rename(columns={"soil_ph": "Soil pH", "wet": "WET"}),
        NEW.assign(horizon=[1, 2] * 4, stony=NEW.stony.str.upper(), wet=NEW.wet == "yes"),
        NEW.assign(wet=1 * (NEW.wet == "yes")).to_csv(index=False, sep=";", decimal=","),
    ],
    ids=["order", "headers", "kinds", "decimal commas"],
)
def test_columns_are_matched_however_they_are_written(predict, data):
    assert predict(data)[1]["confidence"].tolist() == predict(NEW)[1]["confidence"].tolist()


def test_a_sample_unlike_the_known_ones_is_declined_with_its_cause(predict):
    data = NEW.astype(object)
    data.loc[0, "soil_ph"], data.loc[2, "stony"] = 65, "very"
    data.loc[7, "wet"] = None
    data.loc[1, ["soil_ph", "carbon", "wet"]] = None
    data.loc[3:6, "carbon"] = "lost"  # so many words that the column is read as text
    ran, results = predict(data)
    assert results["status"].tolist() == ["outside"] * 2 + ["decided"] * 6
    assert results.loc[:1, ["prediction", "confidence"]].isna().all(axis=None)
    assert f"Its soil_ph is 65; the known samples have {survey().soil_ph.min()} to" in results["reason"][0]
    assert "no usable carbon, soil_ph or wet" in results["reason"][1]
    assert results["reason"][2].endswith("No known sample has this stony.")
    assert results["reason"][7].endswith("It has no wet.")
    assert results["reason"][3].endswith("not used: carbon.")
    assert [rule for rule in ("outside", "unseen", "unreadable") if f"[{rule}]" not in ran.words] == []


def test_a_whole_file_that_is_unlike_the_known_samples_is_doubted(predict):
    ran, _ = predict(survey(12).assign(carbon=lambda t: 10 * t.carbon, wet=None))
    assert "[many-outside]" in ran.words
    assert "No row has a usable wet" in ran.words


def test_a_bound_counts_as_the_median_of_the_known_values_beyond_it_and_is_reported(predict):
    known = survey().carbon
    cells = ["<50", known.median(), ">7", known[known > 7].median(), ">900", 6, 6, 6]
    ran, results = predict(pd.concat([NEW[:1]] * 8).assign(carbon=cells))
    confidence = results["confidence"].astype(float)
    assert confidence[[0, 2]].tolist() == pytest.approx(confidence[[1, 3]].tolist())
    assert results["reason"][:4].str.contains("only a limit").tolist() == [True, False, True, False]
    assert "Its carbon is >900; the known" in results["reason"][4]
    assert "[limits]" in ran.words


@pytest.mark.parametrize(("line", "new"), [("format", "form: 1"), ("balanced_accuracy", "balanced_accuracy: 76")])
def test_a_wrong_edit_of_the_model_is_named(predict, model, line, new):
    ran, _ = predict(NEW, text=re.sub(f"(?m)^{line}: .*", new, model))
    assert f'damaged at "{line}"' in ran.words


def test_a_least_confidence_can_be_set_when_predicting(predict):
    ran, results = predict(NEW, "--set", "min_confidence=1", "--json")
    assert json.loads(ran.out)["flags"] == {"unsure": 8}
    assert results["prediction"].isna().all()
    assert results["reason"].str.startswith("The best guess is").all()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (NEW.drop(columns=["carbon", "wet"]), 'new.csv has no column "carbon" or "wet"'),
        (NEW.rename(columns={"carbon": "carbn"}), 'Did you mean "carbn"'),
        (
            NEW.to_csv(index=False).replace("\n", "\nunits,,g/kg,,,,\n", 1),
            "is in g/kg, but the recogniser learnt it in %",
        ),
    ],
)
def test_predict_names_a_column_that_does_not_fit(predict, data, words):
    ran, code = predict(data)
    assert (code, Path("out.csv").exists()) == (2, False)
    assert words in ran.words


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format: 1", "format: 2", "newer Konsil"),
        ("max_novelty: 1.5", "max_novelty: far", 'damaged at "limits"'),
        ("[S0, ", "[", 'damaged at "sample_names"'),
        ("  labels: ", "  labels: 7 ", "model.yaml: The saved recogniser cannot be used"),
    ],
)
def test_a_damaged_model_is_refused(predict, model, old, new, words):
    ran, code = predict(NEW, text=model.replace(old, new, 1))
    assert code == 2
    assert words in ran.words


def test_a_saved_model_is_an_action_in_another_plan(predict, model, write_plan, tmp_path):
    expected = predict(NEW)[1]["prediction"] == "peat"
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "soils.yaml").write_text(model, encoding="utf-8")
    plan = """
    variables:
      model_text: {file: soils.yaml}
      soils: {run: recognition.read_model, with: {text: model_text}}
      recognised: {run: recognition.predict, with: {model: soils, data: data}}
      x: {formula: recognised.prediction == 'peat'}
    """
    assert consult(write_plan(plan, ["x"]), read_table("new.csv")).conclusions["x"] == expected.tolist()
    assert 0 < expected.sum() < 8
