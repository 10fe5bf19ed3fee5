"""The branch and bound. `explore` is the algorithm; docs/typology-methods.md explains the bound.

A node holds, for each feature, the set of groups that are still allowed. A feature with one left is assigned.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from .arithmetic import entropy, entry, inner, lowest_one, ones_in
from .problem import TIE, Problem, as_bits

# Sets of objects, for each group k. Under 0, _SURE holds the surely transitional ones and _ROOM the undecided ones.
_SURE = 0  # with assigned features of group k only
_REACH = 1  # with a feature that still allows k
_ROOM = 2  # may end in class k
_MOVABLE = 3  # in the room, and in the reach of another group
_SURE_MOVABLE = 4
_PLACE = np.dtype([("waiting", np.int64), ("steps", np.int64), ("nodes", np.int64), ("cutoff", float)])


class Tree(NamedTuple):
    place: np.ndarray
    stack: np.ndarray  # the nodes that wait
    floors: np.ndarray  # for each of them, a residual that it cannot beat
    best: np.ndarray
    rows: np.ndarray  # object x word of features
    sets: np.ndarray  # (_SURE, ...) x group x word
    sizes: np.ndarray  # of those sets
    assigned: np.ndarray  # group x word of features
    costs: np.ndarray  # feature x group
    conflicts: np.ndarray  # feature x group
    cheapest: np.ndarray
    sums: np.ndarray  # how many movable objects have each row sum


def plant(p: Problem, cells: np.ndarray, cutoff: float) -> Tree:
    """The tree of the classifications whose residual is under the cutoff."""
    features, groups, rows = len(p.ones), p.classes + 1, as_bits(cells)
    stack = np.zeros((features * p.classes + 2, features), np.int64)  # Each node that waits has cost a choice.
    stack[0] = p.allowed
    return Tree(
        np.array([(1, 0, 0, cutoff)], _PLACE),
        stack,
        np.zeros(len(stack)),
        np.full(features, -1, np.int64),
        rows,
        np.zeros((5, groups, len(p.everyone)), np.int64),
        np.zeros((5, groups), np.int64),
        np.zeros((groups, rows.shape[1]), np.int64),
        np.zeros((features, groups)),
        np.zeros((features, groups), np.int64),
        np.zeros(features),
        np.zeros(features + 1, np.int64),
    )


@entry
def explore(p: Problem, t: Tree, until: int) -> bool:
    """Goes on until the steps reach `until`. Returns whether the whole tree is done."""
    at = t.place[0]
    while at.waiting > 0 and at.steps < until:
        at.waiting, at.nodes = at.waiting - 1, at.nodes + 1
        node, bound, narrowed = t.stack[at.waiting], t.floors[at.waiting], True
        while narrowed and bound < at.cutoff - TIE:
            at.steps += len(node) * p.classes * (9 + 2 * len(p.everyone))
            bound, narrowed = _narrow(p, t, node) if _sort_objects(p, t, node) else (inf, False)
        if bound < at.cutoff - TIE and not _branch(p, t, node, max(bound, t.floors[at.waiting])):
            at.cutoff = bound  # With every feature assigned, the bound is the residual.
            for j in range(len(node)):
                t.best[j] = lowest_one(node[j])
    return at.waiting == 0


@inner
def _sort_objects(p: Problem, t: Tree, node: np.ndarray) -> bool:
    """Works out the sets of objects. Returns whether the guards can still be met."""
    sets, sizes, groups = t.sets, t.sizes, p.classes + 1
    for k in range(groups):
        for kind in range(5):
            sizes[kind, k] = 0
    for w in range(len(p.everyone)):
        touched = mixed = reached = reached_twice = 0
        for k in range(1, groups):
            sure = reach = 0
            for j in range(len(node)):
                reach |= p.columns[j, w] & -(node[j] >> k & 1)
                sure |= p.columns[j, w] & -np.int64(node[j] == 1 << k)
            sets[_SURE, k, w], sets[_REACH, k, w] = sure, reach
            mixed, touched = mixed | (touched & sure), touched | sure
            reached_twice, reached = reached_twice | (reached & reach), reached | reach
        sets[_SURE, 0, w], sets[_ROOM, 0, w] = mixed | (p.everyone[w] & ~reached), reached & ~touched
        for k in range(1, groups):
            sets[_SURE, k, w] &= ~mixed
            sets[_ROOM, k, w] = (sets[_SURE, k, w] | ~touched) & sets[_REACH, k, w]
            sets[_MOVABLE, k, w] = sets[_ROOM, k, w] & reached_twice
            sets[_SURE_MOVABLE, k, w] = sets[_SURE, k, w] & reached_twice
        for k in range(groups):
            for kind in range(5):
                sizes[kind, k] += ones_in(sets[kind, k, w])
    for k in range(1, groups):
        if sizes[_ROOM, k] < p.smallest:
            return False
    return sizes[_SURE, 0] <= p.cap


@inner
def _narrow(p: Problem, t: Tree, node: np.ndarray) -> tuple[float, bool]:
    """The node's bound, and whether a choice was forbidden because it breaks a guard or costs too much."""
    sets, sizes, xlogx, groups = t.sets, t.sizes, p.xlogx, p.classes + 1
    border, spare = sizes[_SURE, 0], p.cap - sizes[_SURE, 0]
    fixed, ahead, narrowed = 0.0, 0.0, False
    for j in range(len(node)):
        allowed, ones = node[j], p.ones[j]
        cheapest = t.costs[j, 0] = entropy(xlogx, ones, p.objects) if allowed & 1 else inf
        if allowed > 1:
            beside = undecided = 0
            for w in range(len(p.everyone)):
                beside += ones_in(p.columns[j, w] & sets[_SURE, 0, w])
                undecided += ones_in(p.columns[j, w] & sets[_ROOM, 0, w])
            for k in range(1, groups):
                if sizes[_ROOM, k] - ones < p.smallest:
                    taken = 0
                    for w in range(len(p.everyone)):
                        taken += ones_in(p.columns[j, w] & sets[_ROOM, k, w])
                    if sizes[_ROOM, k] - taken < p.smallest:  # In any other group, j leaves class k too small.
                        allowed &= 1 | 1 << k
            for k in range(1, groups):
                if not allowed >> k & 1:
                    continue
                own = loose_ones = loose_own = 0
                for w in range(len(p.everyone)):
                    own += ones_in(p.columns[j, w] & sets[_SURE, k, w])
                    loose_ones += ones_in(p.columns[j, w] & sets[_MOVABLE, k, w])
                    loose_own += ones_in(p.columns[j, w] & sets[_SURE_MOVABLE, k, w])
                conflict = t.conflicts[j, k] = ones - beside - undecided - own
                if conflict > spare:
                    allowed &= ~(1 << k)
                    continue
                t.costs[j, k] = _least_split(
                    xlogx,
                    (own + undecided, sizes[_SURE, k] + undecided),
                    (beside + conflict, border + conflict),
                    (loose_ones, sizes[_SURE_MOVABLE, k] - loose_own),
                    spare - conflict,
                )
                cheapest = min(cheapest, t.costs[j, k])
        if ones_in(node[j]) == 1:
            fixed += cheapest
        else:
            ahead += cheapest
        narrowed, node[j], t.cheapest[j] = narrowed or allowed != node[j], allowed, cheapest
        if fixed + ahead >= t.place[0].cutoff - TIE:
            return inf, False
    if narrowed:  # The sets are out of date, and the bound on blocks needs them true.
        return fixed + ahead, True
    bound = ahead + (fixed if p.featurewise else max(fixed, _least_in_blocks(p, t, node)))
    slack = t.place[0].cutoff - TIE - bound
    for j in range(len(node)):
        for k in range(groups if ones_in(node[j]) > 1 else 0):
            if node[j] >> k & 1 and t.costs[j, k] - t.cheapest[j] >= slack:
                node[j], narrowed = node[j] & ~(1 << k), True
    return bound, narrowed


