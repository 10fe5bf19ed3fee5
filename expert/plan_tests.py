"""Runs the worked cases that a plan keeps in its folder `tests`, and tells which of its rules none of them fires."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from ..models.errors import KonsilError
from .inference.solver import Aside
from .knowledge import schema
from .knowledge.documents import parse_document, read_text
from .knowledge.library import TESTS
from .knowledge.literals import read_literal
from .knowledge.names import known_name
from .knowledge.places import KnowledgeError, Seq, Text
from .knowledge.plan import Check, Concluded, Plan
from .knowledge.types import Span
from .knowledge.values import plain_each, some
from .knowledge.wording import worded
from .opening import start
from .tables import Table


class _Case(schema.Shape):
    id: schema.Words
    why: schema.Words | None = None
    answers: dict[Any, Any] = {}  # noqa: RUF012
    table: dict[schema.Words, list[schema.Words | None]] = {}  # noqa: RUF012
    expect: dict[schema.Words, Any]


class _File(schema.Shape):
    within: dict[schema.Words, float] = {}  # noqa: RUF012
    cases: list[_Case]


@dataclass(frozen=True)
class TestRun:
    cases: int
    failures: list[str]
    never_fired: list[str]


def run_tests(plan: Plan) -> TestRun:
    paths = plan.files.test_files()
    if not paths:
        raise KonsilError(f'The plan has no tests. Put YAML files of worked cases into a folder "{TESTS}" beside it.')
    failures, fired, count = [], set(), 0
    for file in map(_read, paths):
        for case in file.cases:
            count += 1
            failures += [f"{case.id.place}, {case.id}: {text}" for text in _failures(plan, case, file.within, fired)]
    return TestRun(count, failures, [rule for rule in _rules(plan) if rule not in fired])


def _read(path: Path) -> _File:
    return schema.validated(parse_document(read_text(path), str(path)), _File)


def _rules(plan: Plan) -> list[str]:
    origins = [variable.origin for variable in plan.variables.values()]
    rules = [rule for origin in origins if isinstance(origin, Concluded) for level in origin.levels for rule in level]
    rules += [origin.rule for origin in origins if isinstance(origin, Check)]
    return list(dict.fromkeys(rule.id for rule in sorted(rules, key=lambda rule: rule.position)))


def _failures(plan: Plan, case: _Case, within: dict[Text, float], fired: set[str]) -> Iterator[str]:
    if len({len(cells) for cells in case.table.values()}) > 1:
        raise KnowledgeError(case.id.place, "The columns of this table differ in length. Write null for an empty cell.")
    cells = {str(name): [cell and str(cell) for cell in column] for name, column in case.table.items()}
    consultation = start(plan, Table.from_frame(pd.DataFrame(cells)) if cells else None, case.answers, "batch")
    if question := consultation.proceed():
        yield f'It needs an answer to "{question.key}".'
        return
    aside = Aside(consultation.course.inquiry)
    size = aside.solve(aside.samples)
    for name, raw in case.expect.items():
        type_ = plan.variables[known_name(name, plan.variables, "variable or rule")].type
        listed = raw if isinstance(raw, Seq) and (cells or type_.kind != "list") else [raw] * size
        if len(listed) != size:
            raise KnowledgeError(name.place, f"List {size} values, one for each row. Write null for unknown.")
        for row, (item, found) in enumerate(
            zip(listed, plain_each(aside.settle(name).value, type_, size), strict=True)
        ):
            if not _agrees(wanted := read_literal(item, type_, name.place), found, within.get(name, 1e-9)):
                yield f"{name} in row {row + 1} should be {worded(wanted)}, but it is {worded(found)}."
    for settled in aside.settled.values():
        fired.update(p.rule.id for p in settled.proposals if some(p.rows & p.holds.yes))
        fired.update(
            [settled.variable.name] if isinstance(settled.variable.origin, Check) and some(settled.value.yes) else []
        )


def _agrees(wanted: Any, found: Any, slack: float) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return abs(wanted - found) <= slack
    return wanted == (None if isinstance(found, Span) else found)
