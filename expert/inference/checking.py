"""Fires a rule that raises a finding."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ..knowledge.expressions import Expression
from ..knowledge.plan import ROWS, Check
from ..knowledge.scope import Scope
from ..knowledge.types import BOOLEAN, Type
from ..knowledge.values import NO, YES, Cells, Rows, Truth, is_known, plain, plain_each, row_count, some, spread
from ..knowledge.wording import worded
from .settled import NOT_CONFIRMED, Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver

_REASONS_GIVEN = 3


def check(solver: "Solver", settled: Settled, origin: Check) -> None:
    solver.fire([origin.rule], lambda rule: _check(solver, settled, origin))


def enter_table(scope: Scope, table: Expression) -> Rows | None:
    """Lets the expressions that follow name the columns of that table."""
    scope.local[ROWS] = rows = plain(table.run(scope), table.type)
    return rows


def item_names(rows: Rows, type_: Type) -> list[str]:
    """A row is called by its `name`, or else by its first column. If those repeat, it goes by its number."""
    key = "name" if "name" in type_.fields else next(iter(type_.fields))
    if type_.fields[key].kind in ("text", "choice"):
        names = [worded(name) for name in plain_each(rows.column(key), type_.fields[key], rows.size)]
        if len(set(names)) == len(names):
            return names
    return [str(position + 1) for position in range(rows.size)]


def _check(solver: "Solver", settled: Settled, origin: Check) -> None:
    scope, when = settled.scope, origin.rule.when
    if origin.only_if and not (applies := origin.only_if.run(scope)).yes:
        settled.value, settled.how["applies"] = applies, not applies.no
        return _not_confirmed(solver, settled, origin, ~applies.no)
    rows = None
    if origin.for_each and (rows := enter_table(scope, origin.for_each)) is None:
        return _not_confirmed(solver, settled, origin, YES)
    holds = Truth(YES, NO) if when is None else when.run(scope)
    if rows is not None:
        holds = spread(holds, rows.size)
    settled.value = holds if rows is None else Truth(holds.yes.any(), holds.no.all())
    if solver.explains:
        _raise(solver, settled, origin, holds, rows)
    undecided = ~is_known(holds, BOOLEAN)
    return _not_confirmed(solver, settled, origin, undecided if rows is None else undecided.any())


def _not_confirmed(solver: "Solver", settled: Settled, origin: Check, rows: Cells) -> None:
    """A check that cannot be made is never passed over in silence."""
    if not (solver.explains and some(rows)) or (origin.level == "note" and origin.title is None):
        return
    reasons = tuple(settled.scope.reasons)

    def line(row: int) -> str:
        found = (text for where, text in reasons if (where[row] if where.ndim and rows.ndim else some(where)))
        return " ".join(list(dict.fromkeys(found))[:_REASONS_GIVEN]) or "A value that this needs is not known."

    settled.raised.append(Raised(NOT_CONFIRMED, rows, line))


def _raise(solver: "Solver", settled: Settled, origin: Check, holds: Truth, rows: Rows | None) -> None:
    scope = settled.scope
    # A value that is quoted in a message is not a reason why the condition is unknown.
    wording = replace(scope, reasons=[], seen={})
    if not some(holds.yes):
        if origin.passed and not some(~holds.no):
            settled.how["passed"] = origin.passed.text(wording)
        return
    line, advice = origin.text.lines(wording), origin.advice and origin.advice.text(wording)
    if rows is not None and origin.for_each:
        names = item_names(rows, origin.for_each.type)
        for row in np.flatnonzero(holds.yes).tolist():
            settled.raised.append(Raised(origin.level, YES, lambda _, row=row: line(row), names[row], advice))
        settled.how["rows"] = {names[row]: row for row in np.flatnonzero(holds.yes).tolist()}
        return
    quotes = tuple(value for value, _ in wording.seen.values() if row_count(value) is not None)
    if quotes:
        holds = spread(holds, row_count(quotes[0]) or 0)
    settled.raised.append(Raised(origin.level, holds.yes, line, advice=advice, quotes=quotes))
