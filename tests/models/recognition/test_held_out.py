import numpy as np
import pytest
from konsil.models import recognition
from konsil.models.errors import DataError
from konsil.models.recognition import BayesClassifier, ZhuravlevClassifier, assign_folds, validate
from konsil.models.recognition.intervals import balanced_interval
from sklearn import metrics

QUICK = {"bayes": BayesClassifier()}


@pytest.fixture(scope="module")
def validation(survey):
    return validate(*survey())


def test_folds_are_stratified_seeded_and_blind_to_row_order(survey):
    x, y = survey()
    folds, order = assign_folds(x, y), np.random.default_rng(0).permutation(120)
    assert all(np.bincount(folds[y == label]).tolist() == [8] * 5 for label in set(y))
    assert (assign_folds(x.iloc[order], y.iloc[order]) == folds[order]).all()
    assert (assign_folds(x, y, seed=1) != folds).any()


def test_grouped_folds_keep_groups_whole_and_classes_even(sites):
    x, y, groups = sites()
    folds = assign_folds(x, y, groups)
    assert len(set(zip(groups, folds, strict=True))) == 30
    assert np.bincount(2 * folds + y).tolist() == [15] * 10
    assert (assign_folds(x[::-1], y[::-1], groups[::-1]) == folds[::-1]).all()


def test_a_rows_own_label_never_reaches_its_probabilities(survey, monkeypatch):
    x, y = survey(60)
    seen, learn = [], recognition.Recogniser.learn
    monkeypatch.setattr(recognition.Recogniser, "learn", lambda self, s: seen.append(s.rows) or learn(self, s))
    result = validate(x, y, methods=QUICK)
    assert [sorted(rows) for rows in seen] == [result.rows[result.folds != fold].tolist() for fold in range(5)]


def test_held_out_probabilities_are_those_of_a_separate_fit(survey):
    x, y = survey()
    rule = ZhuravlevClassifier(support=2, thresholds={"ph": 0.3, "same": 1}, tolerance=0.1)
    x = x.assign(same=1)
    result = validate(x, y, methods={"expert": rule, **QUICK})
    held = result.folds == 0
    assert result.probabilities["expert"][held] == pytest.approx(rule.fit(x[~held], y[~held]).predict_proba(x[held]))


def test_the_figures_equal_those_of_scikit_learn(survey, validation):
    y, costs = survey()[1], [[0, 1, 1], [5, 0, 1], [1, 1, 0]]
    decided = validation.classes[(validation.probabilities["bayes"] @ costs).argmin(axis=1)]
    result = validation.performance("bayes", costs=costs, mistakes=99)
    assert result.low < result.balanced_accuracy < result.high
    assert result.balanced_accuracy == pytest.approx(metrics.balanced_accuracy_score(y, decided))
    assert (result.confusion.to_numpy() == metrics.confusion_matrix(y, decided)).all()
    assert [line.precision for line in result.recalls] == pytest.approx(
        metrics.precision_score(y, decided, average=None)
    )
    assert sorted(mistake.row for mistake in result.mistakes) == np.flatnonzero(decided != y).tolist()
    assert sum(line.rows * line.accuracy for line in result.reliability) == pytest.approx((decided == y).sum())
    assert (result.chance, result.commonest_accuracy) == pytest.approx((1 / 3, 1 / 3))


def test_the_paired_difference_is_that_of_the_two_accuracies(validation):
    first, second = (validation.performance(name).balanced_accuracy for name in ("committee", "zhuravlev"))
    paired = validation.difference("committee", "zhuravlev")
    assert paired.low < paired.difference == pytest.approx(first - second)
    assert paired.difference < paired.high


def test_near_copies_flatter_random_folds_but_not_grouped_ones(sites):
    x, y, groups = sites()
    methods = {"committee": ZhuravlevClassifier()}
    random, grouped = (validate(x, y, g, methods=methods).performance() for g in (None, groups))
    assert random.low > 0.85
    assert grouped.low < grouped.chance < grouped.high


def test_a_class_of_one_sample_trains_but_is_not_validated(survey):
    x, y = survey()
    result = validate(x, y.mask(y.index == 5, "chalk"), methods=QUICK)
    assert (result.untested, 5 in result.rows, result.performance("bayes").chance) == (("chalk",), False, 1 / 3)
    assert (result.probabilities["bayes"][:, 0] > 0).all()


def test_classes_that_are_the_groups_cannot_be_validated(survey):
    x, y = survey()
    with pytest.raises(DataError, match='"clay" has only one group'):
        validate(x, y, y)


def test_parallel_folds_give_the_same_numbers_and_report_progress(survey, validation):
    lines = []
    parallel = validate(*survey(), jobs=2, progress=lines.append)
    assert (parallel.probabilities["committee"] == validation.probabilities["committee"]).all()
    assert "0 of 35" in lines[0]


@pytest.mark.parametrize(("size", "recalls"), [(1, [0.6, 0.8]), (1, [0.97, 0.9]), (8, [0.6, 0.8]), (8, [0.9, 0.95])])
def test_the_interval_covers_the_truth_as_often_as_it_says(size, recalls):
    rng, groups = np.random.default_rng(0), np.repeat(np.arange(40), size)
    y, covered = (groups < 15).astype(int), 0
    for _ in range(400):
        hits = rng.random(40)[groups] < np.array(recalls)[y]  # the rows of a group are right or wrong together
        low, high = balanced_interval(hits, y, groups, 0.9)
        covered += low <= np.mean(recalls) <= high
    assert 0.87 < covered / 400 < 0.98
