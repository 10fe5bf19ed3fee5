"""Recomputes a case from its folder, and finds what comes out differently."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ...models.progress import Progress
from ..cases.folder import MODEL
from ..cases.log import from_yaml, to_yaml
from ..closing import model_of
from ..opening import versions
from ..stored import StoredCase
from .carrying import Carried, decisions_for
from .comparing import Difference, Record, contrasted, differences
from .running import Bench, Run, data_for, plan_for, steps_left_out
from .samples import stored_results
from .tolerance import RELATIVE, alike


@dataclass(frozen=True)
class Replay:
    is_exact: bool  # with the case's own knowledge and data
    has_new_data: bool
    differences: list[Difference]
    status: str
    headline: str
    steps: int
    tolerance: float
    notes: list[str]


def replay(
    path: Path,
    knowledge: str | None = None,
    data: Path | None = None,
    reading: Mapping[str, Any] | None = None,
    tolerance: float = RELATIVE,
    progress: Progress = lambda text: None,
) -> Replay:
    """Writes nothing. `knowledge` names another plan, or is "today"."""
    case = StoredCase(path)
    file, has_new_data = data_for(case, data, reading or {})
    is_exact, compares_rows = not (knowledge or has_new_data), bool(knowledge) and not has_new_data
    bench = Bench(case, plan_for(case, knowledge), file, progress, keeps_rows=compares_rows)
    old = Record.of(case.journal, None if has_new_data else stored_results(path))
    if is_exact:
        run, notes = bench.exactly(), list(_other_versions(case))
    else:
        decisions, notes = decisions_for(case, bench.plan, has_new_data=has_new_data)
        notes += steps_left_out(case, file)
        if case.in_parts and compares_rows:  # Its log holds only counts.
            old = replace(old, rows=Bench(case, case.plan, file, progress).exactly().record.rows)
        work_done = {} if has_new_data or bench.plan.files.tree != case.plan.files.tree else case.work_done()
        run = bench.run(Carried.of(case, decisions), work_done)
    new = run.record
    if old.status == "waiting":  # It may have been stopped in the middle of its work.
        notes.append("The case is not finished, so only the steps in its log are compared.")
        logged = {(entry.kind, entry.body["name"], entry.body.get("round")) for entry in old.steps}
        new = Record([e for e in new.steps if (e.kind, e.body["name"], e.body.get("round")) in logged], "waiting")
    elif question := run.consultation.question:
        needed = f'The replay cannot go on without an answer to "{question.key}".'
        notes.append(" ".join(filter(None, (needed, question.problem, 'To give one, use "konsil case revise".'))))
    found = differences(old, new, tolerance, exactly=is_exact)
    if is_exact and old.status == new.status == "concluded":
        found += _in_model(path, run, tolerance)
    return Replay(is_exact, has_new_data, found, new.status, new.headline, len(old.steps), tolerance, notes)


def _in_model(path: Path, run: Run, tolerance: float) -> Iterator[Difference]:
    model = None if run.consultation.status == "waiting" else model_of(run.consultation)
    stored = (path / MODEL).read_bytes() if (path / MODEL).exists() else b""
    if stored == (made := b"" if model is None else to_yaml(model)):
        return
    try:
        before, after = from_yaml(stored), from_yaml(made)
    except ValueError:
        raise KonsilError(f'"{path / MODEL}" was not written by Konsil.') from None
    if not alike(before, after, tolerance):
        yield Difference("conclusion", MODEL, *contrasted(before, after, tolerance))


def _other_versions(case: StoredCase) -> Iterator[str]:
    then, now = case.opened.get("versions", {}), versions()
    if other := [f"{name} {then[name]} (here {now[name]})" for name in now if then.get(name, now[name]) != now[name]]:
        yield f"The case was made with {', '.join(other)}."
