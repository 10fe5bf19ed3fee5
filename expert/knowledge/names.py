"""The names that a plan defines and their types, and the means to compile YAML text against them."""

import keyword
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...models.errors import suggestion
from . import schema
from .expressions import CONSTANTS, THIS, Compiler, Expression, Links
from .literals import Range, read_literal
from .lookups import KeyedTable
from .places import KnowledgeError, Map, Place, Seq, Text
from .plan import BLOCKED, ROWS
from .scope import Frame, Scope
from .syntax import Source
from .templates import Template, compile_template
from .types import BOOLEAN, DATA, DATE, NAMED_TYPES, NUMBER, TEXT, Type
from .values import Rows, Value, plain, wrap

PROVIDED = {"data": DATA, "today": DATE, "round_number": NUMBER}
_RESERVED = (*PROVIDED, *CONSTANTS, BLOCKED, THIS, "overrule", "prepare")
_NAMES_TABLE = Type("table", fields={"name": TEXT})


class Untyped(Exception):
    """A variable was used whose type is known only after it has been compiled."""


def known_name(name: Text, known: Collection[str], what: str) -> str:
    if name not in known:
        raise KnowledgeError(name.place, f'There is no {what} "{name}". {suggestion(name, known)}')
    return str(name)


def check_name(name: Text) -> None:
    if not name.isidentifier() or name.startswith("_"):
        raise KnowledgeError(name.place, f'"{name}" cannot be a name. Start with a letter; use letters, digits and _.')
    if keyword.iskeyword(name) or name in _RESERVED:
        raise KnowledgeError(name.place, f'"{name}" is a word of the language. Choose another, such as "{name}_value".')


def optional_text(text: Text | None) -> str | None:
    return None if text is None else text.strip()


class Names:
    def __init__(self, document: schema.Document) -> None:
        self.types: dict[str, Type] = dict(PROVIDED)
        self.keyed: dict[str, KeyedTable] = {}
        self.factors: dict[str, Mapping[str, float]] = {}
        self.places: dict[str, Place] = {}
        self._finding_rules = [str(rule.id) for rule in document.rules if rule.note or rule.caution or rule.blocker]
        described = (*document.parameters.items(), *document.tables.items(), *document.variables.items())
        self._sources = {str(name): optional_text(definition.source) for name, definition in described}
        self._scales = {str(name): choice_type(raw, name.place) for name, raw in document.choices.items()}
        for name in (*document.parameters, *document.tables, *document.variables):
            check_name(name)
            if name in self.places:
                raise KnowledgeError(name.place, f'"{name}" is already defined in {self.places[name]}. Rename one.')
            self.places[str(name)] = name.place
        self._names = dict.fromkeys((*self.places, *PROVIDED))

    def declare(self, name: str, type_: Type, place: Place) -> None:
        """A variable that Konsil adds to the plan."""
        if name in self.places:
            raise KnowledgeError(self.places[name], f'Konsil makes "{name}" itself in this plan. Choose another name.')
        self.types[name], self.places[name], self._names[name] = type_, place, None

    def source_of(self, name: str) -> str | None:
        return self._sources.get(name)

    def units_of(self, name: str) -> Mapping[str, float]:
        return self.factors.get(name, {})

    def names(self) -> Collection[str]:
        return self._names

    def type_of(self, name: str) -> Type | None:
        if name not in self.types and name in self.places:
            raise Untyped(name)
        return self.types.get(name)

    def keyed_table(self, name: str) -> KeyedTable | None:
        return self.keyed.get(name)

    def finding_rules(self) -> list[str]:
        return self._finding_rules

    def variable(self, name: Text) -> Type:
        return self.type_of(name) or self.types[known_name(name, self.names(), "variable")]

    def scale(self, raw: Any, place: Place) -> Type:
        """Choices written out, or the name of a list under `choices`."""
        if isinstance(raw, Text):
            return self._scales[known_name(raw, self._scales, "list of choices")]
        return choice_type(raw, place)

    def named_type(self, name: Text) -> Type:
        bands = {f"bands of {scale}": replace(type_, kind="bands") for scale, type_ in self._scales.items()}
        types = NAMED_TYPES | self._scales | bands
        return types[known_name(name, types, "type")]

    def declared_type(self, name: Text, definition: schema.Typed) -> Type | None:
        if definition.choices is None:
            return None if definition.type is None else self.named_type(definition.type)
        if definition.type is not None and definition.type != "choice":
            raise KnowledgeError(definition.type.place, 'With "choices:", no type is needed. Remove this line.')
        return self.scale(definition.choices, name.place)


