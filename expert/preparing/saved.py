"""The steps as a model keeps them, and how they apply to a new file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ...models.errors import DataError
from ..cases.folder import file_hash
from ..cases.stored_data import JOINED
from ..knowledge import schema
from ..knowledge.documents import parse_document
from ..tables import Table, read_table, take_rows
from .cells import NoSuchLabel
from .changing import rows_text
from .formulas import holds_for
from .joining import NoSecondTable
from .steps import VERBS, parsed, prepare, recorded

KEY = "preparation"


class _Step(schema.Shape):
    step: str
    adds: list[str] = []  # noqa: RUF012


class _Saved(schema.Shape):
    steps: list[_Step] = []  # noqa: RUF012
    missing: list[str] = []  # noqa: RUF012
    data_sha256: str | None = None


class _Tail(schema.Shape):
    preparation: _Saved


@dataclass(frozen=True)
class NewData:
    whole: Table  # every row of the file, prepared
    covered: Table  # the rows that the model was made for
    left_out: np.ndarray  # for each row of the whole, the condition that it fails, or None


def with_preparation(model: dict[str, Any], table: Table | None) -> dict[str, Any]:
    if table is None:
        return model
    steps = [{"step": f"kind {name} = {kind}"} for name, kind in table.options.kinds.items()]
    steps += [{"step": done.step} | ({"adds": list(done.adds)} if done.adds else {}) for done in table.prepared]
    saved: dict[str, Any] = {key: part for key, part in (("steps", steps), ("missing", table.options.missing)) if part}
    if table.path and any(parsed(done.step)[0] == "correct" for done in table.prepared):
        saved["data_sha256"] = file_hash(table.path)
    return model | {KEY: saved} if saved else model


def read_for_model(path: Path, reading: Mapping[str, Any], model_text: str, model_file: Path) -> NewData:
    """The user's own steps come first. A saved step that the file gives no occasion for is passed over."""
    tail = re.search(rf"^{KEY}:.*?(?=^[^\s#-]|\Z)", model_text, re.MULTILINE | re.DOTALL)
    saved = schema.validated(parse_document(tail[0], str(model_file)), _Tail).preparation if tail else _Saved()
    table = read_table(path, **{**reading, "missing": [*saved.missing, *reading.get("missing", ())]})
    kept_with_it = (file for file in (model_file.parent / JOINED).glob("*") if not file.is_symlink())
    table = replace(table, options=replace(table.options, sources={file.name: str(file) for file in kept_with_it}))
    is_same_file, conditions = saved.data_sha256 is not None and saved.data_sha256 == file_hash(path), []
    for step in saved.steps:
        verb, parts = parsed(step.step)
        if verb == "keep":
            conditions.append(parts["condition"])
        elif verb == "correct":
            table = prepare(table, [step.step] * is_same_file)
        elif verb != "exclude" and not (step.adds and set(step.adds) <= set(table.frame.columns)):
            table = _if_it_applies(table, step.step, verb, parts)
    return _covered(table, conditions)


def _if_it_applies(table: Table, step: str, verb: str, parts: dict[str, str]) -> Table:
    try:
        return recorded(table, VERBS[verb].run(table, **parts), step)
    except NoSuchLabel:
        return table
    except NoSecondTable as error:
        return _noted(table, f'{error} If the model needs its columns, add --join "FILE on {parts["keys"]}".')
    except DataError as error:
        return _noted(table, f'The model\'s step "{step}" is not applied. {error}')


def _covered(table: Table, conditions: list[str]) -> NewData:
    """Only a row that surely fails a condition is left out. A new row may well lack the response."""
    left_out = np.full(len(table.rows), None, dtype=object)
    for condition in conditions:
        try:
            fails = holds_for(table, condition).no
        except DataError:
            table = _noted(table, f"The model holds only where {condition}. This file does not show whether it does.")
            continue
        if fails.any():
            left_out[fails] = f"The model holds only where {condition}."
            table = _noted(table, f"The model holds only where {condition}. It skips {rows_text(table.rows[fails])}.")
    inside = np.flatnonzero(pd.isna(left_out))
    if not len(inside):
        raise DataError(f"No row of {table.name} is one that the model was made for. {left_out[0]}")
    return NewData(table, take_rows(table, inside) if len(inside) < len(left_out) else table, left_out)


def _noted(table: Table, note: str) -> Table:
    return replace(table, notes=(*table.notes, note))
