"""The search against brute force, on each of its code paths."""

import subprocess
import sys
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from konsil.models.errors import DataError
from konsil.models.regression import build_design
from konsil.models.regression.selection import best_subsets, breadth_first, search_subsets

KINDS = ["plain", "correlated", "noise", "graded", "twins", "hidden twin", "powers"]


@pytest.fixture(params=["numpy", "numba"])
def method(request, monkeypatch):
    if request.param == "numba":
        monkeypatch.setattr(breadth_first, "MAX_TERMS", -1)
    else:
        monkeypatch.setattr(breadth_first, "_CELLS_WORTH_PRUNING", 0)


def random_table(rng, kind, numbers, factors, n=60):
    x = rng.normal(size=(n, numbers))
    codes = [rng.permutation(np.arange(n) % rng.integers(2, 6)) for _ in range(factors)]
    if kind == "correlated":
        x = 0.2 * x + rng.normal(size=(n, 2)) @ rng.normal(size=(2, numbers))
    elif kind == "graded":
        x = x * np.geomspace(1, 10 ** -rng.uniform(3, 9), numbers) @ np.linalg.qr(rng.normal(size=(numbers,) * 2))[0]
    elif kind == "twins":
        x[:, :2] = x[:, -2:] + 10 ** -rng.uniform(3, 8, 2) * x[:, :2]
    elif kind == "hidden twin" and factors:
        x[:, 0] = rng.normal(size=5)[codes[0]] + 10 ** -rng.uniform(3, 8) * x[:, 0]
    elif kind == "powers":
        x = rng.uniform(1, 3, (n, 1)) ** np.arange(1, numbers + 1)
    signal = x / x.std(axis=0) @ (rng.normal(size=numbers) * (rng.random(numbers) < 0.6))
    signal += sum(rng.normal(size=5)[code] * rng.integers(2) for code in codes)
    columns = {f"x{i}": x[:, i] * 10 ** rng.uniform(-3, 3) for i in range(numbers)}
    columns |= {f"f{i}": code.astype(str) for i, code in enumerate(codes)}
    y = signal * (kind != "noise") + rng.normal(size=n) * 10 ** rng.uniform(-2, 0.5)
    return pd.DataFrame(columns)[rng.permutation(list(columns))].assign(y=y)


def brute_force(design, best, max_size, keep, by):
    """For each group, the (RSS, terms) of its best subsets, by one QR of the rows for each subset."""
    groups, centred = {}, np.column_stack([design.x, design.y]) - design.centre
    for size in range(1, (max_size or len(design.terms)) + 1):
        for terms in combinations(design.terms, size):
            names, columns = tuple(t.name for t in terms), [j for t in terms for j in t.columns]
            if set(keep) <= set(names):
                rss = np.linalg.qr(centred[:, [*columns, -1]], mode="r")[-1, -1] ** 2
                groups.setdefault(size if by == "terms" else len(columns), []).append((rss, names))
    return [entry for group in sorted(groups) for entry in sorted(groups[group])[:best]]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(16))
def test_search_equals_brute_force(method, kind, seed):
    rng = np.random.default_rng([seed, KINDS.index(kind)])
    factors = int(rng.choice([0, 0, 1, 2, 4]))
    frame = random_table(rng, kind, int(rng.integers(4, 10 - factors)), factors)
    design = build_design(frame, "y", intercept=seed % 8 > 0)
    keep = rng.choice(design.names, rng.choice([0, 0, 1, 3]), replace=False).tolist()
    options = {
        "best": int(rng.choice([1, 2, 5, 40])),
        "max_size": rng.choice([None, None, len(keep) + int(rng.integers(1, 4))]),
        "keep": keep,
        "by": ["terms", "coefficients"][seed % 2],
    }
    found, expected = search_subsets(design, **options), brute_force(design, **options)
    assert found.proven
    assert len(set(found.terms)) == len(found)
    assert found.rss == pytest.approx([rss for rss, _ in expected], rel=1e-5 if kind in KINDS[3:] else 1e-9)
    if kind in KINDS[:3]:
        assert list(found.terms) == [names for _, names in expected]


@pytest.mark.parametrize("kind", ["plain", "correlated", "noise", "twins"])
@pytest.mark.parametrize("by", ["terms", "coefficients"])
def test_both_methods_agree_beyond_the_reach_of_brute_force(kind, by, monkeypatch):
    design = build_design(random_table(np.random.default_rng(3), kind, 16, 2, n=120), "y")
    in_numpy = search_subsets(design, best=3, by=by)
    monkeypatch.setattr(breadth_first, "MAX_CELLS", 10_000)  # it gives up part of the way
    in_numba = search_subsets(design, best=3, by=by)
    assert in_numba.work != in_numpy.work
    assert in_numba.terms == in_numpy.terms


