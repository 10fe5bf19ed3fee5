"""Files that an earlier Konsil wrote. Of these tests, only the replay runs a plan that a case holds."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.expert.auditing.replaying import replay
from konsil.expert.cases.verifying import verify
from konsil.expert.knowledge.library import find_plan

KEPT = Path(__file__).parents[2] / "data" / "format-1"
EXPLAINED = {
    "hives": ("job", "Rule treat-first holds"),
    "regression": ("selected_terms", "Rule S12"),
    "recognition": ("method", "Computed by recognition."),
    "typology": ("number_of_types", "number_of_types: 3"),
}


@pytest.mark.parametrize("name", EXPLAINED)
def test_a_case_opens_verifies_and_explains(konsil, name):
    assert verify(KEPT / name).problems == ()
    assert json.loads(konsil("case", "show", KEPT / name, "--json").out)["status"] == "concluded"
    variable, words = EXPLAINED[name]
    assert words in konsil("case", "why", KEPT / name, variable).words
    assert find_plan(KEPT / name / "knowledge", confined=True).tree["format"] == "1"


def test_the_cases_are_listed_with_their_sign_off(konsil):
    cases = json.loads(konsil("case", "list", KEPT, "--json").out)["cases"]
    assert {Path(case["case"]).name: case["review"] for case in cases} == dict.fromkeys(EXPLAINED) | {
        "hives": "approved"
    }


def predicted(konsil, name, data):
    ran = konsil("predict", KEPT / name / "model.yaml", KEPT / name / "data" / data, "--out", "out.csv")
    assert ran.code == 0, ran.err
    return pd.read_csv("out.csv")


def test_the_regression_still_predicts(konsil):
    out = predicted(konsil, "regression", "cement.csv")
    x = out[["x1", "x2"]].assign(one=1).to_numpy(float)
    assert out["prediction"].to_numpy() == pytest.approx(x @ np.linalg.lstsq(x, out["heat"], rcond=None)[0], abs=1e-8)


def test_the_recogniser_still_predicts(konsil):
    out = predicted(konsil, "recognition", "oxford.csv")
    assert (out["prediction"] == out["soil_class"]).mean() > out["soil_class"].value_counts(normalize=True).max()


def test_the_typology_still_places_its_own_objects(konsil):
    out, kept = predicted(konsil, "typology", "townships.csv"), pd.read_csv(KEPT / "typology" / "results.csv")
    assert list(out["prediction"]) == list(kept["object_type"])


def test_a_case_whose_plan_runs_no_action_replays_exactly():
    assert replay(KEPT / "hives").differences == []
