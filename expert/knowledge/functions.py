"""The functions that work on one value, or on each row by itself."""

import ast
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ...models.errors import suggestion
from . import logic, operators
from .arithmetic import calculation
from .scope import Operand, Scope
from .types import BOOLEAN, NUMBER, TEXT, Type
from .typing_rules import aligned, unified
from .values import NO, YES, Number, Things, Value, certain, choose, exact, lifted, plain, wrap

if TYPE_CHECKING:
    from .expressions import Compiler

Build = Callable[["Compiler", ast.Call, Type | None], Operand]
MANY = range(1, 100)


@dataclass(frozen=True)
class Function:
    usage: str
    build: Build
    counts: Container[int] = (1,)  # of arguments without a name
    keywords: tuple[str, ...] | None = ()  # None allows any


def _on_number(function: Callable[[Number], Number]) -> Build:
    return lambda compiler, node, wanted: calculation(compiler, node, function, [compiler.operand(node.args[0])])


def _between(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    return calculation(compiler, node, operators.between, [compiler.operand(end) for end in node.args])


def _round(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    digits = compiler.operand(node.args[1]).literal if len(node.args) > 1 else 0
    if type(digits) is not int or digits > 15:
        raise compiler.fault(node.args[1], "Write the number of decimals, from 0 to 15.")
    return _on_number(lambda number: operators.rounded(number, digits))(compiler, node, wanted)


def _always_known(test: Callable[[Value, Type], Value], of: Type | None) -> Build:
    def build(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
        operand = compiler.operand(node.args[0], of)
        return compiler.made(
            node, BOOLEAN, lambda scope: test(scope.run_excused(operand.run), operand.type), operand.frame
        )

    return build


def _end(end: str) -> Build:
    def build(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
        operand = compiler.operand(node.args[0])
        if operand.type.kind not in ("number", "choice"):
            raise compiler.fault(node.args[0], f"This is {operand.type}, but a number or a rating is needed here.")
        return compiler.combined(node, operand.type, lambda value: exact(getattr(value, end)), [operand])

    return build


def _first(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    operands, frame = aligned(unified(compiler.in_turn(node.args, [wanted] * len(node.args))))
    type_ = operands[0].type
    return compiler.made(node, type_, logic.first_known([operand.run for operand in operands], type_), frame)


def _band(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    number, table = compiler.operand(node.args[0], NUMBER), compiler.operand(node.args[1])
    if table.type.kind != "bands":
        raise compiler.fault(node.args[1], f"This is {table.type}, but a band table is needed here.")
    labels = replace(table.type, kind="choice")

    def rate(values: Number, tables: Things) -> Number:
        result = wrap(None, labels)
        for code, bands in enumerate(tables.items):
            if bands is not None:
                result = choose(tables.codes == code, bands.rate(values), result)
        return result

    return compiler.quoted(node, compiler.decided(node, labels, rate, [number, table]))


def _previous(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    type_, name = compiler.variable_type(node.args[0]), compiler.source.wording(node.args[0])

    def run(scope: Scope) -> Value:
        fact = scope.world.last_round(name)
        if fact is None:
            scope.unknown_because(YES, "This is the first round.")
            return wrap(None, type_)
        scope.reasons.extend(fact.reasons)
        return fact.value

    operand = compiler.made(node, type_, run)
    return compiler.quoted(node, operand) if type_.is_simple else operand


def _given(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    """What a variable would be if others had other values."""
    type_, goal = compiler.variable_type(node.args[0]), compiler.source.wording(node.args[0])
    names = [str(keyword.arg) for keyword in node.keywords]
    types = [compiler.variable_type(node, name) for name in names]
    changes, frame = aligned([compiler.operand(k.value, t) for k, t in zip(node.keywords, types, strict=True)])
    compiler.links.what_ifs.append((goal, frozenset(names)))
    compiler.from_here_optional()

    def run(scope: Scope) -> Value:
        values = [change.run(scope) for change in changes]
        if frame is None:
            fact = scope.world.what_if(goal, dict(zip(names, values, strict=True)))
            scope.reasons.extend(fact.reasons)
            return fact.value

        def for_row(*items: Any) -> Any:
            fact = scope.world.what_if(goal, dict(zip(names, map(wrap, items, types), strict=True)))
            if np.ndim(fact.value[0]):
                raise compiler.fault(node, f'"{goal}" has a value for each sample, but one value is needed here.')
            return plain(fact.value, type_)

        return lifted(for_row, values, types, type_)

    operand = compiler.made(node, type_, run, frame)
    return compiler.quoted(node, operand) if type_.is_simple else operand


def _fired(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    rule_id, rules = compiler.operand(node.args[0]).literal, compiler.vocabulary.finding_rules()
    if rule_id not in rules:
        raise compiler.fault(node.args[0], f"Quote the id of a rule with a finding. {suggestion(rule_id, rules)}")
    return compiler.reading(node, rule_id, BOOLEAN)


def _source_of(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    compiler.variable_type(node.args[0])
    source = wrap(compiler.vocabulary.source_of(compiler.source.wording(node.args[0])), TEXT)
    return compiler.made(node, TEXT, lambda scope: source)


def _overruled(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
    name = compiler.source.wording(node.args[0])
    value = compiler.reading(node.args[0], name, compiler.variable_type(node.args[0]))

    def run(scope: Scope) -> Value:
        scope.run_excused(value.run)
        return certain(getattr(scope.world.fact(name), "overruled", NO))

    return compiler.made(node, BOOLEAN, run)


FUNCTIONS = {
    "abs": Function("abs(x)", _on_number(operators.absolute)),
    "sqrt": Function("sqrt(x)", _on_number(operators.square_root)),
    "log": Function("log(x)", _on_number(operators.logarithm)),
    "exp": Function("exp(x)", _on_number(lambda number: operators.rising(np.exp, number))),
    "exactly": Function("exactly(x)", _on_number(operators.if_exact)),
    "between": Function("between(x, y)", _between, (2,)),
    "round": Function("round(x, 2)", _round, (1, 2)),
    "known": Function("known(x)", _always_known(operators.known, None)),
    "surely": Function("surely(x > 1)", _always_known(lambda truth, _: certain(truth.yes), BOOLEAN)),
    "possibly": Function("possibly(x > 1)", _always_known(lambda truth, _: certain(~truth.no), BOOLEAN)),
    "lowest": Function("lowest(x)", _end("low")),
    "highest": Function("highest(x)", _end("high")),
    "first": Function("first(x, y)", _first, MANY),
    "band": Function("band(x, table)", _band, (2,)),
    "previous": Function("previous(x)", _previous),
    "given": Function("given(x, y=1)", _given, keywords=None),
    "source_of": Function("source_of(table)", _source_of),
    "overruled": Function("overruled(x)", _overruled),
    "fired": Function("fired('rule-id')", _fired),
}
