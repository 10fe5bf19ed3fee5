"""The compiled branch-and-bound search. `advance` is the algorithm; the rest is its arithmetic.

A node is a model, some of whose terms are still free to be dropped. It holds their coefficients b and their
block V of the inverse of X'X. docs/subset-search.md explains the tree and the bound.
All compiled code is in this one file, because numba's cache does not notice a change in another.
"""

from collections.abc import Callable
from math import inf, nan, sqrt
from typing import Any, NamedTuple

import numba
import numpy as np
from numba import uintp

# Updating V cancels digits. Once rounding errors have grown this much, V is worked out afresh.
MAX_GROWTH = 1e6


class Tree(NamedTuple):
    """The path from the root to the current node, and the leaders. The first index of a node's array is its depth."""

    # For each term
    width: np.ndarray
    weight: np.ndarray
    penalty: np.ndarray
    # For each node
    size: np.ndarray  # terms in the model, less max_size
    group: np.ndarray
    free: np.ndarray  # how many terms are free
    child: np.ndarray  # the child in hand; -1 until the node is priced
    total: np.ndarray  # the weight of the terms cheaper than the one in hand
    heaviest: np.ndarray  # the largest of their weights
    swept: np.ndarray  # the lowest `gram` that is ready for this node
    rss: np.ndarray
    handicap: np.ndarray  # 1 + the penalties of the dropped terms
    # For each free term of a node, cheapest to drop first
    term: np.ndarray
    cost: np.ndarray  # d: the rise in RSS if it alone is dropped
    share: np.ndarray  # e: its part of the least rise if it is dropped with others
    rough: np.ndarray  # true if the cost is only a lower bound
    start: np.ndarray  # where its columns start in `column`
    column: np.ndarray  # positions in b and V, in the order of the terms
    # For each free column of a node
    b: np.ndarray
    v: np.ndarray
    noise: np.ndarray  # the size of the numbers that cancelled to give V's diagonal
    factor: np.ndarray  # R' of [the free columns, y], with the fixed columns taken out; made only on demand
    factored: np.ndarray  # whether `factor` belongs to the node now at this depth
    least: np.ndarray  # least[depth, q]: the smallest sum of shares among the cheaper terms that weigh q in all
    # gram[j] is the lower half of the cross-products of [y, the j cheapest terms], with the dearer ones taken out.
    # A child has fewer free terms than its elder siblings have cheaper ones, so all depths can share the array.
    gram: np.ndarray
    # For each group
    scores: np.ndarray
    dropped: np.ndarray
    cutoff: np.ndarray
    # Room to work in
    square: np.ndarray
    floats: np.ndarray
    integers: np.ndarray


def _compiled(function: Callable[..., Any]) -> Any:
    # Nothing here allocates, and without _nrt=False counting references to the arrays takes most of the time.
    options = {"_nrt": False, "nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
    if function.__name__ != "advance":
        return numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **options)(function)
    try:
        return numba.njit(cache=True, no_cfunc_wrapper=True, **options)(function)
    except RuntimeError:  # neither the install folder nor the user's cache folder can be written to
        return numba.njit(no_cfunc_wrapper=True, **options)(function)


@_compiled
def advance(tree: Tree, depth: int, work: int, until: int) -> tuple[int, int]:
    """Searches on until `work` reaches `until`. Returns the depth and the work; the depth is -1 at the end."""
    while depth >= 0 and work < until:
        if tree.child[depth] < 0:
            work += _price(tree, depth)
        else:
            _move_on(tree, depth)
        while tree.child[depth] < tree.free[depth]:
            # Child j drops the free term j, leaves the cheaper terms free and fixes the dearer ones.
            j = tree.child[depth]
            term = tree.term[depth, j]
            tree.rss[depth + 1] = tree.rss[depth] + tree.cost[depth, j]
            tree.handicap[depth + 1] = tree.handicap[depth] + tree.penalty[term]
            tree.group[depth + 1] = tree.group[depth] - tree.weight[term]
            tree.size[depth + 1] = tree.size[depth] - 1
            tree.free[depth + 1] = j
            tree.factored[depth + 1] = False
            if tree.rough[depth, j]:
                work += _factorise(tree, depth + 1)
            score = tree.rss[depth + 1] * tree.handicap[depth + 1]
            if score < tree.cutoff[tree.group[depth + 1]] and tree.size[depth + 1] <= 0:
                work += _record(tree, depth + 1, score)
            stay = _most_that_may_stay(tree, depth, score)
            if stay >= 0:
                work += _fix_dearer(tree, depth)
                if stay > 2 or _few_may_lead(tree, depth, stay):
                    work += _descend(tree, depth)
                    depth += 1
                    break
            _move_on(tree, depth)
        else:
            depth -= 1
    return depth, work


