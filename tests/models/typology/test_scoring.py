import itertools

import numpy as np
import pandas as pd
import pytest
from konsil.models import typology
from konsil.models.errors import DataError
from konsil.models.typology.assigning import UNDECIDED, sure_classes
from scipy.sparse import csr_array

GRAVES = pd.DataFrame(
    [[1, 1, 0, 0, 1], [0, 0, 1, 1, 0], [1, 0, 0, 0, 0], [0, 0, 0, 1, 1], [1, 0, 1, 0, 0], [0, 0, 0, 0, 1]],
    index=list("abcdef"),
    columns=["sword", "spear", "ring", "bead", "pot"],
)
GROUPS = [1, 1, 2, 2, 0]


@pytest.mark.parametrize("tolerance", [0, 0.25, 0.4])
def test_scores_follow_the_definitions(tolerance, by_definition):
    draw = np.random.default_rng(1)
    for _ in range(40):
        cells = draw.random((draw.integers(3, 30), 12)) < draw.uniform(0.1, 0.6)
        groups = draw.permutation([1, 2, 3, *draw.integers(0, 4, 9)])
        classes, general, featurewise = by_definition(cells, groups, tolerance)
        scored = typology.score(cells, groups, tolerance=tolerance)
        assert scored.object_classes.tolist() == classes
        assert (scored.general, scored.featurewise) == pytest.approx((general, featurewise), abs=1e-9)


def test_the_chance_probability_is_that_of_the_sizes_among_all_tables():
    cells, groups = np.array([[1, 0, 0], [0, 1, 0], [1, 0, 1], [0, 1, 1]]) == 1, np.array([1, 2, 2])
    shares, chance = cells.mean(axis=0), 0.0
    for bits in itertools.product([False, True], repeat=cells.size):
        table = np.reshape(bits, cells.shape)
        one, two = table[:, 0], table[:, 1:].any(axis=1)
        if ((one & ~two).sum(), (two & ~one).sum()) == (1, 2):
            chance += np.where(table, shares, 1 - shares).prod()
    assert typology.score(cells, groups).chance_probability == pytest.approx(chance)


def test_a_tiny_chance_is_kept_as_a_logarithm(planted):
    cells, _, groups = planted(2000, 40, 2, seed=0)
    scored = typology.score(cells, groups)
    assert scored.chance_probability == 0
    assert -np.inf < scored.log_chance_probability < -745


def test_names_are_kept_and_groups_may_go_by_name():
    scored = typology.score(GRAVES, pd.Series(GROUPS, GRAVES.columns)[::-1])
    assert scored.object_classes.to_dict() == {"a": 1, "b": 2, "c": 1, "d": 2, "e": 0, "f": 0}
    assert scored.feature_groups.to_dict() == dict(zip(GRAVES.columns, GROUPS, strict=True))
    assert list(scored.rearranged().index) == list("acbdef")
    assert list(scored.rearranged().columns) == ["sword", "spear", "bead", "ring", "pot"]
    assert not scored.within_guards
    assert "sword, spear" in repr(scored)


def test_strays_are_listed():
    cells = pd.DataFrame([[1, 1, 1, 1], [0, 0, 0, 1]], ["a", "b"], list("wxyz"))
    assert typology.score(cells, [1, 1, 1, 2], tolerance=0.25).strays == [("a", "z")]


@pytest.mark.parametrize(
    ("matrix", "groups", "words"),
    [
        (
            GRAVES.astype(float).mask(GRAVES.index.to_numpy()[:, None] + GRAVES.columns.to_numpy() == "bring"),
            GROUPS,
            '"b", feature "ring": the cell is empty',
        ),
        (GRAVES.astype("boolean").shift(), GROUPS, '"a", feature "sword": the cell is empty'),
        (GRAVES * 2, GROUPS, '"sword": 2 is not 0, 1'),
        (GRAVES.reset_index(), [0, *GROUPS], "set_index('index')"),
        (GRAVES.rename(index={"b": "a"}), GROUPS, 'object is called "a"'),
        (GRAVES.rename(columns={"pot": "ring"}), GROUPS, 'feature is called "ring"'),
        (GRAVES[:0], GROUPS, "empty"),
        (GRAVES, GROUPS[:4], "each of the 5 features"),
        (GRAVES, [1, 1, 3, 3, 0], "No feature is in group 2"),
        (GRAVES, [1, 1, 1, 0, 0], "two groups or more"),
        (GRAVES, [1, 1, 2, -1, 0], '"bead" has the group "-1"'),
        (GRAVES, {"swrod": 1}, 'Did you mean "sword"'),
        (GRAVES, {"sword": 1, "ring": 2}, '"spear" has no group'),
    ],
)
def test_bad_input_is_named(matrix, groups, words):
    with pytest.raises(DataError) as error:
        typology.score(matrix, groups)
    assert words in str(error.value)


def test_new_objects_get_their_class_and_unknown_features_are_ignored():
    groups = typology.score(GRAVES, GROUPS).feature_groups
    assigned = typology.assign(GRAVES.drop(columns="pot").assign(coin=1).iloc[:, ::-1], groups)
    assert assigned.objects["class"].tolist() == [1, 2, 1, 2, 0, 0]
    assert (assigned.objects["features"]["e"], assigned.ignored) == (("ring", "sword"), ("coin",))
    with pytest.raises(DataError, match='no column "ring"'):
        typology.assign(GRAVES.drop(columns="ring"), groups)


@pytest.mark.parametrize("tolerance", [0, 0.34])
def test_a_class_is_sure_only_if_no_unknown_cell_can_change_it(tolerance, by_definition):
    draw, groups = np.random.default_rng(2), np.array([1, 1, 1, 1, 2, 2, 2, 3, 0])
    unknown = draw.random((150, 9)) < 0.15
    cells = (draw.random((150, 9)) < 0.3) & ~unknown
    for row, gaps, found in zip(cells, unknown, sure_classes(cells, unknown, groups, tolerance), strict=True):
        fillings = np.tile(row, (2 ** gaps.sum(), 1))
        fillings[:, gaps] = list(itertools.product([False, True], repeat=gaps.sum()))
        possible = set(by_definition(fillings, groups, tolerance)[0])
        assert found == (possible.pop() if len(possible) == 1 else UNDECIDED)


def test_a_sparse_matrix_and_a_list_of_groups_serve_for_new_objects_too():
    placed = typology.assign(csr_array([[1, 0, 1], [0, 1, 0], [1, 1, 0]]), [1, 2, 0])
    assert placed.objects["class"].tolist() == [1, 2, 0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda cells: typology.score(cells, [1, [2]]), "a group is a whole number"),
        (lambda cells: typology.classify(cells, known=[0]), "known must give"),
        (lambda cells: typology.compare_classes(cells, 3), "classes must hold"),
    ],
)
def test_an_argument_of_the_wrong_form_is_refused_in_words(call, words):
    with pytest.raises(DataError, match=words):
        call([[1, 0], [0, 1]])
