"""Which column a plan takes for which of its variables, and in which unit, before a case is opened."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...expert.inference.matching import matches_in
from ...expert.inference.solver import Aside
from ...expert.knowledge.headers import MATCHES, unit_variable
from ...expert.knowledge.loading import load_plan
from ...expert.knowledge.plan import Matching, Plan, Stated
from ...expert.opening import start
from ...expert.tables import Table


@dataclass(frozen=True)
class MatchRow:
    name: str
    about: str
    column: str = ""
    unit: str = ""
    units: tuple[str, ...] = ()  # those that can be chosen
    is_unit_assumed: bool = False


def reads_headers(plan: Plan) -> bool:
    """Whether the plan knows its variables by the names of their columns."""
    origin = getattr(plan.variables.get(MATCHES), "origin", None)
    return isinstance(origin, Matching) and origin.asks


def match_rows(reference: str, table: Table, answers: Mapping[str, Any]) -> list[MatchRow]:
    plan = load_plan(reference)
    if not reads_headers(plan):
        return []
    aside = Aside(start(plan, table, answers).course.inquiry)
    found = {match.name: match for match in aside.solve(lambda: matches_in(aside))}
    rows = []
    for name, variable in plan.variables.items():
        if variable.measure.vocabulary and not isinstance(variable.origin, Stated):
            units = plan.variables[unit_variable(name)].type.choices if variable.measure.factors else ()
            about = variable.about or name.replace("_", " ").capitalize()
            if (match := found.get(name)) and match.column:
                rows.append(MatchRow(name, about, match.column, match.unit or "", units, match.unit_from == "assumed"))
            else:
                rows.append(MatchRow(name, about, unit="" if units else variable.unit or "", units=units))
    return rows


def corrections(rows: list[MatchRow], form: Mapping[str, str]) -> dict[str, Any]:
    """The answers for what a person changed in the form. What they left alone stays Konsil's own reading."""
    answers: dict[str, Any] = {}
    for row in rows:
        if (column := form.get(f"column:{row.name}", row.column)) != row.column:
            answers[f"{row.name}.column"] = column or None
        if (unit := form.get(f"unit:{row.name}", row.unit)) != row.unit and unit and column:
            answers[unit_variable(row.name)] = unit
    return answers
