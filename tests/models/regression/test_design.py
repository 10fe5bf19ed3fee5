import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.errors import DataError
from numpy.testing import assert_allclose


def test_importing_loads_no_heavy_library():
    code = "import sys, konsil.models.regression; print({'scipy.stats', 'statsmodels', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("n", [4, 60, 2_500])
@pytest.mark.parametrize("intercept", [True, False])
def test_the_triangle_reproduces_the_cross_products(random_table, n, intercept):
    whole = regression.build_design(random_table(n=n), "y", intercept=intercept)
    for design in (whole, whole.select(["g", "a"]), whole.select([])):
        matrix = np.column_stack([design.x, design.y])
        matrix -= matrix.mean(axis=0) * intercept
        assert_allclose(design.triangle.T @ design.triangle, matrix.T @ matrix, rtol=1e-10, atol=1e-8)
        assert not np.tril(design.triangle, -1).any()


def test_rows_are_fixed_once_for_every_selection(flood):
    smaller = regression.fit_design(flood.design.select(["lime", "elevation"]))
    assert (smaller.n, list(smaller.rows_left_out)) == (153, [41, 42])
    assert smaller.design.names == ("elevation", "lime")
    assert smaller.design.origin.missing == {"organic_matter": 2}


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        (["b", "a", "c", " "], ("g[b]", "g[c]")),
        (pd.Categorical(["b", "a", "c", None], ["z", "c", "b", "a"]), ("g[b]", "g[c]")),
        (pd.Categorical(["b", "a", "c", None], ["c", "b", "a"], ordered=True), ("g[b]", "g[a]")),
        (pd.Categorical([10, 2, 1, None]), ("g[2]", "g[10]")),
        ([True, False, True, None], ("g[True]",)),
        (pd.array([True, False, True, None]), ("g[True]",)),
        (pd.array([1, 2, 4, None]), ("g",)),
        (np.array([1, 2.5, 4, None], dtype=object), ("g",)),
    ],
)
def test_columns_of_any_type_are_coded_on_their_sorted_levels(values, labels):
    design = regression.build_design(pd.DataFrame({"g": values, "y": [1, 2, 4, 3]}), "y")
    assert (design.labels, design.n) == (labels, 3)


def test_a_level_found_only_in_lost_rows_is_no_level():
    table = pd.DataFrame({"g": list("abcbc"), "y": [None, 1, 2, 3, 5]})
    assert regression.build_design(table, "y").terms[0].levels == ("b", "c")


def test_dates_are_not_predictors(random_table):
    table = random_table().assign(day=pd.date_range("2020-01-01", periods=60))
    assert "day" not in regression.build_design(table, "y").names
    with pytest.raises(DataError, match='"day" holds dates'):
        regression.build_design(table, "y", ["day"])


def test_a_later_change_to_the_table_does_not_reach_the_design(random_table):
    table = random_table()
    design = regression.build_design(table, "y")
    table.loc[0, ["a", "y"]] = -1.0
    assert design.source("a")[0] > 0
    assert design.y[0] > 0


def test_taken_rows_lose_constant_and_aliased_columns_and_still_predict(random_table):
    table = random_table()
    kept = (table.g != "p").to_numpy()
    table.loc[kept, "b"] = 0.1
    table.loc[kept, "c"] = 3 * table.a + 1
    design = regression.build_design(table, "y")
    fit = regression.fit_design(design.take(kept))
    assert fit.labels == ("Intercept", "a", "g[r]")
    alone = regression.fit(table[kept], "y", ["a", "g"]).coefficients
    assert_allclose(fit.predict(design, ~kept), alone["Intercept"] + alone["a"] * table.a[~kept])


def test_a_wide_design_loses_only_constants_and_copies():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(8, 21))).add_prefix("x")
    design = regression.build_design(table.assign(same=2.0, copy=1 - table.x20), "x0")
    assert design.take(range(7)).names == tuple(table.columns[1:])
    assert [alias.relation for alias in regression.aliased_terms(design)] == ["same = 2", "copy = 1 - x20"]


def test_every_aliased_column_is_named_with_its_relation(random_table):
    table = random_table().assign(zero=0.0)
    table = table.assign(mix=lambda t: 100 - t.a - 0.5 * t.c, is_q=table.g == "q", free=table.a * table.b)
    found = regression.aliased_terms(regression.build_design(table, "y"))
    assert [(alias.relation, alias.partners) for alias in found] == [
        ("zero = 0", ()),
        ("mix = 100 - a - 0.5 * c", ("a", "c")),
        ("is_q[True] = g[q]", ("g",)),
    ]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda t: t.rename(columns={"y": "Y"}), 'no column "y". Did you mean "Y"'),
        (lambda t: t.assign(y=4), '"y" is 4 in every row'),
        (lambda t: t.assign(y=t.g), '"y" holds labels.*recognition plan'),
        (lambda t: t.assign(y=t.a > 5), '"y" holds labels'),
        (lambda t: t.assign(b=t.b.mask(t.index == 6, np.inf)), '"b" has an infinite value in row 7'),
        (lambda t: t.rename(columns={"b": "a"}), '2 columns are named "a"'),
        (lambda t: t.assign(c=None), '"c" is empty in 60 of 60 rows'),
        (lambda t: t[:0], "no rows"),
        (lambda t: t[:5], "needs at least . complete rows, and the data has 5"),
        (lambda t: t.assign(c=0.1), '"c" is the same in every row'),
        (lambda t: t.assign(g="p"), r'"g\[p\]" is the same in every row'),
        (lambda t: t.assign(c=t.a + t.b), r"c = a \+ b"),
        (lambda t: t.assign(g=t.index.astype(str)), '"g" alone needs 59'),
        (lambda t: pd.concat([t] * 100).assign(g=np.arange(6000).astype(str)), '"g" alone needs 5,999'),
    ],
)
def test_bad_input_is_refused_with_its_place(random_table, spoil, message):
    with pytest.raises(DataError, match=message):
        regression.fit(spoil(random_table()), "y")


def test_the_response_cannot_predict_itself(random_table):
    with pytest.raises(DataError, match='"y" is the response'):
        regression.fit(random_table(), "y", ["a", "y"])


def test_a_long_relation_is_cut_short_in_words_only():
    parts = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 13))).add_prefix("x")
    table = parts.assign(total=parts.drop(columns="x0").sum(axis=1))
    (alias,) = regression.aliased_terms(regression.build_design(table, "x0"))
    assert alias.relation.endswith("x7 + x8 and 4 more parts")
    assert len(alias.weights) == 12
