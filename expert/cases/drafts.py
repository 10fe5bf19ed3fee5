"""Writes a file so that it is whole or absent."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .folder import writing_to


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """Gives an empty draft beside the target, so a place that cannot be written to shows before any work is done."""
    draft = target.with_name(f".draft-{secrets.token_hex(8)}")
    with writing_to(target):
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
