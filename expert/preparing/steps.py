"""A step is one line of text, the same in an option, an answers file, the dialogue, the log and a model."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...models.errors import DataError, KonsilError, suggestion
from ..knowledge.syntax import MAX_LENGTH
from ..tables import Prepared, Table
from . import cells, formulas, joining
from .changing import Change

PREPARE = "prepare"  # the key of the steps among the answers
PREPARED = "Prepared: "  # starts the note about a step
MAX_STEPS = 10_000
_BECAUSE = r"\s+because\s+(?P<reason>\S.*)"


class Verb(NamedTuple):
    about: str
    example: str
    pattern: str
    run: Callable[..., Change]


VERBS = {
    "join": Verb(
        "Add the columns of a second table", "weather.csv on station", r"(?P<file>.+)\s+on\s+(?P<keys>.+)", joining.join
    ),
    "kind": Verb("Read a column as another kind", "block = text", r"(?P<column>.+)=(?P<kind>.+)", cells.set_kind),
    "correct": Verb(
        "Correct one value",
        "ph of S12 = 7.1 because the point was lost",
        rf"(?P<cell>(?>.+?\sof\s).+?)=(?P<value>.*?){_BECAUSE}",
        cells.correct,
    ),
    "merge": Verb(
        "Merge or rename the labels of a column",
        "crop: barley, oats = cereal",
        r"(?P<labels>.+:.+)=(?P<into>.+)",
        cells.merge,
    ),
    "derive": Verb("Work out a new column", "ratio = k / mg", r"(?P<name>[^=]+)=(?P<formula>[^=].*)", formulas.derive),
    "exclude": Verb("Leave out one sample", "S12 because the bag tore", rf"(?P<sample>.+?){_BECAUSE}", cells.exclude),
    "keep": Verb("Keep only some rows", "crop == 'wheat'", r"(?P<condition>.+)", formulas.keep),
}


def steps_from(raw: Any) -> list[str]:
    """From the list under `prepare` in the answers. Each item is "keep x > 1", or "keep: x > 1"."""
    steps = []
    for item in raw if isinstance(raw, list | tuple) else [raw] * bool(raw):
        pairs = item.items() if isinstance(item, Mapping) else [(item, "")]
        if not all(isinstance(part, str) for pair in pairs for part in pair):
            place = f"{at}: " if (at := getattr(item, "place", None)) else ""
            raise DataError(f"""{place}Write each step on one line, in quotes, like "keep crop == 'wheat'".""")
        steps += [f"{verb} {text}".strip() for verb, text in pairs]
    return steps


def parsed(step: str) -> tuple[str, dict[str, str]]:
    verb, _, text = step.strip().partition(" ")
    verb = verb.rstrip(":").lower()
    if verb not in VERBS:
        raise DataError(f'"{step}" is not a step. {suggestion(verb, VERBS)}')
    if len(text) > MAX_LENGTH:
        raise DataError(f"A step may have {MAX_LENGTH:,} characters. Split this {verb} step into several.")
    if not (match := re.fullmatch(VERBS[verb].pattern, text.strip(), re.DOTALL)):
        raise DataError(f'"{step}" is not complete. Write it like this: {verb} {VERBS[verb].example}')
    return verb, {name: part.strip() for name, part in match.groupdict().items()}


def prepare(table: Table, steps: Iterable[str]) -> Table:
    """The table after these further steps. It knows what it was made from, and what each step did."""
    steps = list(steps)
    if len(steps) + len(table.prepared) > MAX_STEPS:
        raise DataError(f"There are over {MAX_STEPS:,} steps. Use a condition in place of many single samples.")
    for step, (verb, parts) in [(step, parsed(step)) for step in steps]:
        try:
            change = VERBS[verb].run(table, **parts)
        except KonsilError as error:
            raise DataError(f'The step "{step}": {error}') from None
        table = recorded(table, change, change.step or f"{verb} {step.strip().partition(' ')[2].strip()}")
    return table


def recorded(before: Table, change: Change, step: str) -> Table:
    after = change.table
    return replace(
        after,
        unprepared=before.unprepared or before,
        prepared=(*before.prepared, Prepared(step, change.rows, change.adds)),
        options=replace(after.options, steps=[*(done.step for done in before.prepared), step]),
        notes=(*after.notes, f"{PREPARED}{step.rstrip('.')}. {change.said}"),
    )


def second_tables(steps: Iterable[str]) -> list[str]:
    return [parts["file"].strip('"') for verb, parts in map(parsed, steps) if verb == "join"]
