"""The compiled branch and bound. `advance` is the algorithm, and the rest is its arithmetic.

A node is a model, some of whose terms are still free to be dropped. It holds their coefficients b and their
block V of the inverse of X'X. docs/subset-search.md explains the tree and the bound.

Functions return the steps of arithmetic that they took.
Loops count in uintp, which spares the test for negative indices.
"""

from math import inf, nan, sqrt
from typing import Any

import numba

from ...compiling import entry, inner
from .tree import Tree

uintp: Any = numba.uintp

# Updating V cancels digits. Once rounding errors have grown this much, V is worked out afresh.
_MAX_GROWTH = 1e6


@entry
def advance(tree: Tree, depth: int, steps: int, until: int) -> tuple[int, int]:
    """Searches on until `steps` reaches `until`. Returns the depth and the steps; the depth is -1 at the end."""
    while depth >= 0 and steps < until:
        node, child = tree.nodes[depth], tree.nodes[depth + 1]
        if node.child < 0:
            steps += _price(tree, depth)
        while _next_child(tree, depth):
            # Child j drops the free term j, leaves the cheaper terms free and fixes the dearer ones.
            term = tree.terms[depth, node.child]
            child.free, child.columns, child.child, child.factored = node.child, term.start, -1, False
            child.rss, child.handicap = node.rss + term.cost, node.handicap + term.penalty
            child.group, child.excess = node.group - term.weight, node.excess - 1
            if term.rough:
                steps += _factorise(tree, depth + 1)
            if child.rss * child.handicap < tree.cutoffs[child.group] and child.excess <= 0:
                steps += _record(tree, depth + 1)
            stay = _most_that_may_stay(tree, depth)
            if stay >= 0:
                steps += _fix_dearer(tree, depth) + (stay == 3) * child.columns**3 // 2
                if stay > 3 or _few_may_lead(tree, depth, stay):
                    steps += _descend(tree, depth)
                    depth += 1
                    break
        else:
            depth -= 1
    return depth, steps


@inner
def _next_child(tree: Tree, depth: int) -> bool:
    """Turns to the next child, if there is one. The term in hand joins the free terms, and the knapsack `least`."""
    node, least = tree.nodes[depth], tree.least[depth]
    if node.child >= 0:
        term = tree.terms[depth, node.child]
        weight, share = term.weight, term.share
        node.total += weight
        node.heaviest = max(node.heaviest, weight)
        for lost in range(node.total, weight - 1, -1):
            least[uintp(lost)] = min(least[uintp(lost)], least[uintp(lost - weight)] + share)
    node.child += 1
    return node.child < node.free


@inner
def _most_that_may_stay(tree: Tree, depth: int) -> int:
    """The bound: the largest weight of the child's free terms that a leader below it could have; or else -1."""
    node, child, least = tree.nodes[depth], tree.nodes[depth + 1], tree.least[depth]
    room = (child.free - child.excess) * node.heaviest
    own, base = child.rss * child.handicap, node.rss * node.handicap + tree.terms[depth, node.child].share
    for lost in range(max(1, node.total - room), node.total + 1):
        if max(own, base + least[uintp(lost)]) < tree.cutoffs[uintp(child.group - lost)]:
            return node.total - lost
    return -1


@inner
def _few_may_lead(tree: Tree, depth: int, stay: int) -> bool:
    """Whether the child's fixed terms with at most `stay` (up to 3) of its free columns could be a leader.

    This tries them all, on cross-products that can only understate an RSS. Any doubt, such as a NaN, counts as yes.
    """
    node, child = tree.nodes[depth], tree.nodes[depth + 1]
    gram, cutoffs, scale = tree.gram[child.free + 1], tree.cutoffs[child.group - node.total :], 1 / child.handicap
    if stay > 0 and child.columns > node.total:
        return True
    for last in range(child.columns if stay == 3 else 0, 0, -1):  # the dearest columns are the likeliest
        _sweep(gram, last, tree.scratch)
        if _two_may_lead(tree.scratch, last - 1, stay - 1, cutoffs[1:], scale, tree.scratch):
            return True
    return _two_may_lead(gram, child.columns, 0 if stay == 3 else stay, cutoffs, scale, tree.scratch)


