"""Dates as people write them. Nothing here prefers day-first to month-first: the cells must show which it is."""

import re
from datetime import datetime

import numpy as np

from ...models.spelling import caseless
from .options import DATE_ORDERS
from .words import AFTER_YEAR, MONTHS

DATETIME = "datetime64[us]"
FIRST_SHORT_YEAR = 1950  # Fixed, not taken from the clock, so that a file always reads the same.

_DATE = re.compile(
    r"""(?: [a-z]{3,6}day,?\ )?
        (?: (?P<a>\d{4}|\d\d?) (?P<sign>[-/.])\ ? (?P<b>\d\d?) (?P=sign)\ ? (?P<c>\d{4}|\d\d?) \.?
          | (?P<day>\d\d?) (?:st|nd|rd|th|\.)? [-/ ]? (?P<month>[^\W\d]{3,9}) \.?,? [-/ ]? (?P<year>\d{4}|\d\d)
          | (?P<month_first>[a-z]{3,9}) \.?\  (?P<day_second>\d\d?) (?:st|nd|rd|th)? ,?\  (?P<year_last>\d{4}) )
        (?: \ ? (?-x:"""
    + AFTER_YEAR
    + r""") )?
        (?: (?:T|,?\ +) (?P<hour>\d\d?) : (?P<minute>\d\d) (?: : (?P<second>\d\d) (?:[.,](?P<fraction>\d+))? )?
            \ ? (?P<half>[ap]m)? \ ? (?P<zone>Z|UTC|[+-]\d\d(?::?\d\d)?)? )?""",
    re.VERBOSE | re.IGNORECASE,
)


def looks_like_date(text: str) -> bool:
    return (found := _DATE.fullmatch(text)) is not None and any(_moment(found, order) for order in DATE_ORDERS)


class Dates:
    """Some cells, read in each order of day, month and year."""

    def __init__(self, words: list[str]) -> None:
        parts = [_DATE.fullmatch(word) for word in words]
        found = [part for part in parts if part]
        self.zoned = any(part["zone"] for part in found)
        self.short_years = any(_has_short_year(part) for part in found)
        self.needs_order = np.array([bool(part and part["a"] and len(part["a"]) < 4) for part in parts], dtype=bool)
        # 24-03-05 may well start with its year; 24/03/05 and 24.03.05 are taken so only if nothing else fits.
        self._year_first_likely = any(part["sign"] == "-" for part in found)
        self.dotted = all(part["sign"] in (".", None) for part in found)
        self._readings: dict[str, np.ndarray] = {}
        for order in DATE_ORDERS if self.needs_order.any() else DATE_ORDERS[:1]:
            self._readings[order] = np.array([part and _moment(part, order) for part in parts], dtype=DATETIME)
        self.readable = np.any([~np.isnat(values) for values in self._readings.values()], axis=0)

    def values(self, order: str) -> np.ndarray:
        return self._readings.get(order, self._readings[DATE_ORDERS[0]])

    def orders(self) -> list[str]:
        """The orders that fit every date. None fits where the cells contradict each other."""
        usual = ~(np.isnat(self.values("dmy")) & np.isnat(self.values("mdy")))
        if not self._year_first_likely and usual.sum() > self.readable.sum() / 2:
            return [order for order in ("dmy", "mdy") if not np.isnat(self.values(order)[usual]).any()]
        return [order for order in DATE_ORDERS if not np.isnat(self.values(order)[self.readable]).any()]

    def agree(self, orders: list[str]) -> bool:
        """Whether it makes no difference which of these orders is used."""
        return len({self.values(order).tobytes() for order in orders}) == 1


def _has_short_year(found: re.Match[str]) -> bool:
    return len(found["year"] or "") == 2 or bool(found["a"] and max(len(found["a"]), len(found["c"])) < 4)


def _moment(found: re.Match[str], order: str) -> datetime | None:
    if found["a"]:
        numbers = found.group("a", "b", "c")
        if found["sign"] != "/" and len("".join(numbers)) < 6:  # 1.2.10 is a code or a version
            return None
        parts = dict(zip("ymd" if len(numbers[0]) == 4 else order, numbers, strict=True))
        year, month, day = parts["y"], int(parts["m"]), parts["d"]
    else:
        month = MONTHS.get(caseless(found["month"] or found["month_first"]), 0)
        year, day = found["year"] or found["year_last"], found["day"] or found["day_second"]
    if len(year) == 1:
        return None
    full_year = int(year) if len(year) == 4 else FIRST_SHORT_YEAR + (int(year) - FIRST_SHORT_YEAR) % 100
    hour, minute, second = (int(part or 0) for part in found.group("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "pm")
    try:
        return datetime(full_year, month, int(day), hour, minute, second, int(f"{found['fraction'] or '':0<6.6}"))
    except ValueError:
        return None


def from_day_numbers(numbers: np.ndarray) -> np.ndarray:
    """Dates that a spreadsheet's day count stands for. NaT before 1 March 1900, where spreadsheets disagree."""
    seconds = np.round(np.where((numbers > 60) & (numbers < 100_000), numbers, np.nan) * 86_400)
    return np.datetime64("1899-12-30", "us") + seconds.astype("timedelta64[s]")
