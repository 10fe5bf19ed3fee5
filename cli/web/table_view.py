"""A table as the data page shows it, and the form that says how its file is read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from ...expert.knowledge.wording import number_text
from ...expert.reports.blocks import Grid, grid_of
from ...expert.tables import Table, as_written, take_rows
from ...models.errors import DataError
from ..column_summary import DATE_ORDERS, SIGNS, summary_of, values_in_words

KINDS = {"number": "Number", "text": "Text", "date": "Date", "boolean": "Yes or no"}
_ROWS_SHOWN, _COLUMNS_SHOWN, _LETTERS_SHOWN = 6, 60, 40


class Field(NamedTuple):
    name: str  # in `ReadOptions`
    flag: str  # by which the reader's messages call it
    label: str
    hint: str = ""
    choices: Mapping[str, str] = {}
    is_rows: bool = False
    is_list: bool = False


FIELDS = (
    Field("sheet", "--sheet", "Sheet"),
    Field("header_row", "--header-row", "Row of column names", "0 if there is none", is_rows=True),
    Field("unit_row", "--unit-row", "Row of units", "0 if there is none", is_rows=True),
    Field(
        "separator",
        "--separator",
        "Separator",
        choices={name: name for name in ("comma", "semicolon", "tab", "space", "|")},
    ),
    Field("decimal", "--decimal", "Decimal sign", choices={"point": "point (7.1)", "comma": "comma (7,1)"}),
    Field("date_order", "--date-order", "Order of dates", choices=DATE_ORDERS),
    Field("encoding", "--encoding", "Encoding", "such as utf-8, cp1251 or cp1254"),
    Field("missing", "--missing", "Words for “not measured”", "such as -999; n.d.", is_list=True),
    Field("skip_rows", "--skip-row", "Rows that are not data", "such as 2; 15", is_rows=True, is_list=True),
    Field("data_rows", "--data-row", "Rows that are data after all", is_rows=True, is_list=True),
)
_LABELS = {field.flag: field.label for field in FIELDS} | {"--kind": "Kind", "--join": "Add a second table"}
_FLAG = re.compile(f"(?<![\\w-])({'|'.join(_LABELS)})(?![\\w-])")
_UPLOADS = re.compile(r"konsil-cases[\\/]\.browser-\w+(?:[\\/][\w-]+){3}[\\/]")
_SETTING = re.compile(r"add --set (\w+)=(\w+)")
_RENAMES_COLUMNS = ("sheet", "header_row", "unit_row", "separator", "encoding")


@dataclass(frozen=True)
class ColumnRow:
    name: str
    kind: str
    unit: str
    values: str
    gaps: list[str]


def without_flags(message: str) -> str:
    """The reader's messages name options of the command line. Here those are fields of a form.

    An uploaded file goes by its name alone.
    """
    message = _UPLOADS.sub("", message)
    message = _SETTING.sub(lambda setting: f"choose “{_label_of(setting)}”", message)
    return _FLAG.sub(lambda flag: f"“{_LABELS[flag[0]]}”", message)


def suggested_in(message: str) -> dict[str, dict[str, str]]:
    """The answers that a message advises to give on the command line. Here each is a button."""
    return {_label_of(setting): {setting[1]: setting[2]} for setting in _SETTING.finditer(message)}


def _label_of(setting: re.Match[str]) -> str:
    return f"{setting[1]}: {setting[2]}".replace("_", " ").capitalize()


def column_rows(table: Table) -> list[ColumnRow]:
    rows = []
    for column in table.columns:
        counts = {"empty": column.missing, "only a limit": column.censored, "unreadable": column.unreadable}
        gaps = [f"{count:,} {word}" for word, count in counts.items() if count]
        rows.append(
            ColumnRow(column.name, column.kind, column.unit or "", values_in_words(summary_of(table, column)), gaps)
        )
    return rows


def first_rows(table: Table) -> Grid:
    top = take_rows(table, slice(0, _ROWS_SHOWN))
    return preview(as_written(top).iloc[:, :_COLUMNS_SHOWN].set_axis(top.rows))


def preview(frame: pd.DataFrame, digits: int = 12) -> Grid:
    """The index holds the row numbers."""

    def shown(cell: Any) -> str:
        text = "" if pd.isna(cell) else number_text(cell, digits) if isinstance(cell, float) else str(cell)
        return text[:_LETTERS_SHOWN].removesuffix(" 00:00:00") + "…" * (len(text) > _LETTERS_SHOWN)

    return grid_of(["Row", *map(str, frame.columns)], (list(map(shown, row)) for row in frame.itertuples(name=None)))


def found_by_reader(table: Table | None) -> dict[str, str]:
    """For each field that the reader filled in by itself, its choice in words."""
    found = {field.name: getattr(table.reading, field.name, None) for field in FIELDS} if table else {}
    return {name: str((SIGNS | DATE_ORDERS).get(value, value)) for name, value in found.items() if value}


def typed_reading(reading: Mapping[str, Any]) -> dict[str, str]:
    given = [(field, reading[field.name]) for field in FIELDS if field.name in reading]
    return {f.name: "; ".join(map(str, v)) if f.is_list else SIGNS.get(str(v), str(v)) for f, v in given}


def reading_from(
    form: Mapping[str, str], before: Mapping[str, Any], columns: list[ColumnRow]
) -> tuple[dict[str, Any], dict[str, str]]:
    """The reading that the form asks for, and the new kinds of columns, which may be those of a later step."""
    reading, shown = dict(before), typed_reading(before)
    for field in FIELDS:
        if field.name in form and (text := form[field.name].strip()) != shown.get(field.name, ""):
            reading.pop(field.name, None)
            reading |= {field.name: _value(field, text)} if text else {}
    if any(reading.get(name) != before.get(name) for name in _RENAMES_COLUMNS):
        return {name: value for name, value in reading.items() if name != "kinds"}, {}
    return reading, {row.name: kind for row in columns if (kind := form.get(f"kind:{row.name}", row.kind)) != row.kind}


def _value(field: Field, text: str) -> Any:
    pieces = re.split(r"[;,\s]" if field.is_rows else ";", text) if field.is_list else [text]
    items: list[Any] = [piece.strip() for piece in pieces if piece.strip()]
    if field.is_rows:
        if wrong := [item for item in items if not re.fullmatch(r"[0-9]{1,12}", item)]:
            raise DataError(f'“{field.label}”: "{wrong[0]}" is not a row number. The first row is 1.')
        items = list(map(int, items))
    return items if field.is_list else items[0]
