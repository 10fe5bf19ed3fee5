"""A checksum of one result over all rows. With it, a replay checks each row of a table that the log does not hold."""

from collections.abc import Iterable
from zlib import crc32

import numpy as np

from ..knowledge.types import Type
from ..knowledge.values import Things, Truth, Value, exact_cells, spread


def continued(checksum: int, value: Value, type_: Type, size: int) -> int:
    """Takes in the next `size` rows. It does not matter how the rows are cut into parts."""
    value = spread(value, size)
    if isinstance(value, Things):
        cells = _of_each(value.items)[value.codes]
    elif isinstance(value, Truth):
        cells = value.yes.view(np.int8) - value.no.view(np.int8)
    elif type_.kind == "choice":  # By the label, since another plan may give it another rank.
        cells = _of_each([*type_.choices, None])[np.where(value.low == value.high, value.low, -1).astype(np.intp)]
    else:
        with np.errstate(over="ignore"):  # Seven digits, since processors differ in the last ones. -0 becomes 0.
            cells = exact_cells(value, size).astype("<f4") + np.float32(0)
    return crc32(cells.data, checksum)


def _of_each(items: Iterable[object]) -> np.ndarray:
    return np.array([crc32(ascii(item).encode()) for item in items], dtype="<u4")
