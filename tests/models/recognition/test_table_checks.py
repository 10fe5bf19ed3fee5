import numpy as np
import pandas as pd
import pytest
from konsil.models import recognition
from scipy.spatial.distance import cdist
from sklearn.metrics import balanced_accuracy_score, silhouette_score


def test_screening_finds_lookalikes_conflicts_and_gaps():
    x = pd.DataFrame({"a": [1, 2, 1, 3, np.nan, np.nan], "b": list("uvuvvv")})
    found = recognition.screen(x, ["Clay", "clay ", "loam", None, "loam", "loam"])
    assert [(size.label, size.rows) for size in found.classes] == [("Clay", 1), ("clay ", 1), ("loam", 3)]
    assert found.lookalikes == (("Clay", "clay "),)
    assert [(conflict.rows, conflict.labels) for conflict in found.conflicts] == [((0, 2), ("Clay", "loam"))]
    assert (found.unlabelled, found.repeated, found.missing) == (1, 2, {"a": 0.4})


def test_leaks_of_every_kind_stand_out(survey):
    x, y = survey()
    x = x.assign(code=y.str[0], serial=10**12 + y.rank(method="first"))
    x["gap"] = x["noise"].mask(y == "peat") + 9 * (y == "clay")
    found = {single.feature: single.balanced_accuracy for single in recognition.single_features(x, y)}
    assert min(found["code"], found["serial"], found["gap"]) > 0.97
    assert found["noise"] < 0.5 < found["ph"] < 0.8


def test_compactness_equals_brute_force(load):
    x, y = load("wine.csv")
    z, groups = (x - x.mean()) / x.std(), np.arange(len(y)) // 3
    decided = y.to_numpy()[np.where(groups[:, None] == groups, np.inf, cdist(z, z)).argmin(axis=1)]
    found = recognition.compactness(x, y, groups)
    a, b = found.overlaps[0].first, found.overlaps[0].second
    assert (found.balanced_accuracy, found.p_value) == pytest.approx((balanced_accuracy_score(y, decided), 1 / 200))
    assert found.overlaps[0].overlap == pytest.approx(
        ((decided[y == a] == b).mean() + (decided[y == b] == a).mean()) / 2
    )


@pytest.mark.parametrize("impure", [0, 0.2])
def test_clustered_noise_is_seldom_called_compact(sites, impure):
    small = 0
    for seed in range(60):
        x, y, groups = sites(seed)
        y = y ^ (np.random.default_rng(seed + 99).random(len(y)) < impure)
        small += recognition.compactness(x, y, groups, shuffles=39).p_value <= 0.05
    assert small <= 7


def test_equal_rows_of_unrelated_classes_are_not_compact():
    rng = np.random.default_rng(0)
    assert recognition.compactness(rng.integers(0, 2, (300, 2)), np.arange(300) // 150).balanced_accuracy < 0.6


def test_real_groups_are_alike_and_arbitrary_ones_are_not(sites):
    x, y, groups = sites()
    candidates = pd.DataFrame({"site": groups, "other": np.random.default_rng(0).permutation(groups)})
    real, arbitrary = recognition.group_likeness(pd.DataFrame(x).join(100 * candidates["other"]), y, candidates)
    assert real.class_likeness == pytest.approx(1)
    assert (arbitrary.class_likeness, arbitrary.feature_likeness) == pytest.approx((0, 0), abs=0.15)
    assert recognition.group_likeness(x, y, candidates)[0].feature_likeness == pytest.approx(1)


def test_classes_are_compact_in_one_category_although_all_its_rows_tie():
    y = np.arange(80) % 2
    x = pd.DataFrame({"colour": np.where(y ^ (np.arange(80) % 7 == 0), "red", "grey")})
    assert recognition.compactness(x, y).p_value < 0.02


def test_equal_rows_join_their_groups():
    x, y = [[1], [2], [2], [3], [4], [5], [4]], ["a", "b", "a", "b", "a", "b", None]
    joined = recognition.with_equal_rows(x, y, ["p", "p", "q", "q", None, None, "p"])
    assert pd.factorize(joined)[0].tolist() == [0, 0, 0, 0, 1, 2, -1]


def test_a_feature_separates_if_each_class_has_its_own_values():
    x = pd.DataFrame(
        {"cut": range(8), "mixed": [0, 1, 2, 4, 3, 5, 6, 7], "code": list("ppqqrrrr"), "word": list("pppqqrrr")}
    )
    found = recognition.single_features(x, list("aaaabbbb"))
    assert {single.feature for single in found if single.separates} == {"cut", "code"}


@pytest.mark.parametrize("classes", [2, 3])
def test_the_map_shows_no_classes_in_noise(classes):
    y = np.arange(90) % classes
    assert silhouette_score(recognition.class_map(np.random.default_rng(0).normal(size=(90, 80)), y).points, y) < 0.05


def test_the_map_shows_real_classes_and_places_unlabelled_rows_among_them(load):
    x, y = load("crabs.csv")
    hidden = np.arange(len(y)) % 4 == 0
    points = recognition.class_map(x, y.mask(hidden)).points
    assert silhouette_score(points, y) > 0.4
    assert (y[~hidden].to_numpy()[cdist(points[hidden], points[~hidden]).argmin(axis=1)] == y[hidden]).mean() > 0.8


@pytest.mark.parametrize(
    ("labels", "cells", "words"),
    [
        (["clay", "Clay"] * 3, range(6), '"Clay", "clay" count as different'),
        (["clay"] * 5 + ["peat"], range(6), 'only one sample.*"peat"'),
        (["clay", "peat"] * 3, ["0.7", "1.2", "< 0.5"] * 2, '"lead" holds numbers as text'),
    ],
)
def test_fit_warns_of_a_likely_slip(labels, cells, words):
    with pytest.warns(recognition.TableWarning, match=words):
        recognition.BayesClassifier().fit(pd.DataFrame({"lead": cells}), labels)


def test_letter_case_does_not_split_a_group_between_folds():
    sites = [name for number in range(10) for name in (f"T{number}", f"t{number} ")]
    folds = recognition.assign_folds(np.arange(20.0)[:, None], np.arange(20) // 2 % 2, sites)
    assert (folds[::2] == folds[1::2]).all()
