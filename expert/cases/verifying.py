"""Checks that a case folder is as it was written."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from .folder import CARDS, DATA, KNOWLEDGE, LOG, MODEL, REPORT, RESULTS, file_hash, read_log
from .log import ADDENDA, StoredLog, sha256
from .pages import later_part, page_hash

_MAX_FILES = 10_000


@dataclass(frozen=True)
class Verification:
    problems: tuple[str, ...]
    entries: int
    fingerprint: str | None
    signoffs: tuple[dict[str, Any], ...] = ()
    uncovered: int = 0  # entries that were added after the hash that the user gave
    withheld: dict[str, int] = field(default_factory=dict)  # of an export: how many entries of each kind
    left_out: tuple[str, ...] = ()  # of an export: files, and folders that end in a slash

    @property
    def intact(self) -> bool:
        return not self.problems


def verify(folder: Path, fingerprint: str | None = None) -> Verification:
    """`fingerprint` may also be the receipt of a sign-off, which covers all that came before it."""
    log = read_log(folder)
    problems = list(alterations(folder, log, with_pages=True))
    if log.fault is None and log.fingerprint is None:
        problems.insert(0, f"{LOG} has no closing seal. The case is unfinished, or its end was cut off.")
    elif log.fault is None and log.torn:
        problems.insert(0, f"Something was added to {LOG} after the seal, or a later entry was cut off.")
    hashes = [m["hash"].decode() for m in log.matches if m["kind"].decode() in ("seal", *ADDENDA)]
    given = hashes[-1:] if fingerprint is None else ["".join(fingerprint.split()).lower()]
    if hashes and given[0] not in hashes:
        problems.append(
            "The fingerprint is not the one that you gave. This is another case, or it was rewritten, "
            "or the sign-off with that receipt was removed."
        )
    uncovered = len(hashes) - 1 - hashes.index(given[0]) if hashes and given[0] in hashes else 0
    missing = dict(Counter(log.withheld.values()).most_common()), _left_out(log)
    return Verification(tuple(problems), len(log.matches), log.fingerprint, signoffs_in(log), uncovered, *missing)


def _left_out(log: StoredLog) -> tuple[str, ...]:
    return tuple(name for entry in log.of_kind("export") for name in entry.body["left_out"])


def _is_among(name: str, left_out: tuple[str, ...]) -> bool:
    return name in left_out or f"{name.partition('/')[0]}/" in left_out


def recorded_hashes(log: StoredLog, present: set[str]) -> dict[str, str]:
    """An export's own files come first, so that they cannot stand in for what the seal covers."""
    outputs = (entry.body for entry in log.of_kind("output") if entry.body["file"] in present)  # Most lie elsewhere.
    listing = [*log.of_kind("export"), *log.of_kind("opened", "data", "seal")]
    hashes = {name: digest for entry in listing for name, digest in entry.body.get("files", {}).items()}
    return {body["file"]: body["sha256"] for body in outputs} | hashes


def signoffs_in(log: StoredLog) -> tuple[dict[str, Any], ...]:
    return tuple(
        {key: entry.body.get(key) for key in ("name", "role", "verdict", "comment")}
        | {"time": entry.time, "receipt": log.hash_of(entry)}
        for entry in (log.entries if log.withheld else log.of_kind("signoff"))
        if entry.kind == "signoff"
    )


def refuse_if_altered(folder: Path, log: StoredLog) -> None:
    if log.of_kind("export"):
        raise KonsilError(
            f'"{folder}" was exported without its data, so it cannot be worked through again. '
            'You can read its report, and use "konsil case show", "why" and "verify". Or ask for the whole case.'
        )
    if problem := next(alterations(folder, log), None):
        raise KonsilError(f'The case "{folder}" cannot be trusted. {problem} Use an unchanged copy of the case.')


def alterations(folder: Path, log: StoredLog, *, with_pages: bool = False) -> Iterator[str]:
    """Faults in the chain, and files that differ from the hashes in it. Only files found in the folder are opened."""
    if log.fault:
        yield f"{LOG}: {log.fault}"
    present, odd = files_in(folder)
    yield from (f"{name} is a link or a device. A case holds only plain files." for name in odd)
    hashes, left_out = recorded_hashes(log, present), _left_out(log)
    for name, digest in hashes.items():
        if name not in present:
            yield from [f"{name} is missing from the case folder."] * (not _is_among(name, left_out))
        elif file_hash(folder / name) != digest:
            yield f"{name} was changed after it was recorded."
    if log.matches and not log.fault:
        results = (DATA, MODEL, RESULTS) if log.fingerprint else ()  # A killed program may have left these unrecorded.
        for name in sorted(present - hashes.keys()):
            if name.partition("/")[0] in (KNOWLEDGE, *results) and not is_litter(name):
                yield f"{name} was added to the case folder afterwards."
    if with_pages and log.fingerprint and not log.fault:
        yield from _changed_pages(folder, log, log.fingerprint, present)


def is_litter(name: str) -> bool:
    """What a file manager or a spreadsheet program leaves behind."""
    own = name.rpartition("/")[2]
    return own.startswith((".", "~$")) or own.lower() in ("thumbs.db", "desktop.ini")


def files_in(folder: Path) -> tuple[set[str], list[str]]:
    """The plain files, and whatever is neither that nor a folder. No link is followed."""
    present, odd, waiting, count = set(), [], [""], 0
    while waiting:
        inner = waiting.pop()
        try:
            items = list(os.scandir(folder / inner))
        except OSError as error:
            raise KonsilError(f'"{folder / inner}" cannot be read: {error.strerror}. Check its permissions.') from None
        if (count := count + len(items)) > _MAX_FILES:
            raise KonsilError(f'"{folder}" holds over {_MAX_FILES:,} files. Move out what is not part of the case.')
        for item in items:
            if item.is_file(follow_symlinks=False):
                present.add(inner + item.name)
            elif item.is_dir(follow_symlinks=False):
                waiting.append(f"{inner}{item.name}/")
            else:
                odd.append(inner + item.name)
    return present, sorted(odd)


def _changed_pages(folder: Path, log: StoredLog, fingerprint: str, present: set[str]) -> Iterator[str]:
    seal, *addenda = log.of_kind("seal", *ADDENDA)
    pages = seal.body.get("pages", {})
    addenda = [entry for entry in addenda if entry.kind != "export"]
    later = addenda[-1].body.get("report") if addenda else sha256(b"")
    for name, digest in pages.items():
        if name not in present:
            yield from [f"{name} is missing from the case folder."] * (name not in _left_out(log))
        elif page_hash(page := (folder / name).read_bytes(), fingerprint) != digest:
            yield f"{name} was changed after it was recorded."
        elif name == REPORT and sha256(later_part(page)) != later:
            yield (
                f"{name} and {LOG} disagree about what was added after the seal. One of them was changed or cut off. "
                f'To write the report again from the log, delete it and run "konsil case resume".'
            )
    if pages and CARDS in present - pages.keys():
        yield f"{CARDS} was added to the case folder afterwards."
