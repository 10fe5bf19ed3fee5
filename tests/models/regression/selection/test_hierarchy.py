from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from konsil.models import regression
from konsil.models.regression.selection import hierarchy


def design(seed):
    data = pd.DataFrame(np.random.default_rng(seed).normal(size=(40, 5)), columns=list("abcdy"))
    plain = regression.build_design(data.assign(y=data.y + data.a * data.b + data.c**2 + data.d), "y")
    return regression.transform(plain, squares=["c", "d"], interactions=[("a", "b")])


def is_whole(terms):
    needs = {"c^2": {"c"}, "d^2": {"d"}, "a:b": {"a", "b"}}
    return all(needs.get(term, set()) <= set(terms) for term in terms)


@pytest.mark.parametrize(("seed", "keep"), [(0, ()), (1, ()), (2, ("a",))])
def test_the_search_equals_brute_force_over_the_subsets_that_hold_their_parents(seed, keep):
    full, expected = design(seed), []
    for size in range(1, 8):
        subsets = [terms for terms in combinations(full.names, size) if is_whole(terms) and set(keep) <= set(terms)]
        expected += sorted(subsets, key=lambda terms: regression.fit_design(full.select(terms)).rss)[:3]
    found = regression.search_hierarchical(full, keep=keep, best=3)
    assert (list(found.terms), found.proven) == (expected, True)


def test_too_many_sets_of_parents_leave_the_result_unproven(monkeypatch):
    monkeypatch.setattr(hierarchy, "MAX_SEARCHES", 2)
    found = regression.search_hierarchical(design(0))
    assert (found.proven, all(map(is_whole, found.terms))) == (False, True)
