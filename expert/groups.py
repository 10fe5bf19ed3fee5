"""Runs one plan for each group of rows. Each group is a case of its own, and one report compares them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..models.errors import DataError, KonsilError
from .api import unattended
from .cases.explaining import shown
from .cases.folder import GROUPS, REPORT, writing_to
from .closing import Outcome, logged_conclusions
from .file_names import file_name
from .knowledge.plan import Plan
from .knowledge.wording import counted, listed
from .opening import start
from .preparing import prepare
from .preparing.changing import column_called, rows_text
from .reports.blocks import Block, grid_of
from .tables import Table, as_labels, write_table

MAX_GROUPS = 200
_SHORT = 80  # A longer value is left to the group's own report.


@dataclass(frozen=True)
class Group:
    name: str
    rows: int
    steps: tuple[str, ...]  # those that make its table from the whole one
    folder: str


@dataclass(frozen=True)
class GroupResult:
    group: Group
    status: str  # concluded, too small, stopped, waiting or failed
    headline: str
    conclusions: dict[str, Any] = field(default_factory=dict)
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Comparison:
    headline: str
    results: list[GroupResult]
    blocks: list[Block]


def groups_in(table: Table, by: str) -> list[Group]:
    """The largest first."""
    column = table.column(column_called(table, by))
    cells = table.frame[column.name]
    codes, values = pd.factorize(cells.dt.normalize() if column.kind == "date" else cells)  # Conditions compare days.
    if not 2 <= len(values) <= MAX_GROUPS:
        raise DataError(f'"{column.name}" has {counted(len(values), "value")}. --by needs from 2 to {MAX_GROUPS}.')
    sizes, labels, groups = np.bincount(codes + 1)[1:], as_labels(table, column.name), []
    for number, code in enumerate(np.argsort(-sizes, kind="stable").tolist(), 1):
        value, name = values[code], str(labels[int(np.argmax(codes == code))])
        name = name[:10] if column.kind == "date" else name
        condition = f"`{column.name}` == {_literal(column.kind, value, name)}"
        groups.append(Group(name, int(sizes[code]), (f"keep {condition}",), file_name(f"{number:02} {name}")))
    return groups


def _literal(kind: str, value: Any, name: str) -> str:
    return repr(float(value)) if kind == "number" else str(bool(value)).lower() if kind == "boolean" else repr(name)


def rows_of(table: Table, group: Group) -> Table:
    return prepare(table, list(group.steps))


def run_group(plan: Plan, table: Table, group: Group, answers: Mapping[str, Any], out: Path, seed: int) -> GroupResult:
    """A group that fails does not stop the others."""
    try:
        outcome = unattended(start(plan, rows_of(table, group), answers, "defaults", out / group.folder, seed))
    except KonsilError as error:
        return GroupResult(group, "failed", str(error))
    return result_of(group, outcome)


def result_of(group: Group, outcome: Outcome) -> GroupResult:
    consultation = outcome.consultation
    is_small = any(f.blocks and f.rule in consultation.plan.too_small for f in outcome.findings)
    status = "too small" if outcome.status == "stopped" and is_small else outcome.status
    group = replace(group, rows=len(data.frame)) if (data := consultation.setting.data) else group
    return GroupResult(group, status, outcome.headline, logged_conclusions(consultation.course), outcome)


def compared(table: Table, by: str, results: list[GroupResult]) -> Comparison:
    def called(*statuses: str) -> list[str]:
        return [result.group.name for result in results if result.status in statuses]

    by = column_called(table, by)
    said = [f"Konsil reached a conclusion for {len(called('concluded'))} of the {len(results)} groups of {by}."]
    others = {"Too small": ["too small"], "Stopped for another reason": ["stopped", "failed"], "Waiting": ["waiting"]}
    said += [f"{words}: {listed(called(*statuses))}." for words, statuses in others.items() if called(*statuses)]
    if len(alone := table.rows[table.frame[by].isna().to_numpy()]):
        said.append(f"There is no {by} in {rows_text(alone)}, so no group has that data.")
    for spellings in _spelt_alike(result.group.name for result in results):
        said.append(f"{listed(spellings)} are spelt almost alike. If they are one group, use --merge and run it again.")
    done = [result for result in results if result.status == "concluded"]
    cells = {name: [shown(r.conclusions[name]) for r in done] for name in (done[0].conclusions if done else ())}
    cells = {name: own for name, own in cells.items() if max(map(len, own)) <= _SHORT and not _all_unknown(own)}
    side_by_side = [[result.group.name, *(own[at] for own in cells.values())] for at, result in enumerate(done)]
    lines = [[r.group.name, str(r.group.rows), r.status, r.headline] for r in results]
    blocks = [_block("Each group", [by, "Rows", "Outcome", "In words"], lines)]
    if done and cells:
        blocks.append(_block("The conclusions side by side", [by, *(n.replace("_", " ") for n in cells)], side_by_side))
    return Comparison(" ".join(said), results, blocks)


def _spelt_alike(names: Iterable[str]) -> list[list[str]]:
    spellings = defaultdict(list)
    for name in names:
        spellings[" ".join(name.casefold().split())].append(f'"{name}"')
    return [own for own in spellings.values() if len(own) > 1]


def _all_unknown(cells: list[str]) -> bool:
    return all(re.fullmatch(r"(\d+ rows?: \d+ )?unknown", cell) for cell in cells)


def _block(title: str, headings: list[str], rows: list[list[str]]) -> Block:
    return Block(title, grid=grid_of(headings, rows))


def write_comparison(comparison: Comparison, plan: Plan, table: Table, out: Path) -> None:
    from .reports.html import rendered

    page = rendered("groups.html", comparison=comparison, title=plan.title, data=table, date=date.today())
    with writing_to(out):
        (out / REPORT).write_bytes(page.encode(errors="replace"))
    rows = [
        {name: _cell(value) for name, value in result.conclusions.items()} | _named(result)
        for result in comparison.results
    ]
    frame, first = pd.DataFrame(rows), list(_named(comparison.results[0]))
    write_table(frame.reindex(columns=[*first, *(name for name in frame if name not in first)]), out / GROUPS)


def _cell(value: Any) -> Any:
    return value if isinstance(value, int | float | None) else shown(value)


def _named(result: GroupResult) -> dict[str, Any]:
    outcome, group = result.outcome, result.group
    told = {"group": group.name, "group_rows": group.rows, "outcome": result.status, "headline": result.headline}
    return told | {"case": outcome and group.folder, "fingerprint": outcome and outcome.fingerprint}
