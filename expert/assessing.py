"""A plan's rules on every row of a table. The table is taken in parts, unless the plan needs all its rows at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..models.errors import KonsilError
from .cases.folder import REPORT, file_hash
from .cases.stored_data import data_entry
from .closing import UNSEALED, close, write_seal
from .consultation import Consultation
from .inference.accounts import logged
from .inference.batch import Batch, NeedsAllRows
from .inference.questions import Needed, Question
from .inference.samples import rows_called, several_called
from .inference.solver import Aside, Solver
from .inference.tally import Tally
from .knowledge.plan import Plan
from .knowledge.wording import counted, worded
from .opening import start
from .reports.blocks import Block, grid_of
from .reports.contents import advice_of, record_of
from .results import beside, given_cells, sample_table, with_row_numbers
from .tables import Table, as_text, read_in_parts, read_table, take_rows, writing_table

PART_ROWS = 131_072  # Each column of a part then fits in the processor's cache.
_THREADS = 2  # numpy lets another thread run while it works on a column. More would only wait for Python.
_NOTES_KEPT = 50


@dataclass(frozen=True)
class Assessment:
    rows: int
    summary: dict[str, str]  # for each conclusion
    renamed: dict[str, str]  # the user's columns that had the name of a result
    unused: tuple[str, ...]
    consultation: Consultation


def assess_table(plan: Plan, table: Table, answers: Mapping[str, Any] | None) -> pd.DataFrame:
    """The conclusions, notes and rules of each row. Nothing is recorded."""
    consultation, size = start(plan, None, answers, "batch"), len(table.frame)

    def results_from(first: int) -> pd.DataFrame:
        part = take_rows(table, slice(first, first + PART_ROWS)) if size > PART_ROWS else table
        (results,) = [_results(batch, batch.size) for batch, _ in batches_of(consultation, [part])]
        return results

    pool = ThreadPoolExecutor(_THREADS)
    try:
        results = [results_from(0), *pool.map(results_from, range(PART_ROWS, size, PART_ROWS))]
    except NeedsAllRows:
        solver, prepared = _all_at_once(consultation, table)
        if len(prepared.frame) != size:
            raise KonsilError(f'The plan "{plan.name}" leaves rows out, so it has no result for each row.') from None
        results = [_results(solver, size)]
    finally:
        pool.shutdown(cancel_futures=True)
    return _stacked(results)


def assess_file(
    consultation: Consultation, path: Path, reading: Mapping[str, Any], out: Path, progress: Callable[[str], None]
) -> Assessment:
    """Writes the results, and seals the case. Both are whole or absent."""
    assert consultation.folder is not None
    try:
        try:
            return _in_parts(consultation, path, reading, out, progress)
        except NeedsAllRows:
            progress("Konsil needs all the rows at once")
            return _whole(consultation, read_table(path, **reading), out)
    except BaseException:
        consultation.folder.discard()
        raise
    finally:
        consultation.folder.release()


def sample_in_parts(consultation: Consultation, parts: Iterable[Table], sample: str) -> Table:
    """The one row, of a table that was assessed in parts, that goes by that name or number."""
    named, numbered = [], []
    for part in parts:
        by_name, by_number = rows_called(Batch(consultation.plan, consultation.setting, part), part, sample)
        named += [take_rows(part, np.array([row])) for row in by_name[: 2 - len(named)]]
        numbered += [take_rows(part, np.array([row])) for row in by_number]
    if len(named) > 1:
        raise several_called(sample, named[0].rows[0])
    if not named + numbered:
        raise KonsilError(f'There is no sample "{sample}". Name one as in the results, or a row such as "row 2".')
    return (named + numbered)[0]


def batches_of(consultation: Consultation, parts: Iterable[Table]) -> Iterator[tuple[Batch, Table]]:
    for part in parts:
        try:
            batch = Batch(consultation.plan, consultation.setting, part).run()
        except Needed as needed:
            raise _cannot_ask(needed.question) from None
        for raised in (raised for settled in batch.settled.values() for raised in settled.raised):
            if raised.level == "blocker" and not raised.rows.ndim:
                raise KonsilError(" ".join(filter(None, (raised.line(0), raised.advice))))
        yield batch, part
        batch.forget()


def _cannot_ask(question: Question) -> KonsilError:
    options = f" Choose from: {worded(list(question.options))}." if question.options else ""
    return KonsilError(f"Konsil needs an answer. {question.text} Give it as --set {question.key}=ANSWER.{options}")


def _all_at_once(consultation: Consultation, table: Table) -> tuple[Solver, Table]:
    consultation.give_data(table)
    if question := consultation.proceed():
        raise _cannot_ask(question)
    if consultation.status != "concluded":
        raise KonsilError(" ".join([consultation.course.stopped_because, *advice_of(consultation)]))
    aside = Aside(consultation.course.inquiry)
    return aside, aside.solve(aside.table) or table


def _results(solver: Solver, size: int) -> pd.DataFrame:
    return sample_table(solver, solver.plan.conclusions, size, with_remarks=True)


def _stacked(parts: list[pd.DataFrame]) -> pd.DataFrame:
    """Labels become plain text. Equal cells share one object, so long notes take little memory."""
    columns = {}
    for name, first in parts[0].items():
        if not isinstance(first.array, pd.Categorical):
            columns[name] = pd.concat([part[name] for part in parts], ignore_index=True)
            continue
        labels, codes = [], []
        for part in parts:
            cells: Any = part[name].array
            codes.append(np.add(cells.codes, len(labels) + 1, dtype=np.int32))
            labels += [None, *cells.categories.tolist()]
        columns[name] = pd.Series(np.array(labels, dtype=object).take(np.concatenate(codes)), dtype=object, copy=False)
    return pd.DataFrame(columns, copy=False)


def _whole(consultation: Consultation, table: Table, out: Path) -> Assessment:
    solver, table = _all_at_once(consultation, table)
    frame, renamed = beside(given_cells(solver, table), _results(solver, len(table.frame)))
    with writing_table(out) as write:
        write(with_row_numbers(frame, table))
    consultation.journal.add("output", {"file": out.name, "sha256": file_hash(out)})
    facts = map(solver.settle, consultation.plan.conclusions)
    told = {fact.variable.name: worded(logged(fact.value, fact.variable.type, brief=True)) for fact in facts}
    summary = {name: text.removeprefix(f"{counted(len(frame), 'row')}: ") for name, text in told.items()}
    return Assessment(len(frame), summary, renamed, close(consultation).unused, consultation)


def _in_parts(
    consultation: Consultation, path: Path, reading: Mapping[str, Any], out: Path, progress: Callable[[str], None]
) -> Assessment:
    parts = read_in_parts(path, **reading)
    first = list(islice(parts, 2))
    is_long, sample = len(first) > 1, take_rows(first[0], np.arange(1))
    tally, renamed, notes = Tally(consultation.plan, consultation.setting), {}, {}
    with writing_table(out, in_parts=is_long) as write:
        for batch, part in batches_of(
            consultation, _read_alike(chain((first.pop(0) for _ in range(len(first))), parts))
        ):
            cells = given_cells(batch, part)
            if is_long and out.suffix.lower() == ".parquet":
                cells = _of_steady_types(cells, part)
            frame, renamed = beside(cells, _results(batch, batch.size))
            write(with_row_numbers(frame, part))
            tally.add(batch, part.rows)
            notes |= dict.fromkeys(part.notes[: max(_NOTES_KEPT - len(notes), 0)])
            progress(f"{tally.rows:,} rows are done")
    return _sealed(consultation, tally, replace(sample, notes=tuple(notes)), out, renamed)


def _read_alike(parts: Iterable[Table]) -> Iterator[Table]:
    """If two parts disagree about a column's kind or unit, only the whole file can settle it."""
    seen: dict[str, tuple[str, str | None, bool]] = {}
    for part in parts:
        for column in (column for column in part.columns if column.missing < len(part.rows)):
            if seen.setdefault(column.name, how := (column.kind, column.unit, column.undecided)) != how:
                raise NeedsAllRows
        yield part


