"""The functions that know a variable's units, and the one that gathers variables into a table."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

import pandas as pd

from ..tables import Table
from . import operators
from .functions import MANY, Function
from .headers import unit_variable
from .scope import Operand, Scope
from .types import DATA, NUMBER, TEXT, Type
from .values import Number, Value, exact_cells, lifted, plain, plain_each, wrap
from .wording import worded

if TYPE_CHECKING:
    from .expressions import Compiler


def _measured(compiler: "Compiler", node: ast.expr) -> tuple[Operand, dict[str, float]]:
    compiler.variable_type(node)
    if not (factors := compiler.vocabulary.units_of(compiler.source.wording(node))):
        raise compiler.fault(node, 'This needs a variable with "headers:" and a unit that others convert to.')
    return compiler.operand(node), dict(factors)


def _convert(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    number, factors = _measured(compiler, node.args[0])
    unit = compiler.operand(node.args[1])
    if unit.literal is not None or unit.type.kind != "choice":
        unit = compiler.operand(node.args[1], Type("choice", tuple(factors)))

    def in_unit(value: Number, units: Value) -> Number:
        return operators.scaled(value, 1 / lifted(factors.get, [units], [unit.type], NUMBER).low)

    return compiler.quoted(node, compiler.combined(node, NUMBER, in_unit, [number, unit]))


def _reported(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    """The value with its unit, as it was given."""
    number, factors = _measured(compiler, node.args[0])
    name = unit_variable(compiler.source.wording(node.args[0]))
    unit = compiler.reading(node, name, compiler.variable_type(node, name))

    def text(item: object, stated: str | None) -> str | None:
        given = stated or next(iter(factors))
        back = plain(operators.scaled(wrap(item, NUMBER), 1 / factors[given]), NUMBER)
        return None if item is None else f"{worded(back, style='.6g')} {given}"

    return compiler.combined(
        node, TEXT, lambda *values: lifted(text, values, [NUMBER, unit.type], TEXT), [number, unit]
    )


def _table_of(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    """A variable that is unknown throughout is left out. A bound becomes an empty cell."""
    for argument in node.args:
        if not compiler.variable_type(argument).is_simple:
            raise compiler.fault(argument, "Only a number, a date, text or a choice can be a column.")
    columns = {compiler.source.wording(argument): compiler.operand(argument) for argument in node.args}
    compiler.reading(node, "data", DATA)

    def run(scope: Scope) -> Value:
        if (table := scope.world.table()) is None:
            return wrap(None, DATA)
        size, cells = len(table.frame), {}
        for name, operand in columns.items():
            value = scope.run_excused(operand.run)
            if operand.type.kind == "number":
                cells[name] = exact_cells(value, size)
            else:
                cells[name] = pd.Categorical(
                    [None if item is None else str(item) for item in plain_each(value, operand.type, size)]
                )
        frame = pd.DataFrame(cells).dropna(axis="columns", how="all")
        return wrap(replace(Table.from_frame(frame), rows=table.rows, name=table.name), DATA)

    return compiler.made(node, DATA, run)


FUNCTIONS = {
    "convert": Function("convert(x, 'kg/ha')", _convert, (2,)),
    "reported": Function("reported(x)", _reported),
    "table_of": Function("table_of(x, y)", _table_of, MANY),
}
