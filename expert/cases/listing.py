"""Finds the cases in a folder. Only the two ends of each log are read, and nothing is verified."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ...models.errors import KonsilError
from .explaining import shown
from .folder import LOG, MAX_LOG_BYTES, read_log
from .log import END, WITHHELD, from_yaml, to_yaml

_WINDOW = 8192
_OPENED, _DATA, _OUTCOME = (b"\nkind: %s\n" % kind for kind in (b"opened", b"data", b"outcome"))
_SEAL = re.compile(rb"\nkind: seal\n.*?\nhash: (\w{64})\n\.\.\.\n", re.DOTALL)
_VERDICT = re.compile(rb"\n  verdict: (approved|rejected)\n")
_PLAIN = re.compile(rb"[A-Za-z][\w.-]*|'[\w.-]+'")
_REST_OF_FIELD = re.compile(rb".*(?:\n(?:   |  - |(?=\n)).*)*")
_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Listed(NamedTuple):
    case: str
    date: str
    plan: str
    data: str | None
    status: str
    headline: str
    review: str | None  # the verdict of the last sign-off
    fingerprint: str | None


@dataclass(frozen=True)
class Filter:
    """Texts match in any letter case. `conclusion` is some words, or NAME=VALUE."""

    plan: str | None = None
    data: str | None = None
    conclusion: str | None = None
    status: str | None = None
    since: date | None = None
    until: date | None = None


def list_cases(folder: Path, wanted: Filter) -> tuple[list[Listed], list[str]]:
    """The cases that match, newest first, and the folders whose log cannot be read."""
    try:
        waiting = [(str(folder), 0)] if (folder / LOG).is_file() else [(path, 1) for path in _folders_in(folder)]
    except OSError as error:
        raise KonsilError(f'The folder "{folder}" cannot be read: {error.strerror}. Name a folder of cases.') from None
    found, damaged = [], []
    for path, depth in waiting:
        try:
            found += _listed(path, wanted)
        except FileNotFoundError:
            with suppress(OSError):  # The cases of groups lie together in a folder of their own.
                waiting += [(inner, 2) for inner in _folders_in(path)] if depth == 1 else []
        except (OSError, ValueError, yaml.YAMLError):
            damaged.append(path)
    return [case for _, case in sorted(found, reverse=True)], sorted(damaged)


def _folders_in(folder: Path | str) -> list[str]:
    return [item.path for item in os.scandir(folder) if item.is_dir()]


def _listed(path: str, wanted: Filter) -> Iterator[tuple[tuple[bytes, str], Listed]]:
    with io.FileIO(os.open(f"{path}{os.sep}{LOG}", _FLAGS)) as file:
        size = file.seek(0, os.SEEK_END)
        head = _read_until(file, size, _DATA, from_end=False)
        opened = _told(path, "opened", _entry(head, head.find(_OPENED)))
        plan, day = _text(opened, b"plan"), _text(opened, b"date")
        if plan is None or day is None:
            raise ValueError(path)
        if not _fits_dates(day, wanted) or (wanted.plan and wanted.plan.casefold() != plan.casefold()):
            return
        data = _text(_told(path, "data", _entry(head, head.find(_DATA))), b"file")
        if wanted.data and wanted.data.casefold() not in (data or "").casefold():
            return
        tail = _read_until(file, size, _OUTCOME, from_end=True)
    start = tail.rfind(_OUTCOME)
    seal = _SEAL.search(tail, start) if start >= 0 else None
    outcome = _told(path, "outcome", _entry(tail, start)) if seal else b""
    status, headline = _text(outcome, b"status") or "waiting", _text(outcome, b"headline") or ""
    if wanted.status in (None, status) and (not wanted.conclusion or _concludes(outcome, headline, wanted.conclusion)):
        verdicts = _VERDICT.findall(tail, seal.end()) if seal else []
        signed = verdicts[-1].decode() if verdicts else None
        order = head[:64].partition(b"time: ")[2][:20], path
        yield order, Listed(path, day, plan, data, status, headline, signed, seal and seal[1].decode())


def _read_until(file: io.FileIO, size: int, mark: bytes, *, from_end: bool) -> bytes:
    """One end of the log, long enough to hold the entry with that mark if there is one."""
    length = _WINDOW
    while True:
        file.seek(max(size - length, 0) if from_end else 0)
        content = file.read(length)
        if length >= min(size, MAX_LOG_BYTES) or ((at := content.find(mark)) >= 0 and content.find(END, at) >= 0):
            return content
        length *= 8


def _entry(content: bytes, start: int) -> bytes:
    return content[start : content.find(END, start)] if start >= 0 else b""


def _told(path: str, kind: str, entry: bytes) -> bytes:
    """The entry, or what an export tells in its place."""
    if b"\n" + WITHHELD not in entry:
        return entry
    return to_yaml({"body": next((e.body for e in read_log(Path(path)).entries if e.kind == kind), {})})


def _field(entry: bytes, key: bytes) -> bytes | None:
    """The YAML of one key of the body. Whatever belongs to it is indented further."""
    start = entry.find(mark := b"\n  %s:" % key)
    found = _REST_OF_FIELD.match(entry, start + len(mark)) if start >= 0 else None
    return found and found[0]


def _text(entry: bytes, key: bytes) -> str | None:
    if (field := _field(entry, key)) is None:
        return None
    if _PLAIN.fullmatch(field, 1):
        return field[1:].strip(b"'").decode()
    parser = yaml.CBaseLoader(field)
    event = [parser.get_event() for _ in range(3)][-1]  # after the starts of the stream and the document
    return getattr(event, "value", None)


def _fits_dates(day: str, wanted: Filter) -> bool:
    return (not wanted.since or str(wanted.since) <= day) and (not wanted.until or day <= str(wanted.until))


def _concludes(outcome: bytes, headline: str, words: str) -> bool:
    name, sign, value = (part.strip() for part in words.partition("="))
    field = _field(outcome, b"conclusions") or b""
    if sign and (own := re.search(rb"\n    %s:(.*(?:\n(?:     |    - ).*)*)" % re.escape(name.encode()), field)):
        return _has_value(own[1], value)
    text = " ".join(f"{headline} {field.decode(errors='replace')}".split())
    return " ".join(words.split()).casefold() in text.casefold()


@lru_cache(maxsize=1024)
def _has_value(field: bytes, text: str) -> bool:
    """A list must be the same but for its order. A conclusion for each sample must have that label in some."""
    value, wanted = from_yaml(field), text.casefold()
    if isinstance(value, list):
        return {str(item).casefold() for item in value} == {item.strip() for item in wanted.split(",")} - {"", "none"}
    labels = re.findall(r"(?:^|, |: )[\d,]+ ([^,:]+)(?=,|$)", value.casefold()) if isinstance(value, str) else []
    return wanted in (str(value).casefold(), shown(value).casefold(), *labels)
