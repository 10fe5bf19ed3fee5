"""A start for the heuristic that sees blocks too sparse to be grown from one feature."""

import numpy as np

from .arithmetic import draw, inner, lowest_one, ones_in

_ROUNDS = 8
_ONES, _HALF_FIT, _BREADTH, _VOTE = range(4)


@inner
def cluster(
    columns: np.ndarray,
    members: np.ndarray,
    fits: np.ndarray,
    votes: np.ndarray,
    centres: np.ndarray,
    dice: np.ndarray,
    has_border: bool,
) -> int:
    """k-means on the objects' profiles, in the chi-square metric. Returns the steps taken.

    It fills `fits`, feature x cluster: 1 if the feature occurs only there, and 0 if it is no more frequent there
    than elsewhere. With `has_border` there is one more cluster, and the one with the broadest profile is left out.
    """
    (features, words), (objects, groups) = columns.shape, votes.shape
    first, border, steps = 1 - has_border, 0, 0
    for turn in range(_ROUNDS):
        for i in range(objects):
            lead = first + int(draw(dice) * (groups - first)) if turn == 0 else first
            for k in range(first, groups if turn > 0 else 0):
                lead = k if votes[i, k] > votes[i, lead] else lead
            for k in range(groups):
                votes[i, k] = 0.0
                members[k, i >> 6] = members[k, i >> 6] & ~(1 << (i & 63)) | np.int64(k == lead) << (i & 63)
        for k in range(groups):
            total, weighted, square = 1e-9, 0.0, 1e-9
            for j in range(features):
                own = ones = 0
                for w in range(words):
                    own, ones = own + ones_in(columns[j, w] & members[k, w]), ones + ones_in(columns[j, w])
                fits[j, k] = own / max(ones, 1)
                total, weighted, square = total + own, weighted + own * fits[j, k], square + own * own
            centres[_ONES, k], centres[_HALF_FIT, k] = total, weighted / total / 2
            centres[_BREADTH, k] = total * total / square
            border = k if has_border and (k == 0 or centres[_BREADTH, k] > centres[_BREADTH, border]) else border
        for j in range(features):
            for k in range(groups):
                centres[_VOTE, k] = (fits[j, k] - centres[_HALF_FIT, k]) / centres[_ONES, k]
            for w in range(words):
                left = columns[j, w]
                steps += groups + ones_in(left) * groups // 2
                while left:
                    i, left = 64 * w + lowest_one(left), left & (left - 1)
                    for k in range(groups):
                        votes[i, k] += centres[_VOTE, k]

    centres[_ONES, border], everything = centres[_ONES, 0], 0.0
    for k in range(1, groups):
        everything += centres[_ONES, k]
    for j in range(features):
        kept, fits[j, border] = 1 - fits[j, border] + 1e-9, fits[j, 0]
        for k in range(1, groups):
            fits[j, k] = 1 - (1 - fits[j, k] / kept) / (1 - centres[_ONES, k] / everything + 1e-9)
    return steps
