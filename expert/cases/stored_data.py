"""Keeps a copy of the data in the case folder, and reads it back."""

import dataclasses
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..inference.accounts import plain_data, tidy
from ..tables import ReadOptions, Table, as_written, read_in_parts, read_table, write_table
from .folder import DATA, CaseFolder, file_hash

MAX_COPIED_BYTES = 200_000_000  # of a larger file only the hash is kept


def data_entry(table: Table, folder: CaseFolder | None) -> dict[str, Any]:
    body: dict[str, Any] = {"file": table.name, "rows": len(table.frame), "columns": len(table.columns)}
    body["notes"] = list(table.notes)
    body["options"] = tidy(plain_data(dataclasses.asdict(table.options)))
    if folder is None:
        return tidy(body)
    if table.path and table.path.stat().st_size > MAX_COPIED_BYTES:
        return tidy(body | {"sha256": file_hash(table.path)})
    name = f"{DATA}/{table.path.name if table.path else 'table.parquet'}"
    with folder.placing(name) as draft:
        if table.path:
            shutil.copyfile(table.path, draft)
        else:
            write_table(as_written(table, placeholders=True), draft)
    return tidy(body | {"files": {name: file_hash(folder.path / name)}})


def recorded_data(folder: Path, body: dict[str, Any], given: Path | None) -> Table:
    table = read_table(_recorded_file(folder, body, given), ReadOptions(**body.get("options", {})))
    return dataclasses.replace(table, name=body["file"])


def recorded_parts(folder: Path, body: dict[str, Any], given: Path | None) -> Iterator[Table]:
    parts = read_in_parts(_recorded_file(folder, body, given), ReadOptions(**body.get("options", {})))
    return (dataclasses.replace(part, name=body["file"]) for part in parts)


def _recorded_file(folder: Path, body: dict[str, Any], given: Path | None) -> Path:
    """`given` is the user's own file. It is needed only if the case holds no copy."""
    copies = body.get("files", {})
    digest = next(iter(copies.values()), body.get("sha256"))
    if given and given.is_file() and file_hash(given) != digest:
        raise KonsilError(f'"{given}" is not the file that this case was made with. For new data, start a new case.')
    if not (copies or given):
        raise KonsilError(f"{body['file']} was too large to copy into the case. Add --data with that file.")
    return given or folder / next(iter(copies))
