"""The functions that sum up the rows of a table, or the samples of the data.

A row that may or may not pass `where` makes the result unknown only if that row could change it.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from typing import TYPE_CHECKING

import numpy as np

from . import operators
from .functions import MANY, Build, Function
from .lookups import frame_of
from .scope import Operand, Scope
from .types import BOOLEAN, LIST, NUMBER, Type
from .typing_rules import aligned, converted, single, unified
from .values import (
    NO,
    YES,
    Number,
    Rows,
    Truth,
    Value,
    exact,
    is_known,
    plain,
    plain_each,
    row_count,
    some,
    spread,
    take,
    wrap,
)
from .wording import worded

if TYPE_CHECKING:
    from .expressions import Compiler

_ORDERED = ("number", "choice", "date")


@dataclass(frozen=True)
class Selection:
    """The arguments of an aggregate, each with one value for each row."""

    values: Value
    type: Type
    where: Truth
    by: Number | None
    limit: int | None
    table: Rows | None
    chosen: list[int] = field(default_factory=list)  # the row that decided, for the explanation


class _NoResult(Exception):
    pass


def _any(rows: Selection) -> Truth:
    holds = operators.both(rows.where, rows.values)
    return Truth(holds.yes.any(), holds.no.all())


def _all(rows: Selection) -> Truth:
    fails = operators.both(rows.where, operators.opposite(rows.values))
    return Truth(fails.no.all(), fails.yes.any())


def _count(rows: Selection) -> Number:
    holds = operators.both(rows.where, rows.values) if rows.type.kind == "boolean" else rows.where
    return Number(np.float64(holds.yes.sum()), np.float64((~holds.no).sum()))


def _sum(rows: Selection) -> Number:
    kept = take(rows.values, _passing(rows))
    return Number(kept.low.sum(), kept.high.sum(), kept.low_open.any(), kept.high_open.any())


def _mean(rows: Selection) -> Number:
    return operators.divide(_sum(rows), exact(np.float64(len(_passing(rows, needed=True)))))


def _min(rows: Selection) -> Number:
    _need_a_row(rows.where)
    may, must = take(rows.values, ~rows.where.no), take(rows.values, rows.where.yes)
    if not len(must.low):
        return wrap(None, NUMBER)
    low, high = may.low.min(), must.high.min()
    low_open, high_open = (may.low_open | (may.low > low)).all(), (must.high_open & (must.high == high)).any()
    return operators.unknown_where(np.isnan(low), Number(low, high, low_open, high_open))


def _max(rows: Selection) -> Number:
    return operators.negative(_min(Selection(operators.negative(rows.values), rows.type, rows.where, None, None, None)))


def _best(rows: Selection) -> Value:
    """The value in the row with the lowest `by`; among equals, and without `by`, the first."""
    _need_a_row(rows.where)
    possible = np.flatnonzero(~rows.where.no)
    if rows.by is not None:
        low, high = rows.by.low[possible], rows.by.high[possible]
        winner = int(np.argmin(high))
        if np.isnan(low).any() or (np.delete(low, winner) < high[winner]).any():
            raise _NoResult("The rows cannot be ranked, because a value is not known exactly.")
        possible = possible[winner:]
    if not rows.where.yes[possible[0]]:
        raise _NoResult("It is not known whether the best row meets the condition.")
    rows.chosen.append(int(possible[0]))
    return take(rows.values, possible[0])


def _list(rows: Selection) -> Value:
    positions = _ordered(rows)
    items = plain_each(take(rows.values, positions), rows.type, len(positions))
    if any(item is None for item in items):
        raise _NoResult("A value in the list is not known.")
    texts = items if rows.type.kind == "list" else [[item if isinstance(item, str) else worded(item)] for item in items]
    return wrap(tuple(dict.fromkeys(name for names in texts for name in names))[: rows.limit], LIST)


def _rows(rows: Selection) -> Value:
    assert rows.table is not None
    return wrap(rows.table.at(_ordered(rows)[: rows.limit]), rows.type)


def _need_a_row(where: Truth) -> None:
    if where.no.all():
        raise _NoResult("No row meets the condition.")


def _passing(rows: Selection, needed: bool = False) -> np.ndarray:
    if needed:
        _need_a_row(rows.where)
    if not is_known(rows.where, BOOLEAN).all():
        raise _NoResult("For some rows it is not known whether they meet the condition.")
    return np.flatnonzero(rows.where.yes)


def _ordered(rows: Selection) -> np.ndarray:
    positions = _passing(rows)
    if rows.by is not None and rows.limit is not None and not (rows.by.low == rows.by.high)[positions].all():
        raise _NoResult("The rows cannot be ranked, because a value is not known exactly.")
    return positions if rows.by is None else positions[np.argsort(rows.by.low[positions], kind="stable")]


def _aggregate(summarise: Callable[[Selection], Value], kinds: tuple[str, ...], result: Type | None) -> Build:
    """`kinds` are what the first argument may be. With no `result`, the result has that argument's type."""

    def build(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
        first = compiler.operand(node.args[0])
        if first.type.kind not in kinds:
            raise compiler.fault(
                node.args[0], f"This is {first.type}, which {compiler.source.wording(node.func)}() cannot sum up."
            )
        if summarise is _count and first.type.kind == "list":
            if node.keywords:
                raise compiler.fault(node, "Write it like this: count(names).")
            return compiler.quoted(node, compiler.lifted(node, NUMBER, len, [first]))
        is_table = first.type.kind == "table"
        frame = frame_of(compiler.source.wording(node.args[0]), first) if is_table else first.frame
        compiler.from_here_optional()
        with compiler.inside(frame):
            named = {str(keyword.arg): compiler.operand(keyword.value) for keyword in node.keywords}
        for name, operand in named.items():
            if name != "by" or operand.type.kind not in _ORDERED:
                operand = converted(operand, BOOLEAN if name == "where" else NUMBER)
            named[name] = single(operand) if name == "limit" else aligned([operand], frame)[0][0]
            if operand.frame and not frame:
                raise compiler.fault(node.args[0], f'Name a column of "{operand.frame.name}" first.')
        type_ = result or first.type
        wording = compiler.source.wording(node)

        def select(scope: Scope) -> Selection:
            table = frame.rows(scope) if frame else None
            if frame and table is None:
                raise _NoResult
            size = table.size if table else scope.world.samples()
            where = spread(named["where"].run(scope) if "where" in named else Truth(YES, NO), size)
            values = by = limit = None
            if not is_table:
                values = spread(
                    scope.run_where(~where.no, first.run) if some(~where.no) else wrap(None, first.type), size
                )
            if "by" in named and some(~where.no):
                by = spread(scope.run_where(~where.no, named["by"].run), size)
            if "limit" in named:
                limit = plain(named["limit"].run(scope), NUMBER)
                limit = max(int(min(limit, 2**62)), 0) if isinstance(limit, float) else None
            return Selection(values, first.type, where, by, limit, table)

        def run(scope: Scope) -> Value:
            inner = scope.apart()
            try:
                value = summarise(selection := select(inner))
                for row in selection.chosen:
                    of_rows = ((text, seen) for text, seen in inner.seen.items() if row_count(seen[0]))
                    scope.seen |= {f"its {text}": (take(cells, row), kind) for text, (cells, kind) in of_rows}
            except _NoResult as cause:
                value = wrap(None, type_)
                if cause.args and not inner.reasons:
                    scope.unknown_because(YES, f"{wording} has no value. {cause}")
            for reason in inner.reasons:
                scope.unknown_because(YES, reason.text)
            return value

        operand = compiler.made(node, type_, run)
        return compiler.quoted(node, operand) if type_.is_simple else operand

    return build


def _extreme(of_rows: Callable[[Selection], Number], of_two: Callable[[Number, Number], Number]) -> Build:
    """One argument is summed up over its rows. Several are compared with each other, row by row."""

    def build(compiler: "Compiler", node: ast.Call, wanted: Type | None) -> Operand:
        if len(node.args) == 1:
            return _aggregate(of_rows, _ORDERED, None)(compiler, node, wanted)
        operands = unified([compiler.operand(argument) for argument in node.args])
        if operands[0].type.kind not in _ORDERED or node.keywords:
            raise compiler.fault(node, "Give numbers, dates or ratings, and no condition.")
        return compiler.combined(node, operands[0].type, lambda *values: reduce(of_two, values), operands)

    return build


_SIMPLE = ("boolean", "text", "list", *_ORDERED)
_WHERE, _SORTING = ("where",), ("where", "by", "limit")
FUNCTIONS = {
    "any": Function("any(condition, where=...)", _aggregate(_any, ("boolean",), BOOLEAN), keywords=_WHERE),
    "all": Function("all(condition, where=...)", _aggregate(_all, ("boolean",), BOOLEAN), keywords=_WHERE),
    "count": Function(
        "count(table, where=...)", _aggregate(_count, ("boolean", "table", "list"), NUMBER), keywords=_WHERE
    ),
    "sum": Function("sum(x, where=...)", _aggregate(_sum, ("number",), NUMBER), keywords=_WHERE),
    "mean": Function("mean(x, where=...)", _aggregate(_mean, ("number",), NUMBER), keywords=_WHERE),
    "min": Function("min(x, where=...) or min(x, y)", _extreme(_min, operators.smaller), MANY, _WHERE),
    "max": Function("max(x, where=...) or max(x, y)", _extreme(_max, operators.larger), MANY, _WHERE),
    "best": Function("best(table.x, by=..., where=...)", _aggregate(_best, _SIMPLE, None), keywords=("where", "by")),
    "list": Function("list(table.x, where=..., by=..., limit=5)", _aggregate(_list, _SIMPLE, LIST), keywords=_SORTING),
    "rows": Function("rows(table, where=..., by=..., limit=5)", _aggregate(_rows, ("table",), None), keywords=_SORTING),
}
