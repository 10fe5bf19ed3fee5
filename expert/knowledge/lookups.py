"""Reaching into values: a part of a result, a column of a table, a row of a keyed table."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...models.errors import suggestion
from .scope import Frame, Operand, Scope
from .types import Type, Unknown
from .typing_rules import single
from .values import YES, Value, is_known, lifted, part_of, plain, row_count, wrap, wrap_part

if TYPE_CHECKING:
    from .expressions import Compiler


@dataclass(frozen=True)
class KeyedTable:
    keys: tuple[str, ...]
    row_type: Type
    rows: Mapping[tuple[Any, ...], Mapping[str, Any]]
    fallback: Mapping[str, Any]  # the values of some keys to try when there is no row

    def row(self, *key: Any) -> Mapping[str, Any] | None:
        return self.rows.get(key) or self.rows.get(tuple(map(self.fallback.get, self.keys, key)))


def frame_of(name: str, table: Operand) -> Frame:
    run = single(table).run
    return Frame(name, table.type, lambda scope: plain(run(scope), table.type))


def column(compiler: "Compiler", node: ast.expr, frame: Frame, name: str) -> Operand:
    type_ = frame.type.fields[name]

    def run(scope: Scope) -> Value:
        rows = frame.rows(scope)
        return wrap(None, type_) if rows is None else rows.column(name)

    return compiler.quoted(node, compiler.made(node, type_, run, frame))


def part(compiler: "Compiler", node: ast.Attribute) -> Operand:
    owner, name, wording = compiler.operand(node.value), node.attr, compiler.source.wording(node.value)
    if name not in owner.type.fields:
        advice = suggestion(name, owner.type.fields) if owner.type.fields else f"It is {owner.type}."
        raise compiler.fault(node, f'"{wording}" has no part "{name}". {advice}')
    if owner.type.kind == "table":
        return column(compiler, node, frame_of(wording, owner), name)
    type_ = owner.type.fields[name]

    def read(record: Any) -> Any:
        return None if record is None else part_of(record, name)

    def run(scope: Scope) -> Value:
        records = owner.run(scope)
        if row_count(records) is not None:
            return lifted(read, [records], [owner.type], type_)
        item = read(plain(records, owner.type))
        if isinstance(item, Unknown):
            scope.unknown_because(YES, item.reason)
        return wrap_part(item, type_)

    operand = compiler.made(node, type_, run, owner.frame)
    return compiler.quoted(node, operand) if type_.is_simple else operand


def keyed_row(compiler: "Compiler", node: ast.Subscript, wanted: Type | None) -> Operand:
    whole = compiler.operand(node.value)
    name = compiler.source.wording(node.value)
    table = compiler.vocabulary.keyed_table(name)
    if table is None:
        raise compiler.fault(node, f'"{name}" is not a table with keys, so [ ] cannot look into it.')
    nodes = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    if len(nodes) != len(table.keys):
        raise compiler.fault(node, f"Write it like this: {name}[{', '.join(table.keys)}].")
    keys = [compiler.operand(n, table.row_type.fields[key]) for n, key in zip(nodes, table.keys, strict=True)]
    found = compiler.lifted(node, table.row_type, table.row, keys)

    def run(scope: Scope) -> Value:
        whole.run(scope)  # so that the table and its source go into the record
        rows = found.run(scope)
        missing = ~is_known(rows, table.row_type)
        for key in keys:
            missing = missing & is_known(scope.run_excused(key.run), key.type)
        scope.unknown_because(missing, f"The table {name} has no row for this {' and '.join(table.keys)}.")
        return rows

    return compiler.quoted(node, compiler.made(node, table.row_type, run, found.frame))
