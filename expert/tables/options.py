"""What a user can tell the reader, and the sizes past which it refuses a file."""

import codecs
from dataclasses import dataclass, field
from typing import Any

from ...models.errors import DataError, suggestion

KINDS = ("number", "text", "date", "boolean")
DATE_ORDERS = ("dmy", "mdy", "ymd")

MAX_FILE_BYTES = 2 * 1024**3
MAX_WORKBOOK_BYTES = 1024**3  # once unpacked
MAX_COLUMNS = 16_384  # as in Excel
MAX_WORKBOOK_CELLS = 20_000_000
MAX_CELLS = 200_000_000

_SIGNS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "point": ".", "dot": "."}


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for what the reader works out. All are plain data, so that a log can hold them."""

    sheet: str | int | None = None
    """A sheet's name, or its position counted from 1."""
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None
    """The row with the column names, counted from 1. 0 says that there is none."""
    unit_row: int | None = None
    """The row with the units. 0 says that there is none."""
    date_order: str | None = None
    missing: list[str] = field(default_factory=list)
    """More words that mean "not measured", such as "-999"."""
    kinds: dict[str, str] = field(default_factory=dict)
    skip_rows: list[int] = field(default_factory=list)
    """Rows that are not data."""
    data_rows: list[int] = field(default_factory=list)
    """Rows that are data, although they look like comments or totals."""
    steps: list[str] = field(default_factory=list)
    """Steps of preparation, such as "keep ph < 7"."""
    sources: dict[str, str] | None = None
    """If given, the only files that a step may join, each with its path. It is never logged."""

    def __post_init__(self) -> None:
        tidy: dict[str, Any] = {
            "separator": _SIGNS.get(str(self.separator).lower(), self.separator),
            "decimal": _SIGNS.get(str(self.decimal).lower(), self.decimal),
            "date_order": self.date_order and self.date_order.lower(),
            "missing": [self.missing] if isinstance(self.missing, str) else list(map(str, self.missing or ())),
            "kinds": dict(self.kinds or {}),
            "skip_rows": list(self.skip_rows or ()),
            "steps": [self.steps] if isinstance(self.steps, str) else list(map(str, self.steps or ())),
            "data_rows": list(self.data_rows or ()),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        self._check()

    def _check(self) -> None:
        choices = [("decimal sign", self.decimal, (".", ",")), ("date order", self.date_order, DATE_ORDERS)]
        for what, given, allowed in choices + [("kind of column", kind, KINDS) for kind in self.kinds.values()]:
            if given is not None and given not in allowed:
                listed = " or ".join(f'"{choice}"' for choice in allowed)
                raise DataError(f'"{given}" is not a {what}. Use {listed}.')
        if (sign := self.separator) is not None and not (len(sign) == 1 and sign.isascii() and sign not in '"\r\n\0'):
            raise DataError(f'"{sign}" cannot separate columns. Give one character, such as ";", or the word tab.')
        for row in (self.header_row or 0, self.unit_row or 0, *self.skip_rows, *self.data_rows):
            if not isinstance(row, int) or row < 0:
                raise DataError(f"{row!r} is not a row number. The first row is 1.")
        try:
            codecs.lookup(self.encoding or "utf-8").incrementaldecoder()
            "".encode(self.encoding or "utf-8")
        except (LookupError, TypeError, ValueError):
            common = ("utf-8", "utf-16", "cp1250", "cp1251", "cp1252", "cp1254")
            raise DataError(f'"{self.encoding}" is not an encoding. {suggestion(str(self.encoding), common)}') from None
