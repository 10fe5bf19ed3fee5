"""The heuristic: grows a classification from seeds, then moves single features while that helps.

A guard may be missed on the way, at a price for each object that rises until it is met. `climb` is the algorithm.
It can stop after any feature and go on later, so that a limit on work gives the same result everywhere.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from .arithmetic import draw, entropy, entry, inner, lowest_one, ones_in
from .clustering import cluster
from .problem import TIE, Problem

_SIZE, _WIDTH, _INSIDE, _ONES = range(4)  # objects, features, ones in the block, ones in its whole columns
_RAISES = 3  # of the price, in one attempt
_CHAIN = 4  # attempts from one fresh start to the next
_PLACE = np.dtype(
    [
        ("attempts", np.int64),  # how many have begun
        ("starts", np.int64),  # how many fresh starts have been followed to their end
        ("hits", np.int64),  # and how many of those led to the best
        ("steps", np.int64),
        ("reclassed", np.int64),  # how often a move, real or on trial, has changed an object's class
        ("feature", np.int64),  # the one to try next
        ("unseen", np.int64),  # how many must be tried in vain before this is a summit
        ("raises", np.int64),
        ("price", float),
        ("residual", float),  # of the classification in hand
        ("best", float),
        ("leading", float),  # the least residual since the last fresh start
    ]
)


class Climber(NamedTuple):
    """`tally` and `members` have two sides: the classification in hand, and a trial."""

    place: np.ndarray
    groups: np.ndarray
    best: np.ndarray
    leading: np.ndarray
    counts: np.ndarray  # object x group: its features there; under 0, in all groups
    tally: np.ndarray  # side x group x (_SIZE, ...); under 0, the transitional objects and the common features
    members: np.ndarray  # side x class x word
    unsteady: np.ndarray  # the objects whose class one more feature could change
    classes: np.ndarray
    fits: np.ndarray  # these three serve `cluster`
    votes: np.ndarray
    centres: np.ndarray
    dice: np.ndarray


def start_climber(p: Problem, dice: np.ndarray) -> Climber:
    place = np.zeros(1, _PLACE)
    place["best"], place["leading"], place["raises"] = inf, inf, _RAISES
    tally = np.zeros((2, p.classes + 1, 4), np.int64)
    tally[0, 0] = p.objects, len(p.ones), 0, p.ones.sum()
    members = np.zeros((2, p.classes + 1, len(p.everyone)), np.int64)
    members[0, 0] = p.everyone
    groups, best, leading = np.zeros((3, len(p.ones)), np.int64)
    counts = np.zeros((p.objects, p.classes + 1), np.int32)
    classes, unsteady = np.zeros(p.objects, np.int64), p.everyone.copy()
    fits, votes, centres = (np.zeros((size, p.classes + 1)) for size in (len(p.ones), p.objects, 4))
    return Climber(place, groups, best, leading, counts, tally, members, unsteady, classes, fits, votes, centres, dice)


@entry
def climb(p: Problem, c: Climber, attempts: int, until: int) -> bool:
    """Goes on until the steps reach `until`. Returns whether that many attempts have ended first."""
    at, features = c.place[0], len(c.groups)
    missed = _missed(p, c, np.int64(0))
    while at.steps < until:
        if at.unseen > 0:
            at.unseen = features if _improve(p, c, at.feature) else at.unseen - 1
            at.feature = at.feature + 1 if at.feature + 1 < features else 0
        elif at.raises < _RAISES and missed > 0:
            at.price, at.raises, at.unseen = 3 * at.price, at.raises + 1, features
        elif at.attempts >= attempts:
            return True
        else:
            if _begin(p, c):
                by_clusters = at.starts % 3 != 1
                if by_clusters:
                    has_border = at.starts % 3 == 2
                    at.steps += cluster(p.columns, c.members[1], c.fits, c.votes, c.centres, c.dice, has_border)
                _grow(p, c, by_clusters)
            at.attempts, at.raises, at.unseen = at.attempts + 1, 0, features
            at.residual, at.feature = _residual(p, c, np.int64(0)), int(draw(c.dice) * features)
            at.price = (0.1 + draw(c.dice)) * (1 + 0.25 * at.residual / p.objects)
        missed = _missed(p, c, np.int64(0))
        if missed == 0 and at.residual < at.leading - TIE:
            at.leading, is_best = at.residual, at.residual < at.best - TIE
            if is_best:
                at.best, at.hits = at.residual, 0
            for j in range(features):
                c.leading[j], c.best[j] = c.groups[j], c.groups[j] if is_best else c.best[j]
    return False


@inner
def _improve(p: Problem, c: Climber, j: int) -> bool:
    """Puts feature j in the group where it costs least. Returns whether that is another one."""
    at, was, held, trial = c.place[0], c.groups[j], np.int64(0), np.int64(1)
    at.steps += 10
    if ones_in(p.allowed[j]) == 1:
        return False
    missed = _missed(p, c, held)
    chosen, least = was, at.residual + at.price * missed - TIE
    hopeless = missed + entropy(p.xlogx, p.ones[j], p.objects) / at.price  # No gain is likely to pay for more.
    others, before = at.residual - _in_column(p, c, j, held) if p.featurewise else 0.0, at.reclassed
    _move(p, c, j, held, held)
    is_steady = p.featurewise and at.reclassed == before  # Then the other columns need no new count.
    for k in range(p.classes + 1):
        if k == was or (k > 0 and _least_missed(p, c, j, k) > hopeless):
            continue
        side, before = trial if k > 0 else held, at.reclassed
        _move(p, c, j, k, side)
        fine = at.price * _missed(p, c, side)
        if fine < least:
            c.groups[j] = k
            is_alone = is_steady and at.reclassed == before
            residual = others + _in_column(p, c, j, side) if is_alone else _residual(p, c, side)
            c.groups[j] = 0
            if residual + fine < least:
                chosen, least, at.residual = k, residual + fine, residual
    _move(p, c, j, np.int64(chosen), held)
    return chosen != was


@inner
def _begin(p: Problem, c: Climber) -> bool:
    """Makes a few random changes to the best since the last fresh start. Returns true if another is due instead."""
    at, features, held = c.place[0], len(c.groups), np.int64(0)
    is_fresh = at.attempts % _CHAIN == 0 or at.leading == inf
    if is_fresh and at.attempts > 0:
        at.starts, at.hits, at.leading = at.starts + 1, at.hits + (at.leading < at.best + TIE), inf
    for j in range(features):
        _move(p, c, j, lowest_one(p.allowed[j]) if is_fresh else c.leading[j], held)
    for _ in range(0 if is_fresh else 2 + int(5 * draw(c.dice))):
        j, k = int(draw(c.dice) * features), int(draw(c.dice) * (p.classes + 1))
        if p.allowed[j] >> k & 1:
            _move(p, c, j, k, held)
    return is_fresh


@inner
def _grow(p: Problem, c: Climber, by_clusters: bool) -> None:
    """Adds the features that fit, best first, while few objects turn transitional.

    They are to fit the clusters of the objects. Or else each empty group is seeded with a feature
    that overlaps the others little, and they are to fit the classes so far.
    """
    features, held = len(c.groups), np.int64(0)
    for k in range(1, p.classes + 1):
        seed, top = -1, -inf
        for j in range(0 if by_clusters or c.tally[0, k, _WIDTH] > 0 else features):
            if c.groups[j] == 0 and p.allowed[j] >> k & 1:
                conflict = _shared(p, c, j, k)[1]
                excess = max(p.ones[j] - p.objects // p.classes, 0)
                merit = (p.ones[j] - 2 * conflict - 2 * excess) / p.objects + draw(c.dice) / p.classes
                if merit > top:
                    seed, top = j, merit
        if seed >= 0:
            _move(p, c, np.int64(seed), k, held)
    spare, first = draw(c.dice) ** (0.3 if by_clusters else 1) * p.cap, int(draw(c.dice) * features)
    for turn in range(6 * features):
        j, chosen, lost = (first + turn) % features, 0, 0
        top = 0.9 - 0.15 * (turn // features)
        for k in range(1, p.classes + 1 if c.groups[j] == 0 and p.allowed[j] > 1 else 0):
            own, conflict = _shared(p, c, j, k)
            merit = (c.fits[j, k] if by_clusters else (own - 2 * conflict) / p.ones[j]) + 0.2 * draw(c.dice)
            if merit > top and conflict <= spare:
                chosen, lost, top = k, conflict, merit
        if chosen > 0:
            spare -= lost
            _move(p, c, j, np.int64(chosen), held)


@inner
def _shared(p: Problem, c: Climber, j: int, k: int) -> tuple[int, int]:
    """How many objects with feature j are in class k, and how many in the other classes."""
    own = transitional = 0
    for w in range(len(p.everyone)):
        own += ones_in(p.columns[j, w] & c.members[0, k, w])
        transitional += ones_in(p.columns[j, w] & c.members[0, 0, w])
    c.place[0].steps += 3 + len(p.everyone)
    return own, p.ones[j] - own - transitional


@inner
def _least_missed(p: Problem, c: Climber, j: int, to: int) -> int:
    """A quick lower limit of `_missed`, if the common feature j joins a group."""
    lost = won = 0
    for w in range(len(p.everyone)):
        touched = p.columns[j, w] & c.unsteady[w] & ~c.members[0, to, w]
        lost += ones_in(touched & ~c.members[0, 0, w])
        won += ones_in(touched & c.members[0, 0, w])
    c.place[0].steps += 3 + len(p.everyone)
    missed = max(c.tally[0, 0, _SIZE] + lost - won - p.cap, 0)
    for k in range(1, p.classes + 1):
        missed += max(p.smallest - c.tally[0, k, _SIZE] - won * (k == to), 0)
    return missed


@inner
def _move(p: Problem, c: Climber, j: int, to: int, side: int) -> None:
    """Moves feature j to a group. On the trial side the classification in hand stays as it is."""
    was, tally, members, reclassed = c.groups[j], c.tally, c.members, 0
    if was == to:
        return
    for k in range(side * (p.classes + 1)):
        for field in range(4):
            tally[1, k, field] = tally[0, k, field]
        for w in range(len(p.everyone)):
            members[1, k, w] = members[0, k, w]
    for k, sign in ((was, -1), (to, 1)):
        tally[side, k, _WIDTH] += sign
        tally[side, k, _ONES] += sign * p.ones[j]
    gain = (to > 0) - (was > 0)
    for w in range(len(p.everyone)):
        left = p.columns[j, w]
        if side:  # A common feature is on trial. Most of its objects keep their class, and can be counted at once.
            staying = left & (members[0, to, w] | ~c.unsteady[w])
            tally[1, to, _INSIDE] += ones_in(staying & members[0, to, w])
            tally[1, 0, _INSIDE] += ones_in(staying & members[0, 0, w])
            left ^= staying
        while left:
            bit = left & -left
            i = np.uint64(64 * w + lowest_one(left))
            left, old, total, top = left ^ bit, c.classes[i], c.counts[i, 0] + gain, 0
            for k in range(1, p.classes + 1):  # The count and the group share a number, which spares a jump.
                top = max(top, (c.counts[i, k] + (k == to) - (k == was)) << 6 | k)
            lead, top = top & 63, top >> 6
            new = lead * ((top > 0) & (total - top <= p.strays[total]))
            tally[side, old, _INSIDE] -= c.counts[i, old]
            tally[side, new, _INSIDE] += top if new else total
            tally[side, old, _SIZE] -= 1
            tally[side, new, _SIZE] += 1
            members[side, old, w] ^= bit
            members[side, new, w] ^= bit
            if side == 0:
                c.counts[i, was] -= 1
                c.counts[i, to] += 1
                c.counts[i, 0], c.classes[i] = total, new
                is_unsteady = (total - top + (new > 0) > p.strays[total + 1]) == (new > 0)
                c.unsteady[w] = c.unsteady[w] & ~bit | bit * is_unsteady
            reclassed += new != old
    if side == 0:
        c.groups[j] = to
    c.place[0].steps += 10 + p.ones[j] * (2 + p.classes)
    c.place[0].reclassed += reclassed


@inner
def _missed(p: Problem, c: Climber, side: int) -> int:
    """By how many objects the guards are missed."""
    missed = max(c.tally[side, 0, _SIZE] - p.cap, 0)
    for k in range(1, p.classes + 1):
        missed += max(p.smallest - c.tally[side, k, _SIZE], 0)
    return missed


@inner
def _residual(p: Problem, c: Climber, side: int) -> float:
    """The entropy that is left in the blocks, and in the stray cells outside them."""
    tally, border, total = c.tally[side], c.tally[side, 0, _SIZE], 0.0
    if p.featurewise:
        for j in range(len(c.groups)):
            total += _in_column(p, c, np.int64(j), side)
        return total
    width = len(c.groups) - tally[0, _WIDTH]
    strays, outside = -tally[0, _INSIDE], 0
    for k in range(1, p.classes + 1):
        total += entropy(p.xlogx, tally[k, _INSIDE], tally[k, _SIZE] * tally[k, _WIDTH])
        strays += tally[k, _ONES] - tally[k, _INSIDE]
        outside += tally[k, _SIZE] * (width - tally[k, _WIDTH])
    total += entropy(p.xlogx, tally[0, _INSIDE], border * width) + entropy(p.xlogx, strays, outside)
    return total + entropy(p.xlogx, tally[0, _ONES], p.objects * tally[0, _WIDTH])


@inner
def _in_column(p: Problem, c: Climber, j: int, side: int) -> float:
    k, own, beside = c.groups[j], 0, 0
    size, border = (c.tally[side, k, _SIZE], c.tally[side, 0, _SIZE]) if k > 0 else (0, 0)
    for w in range(len(p.everyone) if k > 0 else 0):
        own += ones_in(p.columns[j, w] & c.members[side, k, w])
        beside += ones_in(p.columns[j, w] & c.members[side, 0, w])
    c.place[0].steps += 3 + len(p.everyone) // 2
    strays = entropy(p.xlogx, p.ones[j] - own - beside, p.objects - size - border)
    return entropy(p.xlogx, own, size) + entropy(p.xlogx, beside, border) + strays