@inner
def _two_may_lead(gram: Any, columns: int, stay: int, cutoffs: Any, scale: float, scratch: Any) -> bool:
    """The same for up to 2 columns. `cutoffs` starts with the one for none."""
    with_y, diagonal = scratch[-1], scratch[-2]
    if not gram[0, 0] > cutoffs[0] * scale:
        return True
    for i in range(uintp(1), uintp(columns + 1 if stay else 0)):
        with_y[i], diagonal[i] = gram[i, 0], gram[i, i]
        inverse = 1 / diagonal[i]
        rss = gram[0, 0] - with_y[i] * with_y[i] * inverse
        if not (inverse > 0 and rss > cutoffs[1] * scale):
            return True
        if stay == 2:
            slack, doubts = max(rss - cutoffs[2] * scale, 0.0), 0
            for k in range(uintp(1), i):
                ratio = gram[i, k] * inverse
                left = with_y[k] - ratio * with_y[i]
                doubts += not left * left < slack * (diagonal[k] - ratio * gram[i, k])
            if doubts:
                return True
    return False


@inner
def _fix_dearer(tree: Tree, depth: int) -> int:
    """Sweeps the terms dearer than the one in hand out of the cross-products, unless that is done already."""
    node, at, steps = tree.nodes[depth], tree.at[depth], 0
    if node.swept > node.free:
        above, gram = tree.gram[node.free + 1], tree.gram[node.free]
        gram[0, 0] = above[0, 0]
        for i in range(uintp(node.columns)):
            row = at[i] + uintp(1)
            gram[i + uintp(1), 0] = above[row, 0]
            for k in range(i + uintp(1)):
                other = at[k] + uintp(1)
                gram[i + uintp(1), k + uintp(1)] = above[max(row, other), min(row, other)]
        node.swept = node.free
    while node.swept > node.child + 1:
        node.swept -= 1
        term, above, gram = tree.terms[depth, node.swept], tree.gram[node.swept + 1], tree.gram[node.swept]
        for column in range(term.start + term.width, term.start, -1):
            _sweep(above, column, gram)
            above = gram
            steps += column * (25 + column // 2)
    return steps


@inner
def _sweep(above: Any, column: int, gram: Any) -> None:
    """The cross-products of the columns before this one, with it taken out."""
    pivot = uintp(column)
    inverse = 1 / above[pivot, pivot] if above[pivot, pivot] > 0 else nan
    for i in range(pivot):
        ratio = above[pivot, i] * inverse
        for k in range(i + uintp(1)):
            gram[i, k] = above[i, k] - ratio * above[pivot, k]


@inner
def _record(tree: Tree, depth: int) -> int:
    """Puts the model at this depth in the place of the worst leader of its group."""
    node = tree.nodes[depth]
    scores, worst, place = tree.scores[node.group], node.rss * node.handicap, 0
    while scores[place] < tree.cutoffs[node.group]:
        place += 1
    scores[place], dropped = worst, tree.dropped[node.group, place]
    for number in range(len(dropped)):
        dropped[number] = False
    for above in range(depth):
        dropped[tree.terms[above, tree.nodes[above].child].number] = True
    for other in range(len(scores)):
        worst = max(worst, scores[other])
    tree.cutoffs[node.group] = worst
    return 3 * len(scores) + len(dropped)


@inner
def _descend(tree: Tree, depth: int) -> int:
    """Makes b and V for the child in hand, by sweeping out the columns of the dropped term."""
    j = tree.nodes[depth].child
    for i in range(uintp(j)):
        tree.terms[depth + 1, i] = tree.terms[depth, i]
        tree.terms[depth + 1, i].stored = tree.terms[depth, i].start
    b, v, noise, at = tree.b[depth], tree.v[depth], tree.noise[depth], tree.at[depth]
    new_b, new_v, new_noise = tree.b[depth + 1], tree.v[depth + 1], tree.noise[depth + 1]
    term, pivot_row = tree.terms[depth, j], tree.scratch[-1]
    for n in range(term.start + term.width - 1, term.start - 1, -1):
        pivot = at[n]
        inverse = 1 / v[pivot, pivot]
        for i in range(uintp(n)):
            row = at[i]
            pivot_row[i] = v[pivot, row]
            ratio = pivot_row[i] * inverse
            new_b[i] = b[row] - ratio * b[pivot]
            new_noise[i] = noise[row] + ratio * ratio * noise[pivot]
            for k in range(i + uintp(1)):
                new_v[i, k] = new_v[k, i] = v[row, at[k]] - ratio * pivot_row[k]
        b, v, noise, at = new_b, new_v, new_noise, tree.at[-1]  # a factor's other columns are swept in place
    if term.rough:
        new_v[0, 0] = 0.0  # makes _price start afresh
    return (term.start + term.width) ** 2 * term.width


@inner
def _price(tree: Tree, depth: int) -> int:
    """Works out the cost and the share of each free term of a new node, and sorts the terms by cost."""
    node, terms, w = tree.nodes[depth], tree.terms[depth], tree.scratch[-1]
    b, v, noise = tree.b[depth], tree.v[depth], tree.noise[depth]
    n, free = uintp(node.columns), uintp(node.free)
    steps = 200 + node.columns * (90 + 2 * node.columns)
    for k in range(n):
        if not v[k, k] * _MAX_GROWTH > noise[k]:
            steps += _refresh(tree, depth)
            break
    for i in range(free):
        term, k = terms[i], uintp(terms[i].stored)
        if term.width == 1:
            w[k] = b[k] / v[k, k]
            term.cost = w[k] * b[k]
        else:
            term.cost, term.rough = _price_factor(tree, depth, term.stored, term.stored + term.width)
    spare, keys = tree.terms[-1], tree.scratch[-2]
    for i in range(free):
        term, overlap = terms[i], 1e-300
        for k in range(uintp(term.stored), uintp(term.stored + term.width)):
            for other in range(n):
                product = w[k] * v[k, other] * w[other]
                overlap += product if product > 0 else 0.0
        tie = term.penalty * node.rss
        term.share = term.cost * term.cost / overlap + tie
        spare[i], keys[i] = term, term.cost + tie
    for i in range(free):  # sorts by counting, which has no branches to mispredict
        place = 0
        for k in range(i):
            place += keys[k] <= keys[i]
        for k in range(i, free):
            place += keys[k] < keys[i]
        terms[uintp(place)] = spare[i]
    count = uintp(0)
    for j in range(free):
        terms[j].start = count
        for column in range(terms[j].stored, terms[j].stored + terms[j].width):
            tree.at[depth, count] = column
            count += uintp(1)
            tree.least[depth, count] = inf
    node.total, node.heaviest, node.swept = 0, 1, node.free + 1
    return steps


@inner
def _price_factor(tree: Tree, depth: int, first: int, end: int) -> tuple[float, bool]:
    """Solves V w = b on a factor's block. Skipping a column that would lose its digits makes the cost rough."""
    block, w = tree.scratch, tree.scratch[-1]
    for i in range(first, end):
        w[i] = tree.b[depth, i]
        for k in range(i, end):
            block[i, k] = tree.v[depth, i, k]
    cost, rough = 0.0, False
    for i in range(first, end):
        if not block[i, i] * _MAX_GROWTH > tree.noise[depth, i]:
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


@inner
def _refresh(tree: Tree, depth: int) -> int:
    """Works out b and V from the node's own triangular factor, which no cancellation has touched."""
    steps, n = _factorise(tree, depth), tree.nodes[depth].columns
    factor, inverse = tree.factor[depth], tree.scratch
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
    return steps + n * n * (20 + n // 3)


@inner
def _factorise(tree: Tree, depth: int) -> int:
    """Brings the triangular factors down to this depth, and with them the RSS, by modified Gram-Schmidt."""
    above, steps = depth, 0
    while not tree.nodes[above].factored:
        above -= 1
    vectors = tree.scratch
    for level in range(above, depth):
        n, term = tree.nodes[level].columns, tree.terms[level, tree.nodes[level].child]
        stay, end = term.start, term.start + term.width
        fixed, length = n - end, uintp(n + 1)
        for i in range(fixed + stay + 1):  # the newly fixed columns, then the free ones, then y
            source = n
            if i < fixed + stay:
                source = tree.at[level, end + i if i < fixed else i - fixed]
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
                    tree.nodes[level + 1].rss = product  # y comes last
                else:
                    for m in range(length):
                        vectors[uintp(k), m] -= product * scale * scale * vectors[uintp(i), m]
                if i >= fixed:
                    tree.factor[level + 1, k - fixed, i - fixed] = product * scale
        tree.nodes[level + 1].factored = True
        steps += n * n * (30 + n // 2)
    return steps
