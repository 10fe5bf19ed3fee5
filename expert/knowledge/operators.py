"""Three-valued logic and interval arithmetic. A result is certain only if it holds across every operand's span."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from .types import BOOLEAN, Type
from .values import NO, Cells, Number, Things, Truth, Value, certain, choose, exact, is_known, lifted

_NOISE = 1e-12


def both(a: Truth, b: Truth) -> Truth:
    return Truth(a.yes & b.yes, a.no | b.no)


def either(a: Truth, b: Truth) -> Truth:
    return Truth(a.yes | b.yes, a.no & b.no)


def opposite(a: Truth) -> Truth:
    return Truth(a.no, a.yes)


def level(x: Cells, y: Cells) -> Cells:
    """Equal but for the noise of binary arithmetic, so that 1.1 * 100 lies on the edge 110 and not above it."""
    return (x == y) | (abs(x - y) < _NOISE * abs(y))


def _shifted(x: Cells, share: float) -> Cells:
    if not x.ndim:  # np.sign is slow on one number.
        return x * (1 + share if x > 0 else 1 - share)
    return x * (1 + share * np.sign(x))


def less(a: Number, b: Number) -> Truth:
    if _is_exact(a, b):  # As below, but the margin is put on the single value if there is one.
        x, y = (_shifted(a.low, _NOISE), b.low) if b.low.ndim else (a.low, _shifted(b.low, -_NOISE))
        return Truth(x < y, x >= y)
    touch = level(a.high, b.low)
    below = ((a.high < b.low) & ~touch) | (touch & (a.high_open | b.low_open))
    return Truth(below, (a.low > b.high) | level(a.low, b.high))


def equal(a: Value, b: Value, type_: Type) -> Truth:
    if type(a) is Truth:
        return either(both(a, b), both(opposite(a), opposite(b)))
    if type(a) is Things:
        key = frozenset if type_.kind == "list" else lambda item: item
        return lifted(lambda x, y: None if x is None or y is None else key(x) == key(y), (a, b), [type_] * 2, BOOLEAN)
    if type_.kind == "choice":  # Ranks are whole numbers.
        is_same = a.low == b.low if _is_exact(a, b) else (a.low == b.high) & (a.high == b.low)
        return Truth(is_same, (a.high < b.low) | (b.high < a.low))
    return Truth(level(a.low, b.high) & level(a.high, b.low), less(a, b).yes | less(b, a).yes)


def identical(a: Value, b: Value, type_: Type) -> Cells:
    """Where the two say the same, be that one value, one interval or nothing."""
    if type(a) is Number:
        same_ends = reduce(
            np.logical_and,
            (level(a.low, b.low), level(a.high, b.high), a.low_open == b.low_open, a.high_open == b.high_open),
        )
        return same_ends | (np.isnan(a.low) & np.isnan(b.low))
    return equal(a, b, type_).yes | ~(is_known(a, type_) | is_known(b, type_))


def among(labels: Number, members: Sequence[bool]) -> Truth:
    """Whether every label of a span is a member, or none is. `members` has one entry for each label."""
    before = np.concatenate([[0], np.cumsum(members)])
    known = ~np.isnan(labels.low)
    low, high = (np.where(known, end, 0).astype(int) for end in (labels.low, labels.high))
    inside = before[high + 1] - before[low]
    return Truth(known & (inside == high - low + 1), known & (inside == 0))


def unknown_where(mask: Cells, a: Number) -> Number:
    return choose(mask, exact(np.float64("nan")), a)


def if_exact(a: Number) -> Number:
    return a if _is_exact(a) else exact(np.where(level(a.low, a.high), a.low, np.nan)[()])


def _is_exact(*numbers: Number) -> bool:
    return all(number.low is number.high for number in numbers)


def negative(a: Number) -> Number:
    return exact(-a.low) if _is_exact(a) else Number(-a.high, -a.low, a.high_open, a.low_open)


def add(a: Number, b: Number) -> Number:
    if _is_exact(a, b):
        return exact(a.low + b.low)
    return Number(a.low + b.low, a.high + b.high, a.low_open | b.low_open, a.high_open | b.high_open)


def subtract(a: Number, b: Number) -> Number:
    return add(a, negative(b))


def _hull(ends: Sequence[tuple[Cells, Cells]]) -> Number:
    """The interval around candidate ends. An end is open only if no closed candidate reaches it."""
    low, high = (reduce(pick, (end for end, _ in ends)) for pick in (np.fmin, np.fmax))
    opens = (~reduce(np.logical_or, ((end == edge) & ~is_open for end, is_open in ends)) for edge in (low, high))
    return Number(low, high, *(is_open & (low < high) for is_open in opens))


def _by_corners(operation: Callable[[Cells, Cells], Cells], a: Number, b: Number) -> Number:
    """For an operation whose extremes lie at the ends of its operands."""
    if _is_exact(a, b):
        return exact(operation(a.low, b.low))
    ends = []
    for x, x_open in ((a.low, a.low_open), (a.high, a.high_open)):
        for y, y_open in ((b.low, b.low_open), (b.high, b.high_open)):
            # A closed zero gives the same result whatever the other operand is, so that corner is reached.
            ends.append((operation(x, y), (x_open | y_open) & ~((x == 0) & ~x_open) & ~((y == 0) & ~y_open)))
    return _hull(ends)


def _holds_zero(a: Number) -> Cells:
    return (a.low <= 0) & (a.high >= 0)


def multiply(a: Number, b: Number) -> Number:
    return _by_corners(np.multiply, a, b)


def scaled(a: Number, factor: Cells) -> Number:
    """Times a factor above zero."""
    return rising(lambda cells: cells * factor, a)


def divide(a: Number, b: Number) -> Number:
    return unknown_where(_holds_zero(b), _by_corners(np.divide, a, b))


def absolute(a: Number) -> Number:
    if _is_exact(a):
        return exact(abs(a.low))
    result = _hull([(abs(a.low), a.low_open), (abs(a.high), a.high_open)])
    return choose((a.low < 0) & (a.high > 0), result._replace(low=np.float64(0), low_open=NO), result)


def power(a: Number, b: Number) -> Number:
    fixed = b.low == b.high
    whole = fixed & (b.low % 1 == 0)
    result = _by_corners(np.power, choose(whole & (b.low % 2 == 0), absolute(a), a), b)
    if not _is_exact(b):  # 1 ** b reaches 1 at any b, so an open end of b proves nothing
        result = choose(fixed, result, Number(result.low, result.high))
    undefined = ((a.low < 0) & ~whole) | (_holds_zero(a) & (b.low < 0)) | np.isnan(a.low) | np.isnan(b.low)
    return unknown_where(undefined, result)


def rising(function: Callable[[Cells], Cells], a: Number) -> Number:
    """Applies a function that rises strictly."""
    if _is_exact(a):
        return exact(function(a.low))
    return Number(function(a.low), function(a.high), a.low_open, a.high_open)


def square_root(a: Number) -> Number:
    return unknown_where(a.low < 0, rising(np.sqrt, a))


def logarithm(a: Number) -> Number:
    return unknown_where((a.low < 0) | (a.high == 0), rising(np.log, a))


def rounded(a: Number, digits: int) -> Number:
    """A half goes away from zero, as in a spreadsheet."""

    def nearest(cells: Cells) -> Cells:
        scaled = abs(cells) * 10.0**digits
        return np.sign(cells) * np.floor(scaled + 0.5 + np.minimum(scaled * _NOISE, 1e-6)) / 10.0**digits

    result = rising(nearest, a)
    return Number(result.low, result.high)  # A value just inside an open end rounds onto it.


def smaller(a: Number, b: Number) -> Number:
    if _is_exact(a, b):
        return exact(np.minimum(a.low, b.low))
    low, high = np.minimum(a.low, b.low), np.minimum(a.high, b.high)
    low_open = (a.low_open | (a.low > low)) & (b.low_open | (b.low > low))
    high_open = (a.high_open & (a.high == high)) | (b.high_open & (b.high == high))
    return Number(low, high, low_open & (low < high), high_open & (low < high))


def larger(a: Number, b: Number) -> Number:
    return negative(smaller(negative(a), negative(b)))


def between(a: Number, b: Number) -> Number:
    """Somewhere from one to the other."""
    low, high = smaller(a, b), larger(a, b)
    return Number(low.low, high.high, low.low_open, high.high_open)


def known(a: Value, type_: Type) -> Truth:
    return certain(is_known(a, type_))
