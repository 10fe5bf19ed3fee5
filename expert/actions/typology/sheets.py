"""Brings a table to one form, a row for each object, however it was laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal

import numpy as np
import pandas as pd

from ....models.errors import DataError
from ....models.spelling import caseless
from ....models.typology.presences import check_size
from ...tables import Table, as_text
from ...tables.reader import numbered_repeats
from ..registry import Columns, Names, Numbers, Result, action
from .marks import ABSENT, BLANK, NUMBER, PRESENT, UNKNOWN, WORD, Marks, Vocabulary

Layout = Literal["rows", "columns", "list"]
_LEADING = 6
_MORE_THAN_A_CODE = r"[^\W\d]{3}"  # The features "A1" and "a1" may be two types of pot,
_MORE_THAN_A_LABEL = rf"{_MORE_THAN_A_CODE}|\d"  # but the objects "G1" and "g1" are one grave.


@dataclass(frozen=True)
class LeadingColumns(Columns):
    name: Sequence[str]
    position: Numbers  # among these
    levels: Numbers  # how many different cells it has
    different: Numbers  # the same, as a share of the filled cells
    pairs: Numbers  # the different pairs that it makes with the next column, as a share of the rows
    filled: Numbers  # as a share of the rows
    marks: Numbers  # the share of the filled cells that say present, absent or unknown
    words: Numbers  # and that are other text


@dataclass(frozen=True)
class Glance(Result):
    columns: int
    different_pairs: float  # of the first two columns
    leading: LeadingColumns


@action("typology.glance")
def glance(data: Table, marks: Marks) -> Glance:
    """What the first columns hold, and the later ones of varied text. From that a plan can guess the layout."""
    later = (
        c.name for c in data.columns[_LEADING:] if c.kind == "text" and len(data.frame[c.name].unique()) > _LEADING
    )
    vocabulary, names = Vocabulary(marks), [*map(str, data.frame.columns[:_LEADING]), *islice(later, _LEADING)]
    codes = vocabulary.read(data, names)
    sorts, filled = vocabulary.sorts[codes], np.maximum((codes > 0).sum(axis=0), 1)
    levels = np.array([np.count_nonzero(np.unique(column)) for column in codes.T])
    leading = LeadingColumns(
        names,
        np.arange(1, len(names) + 1),
        levels,
        levels / filled,
        np.array([1 - pd.DataFrame(codes[:, at : at + 2]).duplicated().mean() for at in range(len(names))]),
        (codes > 0).mean(axis=0),
        1 - np.isin(sorts, (NUMBER, WORD)).sum(axis=0) / filled,
        (sorts == WORD).sum(axis=0) / filled,
    )
    return Glance(len(data.columns), float(leading.pairs[0]), leading)


@dataclass(frozen=True, eq=False)
class Sheet:
    """Cells by object and column, before it is settled which columns give which features."""

    data: Table
    layout: Layout
    name_column: str | None
    objects: list[str]
    columns: list[str]
    codes: np.ndarray
    vocabulary: Vocabulary
    lines: np.ndarray  # for each object, or in the layout "columns" each column: the position of its first row

    def place(self, row: int, column: int) -> str:
        if self.layout == "list" and self.vocabulary.means_unknown(self.columns[column]):
            return self.objects[row]
        line = self.data.rows[self.lines[column if self.layout == "columns" else row]]
        return f'{self.objects[row]} under "{self.columns[column]}"' + f" (row {line})" * (self.layout != "list")


@dataclass(frozen=True)
class SheetColumns(Columns):
    name: Sequence[str]
    holds: Sequence[Literal["nothing", "marks", "numbers", "words"]]
    blanks: Numbers
    absences: Numbers  # that are written out
    unclear: Numbers  # cells with other words than marks
    different: Numbers
    nonzero: Numbers  # as a share of the objects
    median: Numbers


@dataclass(frozen=True, eq=False)
class Reading(Result):
    objects: int
    repeated_objects: Names
    repeated_columns: Names
    unnamed_rows: Names
    totals: Names
    respelt: Names
    numbers_on_top: float  # If no column names were found: the different numbers in the first row, as a share of it.
    header_is_listed: bool  # The heading over a list's features is one of those features.
    columns: SheetColumns
    _sheet: Sheet

    @property
    def sheet(self) -> Sheet:
        return self._sheet


@action("typology.read")
def read(
    data: Table,
    marks: Marks,
    layout: Layout,
    totals: Names,
    longest_mark: int,
    one_row_each: float = 1,
    whole_names: Names = (),
    name_column: str | None = None,
    feature_column: str | None = None,
    amount_column: str | None = None,
) -> Reading:
    vocabulary, respelt = Vocabulary(marks), []
    names = _texts(data, name_column) if name_column else [""] * len(data.frame)
    unnamed = [str(line) for line, name in zip(data.rows, names, strict=True) if name_column and not name]
    if layout == "list":
        if not name_column or not feature_column or name_column == feature_column:
            raise DataError("A list needs one column for the objects and another for the features. Name both.")
        finds = _listed(names, _texts(data, feature_column), one_row_each, whole_names)
        sheet = _from_list(data, vocabulary, (name_column, amount_column), names, finds, respelt)
    else:
        others = [str(name) for name in data.frame.columns if name != name_column]
        check_size(len(names), len(others))
        names = [name or f"row {line}" for line, name in zip(data.rows, names, strict=True)]
        codes = vocabulary.read(data, others)
        sides = (names, others, codes) if layout == "rows" else (others, names, codes.T)
        sheet = Sheet(data, layout, name_column, *sides, vocabulary, np.arange(len(names)))

    words = {caseless(word) for word in totals}
    rows, columns = (
        np.array([caseless(name).rstrip(":") not in words for name in side], dtype=bool)
        for side in (sheet.objects, sheet.columns)
    )
    set_aside = [*np.array(sheet.objects, dtype=object)[~rows], *np.array(sheet.columns, dtype=object)[~columns]]
    objects, repeated_objects = _numbered([name for name, kept in zip(sheet.objects, rows, strict=True) if kept])
    headers, repeated_columns = _numbered([name for name, kept in zip(sheet.columns, columns, strict=True) if kept])
    if not objects or not headers:
        raise DataError(f"{data.name} needs a column of names, and one or more columns of features beside it.")
    lines = sheet.lines[columns if layout == "columns" else rows]
    sheet = replace(sheet, objects=objects, columns=headers, codes=sheet.codes[rows][:, columns], lines=lines)
    repeats = tuple(repeated_objects), tuple(repeated_columns)
    remarks = tuple(unnamed), tuple(set_aside), tuple(respelt), *_doubts_on_header(sheet, feature_column)
    return Reading(len(objects), *repeats, *remarks, _column_facts(sheet, longest_mark), sheet)


def _doubts_on_header(sheet: Sheet, feature_column: str | None) -> tuple[float, bool]:
    """The reader has to guess whether the first row holds names. Numbered features and bare lists can mislead it."""
    data = sheet.data
    is_guessed = data.options.header_row is None and (data.reading.separator or data.reading.sheet)
    if not is_guessed:
        return 0.0, False
    if sheet.layout == "list":
        return 0.0, caseless(str(feature_column)) in {caseless(name) for name in sheet.columns}
    top = sheet.codes[0] if sheet.layout == "rows" else sheet.codes[:, 0]
    numbers = np.unique(top[np.isin(sheet.vocabulary.sorts[top], (NUMBER, WORD))])
    return 0.0 if data.reading.header_row else len(numbers) / len(top), False


def _texts(data: Table, column: str) -> list[str]:
    return [text if isinstance(text, str) else "" for text in as_text(data, column).tolist()]


def _numbered(names: list[str]) -> tuple[list[str], list[str]]:
    """Repeats get a number, as the reader gives it to headers. Also returns the names that are repeated."""
    unique = numbered_repeats(names)[0]
    taken = set(unique)
    return unique, [name for name in dict.fromkeys(names) if f"{name} (2)" in taken]


def _listed(owners: list[str], cells: list[str], one_row_each: float, whole_names: Names) -> list[tuple[int, str]]:
    """Each feature with the position of its row. Where objects have one row each, a cell lists all their features."""
    rows = [(line, cell) for line, (owner, cell) in enumerate(zip(owners, cells, strict=True)) if owner]
    if len(set(owners) - {""}) < one_row_each * len(rows):
        return rows
    sign = ";" if any(";" in cell for cell in cells) else r",(?![^()]*\))"
    whole = {caseless(name) for name in whole_names}
    parts = ((line, [cell] if caseless(cell) in whole else re.split(sign, cell)) for line, cell in rows)
    return [(line, name.strip()) for line, names in parts for name in names]


def _from_list(
    data: Table,
    vocabulary: Vocabulary,
    headers: tuple[str, str | None],
    owners: list[str],
    finds: list[tuple[int, str]],
    respelt: list[str],
) -> Sheet:
    """What is not listed is absent."""
    (name_column, amount_column), lines = headers, np.array([line for line, _ in finds], dtype=int)
    row, objects = _alike([owners[line] for line in lines], _MORE_THAN_A_LABEL, respelt)
    column, columns = _alike([feature for _, feature in finds], _MORE_THAN_A_CODE, respelt)
    check_size(len(objects), len(columns))
    cells = vocabulary.read(data, [amount_column])[lines, 0] if amount_column else np.zeros(len(lines), dtype=np.int32)

    # To be listed is to be present, unless the list also names what is absent. Then a blank is for the plan to judge.
    has_every_pair = len(np.unique(row[column >= 0] * len(columns) + column[column >= 0])) == len(objects) * len(
        columns
    )
    if not (vocabulary.sorts[cells] == ABSENT).any() and not (has_every_pair and cells.any()):
        cells[cells == 0] = vocabulary.code(1.0)
    for at, name in enumerate(columns):
        if vocabulary.means_unknown(name):
            cells[column == at] = vocabulary.code(name)
    codes = np.full((len(objects), len(columns)), vocabulary.code(0.0), dtype=np.int32)

    # Where a pair is listed again, its amounts add up. If one is no number, the cell that says most counts.
    pairs: Any = pd.DataFrame({"row": row, "column": column, "code": cells, "number": vocabulary.numbers[cells]})
    pairs["weight"] = np.array([0, 0, 3, 4, 1, 2])[vocabulary.sorts[cells]]
    pairs = pairs.loc[column >= 0].sort_values(["weight", "number"], kind="stable")
    codes[pairs["row"], pairs["column"]] = pairs["code"]
    if amount_column:
        again = pairs[pairs.duplicated(["row", "column"], keep=False) & (pairs["number"] > 0)]
        for (at, under), total in again.groupby(["row", "column"])["number"].sum().items():
            codes[at, under] = vocabulary.code(float(total))
    first_lines = lines[np.unique(row, return_index=True)[1]]
    return Sheet(data, "list", name_column, objects, columns, codes, vocabulary, first_lines)


def _alike(texts: list[str], folded_if: str, respelt: list[str]) -> tuple[np.ndarray, list[str]]:
    """Codes and names. "Sword" and "sword" are one name; short codes such as "A" and "a" stay apart."""
    codes, distinct = pd.factorize(np.array([text or None for text in texts], dtype=object))
    spelling: dict[str, str] = {}
    names = [
        spelling.setdefault(" ".join(caseless(text).split()) if re.search(folded_if, text) else text, text)
        for text in distinct
    ]
    respelt += [f"{text} = {name}" for text, name in zip(distinct, names, strict=True) if text != name]
    merged, columns = pd.factorize(np.array(names, dtype=object))
    return np.append(merged, -1)[codes], list(columns)


def _column_facts(sheet: Sheet, longest_mark: int) -> SheetColumns:
    """A few words among marks are slips, and so is a lone short word. Only other words make a column of categories."""
    sorts, numbers, texts = sheet.vocabulary.sorts, sheet.vocabulary.numbers, sheet.vocabulary.texts
    holds, facts = [], []
    for cells in sheet.codes.T:
        codes, times = np.unique(cells, return_counts=True)
        count = np.bincount(sorts[codes], times, minlength=WORD + 1)
        words = [texts[code] for code in codes[sorts[codes] == WORD]]
        is_lone = len({caseless(word) for word in words}) == 1 and len(words[0].replace(" ", "")) <= longest_mark
        if count[WORD] > count[PRESENT] + count[NUMBER] + count[ABSENT] * (len(words) < 2) and not is_lone:
            holds.append("words")
        else:
            holds.append("numbers" if count[NUMBER] else "nothing" if count[BLANK] == len(cells) else "marks")
        values = numbers[cells] if count[NUMBER] else numbers[:0]
        median = np.nanmedian(values) if len(values) else np.nan
        different = np.count_nonzero(~np.isin(sorts[codes], (BLANK, UNKNOWN)))
        facts.append(
            (count[BLANK], count[ABSENT], count[WORD], different, (count[PRESENT] + count[NUMBER]) / len(cells), median)
        )
    return SheetColumns(sheet.columns, holds, *np.array(facts, dtype=float).T)
