"""The search against brute force, on each of its code paths."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from konsil.models.regression import build_design
from konsil.models.regression.selection import breadth_first, search_subsets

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
