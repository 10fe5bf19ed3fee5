"""Reads a variable from a column of the data. A cell that does not fit is unknown, and is reported."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ..knowledge.headers import folded, unit_variable
from ..knowledge.literals import BadValue, is_outside, range_text, read_value
from ..knowledge.operators import scaled, unknown_where
from ..knowledge.plan import Variable
from ..knowledge.types import NUMBER
from ..knowledge.values import (
    NO,
    YES,
    Cells,
    Number,
    Things,
    Value,
    exact,
    lifted,
    plain,
    some,
    take,
    wrap_each,
)
from ..knowledge.wording import listed, worded
from ..tables import Table, as_labels, as_numbers, as_text
from .matching import Match
from .questions import Question
from .settled import Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver

_LABELS_ASKED_ABOUT, _LABELS_IN_QUICK_PASS = 30, 5
_Faults = tuple[Cells, Callable[[int], str], Value]  # the rows, what is wrong in each, and what that text varies with


def read_column(solver: "Solver", settled: Settled, table: Table, match: Match) -> Cells:
    """Gives the rows whose cell is empty."""
    variable, name = settled.variable, str(match.column)
    column, is_number = table.column(name), variable.type.kind == "number"
    if refusal := _refusal(variable, match, is_number and column.undecided):
        settled.scope.unknown_because(YES, refusal[0])
        settled.raised.append(Raised("caution", YES, lambda _: refusal[0], advice=refusal[1]))
        return NO
    settled.how["column"] = name
    if is_number and not variable.type.whole and (numbers := as_numbers(table, name)):
        empty, faults = _read_numbers(settled, numbers, name)
    else:
        empty, faults = _read_labels(solver, settled, table, name)
    if is_number:
        faults += _convert(solver, settled, match)
    settled.scope.unknown_because(empty, f'The cell in the column "{name}" has no usable value.')
    for rows, fault, quoted in faults:
        if some(rows):
            settled.scope.unknown_because(rows, f'The cell in the column "{name}" does not fit.')
            advice = f"Konsil treats such a cell as unknown. Correct it in {table.name}, or leave it empty."
            line = lambda row, fault=fault: f'Column "{name}": {fault(row)}'  # noqa: E731
            settled.raised.append(Raised("caution", rows, line, advice=advice, quotes=(quoted,)))
    return empty


def _refusal(variable: Variable, match: Match, is_undecided: bool) -> tuple[str, str] | None:
    if match.unit_from == "not_usable":
        text = f'The column "{match.column}" is in {match.unit}, but the plan needs {variable.unit}.'
        answer = f" Or state it as {unit_variable(variable.name)}." if variable.measure.factors else ""
        return f"{text} So its values are not used.", f"Convert the column, or correct its unit.{answer}"
    if is_undecided:
        text = f'The decimal sign in the column "{match.column}" is not clear, so its values are not used.'
        return text, "Give --decimal point or --decimal comma."
    return None


def _read_numbers(settled: Settled, table: Table, name: str) -> tuple[Cells, list[_Faults]]:
    bounds, limits, strays = table.bounds.get(name), settled.variable.limits, table.strays.get(name)
    given = Number(*vars(bounds).values()) if bounds else exact(table.frame[name].to_numpy(dtype=float))
    if bounds and (limits[0] < 0 if limits else (given.low < 0).any()):  # Then "< 5" does not start at 0.
        is_below = (given.low == 0) & (given.high > 0) & np.isfinite(given.high)
        given = given._replace(low=np.where(is_below, -np.inf, given.low))
    settled.value, empty = given, np.isnan(given.low)
    if strays is None:
        return empty, []
    codes = np.full(len(empty), -1)
    codes[strays.index], words = pd.factorize(strays)
    return empty & (codes < 0), [(codes >= 0, lambda row: f'"{words[codes[row]]}" is not a number.', exact(codes))]


def _convert(solver: "Solver", settled: Settled, match: Match) -> list[_Faults]:
    """Brings the numbers to the variable's unit, and takes out those that cannot be."""
    variable, given, factors = settled.variable, settled.value, settled.variable.measure.factors
    faults: list[_Faults] = []
    if match.unit_from == "column":
        units = solver.plan.variables[unit_variable(variable.name)]
        factor = lifted(factors.get, [settled.scope.read(units.name)], [units.type], NUMBER).low
        faults.append((np.isnan(factor) & ~np.isnan(given.low), lambda row: "Its unit is not known.", exact(factor)))
        settled.value = scaled(given, factor)
    elif (factor := factors.get(str(match.unit), 1)) != 1:
        settled.value = scaled(given, factor)
        source = f" Source: {variable.measure.factor_source}" if variable.measure.factor_source else ""
        settled.how["converted"] = f"1 {match.unit} counts as {factor:.6g} {variable.unit}.{source}"
    value, limits = settled.value, variable.limits
    bad = np.isinf(value.low) & (value.low == value.high)
    if limits:
        bad = bad | is_outside(value.low, value.high, limits)
    if some(bad):
        settled.value = unknown_where(bad, value)

    def fault(row: int) -> str:
        cell = worded(plain(take(given, row), NUMBER))
        if value is not given and match.unit_from != "column":
            cell += f" {match.unit}"
        unit = f" {variable.unit}" if value is not given else ""
        return f"{cell} is {range_text(limits) if limits else 'not a measurement'}{unit}."

    return [*faults, (bad, fault, given)]


