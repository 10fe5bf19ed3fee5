"""Fires a rule that raises a finding."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ..knowledge.expressions import Expression
from ..knowledge.plan import ROWS, Check
from ..knowledge.scope import Scope
from ..knowledge.types import Type
from ..knowledge.values import NO, YES, Rows, Truth, plain, plain_each, row_count, some, spread
from ..knowledge.wording import worded
from .settled import Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver


def check(solver: "Solver", settled: Settled, origin: Check) -> None:
    solver.fire([origin.rule], lambda rule: _check(solver, settled, origin))


def enter_table(scope: Scope, table: Expression) -> Rows | None:
    """Lets the expressions that follow name the columns of that table."""
    scope.local[ROWS] = rows = plain(table.run(scope), table.type)
    return rows


def item_names(rows: Rows, type_: Type) -> list[str]:
    """A row is called by its `name`, or else by its number."""
    if "name" in type_.fields:
        names = [worded(name) for name in plain_each(rows.column("name"), type_.fields["name"], rows.size)]
        if len(set(names)) == len(names):
            return names
    return [str(position + 1) for position in range(rows.size)]


def _check(solver: "Solver", settled: Settled, origin: Check) -> None:
    scope, when = settled.scope, origin.rule.when
    if origin.only_if and not (applies := origin.only_if.run(scope)).yes:
        settled.value, settled.how["applies"] = applies, not applies.no
        return
    rows = None
    if origin.for_each and (rows := enter_table(scope, origin.for_each)) is None:
        return
    holds = Truth(YES, NO) if when is None else when.run(scope)
    if rows is not None:
        holds = spread(holds, rows.size)
    settled.value = holds if rows is None else Truth(holds.yes.any(), holds.no.all())
    if not solver.explains:
        return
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
    if any(row_count(value) is not None for value, _ in wording.seen.values()):
        holds = spread(holds, solver.samples())
    settled.raised.append(Raised(origin.level, holds.yes, line, advice=advice))
