"""`konsil associations`: one search for the graph of a table. Its judgement is in the plan of the same name."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...models.errors import KonsilError
from ..answering import SetOption
from ..options import Data, Force, Report, option
from ..output import JsonOption, print_json
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.closing import Outcome

Direction = StrEnum("Direction", ["backward", "forward"])
Criterion = StrEnum("Criterion", ["test", "bic"])
Test = StrEnum("Test", ["chi-square", "mixed", "exact"])


@reads_table
def associations(
    data: Data,
    *,
    count: Annotated[
        str | None, option("COLUMN", 'The column with the number of cases in each row, or "none".')
    ] = None,
    columns: Annotated[str | None, option("A,B", "The columns to study. Default: all.")] = None,
    leave_out: Annotated[list[str] | None, option("A,B", "Columns not to study.")] = None,
    cut: Annotated[
        list[str] | None, option("A=40,60", "Cut a number into groups; without points, into thirds.")
    ] = None,
    require: Annotated[list[str] | None, option("A:B", "A link that must be in the graph. Repeatable.")] = None,
    forbid: Annotated[list[str] | None, option("A:B", "A link that must not be in it. Repeatable.")] = None,
    independent: Annotated[str | None, option("A", "Ask: is A independent of B, given C and D?")] = None,
    of: Annotated[str | None, option("B", "The other side of that question.")] = None,
    given: Annotated[str | None, option("C,D", "The columns that it holds fixed.")] = None,
    alpha: Annotated[float | None, option("LEVEL", "The level of the tests. Default: 0.05.")] = None,
    direction: Annotated[Direction | None, typer.Option(help="Default: backward for up to 6 columns.")] = None,
    criterion: Annotated[Criterion | None, typer.Option(help="Keep a link by its test, or by BIC.")] = None,
    test: Annotated[Test | None, typer.Option(help="mixed is exact where the counts are small.")] = None,
    amend: Annotated[bool, typer.Option("--amend", help="Add and remove the links that the checks propose.")] = False,
    dot: Annotated[Path | None, option("FILE", "Also write the graph in Graphviz's DOT language.")] = None,
    sets: SetOption = None,
    report: Report = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Find which categorical columns are directly linked."""
    from ...expert.cases.folder import writing_to
    from ..one_step import check_free, run_step, value_of
    from ..screen import Screen

    if (independent is None) != (of is None) or (given is not None and of is None):
        raise KonsilError("To ask about independence, give both sides: --independent A --of B, and perhaps --given C.")
    if criterion == "bic" and test not in (None, "chi-square"):
        raise KonsilError("BIC uses no p-values, so it cannot go with exact tests. Leave out --test or --criterion.")
    if dot:
        check_free(dot, force, data)
        if report and dot.resolve() == report.resolve():
            raise KonsilError("The report and the DOT file need different names.")
    cuts = [text.rpartition("=")[::2] if "=" in text else (text, "") for text in cut or ()]
    answers: dict[str, Any] = {"count_column": count, "columns": columns, "alpha": alpha, "amend": amend or None}
    answers["rows_are_cases"] = True if count and count.casefold() == "none" else None
    answers |= {"leave_out": _joined(leave_out), "to_cut": [name for name, _ in cuts] or None}
    answers |= {f"cut_points.{name.strip()}": points for name, points in cuts if points.strip()}
    answers |= {"required_links": _joined(require), "forbidden_links": _joined(forbid)}
    answers |= {"asked_first": independent, "asked_second": of, "asked_given": given}
    answers |= {"direction": direction, "criterion": criterion, "test": test}
    outcome = run_step("find-associations", data, reading, answers, sets, report, force, as_json)
    if dot:
        with writing_to(dot):
            dot.write_text(value_of(outcome, "drawing").dot, encoding="utf-8")
    if as_json:
        print_json(_result(outcome))
    elif dot:
        Screen().verbatim(f"{'' if report else chr(10)}Graph: {dot}")


def _joined(texts: list[str] | None) -> str | list[str] | None:
    """One option may hold a list. Several are taken one by one, so that a name in them may have a comma."""
    return None if not texts else texts[0] if len(texts) == 1 else texts


def _result(outcome: "Outcome") -> dict[str, Any]:
    """The fields of `select_graph`'s result, and what the checks add to them."""
    from dataclasses import asdict

    from ...expert.actions.loglinear.exporting import as_data
    from ..one_step import value_of

    names = ("search", "model", "fit", "fragile_edges", "possible_edges")
    found, told = outcome.to_data(), as_data(*(value_of(outcome, name) for name in names))
    conclusions, reply = found["conclusions"], value_of(outcome, "is_asked") and asdict(value_of(outcome, "reply"))
    result = {"columns": conclusions["used_columns"], "count": conclusions["count_column"], **told}
    result |= {"p_value": conclusions["p_value"], "links": conclusions["links"], "question": reply or None}
    return result | {"headline": outcome.headline, "findings": found["findings"]}
