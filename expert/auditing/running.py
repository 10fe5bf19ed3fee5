"""One more run of a recorded case, in memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd

from ...models.errors import KonsilError
from ...models.progress import Progress
from ..assessing import batches_of
from ..cases.folder import file_hash
from ..cases.journal import Journal
from ..cases.stored_data import DataFile, data_hash, new_file
from ..closing import logged_conclusions, results_of
from ..consultation import Consultation
from ..inference.batch import NeedsAllRows
from ..inference.decisions import Decisions
from ..inference.setting import Setting
from ..inference.tally import Tally
from ..knowledge.library import BUILT_IN, STEPS, built_in_plans
from ..knowledge.loading import load_plan
from ..knowledge.plan import Plan
from ..reports.contents import headline
from ..results import sample_table, with_row_numbers
from ..stored import StoredCase
from .comparing import Record

TODAY = "today"
_ROWS_KEPT = 300_000  # A longer assessment is read again for each run.


@dataclass(frozen=True)
class Run:
    record: Record
    consultation: Consultation


@dataclass
class Bench:
    """A case with a plan and data. Runs on one bench share the results of actions with the first."""

    case: StoredCase
    plan: Plan
    file: DataFile | None
    progress: Progress = lambda text: None
    is_trial: bool = False  # Only what a run concludes is wanted, and not its steps or remarks.
    keeps_rows: bool = True  # of an assessment in parts. Without them, memory does not grow with the file.
    _first: Setting | None = None
    _parts: list[Any] = field(default_factory=list)

    def exactly(self) -> Run:
        """The run that the log records."""
        return self.run(self.case.decisions(), self.case.work_done())

    def run(
        self, decisions: Decisions, work_done: Mapping[str, int | None] | None = None, seed: int | None = None
    ) -> Run:
        seed = int(self.case.opened["seed"]) if seed is None else seed
        again = Consultation(self.plan, None, decisions, Journal(), None, self.case.date, seed, self._first)
        again.setting.progress, again.setting.work_done = self.progress, dict(work_done or {})
        again.setting.keeps_accounts = not self.is_trial
        self._first = self._first or again.setting
        if self.file and self.case.in_parts:
            try:
                return Run(self._in_parts(again, self.file), again)
            except NeedsAllRows:
                pass
        again.setting.data = self.file and self.file.table
        again.proceed()
        rows = results_of(again, with_remarks=not self.is_trial) if again.status == "concluded" else None
        told = headline(again), logged_conclusions(again.course), rows, self.plan.identifier
        return Run(Record(again.journal.standing(), again.status, *told), again)

    def _in_parts(self, again: Consultation, file: DataFile) -> Record:
        if self.keeps_rows and not self._parts and self.case.data_entry["rows"] <= _ROWS_KEPT:
            self._parts = list(file.parts())
        plan, tally, rows = self.plan, Tally(self.plan, again.setting), []
        names = tuple(dict.fromkeys((*filter(None, [plan.identifier]), *plan.conclusions)))
        for batch, part in batches_of(again, self._parts or file.parts()):
            tally.add(batch, part.rows)
            if self.keeps_rows:
                rows.append(with_row_numbers(sample_table(batch, names, batch.size), part))
            self.progress(f"{tally.rows:,} rows are done")
        steps = [again.journal.add(kind, body | {"stage": "rows"}) for kind, body in tally.entries()]
        stages = [entry for entry in self.case.journal.standing() if entry.kind == "stage"]
        conclusions = {name: tally.summary(name) for name in plan.conclusions}
        record = Record.of(self.case.journal, pd.concat(rows, ignore_index=True) if rows else None)
        return replace(record, steps=stages + steps, conclusions=conclusions, identifier=plan.identifier)


def plan_for(case: StoredCase, reference: str | None) -> Plan:
    """The case's own plan, the built-in one of that name as it is today, or the one that the user names."""
    if reference != TODAY:
        return case.plan if reference is None else load_plan(reference)
    name = case.opened["plan"]
    for shelf in (BUILT_IN, STEPS):
        if name in built_in_plans(shelf):
            return load_plan(shelf / name)
    raise KonsilError(f'"{name}" is not a built-in plan. Give the path of its present version: --knowledge PATH')


def data_for(case: StoredCase, given: Path | None, reading: Mapping[str, Any]) -> tuple[DataFile | None, bool]:
    """The file to work on, and whether it is other data than the case had."""
    if reading and not given:
        if (own := case.data_file()) is None:
            raise KonsilError("This case has no data to read in another way. Add --data FILE.")
        given = own.path
    if given and (reading or file_hash(given) != data_hash(case.data_entry)):
        return new_file(case.path, case.data_entry, given, reading), True
    return case.data_file(given), False


def steps_left_out(case: StoredCase, file: DataFile | None) -> list[str]:
    """A note on each step of preparing that was about the old data alone."""
    steps = case.data_entry.get("options", {}).get("steps", ())
    return [
        f'The step "{step}" was left out. It is about the old data.'
        for step in steps
        if file and step not in file.options.steps
    ]
