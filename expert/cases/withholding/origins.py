"""Follows a figure back through the plan's formulas, to see whether it may be one sample's own.

A search cannot do that: nothing in "the highest is 9.4" says that 9.4 is a cell.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from ...inference.accounts import logged
from ...inference.solver import Solver
from ...knowledge import plan as origins
from ...knowledge.expressions import Expression
from ...knowledge.plan import ITEM, Plan, Variable
from ...knowledge.templates import Template
from ...knowledge.types import Type
from ...knowledge.values import row_count
from .policy import POLICY

_IN_BRACES = re.compile(r"""\{([^{}]*?)(?::[^:{}'"]*)?\}""")  # without the format
_PIECE = re.compile(r"""'[^']*'|"[^"]*"|(?P<path>[^\W\d][\w.]*)(?P<call>\s*\()?|(?P<bracket>[()])""")


def _paths(text: str) -> Iterator[list[str]]:
    """The names, with their parts, whose values can reach the result of an expression or a message."""
    depth, summed_at = 0, None
    for piece in _PIECE.finditer(" ".join(_IN_BRACES.findall(text)) or text):
        if piece["call"] or piece["bracket"] == "(":
            depth += 1
            summed_at = summed_at or (depth if piece["path"] in POLICY.summing_up else None)
        elif piece["bracket"]:
            depth, summed_at = depth - 1, None if summed_at == depth else summed_at
        elif piece["path"] and summed_at is None:
            yield piece["path"].split(".")


def has_only_figures(template: Template | None) -> bool:
    """Whether no words from the data can get into it. A short number in it is then no sample's name."""
    kinds = (piece[0].type.kind for piece in template.pieces if not isinstance(piece, str)) if template else ()
    return {"text", "list"}.isdisjoint(kinds)


class Origins:
    def __init__(self, plan: Plan, solver: Solver | None, has_figures: Callable[[str], bool]) -> None:
        """With a `solver`, only the branches that the case took are followed."""
        self.plan, self._settled, self._has_figures = plan, solver.settled if solver else {}, has_figures
        self._from_data = plan.dependencies.downstream(frozenset(["data"]))
        self._own_tables = [set(v.type.fields) for v in plan.variables.values() if v.name not in self._from_data]
        self._known: dict[str, bool] = {}
        self._single = {*POLICY.single_values, ITEM}
        for variable in plan.variables.values():
            for name, column in variable.columns.items():
                if column.type.kind in ("number", "date") and self.is_single(column.text):
                    self._single.add(name)
        self._known.clear()

    def is_summary(self, type_: Type) -> bool:
        """Whether the lines of such a table are about something other than samples."""
        columns = set(type_.fields)
        if "row" in columns:
            return False
        return columns == {"name"} or columns in self._own_tables or any(map(columns.issuperset, POLICY.summaries))

    def in_templates(self, templates: Iterable[Template | None], over: Expression | None = None) -> bool:
        pieces = (piece[0] for t in templates if t for piece in t.pieces if not isinstance(piece, str))
        return self.in_expressions(pieces, over)

    def in_expressions(self, expressions: Iterable[Expression | None], over: Expression | None = None) -> bool:
        """`over` is the table whose columns go by their bare names."""
        if over and over.type.kind == "table" and not self.is_summary(over.type):
            return True
        local = over.type.fields if over else ()
        return any(e and e.type.kind != "boolean" and self.is_single(e.text, local) for e in expressions)

    def is_single(self, text: str, local: Collection[str] = (), used: Collection[str] | None = None) -> bool:
        """`used` are the variables that the expression did read."""
        used = used if re.search(r"\bif\b", text) else None
        for name, *parts in _paths(text):
            variable = None if name in local else self.plan.variables.get(name)
            if variable is None:
                if self._single.intersection([name, *parts]):
                    return True
            elif (used is None or name in used) and self._is_single_part(variable, parts):
                return True
        return False

    def is_single_variable(self, name: str) -> bool:
        if name not in self._known:
            self._known[name] = False  # `previous` and `given` can lead back here.
            self._known[name] = self._worked_out(self.plan.variables[name])
        return self._known[name]

    def _is_single_part(self, variable: Variable, parts: list[str]) -> bool:
        if isinstance(origin := variable.origin, origins.Handover):
            inner = Origins(origin.plan, None, self._has_figures)
            return not parts or inner.is_single(".".join(parts))
        type_ = variable.type
        for part in parts:
            type_ = type_.fields.get(part, type_)
            if variable.name in self._from_data and (
                part in self._single or (type_.kind == "table" and not self.is_summary(type_))
            ):
                return True
        return self.is_single_variable(variable.name)

    def _worked_out(self, variable: Variable) -> bool:
        origin, kind, settled = variable.origin, variable.type.kind, self._settled.get(variable.name)
        if variable.name not in self._from_data and not variable.measure.vocabulary:
            return False
        if isinstance(origin, origins.Call) and origin.action.name.partition(".")[0] not in POLICY.families:
            return True
        if (row_count(settled.value) is not None) if settled else _is_a_column(variable):
            return True
        if kind in ("table", "record", "boolean", "choice", "list", "data"):
            return kind == "table" and not self.is_summary(variable.type)
        if settled and kind == "text" and not self._has_figures(str(logged(settled.value, variable.type))):
            return False
        used = settled and settled.scope.uses
        return any(expression and self.is_single(expression.text, (), used) for expression in _sources(variable))


def _is_a_column(variable: Variable) -> bool:
    return isinstance(variable.origin, origins.FromColumn) or variable.measure.vocabulary is not None


def _sources(variable: Variable) -> list[Expression | None]:
    match origin := variable.origin:
        case origins.Formula():
            return [origin.expression]
        case origins.Concluded():
            return [origin.otherwise, *(rule.value for level in origin.levels for rule in level)]
        case origins.Ask():
            return [origin.prompt.recommend, origin.default]
    return []
