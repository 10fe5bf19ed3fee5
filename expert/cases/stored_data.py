"""Keeps a copy of the data in the case folder, and reads it back."""

import dataclasses
import shutil
from collections.abc import Iterator, Mapping
from functools import cached_property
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
    return next(iter(body.get("files", {}).values()), body.get("sha256"))


def recorded_file(folder: Path, body: dict[str, Any], given: Path | None) -> DataFile:
    """`given` is the user's own file. It is needed only if the case holds no copy."""
    copies = body.get("files", {})
    if given and file_hash(given) != data_hash(body):
        raise KonsilError(f'"{given}" is not the file that this case was made with. For new data, start a new case.')
    if not (copies or given):
        raise KonsilError(f"{body['file']} was too large to copy into the case. Add --data with that file.")
    return DataFile(given or folder / next(iter(copies)), _options(body.get("options", {})), body["file"])


def new_file(body: dict[str, Any], path: Path, reading: Mapping[str, Any]) -> DataFile:
    """Another file, read as the case read its own. Row numbers belong to the old file alone."""
    options = {key: option for key, option in body.get("options", {}).items() if key not in ("skip_rows", "data_rows")}
    return DataFile(path, _options(options | dict(reading)), path.name)


def _options(options: dict[str, Any]) -> ReadOptions:
    try:
        return ReadOptions(**options)
    except (AttributeError, TypeError, ValueError) as error:
        if isinstance(error, KonsilError):
            raise
        raise KonsilError("The reading options in the log were not written by Konsil.") from None