@pytest.mark.parametrize("seed", range(4))
def test_ties_go_to_earlier_columns_whatever_the_row_order_and_units(method, seed):
    rng = np.random.default_rng(seed)
    x = np.array(list(product([-1.0, 1.0], repeat=6)))
    frame = pd.DataFrame(x * 10 ** rng.uniform(-6, 6, 6), columns=list("abcdef"))
    frame["y"] = (x.sum(axis=1) + x.prod(axis=1)) * 10 ** rng.uniform(-6, 6)
    found = best_subsets(frame.sample(frac=1, random_state=seed), "y", best=2)
    expected = ["a", "b", "ab", "ac", "abc", "abd", "abcd", "abce", "abcde", "abcdf", "abcdef"]
    assert ["".join(terms) for terms in found.terms] == expected


@pytest.mark.parametrize("columns", [8, 40])
def test_an_exact_fit_is_proven_at_once_and_has_no_cp(columns):
    frame = pd.DataFrame(np.random.default_rng(0).normal(50, 3, size=(90, columns))).add_prefix("x")
    found = search_subsets(build_design(frame.assign(y=frame.x5 - 2 * frame.x7), "y"), work_limit=100_000)
    assert found.proven
    assert found.terms[1:4] == (("x5", "x7"), ("x0", "x5", "x7"), ("x0", "x1", "x5", "x7"))
    assert found.rss[0] > 0
    assert (found.rss[1:] == 0).all()
    assert np.isnan(found.cp).all()
    assert np.isnan(found.sbc[1:]).all()


def test_keep_may_name_every_term_and_max_size_may_be_zero(method):
    design = build_design(random_table(np.random.default_rng(0), "plain", 3, 1), "y")
    assert search_subsets(design, keep=design.names, best=3).terms == (design.names,)
    assert search_subsets(design, keep="x1", max_size=1).terms == (("x1",),)
    assert search_subsets(design, max_size=0).table.empty
    assert search_subsets(design.select([])).table.empty


@pytest.fixture(scope="module")
def hard():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(rng.normal(size=(300, 56))).add_prefix("x")
    frame["y"] = frame.sum(axis=1) + rng.normal(size=300)
    return build_design(frame.assign(soil=rng.choice(list("abc"), 300)), "y")


def test_a_search_stopped_by_the_clock_is_repeated_by_its_work(hard):
    stopped = search_subsets(hard, best=2, time_limit=0.05)
    again = search_subsets(hard, best=2, work_limit=stopped.work)
    assert not stopped.proven
    assert (again.terms, again.work, again.proven) == (stopped.terms, stopped.work, False)


def test_the_work_of_a_proven_search_is_enough_to_prove_it_again(hard):
    design = hard.select(hard.names[:28])
    work = search_subsets(design).work
    assert search_subsets(design, work_limit=work).proven
    assert not search_subsets(design, work_limit=work // 2).proven


@pytest.mark.parametrize("by", ["terms", "coefficients"])
def test_a_search_stopped_at_once_has_a_good_subset_of_every_size(hard, by):
    design, options = hard.select(hard.names[-28:]), {"keep": ["x40"], "max_size": 20, "by": by}
    stopped, exact = search_subsets(design, work_limit=0, **options), search_subsets(design, **options)
    assert not stopped.proven
    assert all("x40" in terms for terms in stopped.terms)
    assert stopped.size.max() == 20
    assert (stopped.rss[:20] <= 1.02 * exact.rss[:20]).all()


def test_a_long_search_reports_progress_and_can_be_interrupted(hard):
    def interrupt(text):
        if "so far" in text:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search_subsets(hard, time_limit=20, progress=interrupt)


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_small_search_does_not_start_numba():
    code = """
import sys, numpy, pandas
from konsil.models.regression.selection import best_subsets
table = best_subsets(pandas.DataFrame(numpy.random.default_rng(0).normal(size=(99, 21))), "0", best=5).table
print(table["size"].max(), "numba" in sys.modules)
"""
    assert run_python(code) == ["20", "False"]


def test_the_kernel_loads_when_no_cache_folder_can_be_written():
    code = """
import tempfile, numba
def refuse(*args, **options):
    raise PermissionError
tempfile.TemporaryFile = refuse  # numba's test of whether it can write to a folder
from konsil.models.regression.selection.kernel import advance
print(advance.stats.cache_path)
"""
    assert run_python(code) == ["None"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"best": 0}, "best is 0"),
        ({"best": 1.5}, "whole number"),
        ({"max_size": -1}, "max_size is -1"),
        ({"max_size": 1, "keep": ["x0", "x1"]}, "2 terms must be kept"),
        ({"keep": ["x00"]}, 'Did you mean "x0"'),
        ({"by": "size"}, "terms, coefficients"),
        ({"time_limit": -1}, "number of seconds"),
        ({"work_limit": "all"}, "whole number"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(DataError, match=message):
        search_subsets(build_design(random_table(np.random.default_rng(0), "plain", 4, 0), "y"), **options)


def test_a_table_that_cannot_be_searched_is_refused_with_the_cure():
    frame = random_table(np.random.default_rng(0), "plain", 4, 0)
    with pytest.raises(DataError, match='"total" can be worked out'):
        best_subsets(frame.assign(total=frame.x0 + frame.x1), "y")
    with pytest.raises(DataError, match="model-building"):
        best_subsets(frame.head(5), "y")
    with pytest.raises(DataError, match="at most 200 terms"):
        best_subsets(random_table(np.random.default_rng(0), "plain", 201, 0, n=210), "y")
