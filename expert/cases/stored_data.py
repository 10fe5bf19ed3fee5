"""Keeps a copy of the data in the case folder, and reads it back."""

import dataclasses
import shutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ...models.errors import KonsilError
from ..file_names import file_name
from ..inference.accounts import plain_data, tidy
from ..preparing.steps import second_tables
from ..tables import ReadOptions, Table, as_written, read_in_parts, read_table, write_table
from .folder import DATA, CaseFolder, file_hash

MAX_COPIED_BYTES = 200_000_000  # of a larger file only the hash is kept
JOINED = f"{DATA}/joined"
_RUNS_LOGGED = 5000


def data_entry(table: Table, folder: CaseFolder | None) -> dict[str, Any]:
    body: dict[str, Any] = {"file": table.name, "rows": len(table.frame), "columns": len(table.columns)}
    body["notes"] = list(table.notes)
    body["options"] = tidy(plain_data(dataclasses.asdict(table.options) | {"sources": None}))
    body["prepared"] = [{"step": p.step, "count": len(p.rows), "rows": _as_runs(p.rows)} for p in table.prepared]
    if folder is None:
        return tidy(body)
    joined = {f"{JOINED}/{name}": _copied(path, folder, f"{JOINED}/{name}") for name, path in table.joined.items()}
    if table.path and table.path.stat().st_size > MAX_COPIED_BYTES:
        return tidy(body | {"sha256": file_hash(table.path), "files": joined})
    name = f"{DATA}/{file_name(table.path.name) if table.path else 'table.parquet'}"
    if table.path is None:
        with folder.placing(name) as draft:
            write_table(as_written(table.unprepared or table, placeholders=True), draft)
    digest = _copied(table.path, folder, name) if table.path else file_hash(folder.path / name)
    return tidy(body | {"files": {name: digest} | joined})


def _copied(path: Path, folder: CaseFolder, name: str) -> str:
    with folder.placing(name) as draft:
        shutil.copyfile(path, draft)
    return file_hash(folder.path / name)


def _as_runs(rows: np.ndarray) -> str:
    """Such as "2-40, 45"."""
    if not len(rows):
        return ""
    is_gap = np.diff(rows) != 1
    firsts, lasts = rows[np.r_[True, is_gap]], rows[np.r_[is_gap, True]]
    ends = zip(firsts[:_RUNS_LOGGED].tolist(), lasts[:_RUNS_LOGGED].tolist(), strict=True)
    runs = ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in ends)
    return f"{runs}, and more" if len(firsts) > _RUNS_LOGGED else runs


@dataclasses.dataclass(frozen=True)
class DataFile:
    """A file, and how a case reads it."""

    path: Path
    options: ReadOptions
    name: str

    @cached_property
    def table(self) -> Table:
        return dataclasses.replace(read_table(self.path, self.options), name=self.name)

    def parts(self) -> Iterator[Table]:
        return (dataclasses.replace(part, name=self.name) for part in read_in_parts(self.path, self.options))


def data_hash(body: dict[str, Any]) -> str | None:
    return body.get("sha256") or next(iter(body.get("files", {}).values()), None)


def recorded_file(folder: Path, body: dict[str, Any], given: Path | None) -> DataFile:
    """`given` is the user's own file. It is needed only if the case holds no copy."""
    copies = [name for name in body.get("files", {}) if not name.startswith(f"{JOINED}/")]
    if given and file_hash(given) != data_hash(body):
        raise KonsilError(f'"{given}" is not the file that this case was made with. For new data, start a new case.')
    if not (copies or given):
        raise KonsilError(f"{body['file']} was too large to copy into the case. Add --data with that file.")
    return DataFile(given or folder / next(iter(copies)), _options(body.get("options", {}), folder, body), body["file"])


def new_file(folder: Path, body: dict[str, Any], path: Path, reading: Mapping[str, Any]) -> DataFile:
    """A file, read as the case read its own and then by `reading`. Row numbers and samples hold for that file alone."""
    known, is_own = _options(body.get("options", {}), folder, body), file_hash(path) == data_hash(body)
    if not is_own:
        known = dataclasses.replace(known, skip_rows=[], data_rows=[], steps=for_other_samples(known.steps))
    steps = known.steps + reading.get("steps", [])
    named = {Path(file).name: file for file in second_tables(reading.get("steps", []))}
    changes = {**reading, "steps": steps, "sources": (known.sources or {}) | named}
    return DataFile(path, dataclasses.replace(known, **changes), body["file"] if is_own else path.name)


def for_other_samples(steps: Iterable[str]) -> list[str]:
    """The steps of preparing that are not about a single sample."""
    return [step for step in steps if not step.startswith(("exclude ", "correct "))]


def _options(options: dict[str, Any], folder: Path, body: dict[str, Any]) -> ReadOptions:
    """A step may join only the case's own copies, whatever the log says."""
    copies = (name for name in body.get("files", {}) if name.startswith(f"{JOINED}/"))
    options = options | {"sources": {Path(name).name: str(folder / name) for name in copies}}
    try:
        return ReadOptions(**options)
    except (AttributeError, TypeError, ValueError) as error:
        if isinstance(error, KonsilError):
            raise
        raise KonsilError("The reading options in the log were not written by Konsil.") from None
