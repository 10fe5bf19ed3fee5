"""Estimate calculation (Zhuravlev 1971, 1978): training objects vote on the sets of features in which they match."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..errors import DataError
from .calibration import calibrate, least_loss, softened
from .distances import TILE_CELLS, tiles
from .features import feature_position
from .members import Member, number, sampled
from .samples import TUNING_ROWS, Samples
from .spaces import relevant
from .votes import sum_votes

TOLERANCES = (0.05, 0.1, 0.2, 0.35)
FINE_TOLERANCES = (0.05, 0.1, 0.15, 0.2, 0.25, 0.35)  # only a large table can tell these apart
SIZE_SHARES = (0.15, 0.3, 0.5, 0.65, 0.75, 0.85)  # of the features; sets of 1, 2 and 3 are tried as well
VOTING_SHARES = (0.8, 0.65, 0.5, 0.35, 0.2)  # of the features; a large table may do better without its weakest
RANK_STEPS = 240  # rank shares are rounded to so many steps
COMPILED_FROM = 10**8  # pairs of rows; smaller jobs end before numba could start
_TUNING_PASSES = 100  # over the pairs: tolerances × sets of features × folds of a validation


@dataclass(frozen=True)
class ZhuravlevRecipe:
    support: int | tuple[tuple[int, ...], ...] | None = None  # a size, 0 for all sizes, or the sets themselves
    tolerance: float | None = None
    thresholds: tuple[float, ...] | None = None  # NaN where a feature follows the tolerance
    mismatches: int = 0
    feature_weights: tuple[float, ...] | None = None
    object_weights: tuple[float, ...] | None = None  # by row of the user's table
    set_weights: tuple[float, ...] | None = None
    class_mean: bool = True

    def tune(self, samples: Samples) -> "Estimates":
        """On a large table, and if the expert fixed nothing, the weakest features go while that lowers the loss."""
        best, loss = self._tuned(samples, ())
        if self != ZhuravlevRecipe() or len(samples) <= TUNING_ROWS:
            return best
        weights = samples.coding.by_feature(np.square(relevant(samples).stretch)[None])[0]  # pyright: ignore
        order = np.argsort(-weights.round(4), kind="stable").tolist()
        for kept in sorted({max(1, round(share * len(order))) for share in VOTING_SHARES} - {len(order)}, reverse=True):
            member, new_loss = self._tuned(samples, sorted(order[kept:]))
            if new_loss >= loss:
                break
            best, loss = member, new_loss
        return best

    def build(self, samples: Samples, settings: Mapping[str, Any]) -> "Estimates":
        names = settings.get("without", [])
        if not isinstance(names, list) or len(names) >= len(samples.features) or (names and self != ZhuravlevRecipe()):
            raise DataError('"without" must list some of the features, and goes only with the default settings.')
        without = sorted({feature_position(samples.features, name, "settings") for name in names})
        size = number(settings["size"], "size", 0, len(samples.features) - len(without), whole=True)
        return Estimates(self, samples, number(settings["tolerance"], "tolerance", 0, 1), size, without)

    def _tuned(self, samples: Samples, without: Sequence[int]) -> tuple["Estimates", float]:
        part = sampled(samples)[1]
        (tolerance, size), left_out = least_loss(self._candidates(samples, without), part)
        member = Estimates(self, samples, tolerance, size, without)
        member.left_out = left_out
        return member, round(calibrate(left_out, part)[1], 8)

    def _candidates(self, samples: Samples, without: Sequence[int]) -> Iterator[tuple[tuple[float, int], np.ndarray]]:
        p, (rows, part) = len(samples.features) - len(without), sampled(samples)
        if self.support is None:
            grid = (1, 2, 3, *(share * p for share in SIZE_SHARES), *([p] if without else []))
            sizes = sorted({min(p, max(1, round(k)) + self.mismatches) for k in grid})
        else:
            sizes = [self.support if isinstance(self.support, int) else 0]
        tolerances = FINE_TOLERANCES if len(samples) > TUNING_ROWS else TOLERANCES
        for tolerance in tolerances if self.tolerance is None else (self.tolerance,):
            member = Estimates(self, samples, tolerance, 0, without)
            logs, _ = member.log_estimates(part.values, sizes, samples.groups[rows])
            yield from (((tolerance, size), softened(log)) for size, log in zip(sizes, logs, strict=True))
            if not member.ranked[member.voting].any():
                return


class Estimates(Member):
    name = "zhuravlev"

    def __init__(
        self, recipe: ZhuravlevRecipe, samples: Samples, tolerance: float, size: int, without: Sequence[int] = ()
    ) -> None:
        self.recipe, self.samples, self.size = recipe, samples, size
        self.settings = {"tolerance": tolerance, "size": size}
        if without:
            self.settings["without"] = [samples.features[j].name for j in without]
        self.voting = np.delete(np.arange(len(samples.features)), list(without))
        thresholds = np.array(recipe.thresholds or [np.nan] * len(samples.features))
        thresholds[samples.coding.categories] = 0
        self.ranked = np.isnan(thresholds)
        # 1.1 − 1.0 is a little over 0.1 in binary, but it is 0.1 to the expert.
        slack = 1e-12 * np.abs(samples.coding.filled(samples.values)).max(axis=0) * (thresholds > 0)
        self.reach = np.where(self.ranked, np.floor(tolerance * RANK_STEPS + 1e-9), thresholds + slack)
        self._small = not recipe.thresholds and max(len(feature.levels) for feature in samples.features) < 2**14
        self.reach = self.reach[self.voting].astype(np.int16 if self._small else float)
        self.columns = self.coded(samples.values)
        self.weights = None if recipe.object_weights is None else self._object_weights(recipe.object_weights)

    def coded(self, values: np.ndarray) -> np.ndarray:
        """A line for each voting feature: rank steps, the expert's units, or level codes."""
        coding = self.samples.coding
        filled = coding.filled(values)
        filled[:, self.ranked] = np.rint(coding.ranks(filled)[:, self.ranked[coding.numbers]] * RANK_STEPS + 1e-7)
        return np.ascontiguousarray(filled.T[self.voting], dtype=np.int16 if self._small else float)

    def matches(self, new: np.ndarray, features: Sequence[int] | None = None) -> Iterator[np.ndarray]:
        """For each feature, which new rows match which training objects."""
        for j in range(len(new)) if features is None else features:
            yield np.abs(new[j][:, None] - self.columns[j]) <= self.reach[j]

    def log_estimates(
        self, values: np.ndarray, sizes: Sequence[int], groups: np.ndarray | None = None
    ) -> tuple[np.ndarray, np.ndarray]:
        """For each size, the log estimates by row and class, and the sizes used. Rows' own `groups` do not vote."""
        samples, new = self.samples, self.coded(values)
        classes = len(samples.classes)
        logs, used = np.empty((len(sizes), len(values), classes)), np.empty((len(sizes), len(values)), dtype=int)
        tally = self._compiled(new, groups)
        for block in tiles(len(values), classes * (len(new) + 1), 8 * TILE_CELLS):
            part, own = new[:, block], None if groups is None else groups[block]
            tallies = tally(block)[None] if tally else self._tallies(part, samples.y, classes, own)
            for i, size in enumerate(sizes):
                logs[i, block], used[i, block] = self._sum(tallies, size)
        if self.recipe.class_mean:
            logs -= np.log(np.maximum(samples.sizes - (0 if groups is None else self._own_counts(groups)), 1))
        return logs, used

    def scores(self, values: np.ndarray) -> np.ndarray:
        return softened(self.log_estimates(values, [self.size])[0][0])

    def object_log_votes(self, row: np.ndarray) -> np.ndarray:
        count = len(self.samples)
        return self._sum(self._tallies(self.coded(row), np.arange(count), count, None), self.size)[0][0]

    def pull(self, row: np.ndarray, decided: int, rival: int) -> np.ndarray:
        logs, y = self.object_log_votes(row), self.samples.y
        votes = np.exp(logs - max(logs.max(), -1e300)) / (self.samples.sizes[y] if self.recipe.class_mean else 1)
        return votes * (1.0 * (y == decided) - (y == rival))

    def _sum(self, tallies: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        if not isinstance(self.recipe.support, tuple):
            return sum_votes(tallies, size, self.recipe.mismatches)
        with np.errstate(divide="ignore"):
            return np.log(tallies[0, :, :, 0]), np.zeros(tallies.shape[1], dtype=int)

    def _tallies(self, new: np.ndarray, bins: np.ndarray, count: int, groups: np.ndarray | None) -> np.ndarray:
        """Sums the voters of each bin by their number of matches, as `sum_votes` needs them."""
        levels, pieces = len(new) + 1, []
        for tile in tiles(new.shape[1], len(bins)):
            matched, amounts = self._compare(new[:, tile])
            cells = matched + (bins * levels + np.arange(len(matched))[:, None] * count * levels)
            size = len(matched) * count * levels
            if groups is not None:
                cells[groups[tile, None] == self.samples.groups] = size
            if self.weights is not None:
                amounts = [self.weights * (np.ones(cells.shape) if amount is None else amount) for amount in amounts]
            sums = [np.bincount(cells.ravel(), None if a is None else a.ravel(), size + 1)[:size] for a in amounts]
            pieces.append(np.reshape(sums, (len(sums), len(matched), count, levels)))
        return np.concatenate(pieces, axis=1, dtype=float)

    def _compare(self, new: np.ndarray) -> tuple[np.ndarray, list[np.ndarray | None]]:
        """The number of matches of each pair, and what to sum for it. Listed sets give their votes directly."""
        recipe, weights = self.recipe, self.recipe.feature_weights
        matched = np.zeros((new.shape[1], len(self.samples)), dtype=np.uint8 if len(new) < 256 else np.int32)
        amount = np.zeros(matched.shape if weights or isinstance(recipe.support, tuple) else 0)
        if isinstance(recipe.support, tuple):
            for features, weight in zip(recipe.support, recipe.set_weights or [1] * len(recipe.support), strict=True):
                close = sum(self.matches(new, features)) >= len(features) - recipe.mismatches
                amount += close * weight * (sum(weights[j] for j in features) if weights else 1)
            return matched, [amount]
        for j, match in enumerate(self.matches(new)):
            matched += match.view(np.uint8)
            if weights:
                amount += weights[j] * match
        return matched, [None, amount, np.maximum(sum(weights) - amount, 0)] if weights else [None]

    def _compiled(self, new: np.ndarray, groups: np.ndarray | None) -> Any:
        recipe = self.recipe
        weighted = recipe.feature_weights or recipe.object_weights or isinstance(recipe.support, tuple)
        pairs = new.shape[1] * len(self.samples) * (1 if groups is None else _TUNING_PASSES)
        if weighted or pairs < COMPILED_FROM:
            return None
        from .bitsets import Voters

        voters = Voters(self.columns, self.reach, self.samples.y, len(self.samples.classes))

        def tally(block: slice) -> np.ndarray:
            counts = voters.tally(new[:, block])
            return counts if groups is None else counts - self._own_tallies(new[:, block], groups[block])

        return tally

    def _own_tallies(self, new: np.ndarray, groups: np.ndarray) -> np.ndarray:
        """The part of the tallies that comes from each row's own group."""
        samples, sizes = self.samples, np.bincount(self.samples.groups)
        order, ends = np.argsort(samples.groups, kind="stable"), np.cumsum(sizes)
        counts = np.zeros((len(groups), len(samples.classes), len(new) + 1))
        for tile in tiles(len(groups), int(sizes[groups].mean())):
            lengths = sizes[groups[tile]]
            mates = order[np.arange(lengths.sum()) + np.repeat(ends[groups[tile]] - np.cumsum(lengths), lengths)]
            gaps = np.abs(np.repeat(new[:, tile], lengths, axis=1) - self.columns.take(mates, axis=1))
            rows, matched = np.repeat(np.arange(len(lengths)), lengths), (gaps <= self.reach[:, None]).sum(axis=0)
            np.add.at(counts[tile], (rows, samples.y[mates], matched), 1)
        return counts

    def _own_counts(self, groups: np.ndarray) -> np.ndarray:
        counts = np.zeros((self.samples.groups.max() + 1, len(self.samples.classes)))
        np.add.at(counts, (self.samples.groups, self.samples.y), 1)
        return counts[groups]

    def _object_weights(self, given: tuple[float, ...]) -> np.ndarray:
        if len(given) <= self.samples.rows.max():
            raise DataError(f"There are only {len(given):,} object_weights. Give one for each row of the table.")
        return np.array(given)[self.samples.rows]
