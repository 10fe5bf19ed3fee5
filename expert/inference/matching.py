"""Works out which column holds which variable, in what unit and by what method. It asks where that is not clear."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from ..knowledge.headers import MATCH_TABLE, MATCHES, Said, unit_variable
from ..knowledge.literals import BadValue, read_value
from ..knowledge.plan import Level, Matching, Stated, Variable
from ..knowledge.scope import Scope
from ..knowledge.types import LIST, TEXT
from ..knowledge.values import YES, Rows, Value, plain, plain_each, wrap
from ..knowledge.wording import listed, worded
from ..tables import Column, Table
from .questions import COLUMN, Question
from .settled import Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver


@dataclass(frozen=True)
class Match:
    name: str
    about: str
    column: str | None = None
    unit: str | None = None
    unit_from: str | None = None
    method: str | None = None
    column_from: str = "header"  # or "answer"


_UNPACKED: WeakKeyDictionary[Rows, dict[str, Match]] = WeakKeyDictionary()


def _matches(value: Value) -> dict[str, Match]:
    rows = plain(value, MATCH_TABLE)
    if rows not in _UNPACKED:
        columns = (plain_each(rows.column(part), type_, rows.size) for part, type_ in MATCH_TABLE.fields.items())
        _UNPACKED[rows] = {cells[0]: Match(*cells) for cells in zip(*columns, strict=True)}
    return _UNPACKED[rows]


def match_of(scope: Scope, name: str) -> Match:
    return _matches(scope.read(MATCHES)).get(name, Match(name, name))


def matches_in(solver: "Solver") -> list[Match]:
    is_matched = isinstance(getattr(solver.plan.variables.get(MATCHES), "origin", None), Matching)
    return list(_matches(solver.settle(MATCHES).value).values()) if is_matched else []


def match_all(solver: "Solver", settled: Settled, origin: Matching) -> None:
    table, variables = solver.table(), solver.plan.variables
    corrected = plain(origin.corrections.run(settled.scope), LIST) if origin.corrections else None
    matcher = _Matcher(solver, settled, table, origin.asks)
    by_header = [variable for variable in variables.values() if variable.measure.vocabulary]
    units_first = sorted(by_header, key=lambda variable: not isinstance(variable.origin, Stated))
    for variable in units_first:
        matcher.add(variable, variable.name in (corrected or ()))
    found = [matcher.found[variable.name] for variable in by_header if variable.name in matcher.found]
    assumed = [
        f"{m.column} in {m.unit}" for m in found if m.unit_from == "assumed" and variables[m.name].measure.factors
    ]
    if assumed and origin.asks:
        settled.raised.append(Raised("note", YES, lambda _: f"Units assumed: {', '.join(assumed)}."))
    columns = {field.name: [getattr(match, field.name) for match in found] for field in fields(Match)}
    settled.value = wrap(columns, MATCH_TABLE)


def described(variable: Variable, column: Column) -> Match:
    """What a column says of itself, once it is known to hold that variable."""
    match, vocabulary = Match(variable.name, variable.about or variable.name, column.name), variable.measure.vocabulary
    if vocabulary is None:
        return match
    named = vocabulary.read(column.name)
    if named is None:  # The user has named this column, so its header may hold anything.
        named, foreign = vocabulary.search(column.name), re.search(r"%|\w+ ?/ ?\w+", column.name)
        if variable.measure.factors and foreign and not named.unit:
            return replace(match, unit=foreign[0], unit_from="not_usable", method=named.method)
    below = vocabulary.read_unit(column.unit) if column.unit else Said()
    said = below and named.joined(below)
    if said is None and variable.unit:
        return replace(match, unit=column.unit, unit_from="not_usable", method=named.method)
    said = (said or named).over(vocabulary.search(column.heading or ""))
    unit_from = variable.unit and ("header" if said.unit else "assumed")
    return replace(match, unit=said.unit or variable.unit, unit_from=unit_from, method=said.method)


class _Matcher:
    def __init__(self, solver: "Solver", settled: Settled, table: Table | None, asks: bool) -> None:
        self._solver, self._settled, self._table, self._asks = solver, settled, table, asks
        self.found: dict[str, Match] = {}

    def add(self, variable: Variable, is_corrected: bool) -> None:
        match = Match(variable.name, variable.about or variable.name)
        if self._table:
            match = self._with_column(match, variable, self._table, is_corrected)
        if match.column or self._table is None or self._preset(variable.name):
            match = self._with_method(self._with_unit(match, variable, is_corrected), variable, is_corrected)
        if match.column or match.unit_from in ("answer", "column"):
            self.found[variable.name] = match

    def _preset(self, name: str) -> Any:
        return self._solver.setting.decisions.preset(self._solver.prefix + name)

    def _tell(self, level: Level, text: str) -> None:
        if self._asks:
            self._settled.raised.append(Raised(level, YES, lambda _: text, item=str(len(self._settled.raised) + 1)))

    def _ask(self, name: str, item: str | None, text: str, **parts: Any) -> Any:
        question = Question(self._solver.prefix + name, text, item=item, essential=True, **parts)
        if self._asks:
            return self._solver.answer(question).value
        return getattr(self._solver.setting.decisions.recall(question), "value", question.recommended)

    def _with_column(self, match: Match, variable: Variable, table: Table, is_corrected: bool) -> Match:
        if preset := self._preset(variable.name):
            name = _column_named(str(preset.value).strip(), variable, table)
            if name is None and (unused := self._claims(variable, table)):
                self._tell(
                    "note", f'The column "{unused[0].column}" is not used, because you gave {variable.name} for all.'
                )
            return match if name is None else replace(described(variable, table.column(name)), column_from="answer")
        claims = self._claims(variable, table)
        names = [str(claim.column) for claim in claims]
        is_open = is_corrected or self._preset(f"{variable.name}.column")
        if not is_open and len(claims) < 2:
            return claims[0] if claims else match
        if not (is_open or self._asks):
            return replace(match, column=listed(names, "or"))
        is_name = variable.type.kind == "text"  # Any of several names will do, but not any of several results.
        kinds = {column.name: column.kind for column in table.columns}
        name = self._ask(
            variable.name,
            "column",
            f"Which column holds {_called(match)}" + ("?" if is_open else f": {listed(names, 'or')}?"),
            type=TEXT,
            options=kinds if is_open else {str(claim.column): self._told(claim, variable) for claim in claims},
            recommended=names[0] if names and (is_name or len(names) == 1) else None,
            skip_text="None of them" if is_open else None,
        )
        return match if name is None else described(variable, table.column(name))

    def _claims(self, variable: Variable, table: Table) -> list[Match]:
        """The columns whose header fits. One that is empty or unusable gives way, and so does another method's."""
        vocabulary, method = variable.measure.vocabulary, self._method_given(variable)
        assert vocabulary is not None
        headers = dict(_headers(table))
        fitting = [c for c in table.columns if vocabulary.read(headers[c.name]) and not _is_foreign(c, variable, table)]
        fitting.sort(key=lambda column: vocabulary.rank(headers[column.name]))
        claims = [replace(described(variable, replace(c, name=headers[c.name])), column=c.name) for c in fitting]
        for is_better in (
            lambda claim: table.column(claim.column).kind != "empty",
            lambda claim: claim.unit_from != "not_usable",
            lambda claim: method and claim.method == method,
        ):
            claims = list(filter(is_better, claims)) or claims
        return claims

    def _told(self, claim: Match, variable: Variable) -> str:
        method = claim.method and worded(claim.method, self._solver.plan.variables[str(variable.measure.method)].type)
        return ", ".join(filter(None, (method, claim.unit if claim.unit_from == "header" else None)))

    def _with_unit(self, match: Match, variable: Variable, is_corrected: bool) -> Match:
        name = unit_variable(variable.name)
        if not variable.measure.factors:
            return match
        if name in self.found:
            return replace(match, unit=f'as in "{self.found[name].column}"', unit_from="column")
        if not (is_corrected or self._preset(name)):
            return match
        own = self._solver.plan.variables[name]
        unit = self._ask(
            name,
            None,
            f"In which unit is {_called(match)} given?",
            type=own.type,
            options=own.type.meanings,
            spellings=own.measure.spellings,
            recommended=match.unit if match.unit in own.type.choices else None if match.unit else variable.unit,
        )
        if match.unit_from == "header" and unit != match.unit and not is_corrected:
            self._tell(
                "caution", f'The header "{match.column}" gives the unit as {match.unit}, but your {name} counts.'
            )
        return replace(match, unit=unit, unit_from="answer")

    def _method_given(self, variable: Variable) -> str | None:
        method = variable.measure.method and self._solver.plan.variables[variable.measure.method]
        try:
            preset = method and self._preset(method.name)
            return method and preset and read_value(preset.value, method.type, spellings=method.measure.spellings)
        except BadValue:  # Its own question will say what is wrong with it.
            return None

    def _with_method(self, match: Match, variable: Variable, is_corrected: bool) -> Match:
        """The method stays empty where the header says none, or the user has given it."""
        if not (variable.measure.method and match.column):
            return match
        method = self._solver.plan.variables[variable.measure.method]
        if self._preset(method.name) or (self._table and self._claims_exist(method, self._table)):
            if match.method and self._method_given(variable) not in (None, match.method):
                said = worded(match.method, method.type)
                self._tell(
                    "caution", f'The header "{match.column}" gives the method as {said}, but your {method.name} counts.'
                )
            return replace(match, method=None)
        if not (match.method and is_corrected) and not self._preset(f"{variable.name}.method"):
            return match
        answer = self._ask(
            variable.name,
            "method",
            f"By which method was {_called(match)} measured?",
            type=method.type,
            options=method.type.meanings,
            spellings=method.measure.spellings,
            recommended=match.method,
        )
        return replace(match, method=answer)

    def _claims_exist(self, variable: Variable, table: Table) -> bool:
        return bool(variable.measure.vocabulary and self._claims(variable, table))


def _called(match: Match) -> str:
    about = match.about
    return about[0].lower() + about[1:] if about[1:2].islower() else about


def _column_named(text: str, variable: Variable, table: Table) -> str | None:
    """An answer names a column as "column:NAME", or by its bare name where that is no value of the variable."""
    if text.startswith(COLUMN):
        return table.column(text.removeprefix(COLUMN).strip()).name
    if text not in table.frame.columns:
        return None
    try:
        read_value(text, variable.type, spellings=variable.measure.spellings)
    except BadValue:
        return text
    return text if variable.type.kind == "text" else None


def _headers(table: Table) -> Iterator[tuple[str, str]]:
    """Each column's name, and its header before the reader numbered the repeats."""
    for column in table.columns:
        bare = re.sub(r" \(\d+\)$", "", column.name)
        yield column.name, bare if bare != column.name and bare in table.frame.columns else column.name


def _is_foreign(column: Column, variable: Variable, table: Table) -> bool:
    """Whether it stands under a heading such as "Recommendations". One above nearly all columns is only a title."""
    vocabulary = variable.measure.vocabulary
    if not (column.heading and vocabulary and vocabulary.rules_out(column.heading)):
        return False
    return any(other.kind == "number" and other.heading != column.heading for other in table.columns[1:])
