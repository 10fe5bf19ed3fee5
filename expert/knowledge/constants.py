"""Compiles parameters, band tables and keyed tables."""

from dataclasses import replace
from itertools import product
from typing import Any

from . import schema
from .bands import band_labels, parse_bands
from .literals import is_plain_number, read_literal
from .lookups import KeyedTable
from .names import Names, check_name, known_name, limits_of, optional_text
from .places import KnowledgeError, Map, Place, Seq, Text
from .plan import Constant, Origin, Variable
from .types import BOOLEAN, LIST, NUMBER, Type
from .values import wrap

MAX_ROWS = 100_000


def described(name: str, type_: Type, origin: Origin, definition: schema.Described) -> Variable:
    about, source, unit = map(optional_text, (definition.about, definition.source, definition.unit))
    return Variable(str(name), type_, origin, about, source, unit)


def compile_parameter(name: Text, definition: schema.Parameter, names: Names) -> Variable:
    raw = definition.value
    type_ = names.declared_type(name, definition) or _evident_type(raw)
    if type_ is None:
        message = 'This is not a plain number, such as 0.05. Correct it, or say what it is with a "type:" line.'
        raise KnowledgeError(getattr(raw, "place", name.place), message)
    value, sensible = wrap(read_literal(raw, type_, name.place), type_), limits_of(name, definition, type_)
    return described(name, type_, Constant("parameter", value, sensible), definition)


def _evident_type(raw: Any) -> Type | None:
    if isinstance(raw, Text):
        return NUMBER if is_plain_number(raw) else BOOLEAN if raw.lower() in ("true", "false") else None
    return LIST if isinstance(raw, Seq) else None


def compile_table(name: Text, definition: schema.Table, names: Names) -> Variable:
    if (definition.bands is None) == (not definition.columns):
        raise KnowledgeError(name.place, 'A table needs either "bands:", or "columns:" and "rows:".')
    if definition.bands is not None:
        scale = Type("choice", band_labels(definition.bands))
        if definition.choices is not None:
            scale = names.scale(definition.choices, name.place)
        type_, content = replace(scale, kind="bands"), parse_bands(definition.bands, scale.choices)
    else:
        fields = {}
        for column, type_name in definition.columns.items():
            check_name(column)
            fields[str(column)] = names.named_type(type_name)
        keys = tuple(known_name(key, fields, "column") for key in definition.keys)
        rows = _rows(name, definition.rows, keys, fields)
        fallback = {
            known_name(key, keys, "key"): _cell(raw, fields[key], key.place) for key, raw in definition.fallback.items()
        }
        if keys:
            names.keyed[name] = KeyedTable(keys, Type("record", fields=fields), rows, fallback)
        type_ = Type("table", fields=fields)
        content = {column: [row.get(column) for row in rows.values()] for column in fields}
    return described(name, type_, Constant("table", wrap(content, type_)), definition)


def _rows(name: Text, raw_rows: list[Any], keys: tuple[str, ...], fields: dict[str, Type]) -> dict[Any, dict[str, Any]]:
    """A key cell may list several values. A row from an extending plan changes the row with the same key."""
    rows: dict[Any, dict[str, Any]] = {}
    places: dict[Any, Place] = {}
    for position, raw in enumerate(raw_rows):
        place = getattr(raw, "place", name.place)
        if not isinstance(raw, Map):
            raise KnowledgeError(place, 'Write each row as "column: value" pairs.')
        if missing := [key for key in keys if raw.get(key) is None]:
            raise KnowledgeError(place, f'This row has no "{missing[0]}". Every row needs its key.')
        cells = {known_name(c, fields, "column"): raw[c] for c in raw}
        cells = {c: _cell(cell, fields[c], place) for c, cell in cells.items() if c not in keys}
        spellings = [raw[key] if isinstance(raw[key], Seq) else [raw[key]] for key in keys]
        for spelt in product(*spellings):
            values = tuple(_cell(item, fields[key], place) for key, item in zip(keys, spelt, strict=True))
            key = values or position
            if key in places and places[key].file == place.file:
                raise KnowledgeError(place, f"The row in line {places[key].line + 1} has the same key. Remove one.")
            if len(rows) >= MAX_ROWS:
                raise KnowledgeError(place, f"This table has over {MAX_ROWS:,} rows. Split it.")
            if key in rows and "source" in fields:  # The old source does not stand behind the new cells.
                rows[key] = rows[key] | {"source": schema.LOCAL_CHANGE}
            rows[key], places[key] = rows.get(key, {}) | dict(zip(keys, values, strict=True)) | cells, place
    return rows


def _cell(raw: Any, type_: Type, place: Place) -> Any:
    if type_.kind == "bands" and isinstance(raw, Text):
        return parse_bands(raw, type_.choices)
    return read_literal(raw, type_, place)
