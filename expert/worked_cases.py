"""The worked cases that a plan keeps in its folder `tests`: their shape, and the tables that they run on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pydantic import Field

from ..models.errors import KonsilError, suggestion
from .knowledge import schema
from .knowledge.documents import add_once, parse_document, read_text
from .knowledge.library import BUILT_IN, TESTS, PlanFiles
from .knowledge.names import known_name
from .knowledge.places import KnowledgeError, Map, Text
from .knowledge.schema import Words
from .tables import Table, as_written, take_rows

EXAMPLES = BUILT_IN.with_name("examples")


class Setup(schema.Shape):
    """What a file can say once for all its cases."""

    command: Words | None = Field(None, description="consult (the default), or assess to run as 'konsil assess' does")
    data: Words | None = Field(None, description="A table beside this file, or the name of a shipped example")
    answers: dict[Any, Any] = Field({}, description="As in an answers file. Other questions get their recommendation")
    within: dict[Words, float] = Field({}, description="For each name, how far a number may be from the expected one")


class WorkedCase(Setup):
    id: Words
    why: Words | None = Field(None, description="What the case shows, and where its expected values come from")
    columns: list[Any] = Field([], description="The columns of 'data' to use. 'y: y_curved' uses y_curved as y")
    rows: int | None = Field(None, ge=1, description="Use only so many rows of 'data'")
    table: dict[Words, list[Words | None]] = Field({}, description="Each column's cells; null is an empty cell")
    expect: dict[Words, Any] = Field({}, description="The value of each variable; a list if it differs by row")
    status: Words | None = Field(None, description="concluded, stopped or waiting")
    fires: list[Words] = Field([], description="Rules that must fire")
    silent: list[Words] = Field([], description="Rules that must not fire")
    says: Words | None = Field(None, description="Words in the findings of the rules under 'fires', or else of any")
    headline: Words | None = Field(None, description="Words in the headline")
    refused: Words | None = Field(None, description="Words in the error with which the data or an answer is refused")


class CaseFile(Setup):
    cases: list[WorkedCase]


def worked_cases(files: PlanFiles) -> list[WorkedCase]:
    """Those of the plan, and of the plans that it extends. A case replaces an inherited one with the same id."""
    cases: dict[str, WorkedCase] = {}
    for plan in reversed(list(files.lineage())):
        own = Map()
        for case in (case for path in plan.test_files() for case in _cases_in(path)):
            add_once(own, case.id, case)
        cases |= own
    if not cases:
        raise KonsilError(f'The plan has no tests. Put YAML files of worked cases into a folder "{TESTS}" beside it.')
    return list(cases.values())


def _cases_in(path: Path) -> Iterator[WorkedCase]:
    file = schema.validated(parse_document(read_text(path), str(path)), CaseFile)
    for case in file.cases:
        if not (case.expect or case.status or case.fires or case.silent or case.says or case.headline or case.refused):
            raise KnowledgeError(case.id.place, 'This case checks nothing. Add "expect:", "fires:" or "status:".')
        if case.status:
            known_name(case.status, ("concluded", "stopped", "waiting"), "status")
        if command := case.command or file.command:
            known_name(command, ("consult", "assess"), "command")
        shared = {"answers": file.answers | case.answers, "within": file.within | case.within, "command": command}
        yield case.model_copy(update=shared | ({} if "data" in case.model_fields_set else {"data": file.data}))


@dataclass(frozen=True)
class Tables:
    """Makes the table of each case. `read` may keep what it has read."""

    read: Callable[[Path], Table]

    def of(self, case: WorkedCase) -> Table | None:
        if case.data is None and (case.columns or case.rows):
            raise KnowledgeError(case.id.place, '"columns" and "rows" pick from a file. Name it under "data:".')
        table = None if case.data is None else self.read(_data_file(case.data))
        if table and case.rows:
            table = take_rows(table, slice(case.rows))
        if not (case.columns or case.table):
            return table
        cells = _picked(case, as_written(table, placeholders=True).astype(object)) if table else {}
        cells |= {str(name): np.array([c and str(c) for c in column], object) for name, column in case.table.items()}
        if len({len(column) for column in cells.values()}) > 1:
            message = "The columns of this table differ in length. Write null for an empty cell."
            raise KnowledgeError(case.id.place, message)
        return Table.from_frame(pd.DataFrame(cells))


def _data_file(name: Text) -> Path:
    folder = Path(name.place.file).parent
    if (folder / name).is_file():
        return folder / name
    examples = {path.stem: path for path in EXAMPLES.glob("*.csv")}
    if name in examples:
        return examples[name]
    known = [*(path.name for path in folder.glob("*.csv")), *examples]
    raise KnowledgeError(name.place, f'There is no file or example "{name}". {suggestion(name, known)}')


def _picked(case: WorkedCase, frame: pd.DataFrame) -> dict[str, Any]:
    if not case.columns:
        return {str(name): frame[name] for name in frame.columns}
    picked = Map()
    for item in case.columns:
        for name, source in item.items() if isinstance(item, Map) else [(item, item)]:
            if not isinstance(source, Text):
                raise KnowledgeError(case.id.place, "List the columns like [a, b, y: y_curved].")
            add_once(picked, name, frame[known_name(source, list(frame.columns), "column")])
    return {str(name): column for name, column in picked.items()}
