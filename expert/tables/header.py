"""Finds the column names in the first rows of a grid, with the group headings above and the units below them."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pyarrow as pa

from ...models.errors import DataError
from .cells import TEXT, among, are_errors, flags, pc, tidy
from .dates import looks_like_date
from .numbers import read_numbers
from .options import ReadOptions
from .wording import one_line
from .words import COMMENT_LABELS, MISSING_NUMBER, UNIT, UNIT_LABELS

_HEAD_ROWS = 120
_HEAD_CELLS = 50_000
_LEAST_CODES, _MOST_MARKS = 6, 4
_LEAST_NUMBERED = 3
_UNIT = re.compile(UNIT, re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    """Rows count from 1, and 0 says that there is no such row. The lists have "" where a column has nothing."""

    row: int
    heading_row: int
    unit_row: int
    numbers_row: int
    """The row that only numbers the columns, as printed forms have."""
    first_data_row: int
    names: list[str]
    headings: list[str]
    units: list[str]
    numeric: np.ndarray
    """The columns that hold mostly numbers or dates."""


def cell_sorts(cells: pa.Table) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Matrices of some rows: each cell's text, whether it is a number or date, and whether it is a word."""
    flat = pa.chunked_array([chunk for column in cells.columns for chunk in column.chunks], TEXT).combine_chunks()
    encoded = flat.fill_null("").dictionary_encode()
    words = tidy(encoded.dictionary)
    text = np.array([one_line(word) for word in words.to_pylist()], dtype=object)
    is_value = read_numbers(pc.ascii_trim(words, "% ")).readable
    is_value[~is_value] = [looks_like_date(word) for word in text[~is_value]]
    is_word = ~is_value & ~flags(among(words, MISSING_NUMBER)) & ~are_errors(words)
    codes = np.asarray(encoded.indices).reshape(cells.num_columns, len(cells)).T
    return text[codes], is_value[codes], is_word[codes]


def is_comment(text: np.ndarray, is_value: np.ndarray) -> bool:
    """A row that is marked as one at either end. "# 12" beside measurements is a sample's name."""
    ends = [*text[:2], *text[-2:]]
    if is_value.any():
        return "COMMENT" in ends
    return any(cell in COMMENT_LABELS for cell in ends) or bool(re.match(r"#+ |sep=|```", text[0]))


