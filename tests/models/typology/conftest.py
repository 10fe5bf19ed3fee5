import itertools
import math

import numpy as np
import pytest


def _entropy(cells):
    ones = int(cells.sum())
    return -sum(count * math.log(count / cells.size) for count in (ones, cells.size - ones) if count)


def _by_definition(cells, groups, tolerance=0):
    """Classes, general and feature-wise informativeness, worked out cell by cell with no code of Konsil's."""
    groups, classes = np.array(groups), []
    for row in cells:
        marks = groups[row & (groups > 0)].tolist()
        lead = max(set(marks), key=marks.count, default=0)
        classes.append(lead if len(marks) - marks.count(lead) <= tolerance * len(marks) else 0)
    rows = np.array(classes)[:, None]
    block = np.where(groups == 0, -1, np.where(rows == 0, 0, np.where(rows == groups, rows, -2)))
    general = _entropy(cells) - sum(_entropy(cells[block == k]) for k in np.unique(block))
    featurewise = sum(
        _entropy(column) - sum(_entropy(column[part == k]) for k in set(part))
        for column, part in zip(cells.T, block.T, strict=True)
    )
    return classes, general, featurewise


def _brute_force(cells, classes, criterion, smallest, most_transitional, known=None, tolerance=0):
    """The highest informativeness of all groupings that meet the guards, or None."""
    choices = [
        [known[j]] if j in (known or {}) else range(classes + 1 if column.any() else 1)
        for j, column in enumerate(cells.T)
    ]
    groupings = np.array(list(itertools.product(*choices)))
    counts = np.stack([(groupings == k).astype(int) @ cells.T for k in range(1, classes + 1)])
    total = counts.sum(axis=0)
    is_member = (counts > 0) & (total - counts <= tolerance * total)
    sizes = is_member.sum(axis=2)
    fits = (sizes.min(axis=0) >= smallest) & (len(cells) - sizes.sum(axis=0) <= most_transitional)
    if not fits.any():
        return None
    is_member, groupings = is_member[:, fits], groupings[fits]
    is_marker, border = groupings > 0, ~is_member.any(axis=0)

    def left(ones, size):
        ones, size = np.broadcast_arrays(ones, size)
        return sum(count * np.log(np.maximum(size, 1) / np.maximum(count, 1)) for count in (ones, size - ones))

    def parts():
        """Grouping x column: the ones and the cells that each block has there."""
        everyone = np.ones_like(border)
        for rows, columns in [(everyone, ~is_marker), (border, is_marker)] + [
            (is_member[k], groupings == k + 1) for k in range(classes)
        ]:
            yield (rows @ cells.astype(int)) * columns, rows.sum(axis=1)[:, None] * columns

    blocks = list(parts())
    blocks.append((cells.sum(axis=0) - sum(o for o, _ in blocks), len(cells) - sum(s for _, s in blocks)))
    if criterion == "general":
        return _entropy(cells) - sum(left(ones.sum(axis=1), size.sum(axis=1)) for ones, size in blocks).min()
    return sum(map(_entropy, cells.T)) - sum(left(ones, size).sum(axis=1) for ones, size in blocks).min()


def _planted(objects, features, classes, seed, density=0.7, strays=0.0):
    """A tenth of the objects is transitional, and a fifth of the features common."""
    draw = np.random.default_rng(seed)
    rows = draw.permutation(np.where(np.arange(objects) < objects // 10, 0, np.arange(objects) % classes + 1))
    groups = draw.permutation(np.where(np.arange(features) < features // 5, 0, np.arange(features) % classes + 1))
    inside = np.where(rows[:, None] == groups, density, strays)
    chances = np.where(groups == 0, 0.4, np.where(rows[:, None] == 0, 0.3, inside))
    return draw.random(chances.shape) < chances, rows, groups


@pytest.fixture
def by_definition():
    return _by_definition


@pytest.fixture
def brute_force():
    return _brute_force


@pytest.fixture
def planted():
    return _planted
