"""The commands for one step. Each runs a small built-in plan in memory, so its judgement is in YAML too."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..answering import SetOption
from ..options import Data, Force, Report, Results, option
from ..output import JsonOption, print_json
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.closing import Outcome

Model = Annotated[Path, typer.Argument(metavar="MODEL", help="A model.yaml, or the case folder that holds it.")]
Response = Annotated[str, option("COLUMN", "The column to explain.")]
Predictors = Annotated[str | None, option("A,B", "The columns to explain it by. Default: all.")]


@reads_table
def regress(
    data: Data,
    *,
    response: Response,
    predictors: Predictors = None,
    intercept: Annotated[bool, typer.Option(help="Whether the equation has a constant.")] = True,
    sets: SetOption = None,
    report: Report = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Fit one regression, and check it."""
    from ..one_step import run_step

    answers = {"response": response, "candidates": predictors, "intercept": None if intercept else False}
    outcome = run_step("regress", data, reading, answers, sets, report, force, as_json)
    if as_json:
        found = outcome.to_data()["conclusions"]
        result = {"response": response, **found["model"]}
        for key, table, column in (
            ("coefficients", "estimates", "estimate"),
            ("standard_errors", "estimates", "standard_error"),
            ("p_values", "estimates", "p"),
            ("vif", "collinearity", "gvif"),
        ):
            result[key] = {row["name"]: row[column] for row in found[table]}
        _print(result | {key: found[key] for key in ("rows_left_out", "residual_tests")}, outcome)


@reads_table
def subsets(
    data: Data,
    *,
    response: Response,
    predictors: Predictors = None,
    best: Annotated[int | None, typer.Option(min=1, metavar="K", help="Subsets for each size. Default: 1.")] = None,
    max_size: Annotated[int | None, typer.Option(min=1, metavar="N", help="The most terms in a subset.")] = None,
    always: Annotated[str | None, option("A,B", "Predictors that every subset has.")] = None,
    time_limit: Annotated[float | None, typer.Option(min=0, metavar="SECONDS", help="Default: 60.")] = None,
    sets: SetOption = None,
    report: Report = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """List the best subsets of predictors of each size."""
    from ..one_step import run_step

    answers: dict[str, Any] = {"response": response, "candidates": predictors, "forced": always}
    answers |= {"subsets_kept": best, "max_size": max_size, "time_limit": time_limit}
    outcome = run_step("subsets", data, reading, answers, sets, report, force, as_json)
    if as_json:
        found = outcome.to_data()["conclusions"]
        result = {"response": response, "proven": found["proven"], "rows": found["rows_used"]}
        _print(result | {"rows_left_out": found["rows_left_out"], "table": found["best_sets"]}, outcome)


@reads_table
def predict(
    model: Model,
    data: Data,
    *,
    out: Results,
    sets: SetOption = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Apply a saved model to new rows."""
    from ...expert.predicting import SavedModel, predictions_of
    from ...expert.tables import write_table
    from ..one_step import check_free, run_step
    from ..running import tell_renamed
    from ..screen import Screen

    check_free(out, force, data, model)
    saved = SavedModel.at(model)
    step, new, made = saved.step(), saved.read(data, reading), []

    def save(outcome: "Outcome") -> None:
        made.append(predictions_of(outcome.consultation, new))
        write_table(made[0].frame, out)

    outcome = run_step(step, data, reading, saved.answers, sets, None, force, as_json, save, new.covered)
    results, renamed = made[0].results, made[0].renamed
    if as_json:
        marks = next((results[name] for name in ("flag", "status") if name in results), results["prediction"])
        flags = {flag: int(count) for flag, count in marks.value_counts().items() if count}
        return _print({"out": str(out), "rows": len(results), "flags": flags, "renamed": renamed}, outcome)
    tell_renamed(renamed)
    return Screen().verbatim(f"\nWritten: {out}, with the new columns {', '.join(results.columns)}.")


@reads_table
def monitor(
    model: Model,
    data: Data,
    *,
    sets: SetOption = None,
    report: Annotated[Path | None, typer.Option("--report", "--out", metavar="FILE", help="Also write HTML.")] = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Chart a saved model's errors on new observations."""
    from ...expert.predicting import SavedModel
    from ..one_step import run_step

    saved = SavedModel.at(model)
    table = saved.read(data, reading).covered
    outcome = run_step("monitor", data, reading, saved.answers, sets, report, force, as_json, table=table)
    if as_json:
        found = outcome.to_data()["conclusions"]
        rows = {key: [int(row) for row in found[key]] for key in ("rows_beyond_limit", "rows_ending_run")}
        _print(found | rows, outcome)


def _print(result: dict[str, Any], outcome: "Outcome") -> None:
    from dataclasses import asdict

    print_json(result | {"headline": outcome.headline, "findings": [asdict(found) for found in outcome.findings]})