@_compiled
def _most_that_may_stay(tree: Tree, depth: int, score: float) -> int:
    """The largest weight of the child's free terms that a leader could still have, by the bound; or else -1."""
    j = tree.child[depth]
    total, group = tree.total[depth], tree.group[depth + 1]
    room = (j - tree.size[depth + 1]) * tree.heaviest[depth]
    base = tree.rss[depth] * tree.handicap[depth] + tree.share[depth, j]
    for lost in range(max(1, total - room), total + 1):
        if max(score, base + tree.least[uintp(depth), uintp(lost)]) < tree.cutoff[uintp(group - lost)]:
            return total - lost
    return -1


@_compiled
def _few_may_lead(tree: Tree, depth: int, stay: int) -> bool:
    """Whether the child's fixed terms with at most `stay` (up to 2) of its free columns could be a leader.

    This tries them all, on cross-products that can only understate an RSS. Any doubt, such as a NaN, counts as yes.
    """
    j = tree.child[depth]
    n, fixed = tree.start[depth, j], tree.group[depth + 1] - tree.total[depth]
    gram, with_y, diagonal = tree.gram[j + 1], tree.floats[0], tree.floats[1]
    scale = 1 / tree.handicap[depth + 1]
    if not gram[0, 0] > tree.cutoff[fixed] * scale or (stay > 0 and n > tree.total[depth]):
        return True
    for i in range(uintp(1), uintp(n + 1 if stay else 0)):
        with_y[i], diagonal[i] = gram[i, 0], gram[i, i]
        inverse = 1 / diagonal[i]
        rss = gram[0, 0] - with_y[i] * with_y[i] * inverse
        if not (inverse > 0 and rss > tree.cutoff[fixed + 1] * scale):
            return True
        if stay == 2:
            slack, doubts = max(rss - tree.cutoff[fixed + 2] * scale, 0.0), 0
            for k in range(uintp(1), i):
                ratio = gram[i, k] * inverse
                left = with_y[k] - ratio * with_y[i]
                doubts += not left * left < slack * (diagonal[k] - ratio * gram[i, k])
            if doubts:
                return True
    return False


