"""Starts a new consultation, or takes up a stored one where it was left."""

import getpass
import platform
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from datetime import date
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..models.errors import KonsilError
from .cases.folder import KNOWLEDGE, CaseFolder
from .cases.journal import Journal
from .cases.log import FORMAT
from .consultation import Consultation
from .inference.accounts import tidy
from .inference.decisions import Mode
from .knowledge.plan import Plan
from .presets import as_answers, decisions_from
from .stored import StoredCase, take_up
from .tables import Table, read_table

_LIBRARIES = ("konsil", "experta", "numpy", "scipy", "pandas")


def start(
    plan: Plan,
    data: Table | None = None,
    answers: Mapping[str, Any] | None = None,
    mode: Mode = "full",
    out: Path | None = None,
    seed: int = 0,
    origin: Mapping[str, Any] | None = None,
) -> Consultation:
    """With no `out`, the log stays in memory and nothing is written. `origin` is what a revision takes over."""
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
        entry = consultation.journal.add("opened", tidy(body | dict(origin or {})))
        if origin:
            take_up(decisions, entry, lambda answers: None)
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
    folder = CaseFolder.existing(path)
    with ExitStack() as on_failure:
        on_failure.callback(folder.release)
        case = StoredCase(path)
        if (log := case.log).fingerprint:
            raise KonsilError(f'The case "{path}" is closed. To see it, run: konsil case show "{path}"')
        if case.opened["mode"] == "batch":
            raise KonsilError(f'The case "{path}" is of an assessment that was cut off. Run "konsil assess" again.')
        consultation = _restored(case, data, folder)
        folder.continue_after(log)
        more = decisions_from(consultation.plan, answers or {})
        table = read_table(data, **(reading or {})) if data and consultation.setting.data is None else None
        body = {**_who_and_what(), "mode": mode, "answers": as_answers(more)}
        entry = consultation.journal.add("resumed", tidy(body | {"unended_bytes_set_aside": len(log.torn) or None}))
        take_up(consultation.decisions, entry, lambda answers: more)
        if table:
            consultation.give_data(table)
        on_failure.pop_all()
    return consultation


def reopen(
    path: Path, data: Path | None = None, sample: str | None = None, progress: Callable[[str], None] = lambda text: None
) -> Consultation:
    """Works a stored case through again in memory. If its table was taken in parts, one `sample` is enough."""
    case = StoredCase(path)
    consultation = _restored(case, data, None, sample)
    consultation.setting.work_done, consultation.setting.progress = case.work_done(), progress
    consultation.proceed()
    return consultation


def _restored(
    case: StoredCase, data: Path | None, folder: CaseFolder | None, sample: str | None = None
) -> Consultation:
    file = case.data_file(data)
    again = Consultation(case.plan, None, case.decisions(), case.journal, folder, case.date, case.opened["seed"])
    if file and sample and case.in_parts:
        from .assessing import sample_in_parts  # It starts cases, so it imports this module.

        again.setting.data = sample_in_parts(again, file.parts(), sample)
    elif file:
        again.setting.data = file.table
    return again


def _who_and_what() -> dict[str, Any]:
    user = None
    with suppress(OSError, KeyError):  # An account in a container may have no name.
        user = getpass.getuser()
    return {"user": user, "versions": dict(versions())}


@cache
def versions() -> dict[str, str]:
    return {"python": platform.python_version(), **{name: version(name) for name in _LIBRARIES}}
