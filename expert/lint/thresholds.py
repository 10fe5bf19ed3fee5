"""A threshold needs a name and a source, and must lie in its own range."""

import ast
from collections.abc import Iterator
from typing import Any

from ..knowledge import schema
from ..knowledge.faults import Fault
from ..knowledge.library import built_in_plans, find_plan
from ..knowledge.literals import is_plain_number
from ..knowledge.outline import Outline, Written, called, number_in
from ..knowledge.places import Map, Text
from ..knowledge.plan import Constant
from ..knowledge.values import plain
from ..knowledge.wording import listed

_NO_SOURCE = (None, schema.LOCAL_CHANGE)
_NO_JUDGEMENT = (-1, 0, 1, 2, 100)  # a sign; none, one or several; the whole of a share
_ADD_SOURCE = 'Add a "source:" line. If the figure is your own, say whose it is.'


def threshold_faults(outline: Outline) -> Iterator[Fault]:
    yield from _parameters(outline)
    yield from _tables(outline)
    yield from _bare_numbers(outline)
    yield from _stale_sources(outline)


def _parameters(outline: Outline) -> Iterator[Fault]:
    for name, definition in outline.document.parameters.items():
        variable, place = outline.plan.variables[name], getattr(definition.value, "place", name.place)
        if variable.type.kind != "number" or not isinstance(variable.origin, Constant):
            continue
        if variable.source in _NO_SOURCE:
            yield Fault.at(place, "source", f'The threshold "{name}" has no source. {_ADD_SOURCE}')
        value, ends = plain(variable.origin.value, variable.type), variable.origin.sensible
        if ends and isinstance(value, float) and not ends[0] <= value <= ends[1]:
            message = f"{name} is {value:.12g}, outside its range of {ends[0]:.12g} to {ends[1]:.12g}."
            yield Fault.at(place, "range", f'{message} Correct the value, or widen "range:".')


def _tables(outline: Outline) -> Iterator[Fault]:
    for name, table in outline.document.tables.items():
        fields = outline.plan.variables[name].type.fields
        if "source" in fields:
            for row in table.rows:
                if row.get("source") is None:
                    yield Fault.at(row.place, "source", f'This row of "{name}" has no source. {_ADD_SOURCE}')
        elif table.source in _NO_SOURCE and (
            table.bands or any(f.kind in ("number", "bands") for f in fields.values())
        ):
            yield Fault.at((table.bands or name).place, "source", f'The table "{name}" has no source. {_ADD_SOURCE}')


def _bare_numbers(outline: Outline) -> Iterator[Fault]:
    """A rule may also rest on the source of what it concludes."""
    document, variables = outline.document, outline.document.variables
    rules = [r for r in document.rules if not (r.source or (r.then and all(variables[n].source for n in r.then)))]
    texts = [text for rule in rules for text in (rule.only_if, rule.when) if text]
    texts += [text for variable in variables.values() if not variable.source for text in _conditions(variable)]
    for written in map(outline.written, texts):
        if sides := [side for side in _compared(written) if number_in(side) not in (None, *_NO_JUDGEMENT)]:
            figures = listed(list(dict.fromkeys(map(written.source.wording, sides))))
            advice = 'Give each threshold a name under "parameters:", or add a "source:" line here.'
            yield Fault.at(written.source.place(sides[0]), "source", f"There is no source for {figures}. {advice}")


def _compared(written: Written) -> list[ast.expr]:
    """The sides of each comparison by size, except those that only choose how to round."""
    rounding = {node.test for node in written.nodes() if isinstance(node, ast.IfExp) and called(node.body, "round")}
    comparisons = (node for node in written.nodes() if isinstance(node, ast.Compare) and node not in rounding)
    ordering = (node for node in comparisons if not isinstance(node.ops[0], ast.Eq | ast.NotEq))
    return [side for node in ordering for side in (node.left, *node.comparators)]


def _conditions(variable: schema.Variable) -> list[Text]:
    worked_out = (raw["formula"] for raw in (variable.recommend, variable.otherwise) if isinstance(raw, Map))
    return list(filter(None, (variable.formula, *(variable.first or ()), *variable.columns.values(), *worked_out)))


def _stale_sources(outline: Outline) -> Iterator[Fault]:
    """In a copy of a built-in plan, a changed figure must not keep the source of the old one."""
    if outline.plan.name not in built_in_plans():
        return
    original = dict(_figures(find_plan(outline.plan.name).tree))
    for address, (figure, source) in _figures(outline.plan.files.own_tree):
        old, old_source = original.get(address, (None, None))
        if old is not None and source is not None and source == old_source and _differ(figure, old):
            message = f'In the built-in plan this is "{" ".join(old.split())}". You changed it, but it still cites'
            yield Fault.at(
                figure.place, "source", f'{message} "{source.strip()}". Write your own source for {address[0]}.'
            )


def _figures(tree: Map) -> Iterator[tuple[tuple[Any, ...], tuple[Text, Text | None]]]:
    """Each single value of a parameter or a table, with its address and its source."""
    for name, definition in (*(tree.get("parameters") or {}).items(), *(tree.get("tables") or {}).items()):
        definition = definition or {}
        holders: list[tuple[tuple[Any, ...], Any, tuple[str, ...]]] = [((name,), definition, ("value", "bands"))]
        for row in definition.get("rows", ()) if definition.get("keys") else ():
            address = (name, *(str(row.get(key)) for key in definition["keys"]))
            holders.append((address, {"source": definition.get("source")} | row, tuple(row)))
        for address, holder, keys in holders:
            cells = ((key, holder[key]) for key in keys if isinstance(holder.get(key), Text))
            for key, cell in cells:
                if key == "bands" or is_plain_number(cell):
                    yield (*address, key), (cell, holder.get("source"))


def _differ(new: str, old: str) -> bool:
    return float(new) != float(old) if is_plain_number(new) and is_plain_number(old) else new.split() != old.split()
