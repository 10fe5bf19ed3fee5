"""Names that a plan defines and never uses. In an extending plan, that is most often a misspelt name."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from ..knowledge.faults import Fault
from ..knowledge.outline import Outline
from ..knowledge.places import Map

_SECTIONS = {
    "parameters": "threshold",
    "tables": "table",
    "variables": "variable",
    "displays": "display",
    "choices": "list of choices",
}


def unused_names(outline: Outline) -> Iterator[Fault]:
    """Only those in the plan's own files. What it inherits may be of use to the plan that it extends."""
    files, values = outline.plan.files, _values_used(outline)
    used = {"displays": _displays_used(outline), "choices": _choices_used(outline)}
    for section, noun in _SECTIONS.items():
        in_use = used.get(section, values)
        for name, definition in (files.own_tree.get(section) or {}).items():
            if definition is not None and name not in in_use:
                close = get_close_matches(name, [other for other in files.tree[section] if other in in_use], 1, 0.8)
                advice = f'Did you mean "{close[0]}"?' if close else "Use it, or remove it."
                yield Fault.at(name.place, "unused", f'Nothing uses the {noun} "{name}". {advice}')


def _values_used(outline: Outline) -> set[Any]:
    document, header, cards = outline.document, outline.document.plan, outline.document.report.cards
    used: set[Any] = {name for written in outline.expressions for name in written.names()}
    used |= {*header.conclusions, header.model, header.table, header.identifier}
    used |= {cards.page_by, cards.file_by} if cards else set()
    used |= {goal for stage in document.stages for goal in stage.goals}
    used |= {display.regions for display in document.displays.values()}
    for variable in document.variables.values():
        used |= {variable.method, *(raw["goal"] for raw in variable.inputs.values() if isinstance(raw, Map))}
    return used


def _displays_used(outline: Outline) -> set[Any]:
    document, report = outline.document, outline.document.report
    showing = [*document.variables.values(), *(stage.checkpoint for stage in document.stages), *report.sections]
    shown = {name for part in filter(None, (*showing, report.cards)) for name in part.show}
    return shown | {*report.summary, *(report.cards.overview if report.cards else ())}


def _choices_used(outline: Outline) -> set[Any]:
    document = outline.document
    typed, tables = [*document.parameters.values(), *document.variables.values()], document.tables.values()
    names = [definition.type for definition in typed] + [definition.choices for definition in (*typed, *tables)]
    names += [type_.removeprefix("bands of ") for table in tables for type_ in table.columns.values()]
    return {name for name in names if isinstance(name, str)}
