"""Tells the data in a grid from what stands around it: titles, units, comments, totals and blank rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ...models.errors import DataError
from .cells import TEXT, Cells, Grid, among, flags, matches, pc, tidy
from .header import Header, cell_sorts, find_header, is_comment
from .options import ReadOptions
from .table import SetAside
from .wording import LISTED, counted, listed, one_line, quoted
from .words import COMMENT_LABELS, STATISTICS, SUBTOTALS, TOTALS, UNIT_LABELS

_REASONS = {
    "": "",
    "title": "above the table",
    "heading": "group headings",
    "units": "units",
    "numbering": "the numbers of the columns",
    "comment": "comments",
    "total": "totals or averages",
    "repeated header": "the column names again",
    "blank": "blank",
    "skipped": "skipped, as asked",
}
_CODE = {reason: code for code, reason in enumerate(_REASONS)}

_SENTENCE = re.compile(r"^[*#`]|: |(?:\S+ ){3}")


@dataclass(frozen=True)
class Layout:
    header: Header
    width: int
    """In a text file, the number of cells in the row of names."""
    cells: pa.Table
    """The data rows alone."""
    rows: np.ndarray
    set_aside: tuple[SetAside, ...]
    notes: tuple[str, ...]


def find_layout(grid: Grid, options: ReadOptions, totals: tuple[int, ...] = (), first: Layout | None = None) -> Layout:
    """`totals` are rows already known to hold totals. For a later part of a file, `first` is that of its first."""
    cells, before = grid.cells, grid.rows_before
    for missing in range(cells.num_columns, len(first.header.names) if first else 0):
        cells = cells.append_column(str(missing), pa.nulls(len(cells), TEXT))
    counts = _filled_counts(cells)
    reasons = np.where(counts == 0, _CODE["blank"], 0).astype(np.int8)
    for row in (*options.skip_rows, *options.data_rows):
        if row < 1 or (grid.is_last and row > before + len(cells)):
            raise DataError(f"There is no row {row}. The last row is {before + len(cells):,}.")

    def mark(rows: Iterable[int], reason: str) -> None:
        reasons[[row - before - 1 for row in rows if before < row <= before + len(cells)]] = _CODE[reason]

    mark(options.skip_rows, "skipped")
    if first:
        header, width, cells = first.header, first.width, cells.select(range(len(first.header.names)))
    elif reasons.all():
        raise DataError("There is nothing in it.")
    else:
        header = find_header(cells, np.flatnonzero(reasons == 0) + 1, options)
        width = 0 if grid.lengths is None or not header.row else int(grid.lengths[header.row - 1])
        above = reasons[: header.first_data_row - 1]
        above[above == 0] = _CODE["title"]
    mark([header.heading_row], "heading")
    mark([header.unit_row], "units")
    mark([header.numbers_row], "numbering")
    mark(totals, "total")
    _mark_odd_rows(cells, header, counts, reasons, grid.is_last)
    mark(options.data_rows, "")
    is_data = reasons == 0
    if header.row and not first:
        reasons[header.row - 1], is_data[header.row - 1] = 0, False

    positions = np.flatnonzero(is_data)
    rows = positions + before + 1
    if not len(rows) and not first:
        raise DataError("There are no rows of data. If the first row is data, give --header-row 0.")
    set_aside = _runs(cells, reasons, before)
    notes = [*_describe(set_aside, rows.max(initial=0)), *_check_lengths(grid, header, width, positions)]
    if not header.row and options.header_row is None:
        notes.append(
            "No row of column names was found, so the columns are numbered. If there is one, give --header-row."
        )
    unbroken = len(rows) and rows[-1] - rows[0] + 1 == len(rows)
    body = cells.slice(positions[0], len(rows)) if unbroken else cells.filter(is_data)
    return Layout(header, width, body, rows, set_aside, tuple(notes))


def _filled_counts(cells: pa.Table) -> np.ndarray:
    counts = np.full(len(cells), cells.num_columns, np.int16)
    for column in cells.columns:
        if column.null_count:
            counts -= flags(column.is_null())
    return counts


def _mark_odd_rows(cells: pa.Table, header: Header, counts: np.ndarray, reasons: np.ndarray, has_foot: bool) -> None:
    """Whole-column searches pick the few rows that may not be data, and these are then read one by one."""
    named = [at for at, name in enumerate(header.names) if name] or [0, cells.num_columns - 1]
    first, span = named[0], max(named[-1] + 1 - named[0], 2)
    leading = cells.columns[first:]
    lead: Cells = pc.coalesce(*leading) if leading[0].null_count else leading[0]
    labels = f"{TOTALS}|{STATISTICS}|{UNIT_LABELS}|"
    odd = matches(lead, rf"^(?:[\s\x{{A0}}]*(?i:{labels}):?\s*$|#+ |COMMENT$)") | flags(
        pc.equal(lead, header.names[first])
    )
    if len(leading) > 1:
        odd |= counts == 1
    if any(column.null_count for column in leading):
        for column in [*leading[:2], *leading[2:span][-2:]]:
            odd |= flags(among(pc.ascii_trim_whitespace(column), COMMENT_LABELS))
    odd &= reasons == 0
    positions = np.flatnonzero(odd)
    if not len(positions):
        return
    ordinary = np.flatnonzero(~odd & (reasons == 0))
    foot = ordinary[-1] if len(ordinary) and has_foot else len(cells)
    text, is_value, is_word = (matrix[:, first:] for matrix in cell_sorts(cells.take(positions)))
    names, numeric = np.array(header.names[first:], dtype=object), header.numeric[first:]
    has_labels = (~numeric & (names != "")).sum() > 1
    summaries = []
    for position, row, values, words in zip(positions, text, is_value, is_word, strict=True):
        filled = np.flatnonzero(row != "")
        label = row[filled[0]] if len(filled) else ""
        is_remark = len(filled) == 1 and len(row) > 1 and words.any()
        if is_remark and not label.startswith("# "):  # A short name alone is a sample that has no results yet.
            is_sentence = _SENTENCE.search(label) and (position > foot or numeric[filled[0]])
            is_remark = is_sentence or (position > foot and reasons[position - 1] != 0)
        if not label:
            reasons[position] = _CODE["blank"]
        elif (row == names).all() and (len(row) > 1 or numeric[0]):
            reasons[position] = _CODE["repeated header"]
        elif is_remark or (is_comment(row[:span], values) and numeric.any()):
            reasons[position] = _CODE["comment"]
        elif re.fullmatch(f"(?:{UNIT_LABELS}):?", label, re.IGNORECASE) and numeric.any() and not values.any():
            reasons[position] = _CODE["units"]
        elif values.any() and re.fullmatch(f"(?:{TOTALS}|{STATISTICS}):?", label, re.IGNORECASE):
            is_total = bool(re.fullmatch(f"(?:{TOTALS}):?", label, re.IGNORECASE))
            is_subtotal = bool(re.match(SUBTOTALS, label, re.IGNORECASE))
            out_of_place = numeric[filled[0]] or (has_labels and words.sum() == 1) or is_subtotal
            summaries.append((position, label, is_total, out_of_place))

    # A label that also occurs among the data, such as the "total" fraction of a nutrient, is a category.
    categories = {label for position, label, _, out_of_place in summaries if position < foot and not out_of_place}
    in_company = any(
        position > foot and is_total and label not in categories for position, label, is_total, _ in summaries
    )
    for position, label, is_total, out_of_place in summaries:
        at_foot = position > foot and label not in categories
        if (at_foot and (in_company or out_of_place)) or (is_total and out_of_place):
            reasons[position] = _CODE["total"]


def _runs(cells: pa.Table, reasons: np.ndarray, before: int) -> tuple[SetAside, ...]:
    edges = np.flatnonzero(np.diff(reasons, prepend=np.int8(0), append=np.int8(0)))
    starts, ends = edges[:-1][reasons[edges[:-1]] > 0], edges[1:][reasons[edges[:-1]] > 0]
    if not len(starts):
        return ()
    texts = pc.binary_join_element_wise(
        *(tidy(column) for column in cells.take(starts).columns), pa.scalar(" ", cells[0].type), null_handling="replace"
    )
    names = list(_REASONS)
    return tuple(
        SetAside(before + int(start) + 1, before + int(end), names[reasons[start]], one_line(text)[:200])
        for start, end, text in zip(starts, ends, texts.to_pylist(), strict=True)
    )


def _describe(set_aside: tuple[SetAside, ...], last_data_row: int) -> list[str]:
    notes = []
    for reason, words in _REASONS.items():
        runs = [run for run in set_aside if run.reason == reason and (reason != "blank" or run.first < last_data_row)]
        if runs:
            spans = [f"{run.first} to {run.last}" if run.last > run.first else run.first for run in runs]
            one = len(runs) == 1 and runs[0].first == runs[0].last
            start = f": {quoted(runs[0].text)}" if runs[0].text else ""
            notes.append(
                f"{'Row' if one else 'Rows'} {listed(spans)} {'is' if one else 'are'} not data ({words}{start})."
            )
    return notes


def _check_lengths(grid: Grid, header: Header, width: int, positions: np.ndarray) -> list[str]:
    """In a text file, a row with a cell too many or too few may have its values under the wrong names."""
    if grid.lengths is None or not len(positions):
        return []
    rows, lengths = positions + grid.rows_before + 1, grid.lengths[positions]
    for column in grid.cells.columns[(width := width or len(header.names)) :]:
        if (overlong := matches(column, r"\S")[positions]).any():
            raise DataError(
                f"Row {rows[overlong][0]:,} has {lengths[overlong][0]} cells, but row {header.row} names only "
                f"{counted(width, 'column')}. Put quotation marks around any cell with {grid.reading.separator!r} "
                "in it, or add the missing name. To leave the row out, give --skip-row."
            )
    named = max((at for at, name in enumerate(header.names, 1) if name), default=0)
    usual = np.bincount(lengths).argmax()
    if not len(uneven := rows[(lengths < named) | (lengths > max(width, usual))]):
        return []
    return [
        f"The number of cells in row {listed(uneven[:LISTED].tolist(), len(uneven))} does not match the column names. "
        "Check that each value there stands in its own column. Absent cells count as missing."
    ]
