"""Finds values of different units that are compared, added or put in each other's place.

A product or a quotient has no unit here, since a plan converts units by multiplying.
"""

import ast
from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter

from ..knowledge.faults import Fault
from ..knowledge.headers import folded
from ..knowledge.measures import unit_spellings
from ..knowledge.outline import Outline, Written, called
from ..knowledge.places import Map

_KEEP_UNIT = ("abs", "round", "lowest", "highest", "exactly", "previous", "given", "sum", "mean", "best")
_NEED_ONE_UNIT = ("min", "max", "first", "between")
_ADVICE = "Convert one of them, or correct its unit."


def unit_faults(outline: Outline) -> Iterator[Fault]:
    units = _Units(outline)
    for written in outline.expressions:
        for node in written.nodes():
            stated = [(part, unit) for part in _alike(node) if (unit := units.of(written, part))]
            if other := next((pair for pair in stated if pair[1] != stated[0][1]), None):
                first, second = (f"{written.source.wording(part)} is in {unit}" for part, unit in (stated[0], other))
                yield Fault.at(written.source.place(other[0]), "unit", f"{first}, but {second}. {_ADVICE}")
    for name, written in _values_given(outline):
        if (own := units.declared.get(name)) and (unit := units.of(written, written.tree)) and unit != own:
            message = f"{name} is in {own}, but it gets a value in {unit}. {_ADVICE}"
            yield Fault.at(written.source.place(), "unit", message)


def _alike(node: ast.AST) -> Sequence[ast.expr]:
    """The parts of it that must share a unit."""
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return [node.left, node.right]
        case ast.IfExp():
            return [node.body, node.orelse]
        case ast.Call() if called(node, "band", *_NEED_ONE_UNIT):
            return node.args
    return []


def _values_given(outline: Outline) -> Iterator[tuple[str, Written]]:
    variables = outline.document.variables
    given = [(name, raw) for rule in outline.document.rules for name, raw in rule.then.items()]
    given += [(name, raw) for name, v in variables.items() for raw in (v.recommend, v.default, v.otherwise)]
    yield from ((name, outline.written(raw["formula"])) for name, raw in given if isinstance(raw, Map))
    yield from ((name, written) for name in variables for written in outline.formulas(name))


class _Units:
    def __init__(self, outline: Outline) -> None:
        self._spellings = unit_spellings([str(unit) for unit in outline.document.units], outline.document)
        variables = outline.plan.variables
        self.declared = {name: self._named(v.unit) for name, v in variables.items() if v.unit}
        self._units: dict[str, str | None] = dict(self.declared)
        formulas = {name: outline.formulas(name) for name in variables if name not in self.declared}
        reads = {name: [read for f in written for read in _unit_sources(f)] for name, written in formulas.items()}
        for name in TopologicalSorter(reads).static_order():
            if name not in self.declared:
                self._units[name] = _shared([self.of(written, written.tree) for written in formulas.get(name, ())])

    def _named(self, unit: str) -> str:
        return self._spellings.setdefault(folded(unit), unit)

    def of(self, written: Written, node: ast.expr) -> str | None:
        match node:
            case ast.Name():
                return self._units.get(written.variable_name(node) or "")
            case ast.UnaryOp():
                return self.of(written, node.operand)
            case ast.Call(args=[_, ast.Constant(value=str(unit))]) if called(node, "convert"):
                return self._named(unit)
            case ast.Call() if called(node, *_KEEP_UNIT):
                return self.of(written, node.args[0])
        if isinstance(node, ast.Compare) or called(node, "band"):
            return None
        return _shared([self.of(written, part) for part in _alike(node)])


def _shared(units: Sequence[str | None]) -> str | None:
    stated = set(filter(None, units))
    return stated.pop() if len(stated) == 1 else None


def _unit_sources(written: Written) -> list[str]:
    """Through `previous` and `given`, a formula may lead back to itself. They then give it no order."""
    return [] if any(called(node, "previous", "given") for node in written.nodes()) else written.names()
