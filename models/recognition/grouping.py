"""Rows that belong together: the evidence that a column names groups, and groups that keep equal rows together."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..display import Result, Table
from ..threads import one_thread
from .distances import nearest
from .samples import Samples, read_groups, read_samples

_ASKED = 400  # the nearest row is looked up for at most so many rows
_MOST_COPIES = 10  # of one row


@dataclass(frozen=True, repr=False)
class GroupLikeness(Result):
    """The two likenesses are about 0 if the groups are arbitrary, and 1 if the rows of a group are copies."""

    name: str
    groups: int
    grouped_share: float  # of the rows, those that share their group with another
    class_likeness: float  # how much more often than by chance a row's group mates have its class
    feature_likeness: float  # how much more often than by chance a row's nearest row is in its group


@one_thread
def group_likeness(X: Any, y: Any, candidates: pd.DataFrame, *, seed: int = 0) -> Table[GroupLikeness]:
    """For each column of `candidates`, how alike the rows with one value are. In X, that column is passed over."""
    samples = read_samples(X, y, seed=seed)
    return Table(
        _likeness(samples, str(name), _filled(read_groups(column, len(y))[samples.rows]))
        for name, column in candidates.items()
    )


@dataclass(frozen=True, repr=False)
class NearCopies(Result):
    share: float  # of the different rows, those that have near copies
    sets: float  # about how many groups there would be, if near copies counted as one


@one_thread
def near_copies(X: Any, y: Any, *, gap: float) -> NearCopies:
    """A row's near copies are its nearest few rows, if they are under `gap` times as far from it as the next one."""
    points = _different(read_samples(X, y))
    asked = np.unique(np.linspace(0, len(points) - 1, _ASKED).astype(int))
    copies = np.bincount(_copies(points, asked, gap)[0], minlength=len(points))[asked]
    return NearCopies(float(np.mean(copies > 0)), float(len(points) * np.mean(1 / (1 + copies))))


@one_thread
def with_equal_rows(X: Any, y: Any, groups: Any = None, *, gap: float = 0) -> np.ndarray:
    """A group number for each row. Rows share one if they share a given group, or are equal in every feature.

    With a `gap`, near copies share one too.
    """
    samples, count = read_samples(X, y), len(y)
    ends = np.array([_filled(read_groups(groups, count))[samples.rows], count + samples.patterns])
    if gap:
        points = _different(samples)
        ends = np.hstack([ends, count + np.array(_copies(points, np.arange(len(points)), gap))])
    links = coo_array((np.ones(ends.shape[1]), tuple(ends)), shape=(count + len(samples),) * 2)
    joined = np.full(count, np.nan)
    joined[samples.rows] = connected_components(links, directed=False)[1][count + samples.patterns]
    # Numbered by their content, so that the order of the rows does not matter.
    joined[samples.rows] = pd.Series(samples.patterns).groupby(joined[samples.rows]).transform("min")
    return joined


def _different(samples: Samples) -> np.ndarray:
    """A point for each pattern."""
    return samples.z[np.unique(samples.patterns, return_index=True)[1]]


def _copies(points: np.ndarray, asked: np.ndarray, gap: float) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of an asked point and a near copy of it. At least half of all points must lie beyond the copies."""
    looked_at = min(_MOST_COPIES + 1, len(points) // 2)
    if looked_at < 2:
        return asked[:0], asked[:0]
    found, lengths = nearest(points[asked], points, looked_at, apart=(asked, np.arange(len(points))))
    before_gap = lengths[:, :-1] < gap * lengths[:, 1:]
    rows, ranks = np.nonzero(np.logical_or.accumulate(before_gap[:, ::-1], axis=1)[:, ::-1])
    return asked[rows], found[rows, ranks]


def _filled(codes: np.ndarray) -> np.ndarray:
    """A row with no group is a group by itself."""
    return pd.factorize(np.where(codes < 0, -1 - np.arange(len(codes)), codes))[0]


def _likeness(samples: Samples, name: str, groups: np.ndarray) -> GroupLikeness:
    count, sizes = len(samples), np.bincount(groups)
    mates = sizes[groups] - 1
    rows = np.flatnonzero(mates)
    if not len(rows) or len(sizes) == 1:
        return GroupLikeness(name, len(sizes), len(rows) / count, 0.0, 0.0)
    _, cells, cell_sizes = np.unique(groups * count + samples.y, return_inverse=True, return_counts=True)
    same_class = (cell_sizes[cells[rows]] - 1) / mates[rows]
    own = np.array([feature.name == name for feature in samples.features])
    points, asked = samples.z[:, ~own[samples.coding.owners]], rows[:_ASKED]
    neighbours = nearest(points[asked], points, apart=(asked, np.arange(count)))[0][:, 0]
    return GroupLikeness(
        name,
        len(sizes),
        len(rows) / count,
        _beyond(same_class.mean(), (samples.sizes[samples.y] - 1).mean() / (count - 1)),
        _beyond((groups[neighbours] == groups[asked]).mean(), mates[asked].mean() / (count - 1)),
    )


def _beyond(seen: float, chance: float) -> float:
    return float((seen - chance) / (1 - chance))
