"""The few operations that the kernels share, and how they are compiled."""

from functools import partial
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from ... import compiling

# Sums are added in the order written, so that a search takes the same path on every processor.
inner: Any = partial(compiling.inner, fastmath=False)
entry: Any = partial(compiling.entry, fastmath=False)
_intrinsic: Any = intrinsic
_uint64: Any = np.uint64


@_intrinsic
def ones_in(_: Any, word: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, given: builder.ctpop(given[0])


@_intrinsic
def lowest_one(_: Any, word: Any) -> Any:
    """The position of the lowest bit that is set."""

    def build(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.cttz(given[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), build


@inner
def entropy(xlogx: np.ndarray, ones: int, cells: int) -> Any:
    """Unsigned positions spare the test for negative ones."""
    return xlogx[_uint64(cells)] - xlogx[_uint64(ones)] - xlogx[_uint64(cells - ones)]


@inner
def draw(dice: np.ndarray) -> float:
    """A random number from 0 to under 1, by SplitMix64. `dice[0]` is its state."""
    dice[0] += _uint64(0x9E3779B97F4A7C15)
    z = (dice[0] ^ (dice[0] >> _uint64(30))) * _uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> _uint64(27))) * _uint64(0x94D049BB133111EB)
    return np.int64((z ^ (z >> _uint64(31))) >> _uint64(11)) * 2.0**-53
