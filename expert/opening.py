"""Starts a new consultation, or takes up a stored one where it was left."""

import getpass
import platform
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from datetime import date
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..models.errors import KonsilError
from .addresses import round_key
from .cases.folder import KNOWLEDGE, CaseFolder, read_log
from .cases.journal import Journal, stored_journal
from .cases.log import FORMAT, Entry, StoredLog
from .cases.stored_data import recorded_data, recorded_parts
from .cases.verifying import alterations
from .consultation import Consultation
from .inference.accounts import tidy
from .inference.decisions import Decisions, Mode, Overruling
from .inference.questions import Answer
from .knowledge.loading import load_plan
from .knowledge.plan import Plan
from .presets import as_answers, decisions_from
from .tables import Table, read_table

_LIBRARIES = ("konsil", "experta", "numpy", "scipy", "pandas")


def start(
    plan: Plan,
    data: Table | None = None,
    answers: Mapping[str, Any] | None = None,
    mode: Mode = "full",
    out: Path | None = None,
    seed: int = 0,
) -> Consultation:
    """With no `out`, the log stays in memory and nothing is written."""
    decisions = decisions_from(plan, answers or {})
    decisions.mode = mode
    folder = None if out is None else CaseFolder.create(out)
    with ExitStack() as on_failure:
        files = {}
        if folder:
            on_failure.callback(folder.discard)
            names = {f"{KNOWLEDGE}/{name}": text for name, text in plan.files.all_files()}
            files = {name: folder.write(name, text.encode()) for name, text in names.items()}
        consultation = Consultation(plan, None, decisions, Journal(), folder, date.today(), seed)
        body = {"format": FORMAT, "plan": plan.name, "title": plan.title, "date": str(consultation.setting.today)}
        body |= {"mode": mode, "seed": seed, "answers": as_answers(decisions), **_who_and_what(), "files": files}
        consultation.journal.add("opened", tidy(body))
        if data is not None:
            consultation.give_data(data)
        consultation.save()
        on_failure.pop_all()
    return consultation


def resume(
    path: Path,
    data: Path | None = None,
    reading: Mapping[str, Any] | None = None,
    answers: Mapping[str, Any] | None = None,
    mode: Mode | None = None,
) -> Consultation:
    """Takes up an unfinished case, and locks it. `data` is for a case that has none, or holds no copy of it."""
    read_log(path)
    folder = CaseFolder(path)
    with ExitStack() as on_failure:
        on_failure.callback(folder.release)
        log = read_log(path)
        if log.fingerprint:
            raise KonsilError(f'The case "{path}" is closed. To see it, run: konsil case show "{path}"')
        consultation = _restored(path, log, data, folder)
        if consultation.decisions.mode == "batch":
            raise KonsilError(f'The case "{path}" is of an assessment that was cut off. Run "konsil assess" again.')
        folder.continue_after(log)
        more = decisions_from(consultation.plan, answers or {})
        table = read_table(data, **(reading or {})) if data and consultation.setting.data is None else None
        body = {**_who_and_what(), "mode": mode, "answers": as_answers(more)}
        entry = consultation.journal.add("resumed", tidy(body | {"unended_bytes_set_aside": len(log.torn) or None}))
        _take_up(consultation.plan, consultation.decisions, entry)
        if table:
            consultation.give_data(table)
        on_failure.pop_all()
    return consultation


def reopen(path: Path, data: Path | None = None, sample: str | None = None) -> Consultation:
    """Works a stored case through again in memory. If its table was taken in parts, one `sample` is enough."""
    consultation = _restored(path, read_log(path), data, None, sample)
    consultation.proceed()
    return consultation


def _restored(
    path: Path, log: StoredLog, data: Path | None, folder: CaseFolder | None, sample: str | None = None
) -> Consultation:
    journal = stored_journal(path, log)
    if problem := next(alterations(path, log), None):
        raise KonsilError(f'The case "{path}" cannot be trusted. {problem} Use an unchanged copy of the case.')
    opened, data_entry = journal.entries[0].body, journal.last("data")
    plan = load_plan((path / KNOWLEDGE).absolute(), confined=True)
    decisions = Decisions()
    for entry in journal.entries:
        _take_up(plan, decisions, entry)
    case = Consultation(plan, None, decisions, journal, folder, date.fromisoformat(opened["date"]), opened["seed"])
    if data_entry and sample and data_entry.body.get("in_parts"):
        from .assessing import sample_in_parts  # It starts cases, so it imports this module.

        case.setting.data = sample_in_parts(case, recorded_parts(path, data_entry.body, data), sample)
    elif data_entry:
        case.setting.data = recorded_data(path, data_entry.body, data)
    return case


def _take_up(plan: Plan, decisions: Decisions, entry: Entry) -> None:
    kind, body = entry.kind, entry.body
    subject = ".".join(filter(None, (body.get("name"), body.get("item"))))
    if kind in ("opened", "resumed", "mode"):
        decisions.mode = body.get("mode", decisions.mode)
        decisions.add(decisions_from(plan, body.get("answers", {})))
    elif kind == "lifted":
        decisions.overrulings.pop(body["overruling"], None)
    elif body.get("by") != "person":
        return
    elif kind in ("answer", "checkpoint") and "kept_from" not in body:
        key = round_key(subject, body.get("round", 1))
        context = body["question"], body.get("recommended"), body.get("situation", "")
        decisions.answers[key] = Answer(body["value"], "person", body.get("reason"), *context, key)
    elif kind == "overruling" and "at" not in body:
        overruling = Overruling(subject, body["reason"], body.get("value"), body.get("sample"), was=body["was"])
        decisions.overrulings[overruling.key] = overruling


def _who_and_what() -> dict[str, Any]:
    user = None
    with suppress(OSError, KeyError):  # An account in a container may have no name.
        user = getpass.getuser()
    return {"user": user, "versions": dict(_versions())}


@cache
def _versions() -> dict[str, str]:
    return {"python": platform.python_version(), **{name: version(name) for name in _LIBRARIES}}
