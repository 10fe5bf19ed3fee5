"""An array as one line of text, and back without loss. A gap is written as nan."""

from typing import Any

import numpy as np

from ..errors import DataError


def pack(numbers: np.ndarray) -> str:
    return " ".join([repr(number).removesuffix(".0") for number in numbers.ravel().tolist()])


def unpack(text: Any, shape: tuple[int, ...], what: str, gaps: bool = False) -> np.ndarray:
    try:
        numbers = np.array(str(text).split(), dtype=float)
    except ValueError:
        raise DataError(f'"{what}" holds something that is not a number.') from None
    if numbers.size != np.prod(shape):
        raise DataError(f'"{what}" has {numbers.size:,} numbers, but needs {np.prod(shape):,}.')
    if (np.isinf(numbers) if gaps else ~np.isfinite(numbers)).any():
        raise DataError(f'"{what}" holds a number that is not finite.')
    return numbers.reshape(shape)
