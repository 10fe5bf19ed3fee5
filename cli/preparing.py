"""The dialogue's way to prepare the table."""

from collections.abc import Callable
from dataclasses import replace

from ..expert.preparing import VERBS, prepare
from ..expert.tables import Table
from ..models.errors import KonsilError
from .screen import Screen


def prepared_by_person(table: Table, screen: Screen, read: Callable[[str], str]) -> Table:
    """Takes steps until an empty line."""
    screen.rule("Prepare the table")
    screen.say("Type one step at a time, like these. Your file is not changed.")
    screen.columns([(f"{name} {verb.example}", verb.about) for name, verb in VERBS.items()], ("bold", "dim"))
    screen.say(f"Columns: {', '.join(table.frame.columns)}", "dim")
    for done in table.prepared:
        screen.labelled("Done", done.step)
    table = replace(table, options=replace(table.options, sources=None))  # A person may name any file.
    while typed := read('Step, "undo", or Enter to go on > '):
        try:
            table = _without_last(table) if typed.casefold() == "undo" else prepare(table, [typed])
        except KonsilError as error:
            screen.say(error, "red")
        else:
            screen.say(table.notes[-1] if typed.casefold() != "undo" else "The last step is taken back.", "green")
    return table


def _without_last(table: Table) -> Table:
    if table.unprepared is None:
        raise KonsilError("There is no step to take back.")
    sources = {name: str(path) for name, path in table.joined.items()}
    first = replace(table.unprepared, name=table.name, options=replace(table.unprepared.options, sources=sources))
    again = prepare(first, table.options.steps[:-1])
    return replace(again, options=replace(again.options, sources=None))
