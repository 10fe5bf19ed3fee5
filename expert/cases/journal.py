"""The entries of one case, and which of them still stand.

After a change, the consultation is worked through again. An entry that comes out the same is not repeated,
one that differs supersedes the old, and one that does not come up again is withdrawn. Nothing is ever erased.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..addresses import prefix_of
from .log import Entry, StoredLog, now

_STEPS = ("stage", "answer", "checkpoint", "parameter", "table", "value", "action", "check", "overruling")


def subject_of(kind: str, body: dict[str, Any]) -> tuple[Any, ...]:
    return kind, *(body.get(key) for key in ("name", "item", "sample", "round"))


class Journal:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self.listeners: list[Callable[[Entry], None]] = []
        self._standing: dict[tuple[Any, ...], Entry] = {}
        self._seen_in_pass: set[int] = set()
        for entry in entries:
            self._take(entry)

    def add(self, kind: str, body: dict[str, Any], supersedes: int | None = None) -> Entry:
        entry = Entry(len(self.entries) + 1, now(), kind, body, supersedes)
        self._take(entry)
        for listener in self.listeners:
            listener(entry)
        return entry

    def record(self, kind: str, body: dict[str, Any]) -> None:
        """Notes one step of the current pass."""
        entry = self._standing.get(subject_of(kind, body))
        if entry is None or entry.body != body:
            entry = self.add(kind, body, entry and entry.number)
        self._seen_in_pass.add(entry.number)

    def begin_pass(self) -> None:
        self._seen_in_pass = set()

    def withdraw_the_rest(self) -> None:
        if stale := sorted(e.number for e in self._standing.values() if e.number not in self._seen_in_pass):
            self.add("withdrawn", {"entries": stale})

    def standing(self) -> list[Entry]:
        """The steps in force, stage by stage."""
        entries = sorted(self._standing.values(), key=lambda entry: (entry.kind != "stage", entry.number))
        stages = {(e.body["name"], e.body.get("round")): e.body for e in entries if e.kind == "stage"}

        def position(entry: Entry) -> tuple[Any, ...]:
            stage, round_ = entry.body.get("stage", entry.body["name"]), entry.body.get("round")
            consulted_plan = prefix_of(stage)
            return consulted_plan, round_ or 1, stages.get((stage, round_), {}).get("number", 0)

        return sorted(entries, key=position)

    def last(self, kind: str) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if entry.kind == kind), None)

    def _take(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.kind in _STEPS:
            self._standing[subject_of(entry.kind, entry.body)] = entry
        elif entry.kind == "withdrawn":
            gone = set(entry.body["entries"])
            self._standing = {subject: e for subject, e in self._standing.items() if e.number not in gone}


def stored_journal(path: Path, log: StoredLog) -> Journal:
    if log.fault:
        raise KonsilError(f'The log of "{path}" cannot be trusted. {log.fault} Use an unchanged copy of the case.')
    if log.withheld and (not log.entries or log.entries[0].kind != "opened"):
        raise KonsilError(f'The export "{path}" withholds even which plan it followed. Ask for the whole case.')
    if not log.entries:
        raise KonsilError(f'The case "{path}" ended before anything was recorded. Start a new one.')
    return Journal(log.entries)
