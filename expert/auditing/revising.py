"""Starts a new case from an old one, with some answers changed. The old case is only read."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..addresses import in_any_round, prefix_of
from ..cases.folder import new_case_path, refuse_if_in_use
from ..cases.stored_data import DataFile
from ..consultation import Consultation
from ..inference.accounts import plain_data, tidy
from ..inference.decisions import Decisions
from ..opening import start
from ..presets import as_answers, decisions_from
from ..stored import StoredCase, key_of
from .carrying import decisions_for
from .running import data_for, plan_for, steps_left_out


@dataclass(frozen=True)
class Revision:
    consultation: Consultation  # An assessment has not been given its data yet.
    file: DataFile | None
    notes: list[str]


def revise(
    path: Path,
    answers: Mapping[str, Any],
    out: Path | None = None,
    *,
    why: str | None = None,
    lift: tuple[str, ...] = (),
    knowledge: str | None = None,
    data: Path | None = None,
    reading: Mapping[str, Any] | None = None,
    defaults: bool = False,
) -> Revision:
    """The other answers are kept as after going back in a consultation. `lift` names overrulings to take back."""
    case = StoredCase(path)
    if out:
        refuse_if_in_use(out)
        if out.resolve().is_relative_to(path.resolve()):
            raise KonsilError("The new case cannot lie inside the old one. Choose another folder.")
    plan, (file, has_new_data) = plan_for(case, knowledge), data_for(case, data, reading or {})
    (decisions, notes), changes = decisions_for(case, plan, has_new_data=has_new_data), decisions_from(plan, answers)
    _apply(decisions, changes, lift)
    notes += steps_left_out(case, file)
    changed = [*changes.presets, *changes.overrulings, *lift, *["the data"] * has_new_data]
    changed += ["the knowledge"] * bool(knowledge)
    cited = {"case": path.resolve().name, "fingerprint": case.log.fingerprint, "changed": changed, "reason": why}
    origin = {"revises": tidy(cited), **_kept(case, decisions)}
    is_batch = decisions.mode == "batch"
    table = file.table if file and not is_batch else None
    mode = "defaults" if defaults and not is_batch else decisions.mode
    out = out or new_case_path(plan.name, Path(file.name).stem if file else "", "revised")
    return Revision(start(plan, table, as_answers(decisions), mode, out, case.opened["seed"], origin), file, notes)


def _apply(decisions: Decisions, changes: Decisions, lift: tuple[str, ...]) -> None:
    def is_changed(key: str) -> bool:
        return not {key, in_any_round(key), key.removeprefix(prefix_of(key))}.isdisjoint(changes.presets)

    for key in lift:
        if decisions.overrulings.pop(key, None) is None:
            made = ", ".join(f'"{known}"' for known in decisions.overrulings) or "none"
            raise KonsilError(f'This case has no overruling "{key}". It has: {made}.')
    decisions.answers = {key: answer for key, answer in decisions.answers.items() if not is_changed(key)}
    decisions.presets = {key: preset for key, preset in decisions.presets.items() if not is_changed(key)}
    decisions.add(changes)


def _kept(case: StoredCase, decisions: Decisions) -> dict[str, Any]:
    """What a person decided in the old case. It goes into the first entry, so none is lost if the new case waits."""
    bodies = [*case.opened.get("kept_answers", ())]
    bodies += [e.body for e in case.journal.entries if e.kind in ("answer", "checkpoint") and e.body["by"] == "person"]
    latest = {key_of(body): body for body in bodies if "kept_from" not in body}
    left_out = ("because", "source", "uses", "stage")
    answers = [{k: v for k, v in latest[key].items() if k not in left_out} for key in decisions.answers]
    overrulings = [
        tidy(plain_data({key: getattr(o, key) for key in ("name", "sample", "value", "was", "by", "reason")}, True))
        | {"round": o.since}
        for o in decisions.overrulings.values()
        if o.by == "person"
    ]
    return {"kept_answers": answers, "kept_overrulings": overrulings}
