"""A table on its way into a case: the uploaded file, how it is read, and how it is prepared.

A draft has a private folder, so a restart loses none of this. The folder goes once the case has its own copy.
"""

import shutil
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from ...expert.cases.folder import whole_file, writing_to
from ...expert.cases.log import from_yaml, to_yaml
from ...expert.inference.accounts import plain_data, tidy
from ...expert.preparing import prepare
from ...expert.tables import ReadOptions, Table, read_table
from ...models.errors import KonsilError
from ...models.progress import Progress
from .applied import Applied
from .desk import Desk
from .matches import MatchRow, match_rows
from .table_view import ColumnRow, column_rows

STATE = "draft.yaml"
FILES, SECOND_TABLES = "files", "second-tables"


@dataclass(frozen=True)
class State:
    title: str
    plan: str | None = None  # the id of an offer, if the draft opens a new case
    case: str | None = None  # the id of an open case, if the draft is for that
    model: str | None = None  # the model's file, if the draft is for predicting. Such a draft is not kept.
    about: str | None = None
    file: str | None = None
    keeps_file: bool = False
    reading: dict[str, Any] = field(default_factory=dict)
    steps: list[str] = field(default_factory=list)
    answers: dict[str, Any] = field(default_factory=dict)  # given beforehand
    mode: Any = "quick"
    said: dict[str, list[dict[str, Any]]] = field(default_factory=dict)  # a person's answers to each referring plan
    version: int = 0


class Draft(Desk):
    def __init__(self, folder: Path, state: State, reference: str | None = None) -> None:
        """`reference` is the plan to match the columns for."""
        super().__init__(folder.name)
        self.folder, self.state, self.reference = folder, state, reference
        self.is_gone = False
        self.became: str | None = None  # the id of the case that it opened
        self.put_away()

    def put_away(self) -> None:
        self.table: Table | None = None
        self.fault: str | None = None  # why the file cannot be read
        self.columns: list[ColumnRow] = []
        self.matches: list[MatchRow] = []
        self.applied: Applied | None = None
        self.suggested: dict[str, dict[str, str]] = {}  # answers that the findings on the predictions advise, by label
        self._read: tuple[Any, Table] | None = None

    @staticmethod
    def stored(folder: Path) -> State:
        return State(**from_yaml((folder / STATE).read_bytes()))

    @property
    def path(self) -> Path | None:
        return self.folder / FILES / Path(self.state.file).name if self.state.file else None

    @property
    def must_read(self) -> bool:
        return bool(self.path) and self.table is None and self.fault is None

    @property
    def is_untouched(self) -> bool:
        """Whether it only shows the table of a case as that is."""
        return self.state.keeps_file and self.state.version == 1

    def shelf(self, name: str) -> Path:
        with writing_to(self.folder):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def options(self, state: State) -> ReadOptions:
        """A step can join only a file that was uploaded for it."""
        sources = {path.name: str(path) for path in (self.folder / SECOND_TABLES).glob("*")}
        return ReadOptions(**state.reading, steps=state.steps, sources=sources)

    def take_file(self, path: Path) -> None:
        """`path` is on the shelf of files. What was said about another file does not hold for it."""
        if self.path and self.path != path:
            self.path.unlink(missing_ok=True)
        self.put_away()
        self.save(file=path.name, reading={}, steps=[], answers={}, about=None, said={})

    def take_table(self, table: Table) -> None:
        """A case's own table, to be read or prepared in another way."""
        assert table.path is not None
        shutil.copyfile(table.path, self.shelf(FILES) / table.path.name)
        for name, path in (table.options.sources or {}).items():
            shutil.copyfile(path, self.shelf(SECOND_TABLES) / name)
        reading = tidy(asdict(table.options) | {"sources": None, "steps": None})
        self.save(file=table.path.name, keeps_file=True, reading=reading, steps=table.options.steps)

    def change(self, progress: Progress, **changes: Any) -> None:
        """Reads the file in the new way. If that fails and the old way worked, nothing changes."""
        state, had_table = replace(self.state, **changes), self.table is not None
        try:
            table = self._table_for(state, progress)
            progress("Looking at the columns")
            columns = self.columns if table is self.table else column_rows(table)
            matches = match_rows(self.reference, table, state.answers) if self.reference else []
        except KonsilError as error:
            if had_table:
                raise
            self.fault = str(error)
        else:
            self.table, self.columns, self.matches, self.fault = table, columns, matches, None
            changes |= {"steps": table.options.steps} if "steps" in changes else {}
        if changes:
            self.save(**changes)

    def _table_for(self, state: State, progress: Progress) -> Table:
        assert self.path is not None
        if self.table and (state.reading, state.steps) == (self.state.reading, self.state.steps):
            return self.table
        options = replace(self.options(state), steps=[])
        if self._read is None or self._read[0] != state.reading:
            progress(f"Reading {state.file}")
            self._read = state.reading, read_table(self.path, options)
        progress("Preparing the table")
        return prepare(replace(self._read[1], options=options), state.steps)

    def save(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes, version=self.state.version + 1)
        with whole_file(self.shelf("") / STATE) as draft:
            draft.write_bytes(to_yaml(plain_data(asdict(self.state), exactly=True)))

    def discard(self) -> None:
        self.put_away()
        self.is_gone = True
        shutil.rmtree(self.folder, ignore_errors=True)