@inner
def _least_split(
    xlogx: np.ndarray, inside: tuple[int, int], beside: tuple[int, int], loose: tuple[int, int], spare: int
) -> float:
    """The least entropy of a column's two parts (ones, cells), if some loose ones and zeros may become transitional.

    Entropy is concave, so only the corners need trying.
    """
    x, y = min(loose[0], spare), min(loose[1], spare)
    least = inf
    for ones, zeros in ((x - x, y - y), (x, y - y), (x - x, y), (x, min(y, spare - x)), (min(x, spare - y), y)):
        stay = entropy(xlogx, inside[0] - ones, inside[1] - ones - zeros)
        least = min(least, stay + entropy(xlogx, beside[0] + ones, beside[1] + ones + zeros))
    return least


@inner
def _least_in_blocks(p: Problem, t: Tree, node: np.ndarray) -> float:
    """The least entropy of the assigned columns, when each block has one density."""
    xlogx, words = p.xlogx, t.assigned.shape[1]
    for k in range(p.classes + 1):
        for v in range(words):
            t.assigned[k, v] = 0
    width = ones = common = common_ones = 0
    for j in range(len(node)):
        if node[j] == 1:
            common, common_ones = common + 1, common_ones + p.ones[j]
        elif ones_in(node[j]) == 1:
            width, ones = width + 1, ones + p.ones[j]
            t.assigned[lowest_one(node[j]), j >> 6] |= 1 << (j & 63)
    total, spare = entropy(xlogx, common_ones, common * p.objects), p.cap - t.sizes[_SURE, 0]
    for k in range(1, p.classes + 1):
        own = inside = 0
        for v in range(words):
            own += ones_in(t.assigned[k, v])
        for s in range(own + 1):
            t.sums[s] = 0
        for w in range(len(p.everyone)):
            left = t.sets[_SURE, k, w]
            while left:
                b, s = lowest_one(left), 0
                for v in range(words):
                    s += ones_in(t.rows[64 * w + b, v] & t.assigned[k, v])
                t.sums[s] += t.sets[_MOVABLE, k, w] >> b & 1
                inside, left = inside + s, left & (left - 1)
        size = t.sizes[_SURE, k]
        least = entropy(xlogx, inside, size * own)
        for direction in range(2):  # The objects that leave are the emptiest, or the fullest.
            gone = lost = 0
            for step in range(1, own + 1):
                s = own + 1 - step if direction else step
                more = min(t.sums[s], spare - gone)
                if more > 0:
                    gone, lost = gone + more, lost + more * s
                    stay = entropy(xlogx, inside - lost, (size - gone) * own)
                    least = min(least, stay + entropy(xlogx, lost, gone * width))
        total, ones = total + least, ones - inside
    return total + entropy(xlogx, ones, t.sizes[_SURE, 0] * width)


