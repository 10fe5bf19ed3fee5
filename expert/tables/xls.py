"""What calamine does not tell of an XLS workbook: its formats."""

import io

from .cells import shows_percent


def percent_cells(raw: bytes, name: str) -> list[tuple[int, int]] | None:
    """The row and column, counted from 0, of each cell that is shown in per cent. None if that cannot be told."""
    import xlrd

    quietly = {"logfile": io.StringIO(), "ignore_workbook_corruption": True}
    try:
        book = xlrd.open_workbook(file_contents=raw, formatting_info=True, on_demand=True, ragged_rows=True, **quietly)
        styles = {
            style.xf_index for style in book.xf_list if shows_percent(book.format_map[style.format_key].format_str)
        }
        rows = book.sheet_by_name(name).get_rows() if styles else ()
        return [(row, at) for row, cells in enumerate(rows) for at, cell in enumerate(cells) if cell.xf_index in styles]
    except Exception:  # Calamine has read the values. At a file that it finds odd, xlrd raises errors of any type.
        return None