def _read_labels(solver: "Solver", settled: Settled, table: Table, name: str) -> tuple[Cells, list[_Faults]]:
    variable, type_ = settled.variable, settled.variable.type
    if type_.kind in ("boolean", "date") and table.column(name).kind == type_.kind:
        cells = table.frame[name]
    else:
        cells = as_text(table, name) if type_.kind == "text" or name in table.strays else as_labels(table, name)
    codes, distinct = pd.factorize(cells)
    if type_.kind == "text":
        settled.value = Things(np.where(codes < 0, len(distinct), codes), [*distinct.tolist(), None])
        return codes < 0, []
    values, faults = map(list, zip(*(_cell(cell, variable) for cell in distinct), (None, None), strict=True))
    if variable.measure.asks_about_labels:
        _ask_about_labels(solver, settled, name, distinct.tolist(), values, faults)
    settled.value = take(wrap_each(values, type_), codes)
    return codes < 0, [
        (np.array([text is not None for text in faults])[codes], lambda row: str(faults[codes[row]]), exact(codes))
    ]


def _cell(cell: Any, variable: Variable) -> tuple[Any, str | None]:
    try:
        return read_value(cell, variable.type, spellings=variable.measure.spellings), None
    except BadValue as error:
        return None, str(error)


def _ask_about_labels(
    solver: "Solver", settled: Settled, column: str, cells: list[str], values: list[Any], faults: list[Any]
) -> None:
    """A label that the plan does not know is put to the user, once for all its spellings."""
    variable = settled.variable
    type_, name, answers = variable.type, solver.prefix + variable.name, {}
    given = {folded(item): item for item in solver.setting.decisions.items_given(name)}
    strange = {folded(cell) for cell, fault in zip(cells, faults, strict=False) if fault}
    if len(strange) > _LABELS_ASKED_ABOUT and (other := variable.measure.other_labels):
        unknown = [cell for cell, fault in zip(cells, faults, strict=False) if fault and folded(cell) not in given]
        text = f'In the column "{column}", Konsil takes these for "{worded(other, type_)}": {listed(unknown)}.'
        settled.raised += [Raised("note", YES, lambda _: text)] * bool(unknown)
    for at, cell in enumerate(cells):
        if (key := folded(cell)) not in given and key not in strange:
            continue
        if key not in answers and (key in given or len(strange) <= _LABELS_ASKED_ABOUT):
            question = Question(
                name,
                f'What does "{cell}" stand for in the column "{column}"?',
                type_,
                item=given.get(key, cell),
                options=type_.meanings,
                spellings=variable.measure.spellings,
                recommended=variable.measure.other_labels,
                skip_text=None if variable.measure.other_labels else "None of these",
                maps_label=True,
                essential=len(strange) <= _LABELS_IN_QUICK_PASS,
            )
            answers[key] = solver.answer(question).value
        values[at] = answers.get(key, variable.measure.other_labels)
        faults[at] = faults[at] if values[at] is None and key not in answers else None
