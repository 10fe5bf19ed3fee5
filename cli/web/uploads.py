"""Takes in a file from a form. Its name is only a label: Konsil chooses the folder."""

from pathlib import Path, PureWindowsPath

from flask import request

from ...expert.cases.folder import whole_file
from ...expert.cases.stored_data import MAX_COPIED_BYTES
from ...expert.file_names import file_name
from ...models.errors import KonsilError

MAX_FILE_BYTES = MAX_COPIED_BYTES  # so that each case holds its own copy of the data
MAX_REQUEST_BYTES = MAX_FILE_BYTES + 100_000
TOO_LARGE = (
    f"The browser takes files of up to {MAX_FILE_BYTES // 10**6} MB. "
    "Split the file, or work on it in a terminal with: konsil consult FILE"
)


def has_upload(field: str) -> bool:
    return bool(request.files.get(field))


def received(field: str, folder: Path) -> Path:
    if not (upload := request.files.get(field)):
        raise KonsilError("No file was chosen. Choose a file first.")
    name = PureWindowsPath(upload.filename or "").name
    folder.mkdir(exist_ok=True)
    with whole_file(path := folder / file_name(name)) as draft:
        upload.save(draft)
        if draft.stat().st_size > MAX_FILE_BYTES:
            raise KonsilError(TOO_LARGE)
    return path