def _of_steady_types(cells: pd.DataFrame, part: Table) -> pd.DataFrame:
    """A Parquet column has one type. Any later cell of a text file may be a word, so those columns stay text."""
    unsteady = [c.name for c in part.columns if c.kind != "number" or c.name in part.cells or c.missing == len(cells)]
    texts = {name: as_text(part, name) if name in part.cells else cells[name] for name in unsteady}
    return cells.assign(**{name: column.astype("string[pyarrow]") for name, column in texts.items()})


def _sealed(consultation: Consultation, tally: Tally, sample: Table, out: Path, renamed: dict[str, str]) -> Assessment:
    from .reports.html import as_html

    plan, decisions = consultation.plan, consultation.decisions
    journal, folder = consultation.journal, consultation.folder
    assert folder is not None
    journal.add("data", data_entry(sample, folder) | {"rows": tally.rows, "in_parts": True})
    journal.add("stage", {"name": "rows", "title": "Every row", "number": 1, "of": 1})
    for kind, body in tally.entries():
        journal.add(kind, body | {"stage": "rows"})
    journal.add("output", {"file": out.name, "sha256": file_hash(out)})
    summary = {name: tally.summary(name) for name in plan.conclusions}
    unused = tuple(key for key in decisions.presets if key not in decisions.used)
    headline = f"The results for {counted(tally.rows, 'row')} are in {out.name}."
    outcome = {"status": "concluded", "headline": headline, "conclusions": summary, "unused": list(unused)}
    lines = [[name, text] for name, text in summary.items() if tally.known[name]]
    counts = [Block(grid=grid_of(["Result", "Rows"], lines))]
    page = as_html(record_of(consultation, UNSEALED, "concluded", headline, counts)).encode(errors="replace")
    write_seal(consultation, outcome | {"closed_by": "unattended"}, {}, {REPORT: page})
    return Assessment(tally.rows, summary, renamed, unused, consultation)
