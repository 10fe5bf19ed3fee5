"""Checks of what the caller of a model asked for."""

from collections.abc import Sequence
from numbers import Real

from .errors import DataError, suggestion


def check_choice(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise DataError(f'{name} cannot be "{value}". {suggestion(value, choices)}')


def whole_number(name: str, value: float, least: int) -> int:
    if not (isinstance(value, Real) and value >= least and value % 1 == 0):
        raise DataError(f"{name} is {value!r}, but it must be a whole number, {least} or more.")
    return int(value)


def check_time_limit(time_limit: float | None) -> None:
    if time_limit is not None and not (isinstance(time_limit, Real) and float(time_limit) >= 0):
        raise DataError(f"time_limit is {time_limit!r}, but it must be a number of seconds, 0 or more.")
