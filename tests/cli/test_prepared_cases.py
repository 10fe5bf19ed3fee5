import json

import numpy as np
import pandas as pd
import pytest
import yaml

MODEL = "consult", "model-building", "plots.csv", "--set", "response=harvest", "--set", "purpose=prediction"
STEPS = """\
candidates: [ratio, rain]
prepare:
  - join rain.csv on station
  - "merge crop: Wheat, wheat = wheat"
  - correct k of P1 = 100 because it was typed wrongly
  - derive ratio = k / mg
  - exclude P2 because the bag tore
  - keep: crop == 'wheat'
"""


@pytest.fixture
def plots(tmp_path):
    random = np.random.default_rng(0)
    rain = pd.DataFrame({"station": [f"S{at}" for at in range(45)], "rain": random.uniform(400, 900, 45).round()})
    frame = pd.DataFrame(
        {"plot": [f"P{at}" for at in range(74)], "station": rain["station"].take(np.arange(74) % 45).array}
    )
    frame["crop"] = ["Wheat"] + ["wheat"] * 39 + ["oats"] * 30 + ["rye"] * 3 + [None]
    frame = frame.assign(k=random.uniform(80, 200, 74).round(), mg=random.uniform(30, 90, 74).round())
    frame.loc[1, "k"] = 100
    slope = np.where(frame["crop"] == "oats", -1, 2)
    frame["harvest"] = (
        20 + slope * frame.k / frame.mg + frame.merge(rain, "left").rain / 100 + random.normal(0, 0.2, 74)
    )
    frame.loc[1, "k"] = 1000
    frame.round(2).to_csv(tmp_path / "plots.csv", index=False)
    rain.to_csv(tmp_path / "rain.csv", index=False)
    (tmp_path / "steps.yaml").write_text(STEPS)
    return frame


def test_a_prepared_case_logs_its_steps_replays_and_predicts_from_the_raw_file(konsil, plots, tmp_path):
    before = (tmp_path / "plots.csv").read_bytes()
    assert konsil(*MODEL, "--answers", "steps.yaml", "--defaults", "--out", "case").code == 0
    (tmp_path / "rain.csv").unlink()
    entries = yaml.safe_load_all((tmp_path / "case" / "decisions.yaml").read_text(encoding="utf-8"))
    (data,) = (entry["body"] for entry in entries if entry["kind"] == "data")
    assert [step["rows"] for step in data["prepared"]] == ["2-75", "2-41", "3", "2-75", "4", "42-75"]
    assert (konsil("case", "verify", "case").code, konsil("case", "replay", "case").code) == (0, 0)

    assert konsil("predict", "case", "plots.csv", "--out", "out.csv").code == 0
    result = pd.read_csv(tmp_path / "out.csv")
    assert result["plot"].tolist() == plots["plot"].tolist()
    assert result["prediction"][:40].tolist() == pytest.approx(plots["harvest"][:40].tolist(), abs=0.7)
    assert result["prediction"][40:73].isna().all()
    assert result["left_out"][50] == "The model holds only where crop == 'wheat'."
    assert (tmp_path / "plots.csv").read_bytes() == before

    plots.drop(columns="harvest")[:2].to_csv(tmp_path / "new.csv", index=False)
    assert konsil("predict", "case/model.yaml", "new.csv", "--out", "new-out.csv").code == 0
    assert pd.read_csv(tmp_path / "new-out.csv")["k"][1] == 1000  # A correction belongs to its own file.


def test_a_step_in_the_dialogue_is_kept_when_the_case_is_resumed(konsil, plots, tmp_path):
    typed = ["prepare", "keep crop == 'oats'", "undo", "join rain.csv on station", "kepe", "keep k < 999", "", "quit"]
    ran = konsil(*MODEL, "--full", "--out", "case", typed=typed)
    assert "It keeps 73 of 74 rows." in ran.words
    (tmp_path / "rain.csv").unlink()
    ran = konsil("case", "resume", "case", "--set", "candidates=rain,k,mg,crop", "--defaults")
    assert (ran.code, "73 rows, 7 columns" in ran.words) == (0, True)
    assert konsil("case", "verify", "case").code == 0


def test_each_group_gets_its_own_case_and_one_report_compares_them(konsil, plots, tmp_path):
    steps = "--join", "rain.csv on station", "--merge", "crop: Wheat = wheat", "--derive", "ratio = k / mg"
    more = "--exclude", "P1 because of a slip", "--set", "candidates=ratio,rain", "--defaults", "--out", "all", "--json"
    result = json.loads(konsil(*MODEL, "--by", "crop", *steps, *more).out)
    told = [(group["group"], group["rows"], group["status"]) for group in result["groups"]]
    assert told == [("wheat", 39, "concluded"), ("oats", 30, "concluded"), ("rye", 3, "too small")]
    assert "Too small: rye. There is no crop in row 75" in result["headline"]
    page = (tmp_path / "all" / "report.html").read_text(encoding="utf-8")
    assert 'href="02-oats/report.html"' in page
    assert result["groups"][1]["fingerprint"] in page
    assert pd.read_csv(tmp_path / "all" / "groups.csv")["group"].tolist() == ["wheat", "oats", "rye"]
    assert konsil("case", "replay", "all/02-oats").code == 0


def test_what_a_person_answers_for_the_largest_group_counts_for_the_others(konsil, write_plan, plots):
    plan = write_plan("variables: {n: {type: number, question: Times?}, x: {formula: n * count(true)}}", ["x"])
    ran = konsil("consult", plan, "plots.csv", "--by", "crop", "--quick", typed=["10", ""])
    assert [f"X: {size}." in ran.words for size in (400, 300, 30)] == [True] * 3


def test_steps_typed_for_the_largest_group_prepare_the_others_too(konsil, write_plan, tmp_path):
    (tmp_path / "in.csv").write_text("plot,crop,k\nA,rye,1\nB,rye,2\nC,rye,9\nD,oats,1\nE,oats,9\n")
    plan = write_plan("variables: {n: {type: number, question: Times?}, x: {formula: n * count(true)}}", ["x"])
    typed = ["prepare", "keep k < 5", "exclude A because it was wet", "", "10", ""]
    konsil("consult", plan, "in.csv", "--by", "crop", "--quick", "--out", "all", typed=typed)
    assert pd.read_csv("all/groups.csv")[["group_rows", "x"]].to_numpy().tolist() == [[1, 10], [1, 10]]
    assert 'such as "all/01-rye"' in konsil("case", "verify", "all").words


def test_times_are_grouped_by_the_day_and_a_missing_answer_leaves_nothing_behind(konsil, write_plan, tmp_path):
    (tmp_path / "in.csv").write_text("when,k\n2024-05-01 08:00,1\n2024-05-01 09:30,2\n2024-05-02 08:00,3\n")
    plan = write_plan("variables: {n: {type: number, question: Times?}, x: {formula: n * count(true)}}", ["x"])
    command = ("consult", plan, "in.csv", "--by", "when", "--defaults", "--out", "all")
    assert (konsil(*command).code, (tmp_path / "all").exists()) == (3, False)
    assert konsil(*command, "--set", "n=1").code == 0
    assert pd.read_csv("all/groups.csv")[["group", "x"]].to_numpy().tolist() == [["2024-05-01", 2], ["2024-05-02", 1]]