def of_kind(name: Text, names: Names, kind: str) -> str:
    if names.variable(name).kind != kind:
        raise KnowledgeError(name.place, f'"{name}" is {names.variable(name)}, but {kind} is needed here.')
    return name.strip()


def choice_type(raw: Any, place: Place) -> Type:
    meanings = list(raw.values()) if isinstance(raw, Map) else []
    if not isinstance(raw, Map | Seq) or not raw or not all(isinstance(x, Text) for x in (*raw, *meanings)):
        raise KnowledgeError(getattr(raw, "place", place), 'List the choices as [a, b], or as "a: meaning" lines.')
    seen: set[str] = set()
    for label in raw:
        if label in seen or not label.strip():
            raise KnowledgeError(label.place, f'"{label}" is empty or listed twice. Remove it.')
        seen.add(label)
    return Type("choice", tuple(map(str, raw)), tuple(meaning.strip() for meaning in meanings))


def limits_of(name: Text, definition: schema.Variable | schema.Parameter, type_: Type | None) -> Range | None:
    if definition.range is None:
        return None
    low, high = (read_literal(end, NUMBER, name.place) for end in definition.range)
    low, high = -math.inf if low is None else low, math.inf if high is None else high
    if (
        type_ is None
        or type_.kind != "number"
        or not (isinstance(low, float) and isinstance(high, float) and low < high)
    ):
        raise KnowledgeError(name.place, 'A range needs "type: number", and the lower end first.')
    return low, high


@dataclass(frozen=True)
class Context:
    """Compiles the pieces of one definition, and gathers what they depend on."""

    names: Names
    links: Links = field(default_factory=Links)
    frame: Frame | None = None
    local: Mapping[str, Type] = field(default_factory=dict)
    one_value: bool = False  # whether a value for each sample is a fault

    def _compiled(self, source: Source, wanted: Type | None = None) -> Expression:
        compiler = Compiler(source, self.names, self.links, self.frame, self.local)
        return compiler.expression(wanted, one_value=self.one_value)

    def expression(self, text: Text, wanted: Type | None = None) -> Expression:
        return self._compiled(Source(text), wanted)

    def condition(self, text: Text | None) -> Expression | None:
        return None if text is None else self.expression(text, BOOLEAN)

    def template(self, text: Text) -> Template:
        return compile_template(text, self._compiled)

    def message(self, text: Text | None) -> Template | None:
        return None if text is None else self.template(text)

    def value(self, raw: Any, type_: Type, place: Place, limits: Range | None = None) -> Expression:
        """A literal, unless it is written as `{formula: ...}`."""
        if isinstance(raw, Map):
            if list(raw) != ["formula"] or not isinstance(raw["formula"], Text):
                raise KnowledgeError(raw.place, "Write a value, or {formula: ...} to work it out.")
            return self.expression(raw["formula"], type_)
        value = wrap(read_literal(raw, type_, place, limits), type_)
        return Expression("", type_, lambda scope: value)

    def table(self, text: Text) -> Expression:
        return as_table(replace(self, one_value=True).expression(text), text.place)

    def along(self, name: str, table: Type) -> "Context":
        """A context in which the columns of that table can be named."""
        return replace(self, frame=Frame(name, table, lambda scope: scope.local[ROWS]))

    def depend_on(self, name: str, place: Place) -> None:
        self.links.reads.setdefault(name, lambda: place)


def as_table(expression: Expression, place: Place) -> Expression:
    """A list of names serves as a table with the one column `name`."""
    if expression.type.kind == "table":
        return expression
    if expression.type.kind != "list":
        raise KnowledgeError(place, f"This is {expression.type}, but a table or a list is needed here.")

    def run(scope: Scope) -> Value:
        names = plain(expression.run(scope), expression.type)
        return wrap(None if names is None else Rows.of({"name": names}, _NAMES_TABLE), _NAMES_TABLE)

    return replace(expression, type=_NAMES_TABLE, run=run)
