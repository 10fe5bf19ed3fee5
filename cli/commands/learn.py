"""`konsil learn`: runs the plan for recognition in memory, and saves the recogniser if the plan accepts it."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...models.errors import KonsilError
from ..answering import SetOption
from ..options import Data, Force, Report, option
from ..output import JsonOption, print_json, say
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.closing import Outcome

CHECK_FAILED = 1


@reads_table
def learn(
    data: Data,
    *,
    label: Annotated[str, option("COLUMN", "The column with the known classes.")],
    out: Annotated[Path, option("MODEL", "The file to write, such as model.yaml.")],
    group: Annotated[str | None, option("COLUMN", "The site or patient of each row. Default: Konsil looks.")] = None,
    features: Annotated[str | None, option("A,B", "The columns to learn from. Default: all that are safe.")] = None,
    without: Annotated[str | None, option("A,B", "Columns not to learn from.")] = None,
    method: Annotated[str | None, option("NAME", "committee, potential, bayes or zhuravlev.")] = None,
    sets: SetOption = None,
    report: Report = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Train a recogniser of classes, test it, and save it."""
    from ..one_step import Stopped, check_free, run_step
    from ..screen import Screen, quoted

    check_free(out, force, data)
    if out.is_dir() or not out.parent.is_dir():
        raise KonsilError(f'Konsil cannot write "{out}". Name a file in a folder that exists, such as model.yaml.')
    if report and report.resolve() == out.resolve():
        raise KonsilError("The model and the report need different names.")
    if features and without:
        raise KonsilError("Give either --features or --without, not both.")
    answers = {"label": label, "group_column": group, "features": features, "unknown_later": without, "method": method}
    try:
        outcome = run_step(
            "learn", data, reading, answers, sets, report, force, as_json, lambda done: _write(done, out)
        )
    except Stopped as stop:
        if "testing" not in stop.outcome.consultation.course.stages_done:
            raise
        _print(stop.outcome, None) if as_json else say(f"{stop} No model was saved.", stderr=True)
        raise typer.Exit(CHECK_FAILED) from None
    if as_json:
        return _print(outcome, out)
    return Screen().verbatim(f"\nWritten: {out}\nTo use it, run: konsil predict {quoted(out)} NEW_DATA --out FILE")


def _write(outcome: "Outcome", out: Path) -> None:
    """A model that is replaced stays whole until the new one is."""
    from ...expert.cases.folder import whole_file
    from ...expert.cases.log import to_yaml
    from ...expert.preparing.saved import with_preparation
    from ..one_step import value_of

    model = with_preparation(value_of(outcome, "saved_model").to_data(), outcome.consultation.setting.data)
    with whole_file(out) as draft:
        draft.write_bytes(to_yaml(model))


def _print(outcome: "Outcome", out: Path | None) -> None:
    """A test that failed has its figures too."""
    from ...expert.results import exported
    from ..one_step import value_of

    plan = outcome.consultation.plan
    figures = {name: exported(value_of(outcome, name), plan.variables[name].type) for name in plan.conclusions}
    head = {"status": outcome.status, "out": out and str(out)}
    print_json(head | figures | {"headline": outcome.headline, "findings": list(map(asdict, outcome.findings))})