class _Head:
    """The first rows that hold anything."""

    def __init__(self, cells: pa.Table, rows: np.ndarray) -> None:
        self.rows = rows
        self.text, self.is_value, self.is_word = cell_sorts(cells.take(rows - 1))
        self.filled = self.text != ""
        self.widths = self.filled.sum(axis=1)
        self.plain = [at for at in range(len(rows)) if self.widths[at] and not self._is_comment(at)]
        self.wide = [at for at in self.plain if self.widths[at] > self.widths[self.plain].max() / 2]
        body = self.wide[len(self.wide) // 2 :]
        self.numeric = self.is_value[body].sum(axis=0) > self.is_word[body].sum(axis=0)
        self.usual = self.filled[body].sum(axis=0) > len(body) / 2

    def _is_comment(self, at: int) -> bool:
        """A full row of words is not one, since a column may be called "Comment"."""
        could_be_names = self.widths[at] > max(self.widths.max() / 2, 1) and not self.is_value[at].any()
        return not could_be_names and is_comment(self.text[at], self.is_value[at])

    def find_names(self) -> int | None:
        """The first wide row, unless it is a title or a group heading over a better one."""
        if not self.wide:
            return None
        best = self.wide[0]
        for at in self.wide[1:]:
            if self._names_columns(at) and self._outdoes(at, best):
                best = at
            elif self._names_columns(best) and self._is_complete(best):
                break
        if self._has_words(best) or self._is_series(best):
            return best
        above = [at for at in self.plain if at < best]
        return above[-1] if above and self.filled[above[-1], self.numeric].all() else None

    def _has_words(self, at: int) -> bool:
        """Over the numbers. Here "NA" is a word too, unless numbers stand beside it."""
        words = self.is_word[at] if self.is_value[at].any() else self.filled[at]
        return not self.numeric.any() or bool(words[self.numeric].any())

    def _names_columns(self, at: int) -> bool:
        if not self.numeric.any():
            return not (self.filled[at] & (self.text[at + 1 :] == self.text[at]).any(axis=0)).any()
        return self._has_words(at) and not self.is_value[at, self.numeric].any()

    def _is_complete(self, at: int) -> bool:
        """A name for each usual column, but perhaps the first, and no label such as "Client:"."""
        names = self.text[at, self.usual][1:]
        return all(names) and not self.text[at, 0].endswith(":") and len(set(names)) > len(names) / 2

    def _outdoes(self, at: int, best: int) -> bool:
        ours, theirs = set(self.text[at]) - {""}, set(self.text[best]) - {""}
        if ours == theirs or self._is_series(best):
            return False
        after_gap = self.rows[at] > self.rows[at - 1] + 1 or not self.widths[at - 1]
        labelled = any(text.endswith(":") for text in theirs)
        if not self.numeric.any():
            return len(ours) >= len(theirs) and (labelled or not self._is_complete(best)) and self._is_complete(at)
        named = self.is_word[at, self.numeric].mean() > 0.5
        if self.filled[at, self.numeric].all() and not self.filled[best, self.numeric].all():
            return bool(named)
        richer = len(ours) > len(theirs) or (len(ours) == len(theirs) and (after_gap or labelled))
        return named and richer and not self.holds_units(at)

    def _is_series(self, at: int) -> bool:
        """Numbers as names: years, depths or wavelengths, which rise along the row."""
        try:
            series = [float(text.replace(",", ".")) for text in self.text[at, self.is_value[at]]]
        except ValueError:
            return bool(self.is_value[at].sum() > 1 and all(map(looks_like_date, self.text[at, self.is_value[at]])))
        below = set(self.text[at + 1 :, self.is_value[at]].flat)
        if len(set(series)) == len(series) >= _LEAST_CODES and len(below) <= _MOST_MARKS < len(self.rows) - at:
            return self._is_complete(at)  # Numbered features over marks such as 0 and 1.
        years = all(1800 < number < 2200 and number.is_integer() for number in series)
        years_below = any(re.fullmatch(r"\d{4}", text) for text in self.text[at + 1 :, self.is_value[at]].flat)
        enough = len(series) >= (1 + years_below if years else 3 if all(map(float.is_integer, series)) else 6)
        return enough and self._is_complete(at) and all(left < right for left, right in pairwise(series))

    def holds_headings(self, at: int) -> bool:
        is_title = not self.filled[at, 1:].any() or self.text[at, 0].endswith(":") or self.is_value[at].any()
        return at in self.plain and not is_title

    def holds_units(self, at: int) -> bool:
        text = self.text[at]
        if re.fullmatch(f"(?:{UNIT_LABELS}):?", text[0], re.IGNORECASE) and not self.is_value[at].any():
            return bool(self.numeric.any()) or text[0].isupper()
        over_numbers = text[self.numeric & self.filled[at]]
        if self.is_value[at].any() or not len(over_numbers):
            return False
        units = [cell for cell in over_numbers if _UNIT.fullmatch(cell)]
        unnamed = not self.is_word[at, ~self.numeric].any()
        if all(cell in "-–" for cell in units):  # Dashes beside a name are a sample with no results.
            return unnamed and (bool(units) or (self.is_word[at].sum() > 1 and not self.filled[at, 0]))
        return len(units) > len(over_numbers) / 2 or (unnamed and not self.filled[at, 0])

    def numbers_columns(self, at: int) -> bool:
        """1, 2, 3 and so on, also over a column that is filled with words."""
        count = int(self.widths[at])
        is_numbering = self.text[at, self.filled[at]].tolist() == [str(number + 1) for number in range(count)]
        over_words = self.filled[at] & self.is_word[at + 1 :].any(axis=0) & ~self.is_value[at + 1 :].any(axis=0)
        return is_numbering and count >= _LEAST_NUMBERED and bool(over_words.any())


def find_header(cells: pa.Table, filled_rows: np.ndarray, options: ReadOptions) -> Header:
    """`filled_rows` are the numbers of the rows that are neither blank nor skipped."""
    for given in (options.header_row, options.unit_row):
        if given and given not in filled_rows:
            raise DataError(f"Row {given} is empty, so it cannot hold the names or units of the columns.")
    start = max(int(np.searchsorted(filled_rows, options.header_row or 0)) - 1, 0)
    rows = filled_rows[start : start + min(_HEAD_ROWS, max(_HEAD_CELLS // cells.num_columns, 10))]
    head = _Head(cells, np.union1d(rows, [options.unit_row]) if options.unit_row else rows)
    place = {int(row): at for at, row in enumerate(head.rows)}
    names_at = head.find_names() if options.header_row is None else place.get(options.header_row)
    nothing = [""] * cells.num_columns
    if names_at is None:
        first = head.rows[head.wide[0]] if head.wide and options.header_row is None else 1
        units = list(head.text[place[options.unit_row]]) if options.unit_row else nothing
        return Header(0, 0, options.unit_row or 0, 0, int(first), nothing, nothing, units, head.numeric)

    row, names = int(head.rows[names_at]), list(head.text[names_at])
    below = next((at for at in head.plain if at > names_at), None)
    unit_row = options.unit_row
    if unit_row is None:
        found = below is not None and head.holds_units(below) and head.rows[below] not in options.data_rows
        unit_row = int(head.rows[below]) if found else 0
    units = list(head.text[place[unit_row]]) if unit_row else nothing
    units = [_unit(unit, name) for unit, name in zip(units, names, strict=True)]

    above, headings = place.get(row - 1), nothing
    if above is not None and head.holds_headings(above):
        names = [name or heading for name, heading in zip(names, head.text[above], strict=True)]
        reach = np.maximum.accumulate(np.where(head.filled[above], np.arange(len(names)), 0))
        headings = ["" if text == name else text for text, name in zip(head.text[above, reach], names, strict=True)]
    heading_row = row - 1 if headings is not nothing else 0
    after = next((at for at in head.plain if at > names_at and head.rows[at] != unit_row), None)
    numbers_row = int(head.rows[after]) if after is not None and head.numbers_columns(after) else 0
    return Header(row, heading_row, unit_row, numbers_row, row + 1, names, headings, units, head.numeric)


def _unit(text: str, name: str) -> str:
    if text in (name, "-", "–") or re.fullmatch(f"(?:{UNIT_LABELS}):?", text, re.IGNORECASE):
        return ""
    return re.sub(r"^\(([^()]*)\)$|^\[([^\[\]]*)\]$", r"\1\2", text)
