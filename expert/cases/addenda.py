"""Adds a sign-off or a result to a sealed case. It is chained on after the seal, so the fingerprint stays."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

from ...models.errors import KonsilError
from .folder import LOG, REPORT, CaseFolder, read_log
from .log import ADDENDA, Entry, encoded, now, sha256
from .pages import with_later_part
from .verifying import verify

MAX_TEXT = 10_000


def sign(
    path: Path,
    name: str,
    verdict: Literal["approved", "rejected"] = "approved",
    role: str | None = None,
    comment: str | None = None,
    fingerprint: str | None = None,
) -> str:
    """Returns the receipt: a hash that covers the case and this sign-off."""
    texts = {key: (text or "").strip() for key, text in {"name": name, "role": role, "comment": comment}.items()}
    if not texts["name"]:
        raise KonsilError("A sign-off needs the reviewer's name.")
    if verdict == "rejected" and not texts["comment"]:
        raise KonsilError("Say why you reject the case. Add a comment.")
    if any(len(text) > MAX_TEXT for text in texts.values()):
        raise KonsilError(f"A sign-off holds at most {MAX_TEXT:,} characters. Make it shorter.")
    return add_after_seal(path, "signoff", {k: t for k, t in texts.items() if t} | {"verdict": verdict}, fingerprint)


def add_after_seal(path: Path, kind: str, body: dict[str, Any], fingerprint: str | None = None) -> str:
    """Both files are first written in full beside the old ones, so a full disk or a kill tears neither."""
    from ..reports.later import later_html

    with ExitStack() as stack:
        stack.callback((folder := CaseFolder.existing(path)).release)
        if problems := verify(path, fingerprint).problems:
            raise KonsilError(f'Nothing can be added to "{path}", because it does not verify. {problems[0]}')
        log = read_log(path)
        entry = Entry(len(log.matches) + 1, now(), kind, body)
        later = later_html([*log.of_kind(*ADDENDA), entry])
        body["report"] = sha256(later)
        content, receipt = encoded(entry, log.last_hash)
        with stack.enter_context(folder.placing(LOG)).open("wb") as draft:
            draft.write((path / LOG).read_bytes() + content)
            draft.flush()
            os.fsync(draft.fileno())
        if (path / REPORT).exists():  # It is replaced first, since Windows refuses that while Word has it open.
            folder.write(REPORT, with_later_part((path / REPORT).read_bytes(), later))
    return receipt
