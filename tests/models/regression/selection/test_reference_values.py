"""Subsets and stepwise paths against R. The calls are in the file of reference values."""

import json
from pathlib import Path

import pandas as pd
import pytest
from konsil.models.regression.selection import best_subsets, stepwise

ROOT = Path(__file__).parents[4]
R = json.loads((ROOT / "tests" / "data" / "regression.json").read_text(encoding="utf-8"))
RESPONSES = {"cement": "heat", "saltmarsh": "biomass", "floodplain": "zinc"}


def problem(name):
    return pd.read_csv(ROOT / R[name]["file"]), RESPONSES[name], list(R[name]["fit"]["vif"])


@pytest.mark.parametrize(("name", "best"), [("cement", 99), ("saltmarsh", 2), ("floodplain", 1)])
def test_the_table_of_subsets_matches_r(name, best):
    table, expected = best_subsets(*problem(name), best=best).table, R[name]["subsets"]
    expected = pd.DataFrame(expected["rows"], columns=expected["columns"])
    pd.testing.assert_frame_equal(table.assign(terms=table.terms.map(" ".join)), expected, rtol=1e-8, atol=0)


@pytest.mark.parametrize(
    ("name", "direction"), [(name, way) for name in RESPONSES for way in R[name]["stepwise"] if way != "call"]
)
def test_the_stepwise_path_matches_r(name, direction):
    found, expected = stepwise(*problem(name), direction=direction), R[name]["stepwise"][direction]
    assert list(found.terms) == expected["terms"]
    for (action, term, *test), step in zip(found.steps, expected["steps"], strict=True):
        assert [action, term] == step[:2]
        assert test == pytest.approx(step[2:], rel=1e-7, abs=0)


def test_results_print_their_terms():
    assert "x1, x2, x4" in repr(best_subsets(*problem("cement")))
    assert "remove" in repr(stepwise(*problem("cement")))
