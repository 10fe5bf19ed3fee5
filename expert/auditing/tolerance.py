"""When two results count as the same."""

import math
import re
from typing import Any

RELATIVE = 1e-6  # Another processor or library changes about the twelfth digit, and a hard fit magnifies that.
ABSOLUTE = 1e-12  # for a result that is zero but for rounding
_NUMBER = re.compile(r"((?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?!\w))")

Unlike = tuple[tuple[Any, ...], Any, Any]  # the keys that lead to two parts, and the parts


def alike(a: Any, b: Any, tolerance: float = RELATIVE) -> bool:
    return first_unlike(a, b, tolerance) is None


def first_unlike(a: Any, b: Any, tolerance: float, path: tuple[Any, ...] = ()) -> Unlike | None:
    """Where two pieces of plain data first differ. Decimal numbers inside a text get the tolerance too."""
    if isinstance(a, dict) and isinstance(b, dict):
        pairs = ((key, a.get(key), b.get(key)) for key in a | b)
    elif isinstance(a, list | tuple) and isinstance(b, list | tuple) and len(a) == len(b):
        pairs = ((position, *pair) for position, pair in enumerate(zip(a, b, strict=True), 1))
    else:
        return None if _same(a, b, tolerance) else (path, a, b)
    return next(filter(None, (first_unlike(x, y, tolerance, (*path, key)) for key, x, y in pairs)), None)


def _same(a: Any, b: Any, tolerance: float) -> bool:
    if isinstance(a, bool) != isinstance(b, bool):
        return False
    if a == b:
        return True
    if isinstance(a, str) and isinstance(b, str):
        ours, theirs = _NUMBER.split(a), _NUMBER.split(b)
        pairs = zip(ours[1::2], theirs[1::2], strict=False)
        return ours[::2] == theirs[::2] and all(x == y or _same_figure(x, y, tolerance) for x, y in pairs)
    if isinstance(a, int | float) and isinstance(b, int | float) and (isinstance(a, float) or isinstance(b, float)):
        return max(abs(a), abs(b)) < 1e308 and math.isclose(a, b, rel_tol=tolerance, abs_tol=ABSOLUTE)
    return False


def _same_figure(a: str, b: str, tolerance: float) -> bool:
    """Whole numbers are counts or names, so they must be equal."""
    return not (a + b).replace("-", "").isdecimal() and _same(float(a), float(b), tolerance)
