"""Numbers as people write them: either decimal sign, grouped thousands, and bounds such as "< 0.5"."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from .cells import STORED, TEXT, Cells, blank_out, flags, matches, pc, rewrite_foreign, tidy
from .table import Bounds
from .words import ABOVE, BELOW, CURRENCIES, MISSING_NUMBER, UNIT

_EXPONENT = r"(?:[eE][+-]?\d+)?"
_WRITTEN_WITH = {
    ".": rf"(?:\d+\.?\d*|\.\d+){_EXPONENT}|[1-9]\d{{0,2}}(?:(?:[, ']\d{{3}})+|(?:,\d\d)+,\d{{3}})(?:\.\d+)?",
    ",": rf"(?:\d+|\d*,\d+){_EXPONENT}|[1-9]\d{{0,2}}(?:[. ']\d{{3}})+(?:,\d+)?",
}
_RELATION = "^(?:[<>]=?) ?"
# A decimal point that cannot be a thousands point.
_SURE_POINT = r"\.(?:\d{0,2}|\d{4,})$|\..*[eE]|^[+-]?(?:0|\d{4,})?\."
_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "’": "'", "≤": "<=", "≥": ">=", "⩽": "<=", "⩾": ">=", "Е": "E"}
    | {chr(full_width): chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
)
_SPELT_OUT = {f"(?i)^(?:{BELOW}) ": "<", f"(?i)^(?:{ABOVE}) ": ">", r" ?± ?\d[\d.,]*$": ""}
_WITH_UNIT = rf"^(?P<before>[%{CURRENCIES}]?) ?(?P<number>[-+−<>≤≥= ]*\d(?:[\d.,' ]*\d)?)(?P<after>[^\d.,].*)?$"
_GLANCE = 200
_LEAST_WITH_DIGITS = np.array([0, 0, *10.0 ** np.arange(1, 15), np.inf])  # From 16 digits on, a float may round.
EXACT_INTEGERS = 2**53


@dataclass(frozen=True)
class Numbers:
    """Some cells, read both ways. NaN says that a cell is no number when read that way."""

    point: np.ndarray
    comma: np.ndarray
    stored: np.ndarray
    below: np.ndarray
    above: np.ndarray
    closed: np.ndarray

    @property
    def readable(self) -> np.ndarray:
        return ~(np.isnan(self.point) & np.isnan(self.comma))

    @property
    def censored(self) -> np.ndarray:
        return self.below | self.above

    @property
    def ambiguous(self) -> np.ndarray:
        """Cells such as 1.234, which is a thousand times larger where the decimal sign is a comma."""
        return (self.point < self.comma) | (self.point > self.comma)

    def proving(self, decimal: str) -> np.ndarray:
        """The typed cells that make sense with this decimal sign only."""
        return self.readable & ~self.stored & np.isnan(self.comma if decimal == "." else self.point)

    def values(self, decimal: str | None) -> np.ndarray:
        """Each cell's number. `decimal` settles the ambiguous ones; without it they are NaN."""
        first, second = (self.comma, self.point) if decimal == "," else (self.point, self.comma)
        values = np.where(np.isnan(first), second, first)
        return values if decimal else np.where(self.ambiguous, np.nan, values)

    def bounds(self, values: np.ndarray) -> Bounds:
        low = np.where(self.below, np.where(values > 0, 0.0, -np.inf), values)
        high = np.where(self.above, np.inf, values)
        return Bounds(low, high, self.above & ~self.closed, self.below & ~self.closed)


def read_numbers(cells: Cells) -> Numbers:
    stored = flags(pc.starts_with(cells, STORED))
    text = rewrite_foreign(tidy(cells), lambda cell: cell.translate(_TYPOGRAPHY))
    if matches(text, f"(?i)^(?:{BELOW}|{ABOVE})|±").any():
        for words, sign in _SPELT_OUT.items():
            text = pc.replace_substring_regex(text, words, sign)
    below, above = flags(pc.starts_with(text, "<")), flags(pc.starts_with(text, ">"))
    closed = below | above
    if closed.any():
        closed = matches(text, "^[<>]=")
        text = pc.replace_substring_regex(text, _RELATION, "")
    point, comma = _read_with(".", text), _read_with(",", text)
    readable = ~(np.isnan(point) & np.isnan(comma))
    return Numbers(point, np.where(stored, np.nan, comma), stored, below & readable, above & readable, closed)


def split_unit(cells: Cells) -> tuple[Cells, np.ndarray, str] | None:
    """For cells such as "12 mg/kg" or "%12": the cells without the unit, which of them had it, and the unit."""
    parts = pc.extract_regex(tidy(cells), _WITH_UNIT)
    before, number, after = (pc.struct_field(parts, name) for name in ("before", "number", "after"))
    units = pc.binary_join_element_wise(before, after, pa.scalar("", TEXT))
    typed = [unit for unit in pc.unique(units).to_pylist() if unit]
    if len({unit.strip() for unit in typed}) != 1 or not re.fullmatch(UNIT, unit := typed[0].strip(), re.IGNORECASE):
        return None
    if len(typed[0]) == 1 and unit.isalpha():  # "1950s" and "2L" are names.
        return None
    has_unit, marked = matches(units, "."), pc.utf8_replace_slice(number, 0, 0, STORED)
    return pc.if_else(has_unit, pc.if_else(pc.starts_with(cells, STORED), marked, number), cells), has_unit, unit


def _read_with(decimal: str, text: Cells) -> np.ndarray:
    fits = pc.match_substring_regex(text, rf"^[+-]?(?:{_WRITTEN_WITH[decimal]}|(?i:inf|infinity))$")
    digits = pc.replace_substring_regex(pc.if_else(fits, text, None), "[, ']" if decimal == "." else "[. ']", "")
    return _floats(digits if decimal == "." else pc.replace_substring(digits, ",", "."))


def _floats(cells: Cells) -> np.ndarray:
    """Arrow rounds correctly, so a float that was written out in full comes back the same."""
    return np.require(cells.cast(pa.float64()).to_numpy(zero_copy_only=False), requirements="W")


def read_plain_numbers(cells: Cells) -> tuple[np.ndarray, str | None] | None:
    """The short way for a column of ordinary numbers: its values, and the decimal sign that it proves.

    None says that the column needs a closer look.
    """
    glance = blank_out(cells[:_GLANCE], MISSING_NUMBER)
    stored = pc.all(pc.starts_with(glance, STORED)).as_py()
    if stored:
        if not pc.all(pc.starts_with(cells, STORED)).as_py():
            return None
        glance, cells = pc.ascii_ltrim(glance, STORED), pc.ascii_ltrim(cells, STORED)
    try:
        _floats(glance)
        if glance.null_count > cells[:_GLANCE].null_count:
            cells = blank_out(cells, MISSING_NUMBER)
        values = _floats(cells)
    except pa.ArrowInvalid:
        return None
    if stored:
        return values, None
    if matches(glance, _SURE_POINT).any():
        return values, "."
    # A value too small for the length of its cell has a point or a leading zero.
    digits = np.asarray(pc.binary_length(cells).fill_null(0)) - (values < 0)
    return None if (np.abs(values) < _LEAST_WITH_DIGITS.take(digits, mode="clip")).any() else (values, None)


def parse_number(text: str) -> float | None:
    """One typed value, with either decimal sign. None if it is no finite number, or is ambiguous like "1,234"."""
    numbers = read_numbers(pa.array([text.encode(errors="replace")], TEXT))
    value = numbers.values(None)[0]
    return float(value) if np.isfinite(value) and not numbers.censored[0] else None
