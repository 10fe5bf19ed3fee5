"""The state of the depth-first search, in arrays that compiled code can work on and come back to."""

from typing import NamedTuple

import numpy as np

from .problem import Problem

_NODE = np.dtype(
    [
        ("rss", float),
        ("handicap", float),  # 1 + the penalties of the dropped terms
        ("group", np.int64),
        ("excess", np.int64),  # how many terms the model has over max_size
        ("free", np.int64),  # how many terms may still be dropped
        ("columns", np.int64),  # and how many columns those have
        ("child", np.int64),  # the child in hand; -1 until the node is priced
        ("total", np.int64),  # the weight of the child's free terms
        ("heaviest", np.int64),  # the largest of their weights
        ("swept", np.int64),  # the lowest `gram` that is ready for this node
        ("factored", np.int64),  # whether `factor` is ready for this node
    ]
)

_FREE_TERM = np.dtype(
    [
        ("cost", float),  # d: the rise in RSS if it alone is dropped
        ("share", float),  # e: its part of the least rise if it is dropped with others
        ("penalty", float),
        ("number", np.int32),
        ("weight", np.int32),
        ("width", np.int32),
        ("start", np.int32),  # how many columns the cheaper terms have
        ("stored", np.int32),  # where its columns start in b and V
        ("rough", np.int32),  # whether the cost is only a lower bound
    ]
)


class Tree(NamedTuple):
    """The path from the root to the current node, and the leaders. Up to `least`, the first index is the depth."""

    nodes: np.ndarray
    terms: np.ndarray  # the free terms, cheapest to drop first
    at: np.ndarray  # their columns in that order, as positions in b, V and `factor`
    b: np.ndarray
    v: np.ndarray
    noise: np.ndarray  # the size of the numbers that cancelled to give V's diagonal
    factor: np.ndarray  # R' of [the free columns, y], with the fixed columns taken out; made only on demand
    least: np.ndarray  # for each weight, the smallest sum of shares of the child's free terms that weigh so much
    # gram[j] is the lower half of the cross-products of [y, the j cheapest terms], with the dearer ones taken out.
    # Child j and all below it write only to gram[: j + 1], which their parent has done with.
    gram: np.ndarray
    scores: np.ndarray  # group x place; infinite while a place is empty
    dropped: np.ndarray  # group x place x term
    cutoffs: np.ndarray
    scratch: np.ndarray


def plant(problem: Problem) -> Tree:
    """The tree at its root, which is the full model. V starts as zeros, so the kernel works it out afresh."""
    count, side = len(problem.widths), len(problem.triangle)
    levels, cutoffs = count + 2, problem.first_cutoffs()
    tree = Tree(
        nodes=np.zeros(levels, _NODE),
        terms=np.zeros((levels, count), _FREE_TERM),
        at=np.tile(np.arange(side, dtype=np.uint32), (levels, 1)),
        b=np.zeros((levels, side)),
        v=np.zeros((levels, side, side)),
        noise=np.zeros((levels, side)),
        factor=np.zeros((levels, side, side)),
        least=np.zeros((levels, side)),
        gram=np.zeros((levels, side, side)),
        scores=np.full((len(cutoffs), problem.best), np.inf),
        dropped=np.zeros((len(cutoffs), problem.best, count), bool),
        cutoffs=cutoffs,
        scratch=np.zeros((side + 2, side)),
    )
    root, terms = tree.nodes[0], tree.terms[0]
    root["rss"], root["handicap"], root["group"] = problem.triangle[-1, -1] ** 2, 1, len(cutoffs) - 1
    root["excess"], root["free"], root["columns"] = count - problem.max_size, count, side - 1
    root["child"], root["factored"] = -1, True
    terms["number"], terms["penalty"], terms["weight"] = np.arange(count), problem.penalties, problem.weights
    terms["width"], terms["stored"] = problem.widths, np.cumsum(problem.widths) - problem.widths
    tree.factor[0] = problem.triangle.T
    y_first = np.roll(problem.triangle, 1, axis=1)
    # More is taken off the diagonal than rounding can add, so no RSS from these cross-products is too high.
    tree.gram[-1] = y_first.T @ y_first - 8 * side * np.finfo(float).eps * np.eye(side)
    if count <= problem.max_size:
        tree.scores[-1, 0] = root["rss"]  # the full model is alone in its group
    return tree
