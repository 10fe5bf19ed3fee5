"""Why a row got its class: in full for a few rows, in brief for many, and which features matter overall."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table
from .distances import Ruler, nearest, tiles
from .estimates import Estimates
from .members import Member, sampled
from .samples import Samples, shuffler
from .spaces import relevant

Predict = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True, repr=False)
class Vote(Result):
    member: str
    choice: Any
    confidence: float  # in the class that was decided, under equal priors


@dataclass(frozen=True, repr=False)
class Witness(Result):
    row: int  # position in the training table
    label: Any
    share: float  # of all the pull for and against
    matching: tuple[str, ...]  # only where Zhuravlev's estimates take part


@dataclass(frozen=True, repr=False)
class Effect(Result):
    feature: str
    value: float | str | None
    typical: float | str | None  # the median, or the commonest level
    change: float  # in confidence, if the feature had the typical value


@dataclass(frozen=True, repr=False)
class Explanation(Result):
    prediction: Any
    confidence: float
    runner_up: Any
    votes: Table[Vote]
    supporting: Table[Witness]
    opposing: Table[Witness]
    effects: Table[Effect]  # the feature that the decision leans on most comes first


def explain_row(
    samples: Samples, members: Sequence[Member], predict: Predict, row: np.ndarray, best: int, second: int, count: int
) -> Explanation:
    labels, features, typical = samples.classes.tolist(), samples.features, samples.coding.typical
    own = [member.probabilities(row)[0] for member in members]
    votes = [Vote(m.name, labels[p.argmax()], float(p[best])) for m, p in zip(members, own, strict=True)]
    changed = np.where(np.eye(len(features) + 1, len(features), -1, dtype=bool), typical, row)
    confidence, *others = predict(changed)[:, best].tolist()
    effects = [
        Effect(feature.name, feature.shown(value), feature.shown(usual), other - confidence)
        for feature, value, usual, other in zip(features, row[0], typical, others, strict=True)
    ]
    pull = _pull(samples, members, row, best, second)
    voter = next((member for member in members if isinstance(member, Estimates)), None)
    matches = np.zeros((len(features), len(samples)), dtype=bool)
    if voter:
        matches[voter.voting] = np.vstack(list(voter.matches(voter.coded(row))))

    def witnesses(side: int, strength: np.ndarray) -> Table[Witness]:
        found = []
        strength = np.where(samples.y == side, strength, 0)
        for i in np.argsort(-strength, kind="stable")[: min(count, (strength > 0).sum())]:
            same = np.flatnonzero(matches[:, i] & ~np.isnan(row[0]) & ~np.isnan(samples.values[i]))
            names = tuple(features[j].name for j in same)
            found.append(Witness(int(samples.rows[i]), labels[side], float(strength[i]), names))
        return Table(found)

    sides = witnesses(best, pull), witnesses(second, -pull)
    ranked = Table(sorted(effects, key=lambda effect: effect.change))
    return Explanation(labels[best], confidence, labels[second], Table(votes), *sides, ranked)


def _pull(samples: Samples, members: Sequence[Member], row: np.ndarray, best: int, second: int) -> np.ndarray:
    """The members' pulls, each scaled to 1 in all. Normal densities have none, so nearness stands in for them."""
    pulls = [pull for member in members if (pull := member.pull(row, best, second)) is not None]
    if not pulls:
        space = relevant(samples)
        lengths = Ruler(space(samples.values))(space(row))[0]
        pulls = [(1.0 * (samples.y == best) - (samples.y == second)) / (np.abs(lengths) + 1e-9)]
    return np.mean([pull / (np.abs(pull).sum() or 1) for pull in pulls], axis=0)


def brief_reasons(
    samples: Samples, values: np.ndarray, best: np.ndarray, second: np.ndarray, similar: int, deciding: int
) -> pd.DataFrame:
    """The nearest training samples, and the features in which a row is most like its class and unlike the rival."""
    space = relevant(samples)
    points, known = space(values), space(samples.values)
    found, _ = nearest(points, known, similar)
    rows, _ = sampled(samples)
    gains = np.zeros(values.shape)
    for c in range(len(samples.classes)):
        for side, sign in ((best, -1), (second, 1)):
            if (asked := np.flatnonzero(side == c)).size:
                gaps = _local_gaps(points[asked], known[rows[samples.y[rows] == c]])
                gains[asked] += sign * samples.coding.by_feature(gaps)
    gains[samples.coding.unknown(values)] = 0
    order = np.argsort(-gains, axis=1, kind="stable")[:, :deciding]
    counts = (np.take_along_axis(gains, order, axis=1) > 1e-9).sum(axis=1).tolist()
    names = np.array([feature.name for feature in samples.features], dtype=object)[order].tolist()
    return pd.DataFrame(
        {
            "similar_rows": list(map(tuple, samples.rows[found].tolist())),
            "similar_classes": list(map(tuple, samples.classes[samples.y[found]].tolist())),
            "deciding": [tuple(line[:count]) for line, count in zip(names, counts, strict=True)],
        }
    )


def _local_gaps(points: np.ndarray, members: np.ndarray) -> np.ndarray:
    """The mean squared difference in each coordinate from the members of one class. Near members count most."""
    ruler, moments, gaps = Ruler(members), np.hstack([members, members**2]), np.empty_like(points)
    for tile in tiles(len(points), len(members)):
        lengths = np.abs(ruler(points[tile])) + 1e-9
        weights = np.exp(lengths * (-2 / lengths.min(axis=1, keepdims=True)))
        mean, square = np.hsplit(weights @ moments / weights.sum(axis=1, keepdims=True), 2)
        gaps[tile] = points[tile] * (points[tile] - 2 * mean) + square
    return gaps


def importance(samples: Samples, predict: Predict) -> pd.Series:
    """How far the probabilities move when one column is shuffled, as shares that sum to 1.

    The rows are crosses of two neighbours of one class. On training rows, a model's memory would count as importance.
    """
    count, random = len(samples.features), shuffler(0)
    rows, part = sampled(samples, int(np.clip(15_000 // count, 50, 500)))
    mates = np.arange(len(part))
    for c in np.unique(part.y):
        same = np.flatnonzero(part.y == c)
        mates[same] = same[nearest(samples.z[rows[same]], samples.z[rows[same]], apart=(same, same))[0][:, 0]]
    values = np.where(random.random_sample(part.values.shape) < 0.5, part.values, part.values[mates])
    before, order, moves = predict(values), random.permutation(len(part)), []
    for j in range(count):
        shuffled = values.copy()
        shuffled[:, j] = values[order, j]
        moves.append(part.weights @ np.abs(predict(shuffled) - before).sum(axis=1))
    shares = pd.Series(moves, index=[feature.name for feature in samples.features], name="importance")
    return (shares / (shares.sum() or 1)).sort_values(ascending=False, kind="stable")