@inner
def _branch(p: Problem, t: Tree, node: np.ndarray, bound: float) -> bool:
    """Puts the node's children on the stack, in its own place. Returns whether it has any."""
    at, chosen, group, top = t.place[0], -1, 0, -1
    for j in range(len(node)):
        if ones_in(node[j]) > 1:
            urge = rival = 0
            for w in range(len(p.everyone)):
                urge += 2 * ones_in(p.columns[j, w] & t.sets[_ROOM, 0, w])
            for k in range(1, p.classes + 1):
                if node[j] >> k & 1 and t.conflicts[j, k] > urge:
                    urge, rival = t.conflicts[j, k], k
            rank = urge * (p.objects + 1) + p.ones[j]
            if rank > top:
                chosen, group, top = j, rival, rank
    if chosen < 0:
        return False
    # Groups with no feature yet are interchangeable: only the first is tried, and all are forbidden together.
    empty = 0
    for k in range(1, p.classes + 1):
        empty |= np.int64(t.sizes[_SURE, k] == 0 and not _has_feature(node, k)) << k
    allowed = node[chosen]
    if group > 0:
        tried, rest = 1 << group, allowed & ~(empty if empty >> group & 1 else 1 << group)
    else:
        twins = allowed & empty
        tried, rest = allowed & ~(twins & (twins - 1)), 0
    while tried or rest:  # The last one on the stack is explored first.
        child = t.stack[at.waiting]
        for j in range(len(node)):
            child[j] = node[j]
        child[chosen] = tried & -tried if tried else rest
        tried, rest = (tried & (tried - 1), rest) if tried else (0, 0)
        t.floors[at.waiting], at.waiting = bound, at.waiting + 1
    return True


@inner
def _has_feature(node: np.ndarray, k: int) -> bool:
    found = False
    for j in range(len(node)):
        found |= node[j] == 1 << k
    return found
