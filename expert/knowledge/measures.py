"""Compiles what a plan knows about columns: their headers, units and methods, and how labels are spelt."""

from collections.abc import Iterator
from typing import Any

from . import schema
from .headers import MATCH_TABLE, MATCHES, SUGGESTED, Measure, Said, Vocabulary, folded, method_variable, unit_variable
from .literals import is_plain_number
from .names import Context, Names, known_name
from .places import KnowledgeError, Text
from .plan import Matching, Stated, Variable
from .types import LIST, Type


def declare_measures(document: schema.Document, names: Names) -> dict[str, Variable]:
    """The variables that come with headers: the unit and the stated method of each variable that can have one."""
    variables: dict[str, Variable] = {}
    for name, definition in document.variables.items():
        about = (definition.about or name).strip()
        if factors := factors_of(definition, document):
            own, names.factors[name] = unit_variable(name), factors
            measure = Measure(Vocabulary({folded(own): Said()}), spellings=unit_spellings(list(factors), document))
            type_ = Type("choice", tuple(factors))
            variables[own] = Variable(own, type_, Stated(str(name), "unit"), f"{about}: its unit", measure=measure)
            names.declare(own, type_, name.place)
        if method := definition.method:
            known_name(method, document.variables, "variable")
            own, type_ = method_variable(name), names.declared_type(method, document.variables[method])
            if type_ is None or type_.kind != "choice":
                raise KnowledgeError(method.place, f'"{method}" needs "choices:" to serve as a method.')
            variables[own] = Variable(own, type_, Stated(str(name), "method"), f"{about}: the method in its header")
            names.declare(own, type_, name.place)
    if any(definition.headers is not None for definition in document.variables.values()):
        for name in (SUGGESTED, MATCHES):
            names.declare(name, MATCH_TABLE, document.plan.name.place)
    return variables


def compile_matching(name: str, document: schema.Document, context: Context) -> Variable:
    header = document.plan
    context.depend_on(header.table or "data", header.name.place)
    corrections = context.expression(header.corrections, LIST) if header.corrections and name == MATCHES else None
    return Variable(name, MATCH_TABLE, Matching(name == MATCHES, corrections), "Which column holds which value")


def factors_of(definition: schema.Variable, document: schema.Document) -> dict[str, float]:
    """Empty if the variable has only its own unit."""
    if definition.unit is None or definition.headers is None:
        return {}
    common = document.units[definition.unit].conversions if definition.unit in document.units else {}
    others = {str(other): _factor(text) for other, text in (common | definition.also_in).items()}
    return {str(definition.unit): 1.0} | others if others else {}


def _factor(text: Text) -> float:
    parts = [part.strip() for part in text.split("/")]
    if len(parts) > 2 or not all(is_plain_number(part) and 0 < float(part) < 1e100 for part in parts):
        raise KnowledgeError(text.place, "Write a factor above 0, such as 10 or 1/2.24.")
    return float(parts[0]) / float(parts[1]) if len(parts) == 2 else float(parts[0])


def measure_of(name: Text, document: schema.Document, names: Names) -> Measure:
    definition = document.variables[name]
    spellings, type_ = _spellings(name, document, names), names.declared_type(name, definition)
    other = definition.other_labels and known_name(definition.other_labels, type_.choices if type_ else (), "choice")
    asks = bool(spellings) and bool(definition.spellings or definition.column or other)
    if definition.headers is None:
        return Measure(spellings=spellings, other_labels=other, asks_about_labels=asks)
    factors, method = factors_of(definition, document), definition.method
    units = unit_spellings(list(factors) or [str(unit) for unit in [definition.unit] if unit], document)
    methods = _spellings(method, document, names) if method else {}
    said = {folded(header): Said() for header in (name, *definition.headers)}
    for header, meaning in definition.says.items():
        known_name(meaning, [*units.values(), *methods.values()], "unit or method")
        said[folded(header)] = Said(str(meaning)) if meaning in units.values() else Said(None, str(meaning))
    clues = {text: Said(unit) for text, unit in units.items()} | {text: Said(None, m) for text, m in methods.items()}
    never = frozenset(map(folded, _flat(definition.never, name)))
    words = frozenset(map(folded, _flat(definition.words, name)))
    unit = document.units.get(definition.unit) if definition.unit else None
    source = unit and unit.source and unit.source.strip()
    return Measure(
        Vocabulary(said, clues, words, never), factors, source, method and str(method), spellings, other, asks
    )


def unit_spellings(units: list[str], document: schema.Document) -> dict[str, str]:
    listed = {str(unit): definition.spellings for unit, definition in document.units.items()}
    return {folded(text): unit for unit in units for text in (unit, *listed.get(unit, ()))}


def _spellings(name: Text, document: schema.Document, names: Names) -> dict[str, str]:
    definition = document.variables[name]
    type_ = names.declared_type(name, definition)
    labels = type_.choices if type_ else ()
    own = {folded(label): label for label in labels}
    spellings = own if len(own) == len(labels) else {}  # Labels such as "A" and "a" must be written exactly.
    for label, texts in definition.spellings.items():
        for text in texts:
            if spellings.setdefault(folded(text), known_name(label, labels, "choice")) != label:
                raise KnowledgeError(text.place, f'"{text}" already stands for {spellings[folded(text)]}. Remove one.')
    return spellings


def _flat(items: list[Any], name: Text) -> Iterator[str]:
    """A list may hold lists, so that several variables can share words through a YAML alias."""
    for item in items:
        if not isinstance(item, str | list):
            raise KnowledgeError(getattr(item, "place", name.place), "A list of words is needed here.")
        yield from _flat(item, name) if isinstance(item, list) else [item]
