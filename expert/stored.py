"""A case on disk that has been checked: its plan, its data, and what people decided in it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from ..models.errors import KonsilError
from .addresses import round_key
from .cases.folder import KNOWLEDGE, read_log
from .cases.journal import stored_journal
from .cases.log import Entry
from .cases.stored_data import DataFile, recorded_file
from .cases.verifying import refuse_if_altered
from .inference.decisions import Decisions, Overruling
from .inference.questions import Answer
from .knowledge.loading import load_plan
from .knowledge.plan import Plan
from .presets import decisions_from

ReadPresets = Callable[[Mapping[str, Any]], Decisions | None]


class StoredCase:
    """Nothing in it leads outside its folder: a link is refused, and the plan may use only its own files."""

    def __init__(self, path: Path) -> None:
        self.path, self.log = path, read_log(path)
        self.journal = stored_journal(path, self.log)
        refuse_if_altered(path, self.log)
        self.opened = self.journal.entries[0].body
        self.data_entry = entry.body if (entry := self.journal.last("data")) else {}
        self.in_parts = bool(self.data_entry.get("in_parts"))
        try:
            self.date = date.fromisoformat(self.opened["date"])
        except ValueError:
            raise KonsilError(f'The date in the log of "{path}" was not written by Konsil.') from None

    @cached_property
    def plan(self) -> Plan:
        return load_plan((self.path / KNOWLEDGE).absolute(), confined=True)

    def data_file(self, given: Path | None = None) -> DataFile | None:
        return recorded_file(self.path, self.data_entry, given) if self.data_entry else None

    def decisions(self, read: ReadPresets | None = None) -> Decisions:
        decisions = Decisions()
        for entry in self.journal.entries:
            take_up(decisions, entry, read or (lambda answers: decisions_from(self.plan, answers)))
        return decisions

    def work_done(self) -> dict[str, int | None]:
        """For each search with a time limit, the work at which it was stopped. None if it ran to its end."""
        done = {}
        for body in (entry.body for entry in self.journal.standing() if entry.kind == "action"):
            result = body["value"]
            if body.get("inputs", {}).get("time_limit") is not None and isinstance(result, dict) and "work" in result:
                was_stopped = result.get("cut_short", not result.get("proven"))
                done[key_of(body)] = result["work"] if was_stopped else None
        return done


def sealed_case(path: Path) -> StoredCase:
    case = StoredCase(path)
    if case.log.fingerprint is None:
        raise KonsilError(f'The case "{path}" is not finished. To go on with it, run: konsil case resume "{path}"')
    return case


def key_of(body: dict[str, Any]) -> str:
    """The address of a logged step."""
    return round_key(".".join(filter(None, (body["name"], body.get("item")))), body.get("round", 1))


def take_up(decisions: Decisions, entry: Entry, read: ReadPresets) -> None:
    """Adds what the entry says that a person decided."""
    kind, body = entry.kind, entry.body
    if kind in ("opened", "resumed", "mode"):
        decisions.mode = body.get("mode", decisions.mode)
        decisions.add(read(body.get("answers", {})) or Decisions())
    if kind == "opened":
        for kept in body.get("kept_answers", ()):
            _take_answer(decisions, kept)
        for kept in body.get("kept_overrulings", ()):
            _take_overruling(decisions, kept)
    elif kind == "lifted":
        decisions.overrulings.pop(body["overruling"], None)
    elif kind in ("answer", "checkpoint") and body["by"] == "person" and "kept_from" not in body:
        _take_answer(decisions, body)
    elif kind == "overruling" and body["by"] == "person" and "at" not in body:
        _take_overruling(decisions, body)


def _take_answer(decisions: Decisions, body: dict[str, Any]) -> None:
    key, context = key_of(body), (body["question"], body.get("recommended"), body.get("situation", ""))
    decisions.answers[key] = Answer(body["value"], "person", body.get("reason"), *context, key)


def _take_overruling(decisions: Decisions, body: dict[str, Any]) -> None:
    name = key_of(body | {"round": 1})
    made = Overruling(name, body["reason"], body.get("value"), body.get("sample"), was=body["was"])
    earlier = decisions.overrulings.get(made.key)
    is_repeated = earlier and replace(earlier, since=1) == made  # It is logged again in each later round.
    made.since = min(body.get("round", 1), earlier.since) if earlier and is_repeated else body.get("round", 1)
    decisions.overrulings[made.key] = made
