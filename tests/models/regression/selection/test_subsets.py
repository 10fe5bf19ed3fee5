"""The statistics of a list of subsets, against a separate fit of each."""

import numpy as np
import pandas as pd
import pytest
from konsil.models.errors import DataError
from konsil.models.regression import build_design, fit_design
from konsil.models.regression.selection import batch, score_subsets, search_subsets

SUBSETS = [("a", "b", "soil"), (), ("b",), ("a", "b"), ("a", "b", "c"), ("soil", "crop"), ("c", "soil", "crop")]


def table(n=700):
    rng = np.random.default_rng(0)
    a, b, c, noise = rng.normal(size=(4, n))
    soil = np.digitize(a + rng.normal(size=n), [-1, 0, 1]).astype(str)
    crop = np.digitize(a + c, [-1, 1]).astype(str)
    return pd.DataFrame({"a": a, "b": 1e4 * (a + 0.1 * b) + 5, "c": c, "soil": soil, "crop": crop, "y": a + c + noise})


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("cells", [10**6, 200])
def test_each_statistic_equals_that_of_a_separate_fit(intercept, cells, monkeypatch):
    monkeypatch.setattr(batch, "_CELLS_IN_A_BATCH", cells)
    design = build_design(table(), "y", intercept=intercept)
    scored, full = score_subsets(design, SUBSETS), fit_design(design)
    fits = [fit_design(design.select(terms)) for terms in SUBSETS]
    assert scored.terms == tuple(SUBSETS)
    assert scored.coefficients.tolist() == [fit.p for fit in fits]
    for name in ("rss", "r_squared", "adjusted_r_squared", "press"):
        assert getattr(scored, name) == pytest.approx([getattr(fit, name) for fit in fits], rel=1e-9)
    assert scored.s2 == pytest.approx([fit.s**2 for fit in fits])
    assert scored.cp == pytest.approx([fit.rss / full.s**2 + 2 * fit.p - fit.n for fit in fits])
    largest = [max((term.vif_per_df for term in fit.terms), default=1) for fit in fits]
    assert scored.max_vif == pytest.approx(largest, nan_ok=True)


def test_the_full_model_has_cp_of_exactly_p():
    found = search_subsets(build_design(table(), "y"))
    assert found.cp[-1] == found.coefficients[-1]


def test_press_is_unknown_only_where_a_row_has_leverage_one():
    frame = table(40)
    frame.loc[0, "soil"] = "peat"
    assert np.isnan(score_subsets(build_design(frame, "y"), [["a"], ["a", "soil"]]).press).tolist() == [False, True]


def test_with_too_few_rows_for_the_full_model_only_cp_is_unknown():
    design = build_design(pd.DataFrame(np.random.default_rng(0).normal(size=(8, 30))), "0")
    scored = score_subsets(design, [["1", "2"]])
    assert np.isnan(scored.cp[0])
    assert scored.press[0] == pytest.approx(fit_design(design.select(["1", "2"])).press)
    with pytest.raises(DataError, match="complete rows"):
        score_subsets(design, [design.names[:7]])


def test_an_aliased_subset_is_refused():
    frame = table(40)
    with pytest.raises(DataError, match='"copy" can be worked out'):
        score_subsets(build_design(frame.assign(copy=frame.a), "y"), [["a", "copy"]])


def test_added_subsets_are_ranked_among_the_others_and_not_repeated():
    found = search_subsets(build_design(table(), "y", ["a", "b", "c"]), max_size=2)
    more = found.including([["c", "a"], ["a", "b"]])
    assert more.terms == (*found.terms, ("a", "b"))
    assert more.rank.tolist() == [1, 1, 2]
    assert (more.proven, more.work) == (found.proven, found.work)
