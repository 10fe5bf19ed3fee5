"""`konsil assess`: a plan's rules on every row."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..answering import AnswersOption, ReasonOption, SetOption, given_answers
from ..options import Data, Force, Results, option
from ..output import JsonOption, print_json
from ..reading import reads_table, with_steps


@reads_table
def assess(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A built-in plan, or the path of one.")],
    data: Data,
    *,
    out: Results,
    sets: SetOption = None,
    reasons: ReasonOption = None,
    answers: AnswersOption = None,
    case: Annotated[Path | None, option("DIR", "The case folder. Default: in konsil-cases.")] = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Apply a plan's rules to every row, without asking."""
    from ...expert.assessing import assess_file
    from ...expert.cases.folder import new_case_path
    from ...expert.knowledge.loading import load_plan
    from ...expert.knowledge.wording import counted, worded
    from ...expert.opening import start
    from ...expert.presets import decisions_from
    from ..one_step import check_free
    from ..running import tell_renamed, tell_unused
    from ..screen import Screen, quoted

    check_free(out, force, data)
    loaded, given = load_plan(plan), given_answers(answers, sets, reasons)
    reading = with_steps(reading, given)
    decisions_from(loaded, given)  # A misspelt name is refused before a folder is made.
    case = case or new_case_path(loaded.name, data.stem)
    screen = Screen(stderr=as_json)
    with screen.working():
        done = assess_file(start(loaded, None, given, "batch", case), data, reading, out, screen.progress)
    tell_unused(done.unused)
    entries = [entry for entry in done.consultation.journal.entries if entry.kind in ("data", "value", "check")]
    taken = (entry.body for entry in entries if entry.body.get("default"))
    defaults = {body["name"]: body["value"] for body in taken if body["value"] not in (None, [])}
    if as_json:
        findings = [{"rule": e.body["name"], **found} for e in entries for found in e.body.get("findings", ())]
        result = {"status": "concluded", "out": str(out), "case": str(case), "rows": done.rows}
        result |= {"conclusions": done.summary, "renamed": done.renamed, "defaults": defaults, "findings": findings}
        return print_json(result | {"reading": entries[0].body.get("notes", [])})
    for entry in entries:
        screen.tell(entry)
    if defaults:
        told = ", ".join(f"{name}={worded(value)}" for name, value in defaults.items())
        screen.labelled("Assumed", f"{told}. To change one, give --set NAME=VALUE.", "")
    screen.rule(f"Results for {counted(done.rows, 'row')}")
    empty = ("unknown", f"{done.rows:,} unknown")
    screen.columns([pair for pair in done.summary.items() if pair[1] not in empty], ("bold", ""))
    screen.say()
    tell_renamed(done.renamed)
    screen.verbatim(f"Written: {out}")
    return screen.verbatim(
        f"To see the reasons for one sample or row, run: konsil case why {quoted(case)} --sample NAME"
    )
