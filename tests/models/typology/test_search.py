import numpy as np
import pandas as pd
import pytest
from konsil.models import progress, typology
from konsil.models.errors import DataError
from konsil.models.typology.search import schedule
from konsil.models.typology.search.proving import explore, plant
from konsil.models.typology.task import set_task
from sklearn.metrics import adjusted_rand_score


def small_cases(count, seed, planted):
    """Noise and planted tables, of one and two words of objects, with all sorts of guards and known features."""
    draw = np.random.default_rng(seed)
    for case in range(count):
        classes = int(draw.integers(2, 5))
        objects, features = int(draw.integers(6, 90)), int(draw.integers(classes, 11 - classes))
        cells = draw.random((objects, features)) < draw.uniform(0.1, 0.5, features)
        if case % 2:
            cells = planted(objects, features, classes, case, draw.uniform(0.5, 1), draw.uniform(0, 0.05))[0]
        guards = typology.Guards() if case % 3 else typology.Guards(1, draw.uniform(0, 0.2), draw.uniform(0, 0.8))
        known = {0: int(draw.integers(classes + 1))} if case % 5 == 0 and cells[:, 0].any() else None
        yield cells, classes, guards, known, (guards.smallest(objects), guards.most_transitional(objects))


@pytest.mark.parametrize("criterion", ["general", "featurewise"])
def test_the_search_agrees_with_brute_force(criterion, brute_force, planted):
    outcomes = []
    for cells, classes, guards, known, limits in small_cases(150, 0, planted):
        expected = brute_force(cells, classes, criterion, *limits, known)
        best = typology.classify(cells, classes, criterion=criterion, guards=guards, known=known)
        assert (best.proven, best.found, best.gap) == (True, expected is not None, 0)
        assert best.informativeness == pytest.approx(expected or 0, abs=1e-8)
        assert not best.found or all(best.feature_groups[j] == group for j, group in (known or {}).items())

        # The heuristic mostly finds the optimum first, so the proof must also find it alone.
        task = set_task(cells, criterion, 0, guards, known)
        tree = plant(problem := task.problem(classes), cells, np.inf)
        assert explore(problem, tree, 2**62)
        assert max(task.entropy - tree.place["cutoff"][0], 0) == pytest.approx(expected or 0, abs=1e-8)
        outcomes.append(best.found)
    assert 40 < sum(outcomes) < 110


@pytest.mark.parametrize("criterion", ["general", "featurewise"])
def test_the_tolerant_search_finds_the_optimum_of_small_tables(criterion, brute_force, planted):
    for cells, classes, guards, known, limits in small_cases(12, 1, planted):
        expected = brute_force(cells, classes, criterion, *limits, known, tolerance=0.34)
        best = typology.classify(cells, classes, criterion=criterion, guards=guards, known=known, tolerance=0.34)
        assert best.informativeness == pytest.approx(expected or 0, abs=1e-8)


def test_the_order_of_rows_and_columns_does_not_matter(planted):
    table = pd.DataFrame(planted(70, 24, 3, seed=3, density=0.6)[0])
    mixed = table.sample(frac=1, random_state=0).sample(frac=1, axis=1, random_state=0)
    first, second = typology.classify(table, 3), typology.classify(mixed, 3, seed=5)
    assert first.general == pytest.approx(second.general)
    assert adjusted_rand_score(first.object_classes[mixed.index], second.object_classes) == 1
    sizes = [block.size for block in first.blocks[:-1]]
    assert sizes == sorted(sizes, reverse=True)


def test_tolerance_recovers_types_that_strays_hide(planted):
    cells, truth, _ = planted(60, 30, 3, seed=4, strays=0.02)
    strict, tolerant = (typology.classify(cells, 3, tolerance=share, work_limit=20_000) for share in (0, 0.25))
    agreement = [adjusted_rand_score(truth, best.object_classes) for best in (strict, tolerant)]
    assert agreement[1] > max(0.8, agreement[0] + 0.1)
    assert tolerant.strays and not strict.strays
    assert (tolerant.proven, tolerant.gap) == (False, None)


def test_a_large_table_is_searched_without_a_proof(planted):
    cells, truth, groups = planted(1000, 200, 4, seed=5)
    best = typology.classify(cells, 4)
    assert best.general >= typology.score(cells, groups).general - 1e-6
    assert adjusted_rand_score(truth, best.object_classes) > 0.99
    assert (best.proven, best.cut_short) == (False, False)
    assert best.hits > 1


def test_sparse_blocks_are_found_beside_a_dense_border(planted):
    cells, _, groups = planted(800, 200, 3, seed=6, density=0.1)
    assert typology.classify(cells, 3, work_limit=100_000).general >= typology.score(cells, groups).general - 1e-6


def test_a_search_cut_short_by_the_clock_can_be_repeated_by_its_work(examples):
    graves = pd.read_csv(examples / "munsingen.csv", index_col=0)
    timed = typology.classify(graves, 4, time_limit=0.1)
    again = typology.classify(graves, 4, time_limit=None, work_limit=timed.work)
    assert timed.cut_short and not timed.proven
    assert (again.work, again.gap, again.starts) == (timed.work, timed.gap, timed.starts)
    assert again.feature_groups.equals(timed.feature_groups)


def test_the_gap_always_covers_the_optimum_and_narrows(monkeypatch, examples):
    monkeypatch.setattr(schedule, "_SLICE", 300)
    monkeypatch.setattr(schedule, "OPENING_ATTEMPTS", 1)
    meadows = pd.read_csv(examples / "dune.csv", index_col=0)
    results = [typology.classify(meadows, 3, work_limit=work) for work in (1500, 20_000, 100_000)]
    ceilings = [best.general + best.gap for best in results]
    assert ceilings[0] > ceilings[1] > ceilings[2] > 110.2946  # the optimum


def test_ctrl_c_stops_the_search_between_slices(monkeypatch, examples):
    def interrupt(text):
        if "so far" in text:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        typology.classify(pd.read_csv(examples / "munsingen.csv", index_col=0), time_limit=None, progress=interrupt)


@pytest.mark.parametrize("classes", [3, 10, 10**6])
def test_too_many_classes_is_an_answer(classes):
    best = typology.classify(np.eye(5, dtype=int), classes, permutations=9)
    assert (best.found, best.proven, best.p_value, best.convincing) == (False, True, 1, False)
    assert not best.object_classes.any() and "general  " not in repr(best)


def test_the_guards_round_without_floating_point_slips():
    assert [typology.Guards().smallest(objects) for objects in (5, 30, 31)] == [2, 3, 4]
    assert typology.Guards(transitional_share=0.29).most_transitional(100) == 29


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"classes": 1}, "classes is 1"),
        ({"classes": 2.5}, "whole number"),
        ({"criterion": "feature-wise"}, 'Did you mean "featurewise"'),
        ({"tolerance": 0.5}, "under 0.5"),
        ({"permutations": -1}, "permutations"),
        ({"permutations": 10**9}, "at most 100,000"),
        ({"time_limit": float("nan")}, "time_limit"),
        ({"seed": -1}, "seed"),
        ({"known": {0: 3}}, "only 2 classes"),
        ({"known": {4: 1}}, 'No object has "4"'),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(DataError, match=words):
        typology.classify(np.eye(4, 5, dtype=int), **options)
