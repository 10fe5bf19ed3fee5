"""Checks that a case folder is as it was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .folder import KNOWLEDGE, LOG, MODEL, file_hash, read_log
from .log import StoredLog


@dataclass(frozen=True)
class Verification:
    problems: tuple[str, ...]
    entries: int
    fingerprint: str | None

    @property
    def intact(self) -> bool:
        return not self.problems


def verify(folder: Path, fingerprint: str | None = None) -> Verification:
    log = read_log(folder)
    problems = list(alterations(folder, log))
    if log.fault is None and log.fingerprint is None:
        problems.append(f"{LOG} has no closing seal. The case is unfinished, or its end was cut off.")
    elif log.fault is None and (log.torn or log.matches[-1]["kind"] != b"seal"):
        problems.append(f"Something was added to {LOG} after the seal.")
    if fingerprint is not None and log.fingerprint and fingerprint.strip().lower() != log.fingerprint:
        problems.append("The fingerprint is not the one that you gave. This is another case, or it was rewritten.")
    return Verification(tuple(problems), len(log.matches), log.fingerprint)


def alterations(folder: Path, log: StoredLog) -> Iterator[str]:
    """Faults in the chain, and files that differ from the hashes in it."""
    if log.fault:
        yield f"{LOG}: {log.fault}"
    hashes = {
        name: digest for e in log.of_kind("opened", "data", "seal") for name, digest in e.body.get("files", {}).items()
    }
    for name, digest in hashes.items():
        path = folder / name
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            yield f"{name} is missing from the case folder."
        elif file_hash(path) != digest:
            yield f"{name} was changed after it was recorded."
    if log.matches and not log.fault:
        plans = sorted(path for path in (folder / KNOWLEDGE).rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
        for path in plans + ([folder / MODEL] if log.fingerprint and (folder / MODEL).exists() else []):
            if (name := path.relative_to(folder).as_posix()) not in hashes and not path.name.startswith("."):
                yield f"{name} was added to the case folder afterwards."
