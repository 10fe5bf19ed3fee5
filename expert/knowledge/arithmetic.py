"""Which operator a sign stands for, given the types on each side."""

import ast
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TYPE_CHECKING

import numpy as np

from . import logic, operators
from .scope import Operand, Scope
from .types import BOOLEAN, DATE, LIST, NUMBER, TEXT, Type
from .typing_rules import aligned, converted, unified
from .values import Number, Truth

if TYPE_CHECKING:
    from .expressions import Compiler

_ON_NUMBERS = {
    ast.Add: operators.add,
    ast.Sub: operators.subtract,
    ast.Mult: operators.multiply,
    ast.Div: operators.divide,
    ast.Pow: operators.power,
}
_ON_LISTS = {
    ast.Add: lambda a, b: tuple(dict.fromkeys(a + b)),
    ast.Sub: lambda a, b: tuple(name for name in a if name not in b),
    ast.BitAnd: lambda a, b: tuple(name for name in a if name in b),
}
_ORDER = {
    ast.Lt: operators.less,
    ast.Gt: lambda a, b: operators.less(b, a),
    ast.LtE: lambda a, b: operators.opposite(operators.less(b, a)),
    ast.GtE: lambda a, b: operators.opposite(operators.less(a, b)),
}


def unary(compiler: "Compiler", node: ast.UnaryOp, wanted: Type | None) -> Operand:
    if isinstance(node.op, ast.Not):
        return compiler.combined(node, BOOLEAN, operators.opposite, [compiler.operand(node.operand, BOOLEAN)])
    if isinstance(node.op, ast.USub):
        return compiler.combined(node, NUMBER, operators.negative, [compiler.operand(node.operand, NUMBER)])
    raise compiler.fault(node, 'This sign has no meaning here. Use "not" or "-".')


def binary(compiler: "Compiler", node: ast.BinOp, wanted: Type | None) -> Operand:
    left, right, sign = compiler.operand(node.left), compiler.operand(node.right), type(node.op)
    if left.type.kind == "list" and sign in _ON_LISTS:
        return compiler.lifted(node, LIST, _ON_LISTS[sign], [left, converted(right, LIST)])
    if sign not in _ON_NUMBERS:
        raise compiler.fault(node, 'Use + - * / or ** (power) on numbers, and "and", "or" on conditions.')
    if left.type.kind == "date" and sign is ast.Sub and right.type.kind == "date":
        return compiler.combined(node, NUMBER, operators.subtract, [left, right])
    if left.type.kind == "date" and sign in (ast.Add, ast.Sub):
        return compiler.combined(node, DATE, _ON_NUMBERS[sign], [left, converted(right, NUMBER)])
    return calculation(compiler, node, _ON_NUMBERS[sign], [left, right])


def calculation(
    compiler: "Compiler", node: ast.expr, function: Callable[..., Number], operands: Sequence[Operand]
) -> Operand:
    """Arithmetic that says so when known numbers give no result, as in a division by zero."""
    operands, frame = aligned([converted(operand, NUMBER) for operand in operands])
    reason = f"{compiler.source.wording(node)} is not defined for these values."

    def run(scope: Scope) -> Number:
        values = [operand.run(scope) for operand in operands]
        result = function(*values)
        undefined = result.low != result.low
        if undefined.ndim or undefined:
            scope.unknown_because(reduce(np.logical_and, (v.low == v.low for v in values), undefined), reason)
        return result

    return compiler.made(node, NUMBER, run, frame)


def comparison(compiler: "Compiler", node: ast.Compare, wanted: Type | None) -> Operand:
    """`a < b <= c` is `a < b and b <= c`."""
    links = []
    for left, sign, right in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
        links.append(_compared(compiler, node, compiler.operand(left), type(sign), right))
        if len(node.ops) > 1:
            compiler.from_here_optional()
    links, frame = aligned(links)
    return links[0] if len(links) == 1 else compiler.made(node, BOOLEAN, logic.all_of([k.run for k in links]), frame)


def _compared(compiler: "Compiler", node: ast.expr, left: Operand, sign: type, right: ast.expr) -> Operand:
    if sign in (ast.Is, ast.IsNot):
        raise compiler.fault(node, 'Write "==" to compare, or known(x) to ask whether a value is known.')
    if sign in (ast.In, ast.NotIn):
        result = _membership(compiler, node, left, right)
    else:
        pair = [left, compiler.operand(right)]
        if any(operand.type.kind == "unknown" for operand in pair):
            raise compiler.fault(node, "Nothing compares with unknown. Write known(x), or not known(x).")
        pair = unified(pair)
        type_ = pair[0].type
        if not type_.is_simple or (sign in _ORDER and type_.kind not in ("number", "choice", "date")):
            raise compiler.fault(node, f"This is {type_}, which cannot be compared in this way.")
        result = compiler.decided(node, BOOLEAN, _ORDER.get(sign, lambda a, b: operators.equal(a, b, type_)), pair)
    if sign in (ast.NotIn, ast.NotEq):
        return compiler.made(node, BOOLEAN, logic.negated(result.run), result.frame)
    return result


def _membership(compiler: "Compiler", node: ast.expr, item: Operand, collection: ast.expr) -> Operand:
    if isinstance(collection, ast.List | ast.Tuple) and collection.elts and item.type.kind in ("choice", "number"):
        members = [compiler.operand(member, item.type) for member in collection.elts]
        if item.type.kind == "choice" and all(member.literal for member in members):
            flags = [label in {member.literal for member in members} for label in item.type.choices]
            return compiler.combined(node, BOOLEAN, lambda labels: operators.among(labels, flags), [item])

        def equals_any(value: Number, *others: Number) -> Truth:
            return reduce(operators.either, (operators.equal(value, other, item.type) for other in others))

        return compiler.combined(node, BOOLEAN, equals_any, [item, *members])
    operands = [converted(item, TEXT), compiler.operand(collection, LIST)]
    return compiler.lifted(node, BOOLEAN, lambda name, names: name in names, operands)
