import itertools
from collections import Counter

import numpy as np
import pytest
from konsil.models import threads, typology
from konsil.models.typology.chance import compare_with_chance
from konsil.models.typology.search import trials
from konsil.models.typology.search.problem import as_bits, dice_for
from konsil.models.typology.search.shuffling import shuffled
from konsil.models.typology.task import set_task


def shuffle(cells, seed):
    bits = shuffled(as_bits(cells.T), dice_for(seed))
    return np.unpackbits(bits.view(np.uint8), axis=1, bitorder="little")[:, : len(cells)].T == 1


def test_a_shuffle_keeps_all_sums_and_loses_the_pattern(planted):
    cells, classes, groups = planted(150, 20, 2, seed=0)
    mixed = shuffle(cells, 0)
    assert (mixed.sum(axis=0) == cells.sum(axis=0)).all() and (mixed.sum(axis=1) == cells.sum(axis=1)).all()
    assert mixed[classes == 1][:, groups == 2].mean() > 0.25


def test_every_table_with_those_sums_is_equally_likely():
    cells = np.array([[1, 1, 0], [1, 0, 0], [0, 1, 1], [1, 0, 0]]) == 1
    tables = (np.reshape(bits, cells.shape) for bits in itertools.product([False, True], repeat=cells.size))
    alike = {t.tobytes() for t in tables if all((t.sum(axis) == cells.sum(axis)).all() for axis in (0, 1))}
    counts = Counter(shuffle(cells, seed).tobytes() for seed in range(200 * len(alike)))
    assert counts.keys() == alike
    assert min(counts.values()) > 150 and max(counts.values()) < 250  # 3.7 standard deviations


def test_noise_is_seldom_convincing_however_small_its_chance_probability():
    draw = np.random.default_rng(0)
    tables = (draw.random((24, 12)) < draw.uniform(0.05, 0.3, 12) for _ in range(40))
    results = [typology.classify(cells, permutations=19, work_limit=0) for cells in tables]
    assert sum(best.found and best.chance_probability < 0.05 for best in results) > 30
    assert sum(best.convincing for best in results) <= 5  # 2 are expected
    assert 0.35 < np.mean([best.p_value for best in results]) < 0.7


@pytest.mark.parametrize("seed", range(3))
def test_planted_types_are_convincing(seed, planted):
    best = typology.classify(planted(40, 20, 2 + seed % 2, seed, 0.6)[0], 2 + seed % 2, permutations=19)
    assert (best.p_value, best.convincing) == (0.05, True)


def test_without_permutations_nothing_is_claimed(planted):
    best = typology.classify(planted(20, 10, 2, seed=0)[0])
    assert (best.found, best.p_value, best.convincing) == (True, None, None)


def test_the_lead_over_chance_peaks_at_the_planted_number(planted, monkeypatch):
    cells = planted(45, 20, 3, seed=1)[0]
    table = typology.compare_classes(cells, (2, 3, 4), permutations=19, work_limit=5000)
    assert max(table, key=lambda row: row.excess).classes == 3
    assert all(row.p_value <= row.adjusted_p_value <= 3 * row.p_value + 1e-9 for row in table)
    monkeypatch.setattr(threads, "_MOST_JOBS", 1)
    assert typology.compare_classes(cells, (2, 3, 4), permutations=19, work_limit=5000) == table


def test_comparing_several_numbers_of_classes_does_not_favour_noise(monkeypatch):
    """Four unrelated results for each table are the worst case. One of them is at the top by luck in a fifth."""
    draw, cells = np.random.default_rng(0), np.eye(20, dtype=int)
    monkeypatch.setattr(trials, "least_residuals", lambda *_: (draw.random((100, 4)), np.zeros((100, 4))))
    tests = [compare_with_chance(set_task(cells), (2, 3, 4, 5), 99) for _ in range(200)]
    assert np.mean([min(c.p_value for c in test) <= 0.05 for test in tests]) > 0.12
    assert np.mean([min(c.adjusted_p_value for c in test) <= 0.05 for test in tests]) < 0.08


def test_a_result_that_needed_longer_tries_ranks_below_quicker_ones(monkeypatch):
    residuals, tries = np.array([[1], [5], [5], [np.inf]]), np.array([[1], [0], [1], [0]])
    monkeypatch.setattr(trials, "least_residuals", lambda *_: (residuals, tries))
    (chance,) = compare_with_chance(set_task(np.eye(20, dtype=int)), [2], 3)
    assert (chance.as_good, chance.fitting, chance.p_value) == (1, 2, 0.5)