@_compiled
def _fix_dearer(tree: Tree, depth: int) -> int:
    """Sweeps the terms dearer than the one in hand out of the cross-products, unless that is done already."""
    free, work = tree.free[depth], 0
    if tree.swept[depth] > free:
        above, gram, at = tree.gram[free + 1], tree.gram[free], tree.column[depth]
        gram[0, 0] = above[0, 0]
        for i in range(uintp(tree.start[depth, free])):
            row = at[i] + uintp(1)
            gram[i + uintp(1), 0] = above[row, 0]
            for k in range(i + uintp(1)):
                other = at[k] + uintp(1)
                gram[i + uintp(1), k + uintp(1)] = above[max(row, other), min(row, other)]
        tree.swept[depth] = free
    while tree.swept[depth] > tree.child[depth] + 1:
        j = tree.swept[depth] = tree.swept[depth] - 1
        above, gram = tree.gram[j + 1], tree.gram[j]
        for column in range(tree.start[depth, j + 1], tree.start[depth, j], -1):
            pivot = uintp(column)
            inverse = 1 / above[pivot, pivot] if above[pivot, pivot] > 0 else nan
            for i in range(pivot):
                ratio = above[pivot, i] * inverse
                for k in range(i + uintp(1)):
                    gram[i, k] = above[i, k] - ratio * above[pivot, k]
            above = gram
            work += column * (20 + column // 2)
    return work


@_compiled
def _move_on(tree: Tree, depth: int) -> None:
    """Turns to the next child, for which the term in hand is one of the cheaper ones. `least` is a knapsack."""
    j = tree.child[depth]
    least, share, weight = tree.least[depth], tree.share[depth, j], tree.weight[tree.term[depth, j]]
    tree.total[depth] += weight
    tree.heaviest[depth] = max(tree.heaviest[depth], weight)
    for lost in range(tree.total[depth], weight - 1, -1):
        least[uintp(lost)] = min(least[uintp(lost)], least[uintp(lost - weight)] + share)
    tree.child[depth] = j + 1


@_compiled
def _record(tree: Tree, depth: int, score: float) -> int:
    """Puts the model at this depth in the place of the worst leader of its group."""
    group = tree.group[depth]
    scores = tree.scores[group]
    place = 0
    while scores[place] < tree.cutoff[group]:
        place += 1
    scores[place] = score
    for term in range(len(tree.width)):
        tree.dropped[group, place, term] = False
    for above in range(depth):
        tree.dropped[group, place, tree.term[above, tree.child[above]]] = True
    for other in range(len(scores)):
        score = max(score, scores[other])
    tree.cutoff[group] = score
    return len(scores) + len(tree.width)


@_compiled
def _descend(tree: Tree, depth: int) -> int:
    """Makes b and V for the child in hand, by sweeping out the columns of the dropped term."""
    j = tree.child[depth]
    for i in range(j):
        tree.term[depth + 1, i] = tree.term[depth, i]
    tree.child[depth + 1] = -1
    b, v, noise, at = tree.b[depth], tree.v[depth], tree.noise[depth], tree.column[depth]
    new_b, new_v, new_noise = tree.b[depth + 1], tree.v[depth + 1], tree.noise[depth + 1]
    pivot_row = tree.floats[0]
    first, end = tree.start[depth, j], tree.start[depth, j + 1]
    for n in range(end - 1, first - 1, -1):
        pivot = at[n]
        inverse = 1 / v[pivot, pivot]
        for k in range(uintp(n)):
            pivot_row[k] = v[pivot, at[k]]
        for i in range(uintp(n)):
            row, ratio = at[i], pivot_row[i] * inverse
            new_b[i] = b[row] - ratio * b[pivot]
            new_noise[i] = noise[row] + ratio * ratio * noise[pivot]
            for k in range(uintp(n)):
                new_v[i, k] = v[row, at[k]] - ratio * pivot_row[k]
        b, v, noise, at = new_b, new_v, new_noise, tree.column[-1]  # a factor's other columns are swept in place
    if tree.rough[depth, j]:
        new_v[0, 0] = 0.0  # makes _price start afresh
    return end * end * (end - first)


@_compiled
def _price(tree: Tree, depth: int) -> int:
    """Works out the cost and the share of each free term of a new node, and sorts the terms by cost."""
    b, v, noise, free = tree.b[depth], tree.v[depth], tree.noise[depth], tree.free[depth]
    w, cost, share = tree.floats[0], tree.floats[1], tree.floats[2]
    terms, first, order, rough = tree.integers[0], tree.integers[1], tree.integers[2], tree.integers[3]
    first[0] = 0
    for i in range(uintp(free)):
        terms[i] = tree.term[depth, i]
        first[i + uintp(1)] = first[i] + tree.width[uintp(terms[i])]
    n = uintp(first[free])
    work = 200 + first[free] * (60 + first[free])
    for k in range(n):
        if not v[k, k] * MAX_GROWTH > noise[k]:
            work += _refresh(tree, depth, first[free])
            break

    for i in range(uintp(free)):
        k, end = uintp(first[i]), uintp(first[i + uintp(1)])
        if end - k == 1:
            w[k] = b[k] / v[k, k]
            cost[i], rough[i] = w[k] * b[k], False
        else:
            cost[i], rough[i] = _price_factor(tree, depth, first[i], first[i + uintp(1)])
    for i in range(uintp(free)):
        overlap = 1e-300
        for k in range(uintp(first[i]), uintp(first[i + uintp(1)])):
            for other in range(n):
                product = w[k] * v[k, other] * w[other]
                overlap += product if product > 0 else 0.0
        tie = tree.penalty[uintp(terms[i])] * tree.rss[depth]
        share[i] = cost[i] * cost[i] / overlap + tie
        tree.floats[3, i] = key = cost[i] + tie
        place = i
        while place > 0 and tree.floats[3, uintp(order[place - uintp(1)])] > key:
            order[place] = order[place - uintp(1)]
            place -= uintp(1)
        order[place] = i

    count = uintp(0)
    for j in range(uintp(free)):
        i = uintp(order[j])
        tree.term[depth, j], tree.cost[depth, j], tree.share[depth, j] = terms[i], cost[i], share[i]
        tree.rough[depth, j] = rough[i]
        for k in range(first[i], first[i + uintp(1)]):
            tree.column[depth, count] = k
            count += uintp(1)
            tree.least[depth, count] = inf
        tree.start[depth, j + uintp(1)] = count
    tree.child[depth], tree.total[depth], tree.heaviest[depth], tree.swept[depth] = 0, 0, 1, free + 1
    return work


@_compiled
def _price_factor(tree: Tree, depth: int, first: int, end: int) -> tuple[float, bool]:
    """Solves V w = b on a factor's block. A column that would lose too many digits is skipped, for a rough cost."""
    block, w = tree.square, tree.floats[0]
    for i in range(first, end):
        w[i] = tree.b[depth, i]
        for k in range(i, end):
            block[i, k] = tree.v[depth, i, k]
    cost, rough = 0.0, False
    for i in range(first, end):
        if not block[i, i] * MAX_GROWTH > tree.noise[depth, i]:
            block[i, i], rough = inf, True
        cost += w[i] * w[i] / block[i, i]
        for row in range(i + 1, end):
            ratio = block[i, row] / block[i, i]
            w[row] -= ratio * w[i]
            for k in range(row, end):
                block[row, k] -= ratio * block[i, k]
    for i in range(end - 1, first - 1, -1):
        for k in range(i + 1, end):
            w[i] -= block[i, k] * w[k]
        w[i] /= block[i, i]
    return cost, rough


@_compiled
def _refresh(tree: Tree, depth: int, n: int) -> int:
    """Works out b and V from the node's own triangular factor, which no cancellation has touched."""
    work = _factorise(tree, depth)
    factor, inverse = tree.factor[depth], tree.square
    for i in range(uintp(n)):
        b = 0.0
        for k in range(i, uintp(n)):
            total = 1.0 if k == i else 0.0
            for m in range(i, k):
                total -= inverse[i, m] * factor[k, m]
            inverse[i, k] = total / factor[k, k]
            b += inverse[i, k] * factor[n, k]
        tree.b[depth, i] = b
        for k in range(i + uintp(1)):
            total = 0.0
            for m in range(i, uintp(n)):
                total += inverse[i, m] * inverse[k, m]
            tree.v[depth, i, k] = tree.v[depth, k, i] = total
        tree.noise[depth, i] = tree.v[depth, i, i]
    return work + n * n * (20 + n // 3)


@_compiled
def _factorise(tree: Tree, depth: int) -> int:
    """Brings the triangular factors down to this depth, and with them the RSS, by modified Gram-Schmidt."""
    above, work = depth, 0
    while not tree.factored[above]:
        above -= 1
    vectors = tree.square
    for level in range(above, depth):
        j, n = tree.child[level], tree.start[level, tree.free[level]]
        stay, end = tree.start[level, j], tree.start[level, j + 1]
        fixed, length = n - end, uintp(n + 1)
        for i in range(fixed + stay + 1):  # the newly fixed columns, then the free ones, then y
            source = n
            if i < fixed + stay:
                source = tree.column[level, end + i if i < fixed else i - fixed]
            for m in range(length):
                vectors[i, m] = tree.factor[level, source, m] if m <= source else 0.0
        for i in range(fixed + stay + 1):
            scale = 0.0
            for k in range(i, fixed + stay + 1):
                product = 0.0
                for m in range(length):
                    product += vectors[uintp(i), m] * vectors[uintp(k), m]
                if k == i:
                    scale = 1 / sqrt(product)
                    tree.rss[level + 1] = product  # y comes last
                else:
                    for m in range(length):
                        vectors[uintp(k), m] -= product * scale * scale * vectors[uintp(i), m]
                if i >= fixed:
                    tree.factor[level + 1, k - fixed, i - fixed] = product * scale
        tree.factored[level + 1] = True
        work += n * n * (30 + n // 2)
    return work
