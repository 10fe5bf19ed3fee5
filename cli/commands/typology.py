"""`konsil typology`: one search for types. It runs a small plan in memory, so its judgement is in YAML too."""

from typing import TYPE_CHECKING, Annotated, Any

from ..answering import SetOption
from ..options import Data, Force, Report, option
from ..output import JsonOption, print_json
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.closing import Outcome

_NO_LIMIT = 10**15


@reads_table
def typology(
    data: Data,
    *,
    classes: Annotated[int | None, option("S", "The number of types. Default: compare 2 to 5.", min=2)] = None,
    criterion: Annotated[str | None, option("NAME", "general (the default) or featurewise.")] = None,
    tolerance: Annotated[
        float | None, option("SHARE", "Allow this share of stray features, such as 0.25.", min=0, max=0.49)
    ] = None,
    layout: Annotated[str | None, option("FORM", "Objects are in rows, in columns, or in a list.")] = None,
    names: Annotated[str | None, option("COLUMN", "The column of names. Default: the first that looks so.")] = None,
    features: Annotated[str | None, option("A,B", "The columns that describe the objects.")] = None,
    ignore: Annotated[str | None, option("A,B", "Columns that do not describe them.")] = None,
    blank: Annotated[str | None, option("MEANING", "What a blank cell means: absent or not-recorded.")] = None,
    permutations: Annotated[int | None, option("N", "Shuffled tables to search. Default: 199.", min=19)] = None,
    time_limit: Annotated[float | None, option("SECONDS", "For the proof. Default: a few.", min=0)] = None,
    work_limit: Annotated[int | None, option("UNITS", "Repeats a search that was cut short.", min=0)] = None,
    sets: SetOption = None,
    report: Report = None,
    force: Force = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Sort objects into types by the features that they have."""
    from ..one_step import run_step

    answers: dict[str, Any] = {"classes": classes, "criterion": criterion, "shuffles": permutations}
    answers |= {"layout": layout, "name_column": names, "feature_columns": features, "blank": blank}
    answers["ignored_columns"] = ignore
    if tolerance:
        answers |= {"allow_strays": True, "tolerance": tolerance}
    if time_limit is not None or work_limit is not None:
        answers |= {"time_limit": time_limit, "search_work_per_presence": 0}
        answers["search_work"] = _NO_LIMIT if work_limit is None else work_limit
    outcome = run_step("typology", data, reading, answers, sets, report, force, as_json)
    if as_json:
        print_json(_as_data(outcome))


def _as_data(outcome: "Outcome") -> dict[str, Any]:
    whole = outcome.to_data()
    found = whole["conclusions"]
    search, described = found["search"], found["typology"]
    result = {key: found[key] for key in ("found", "proven", "convincing", "p_value", "criterion")}
    result |= {"classes": found["number_of_types"], "gap": search["gap"], "work": search["work"]}
    scores = {key: described[key] for key in ("general", "featurewise", "chance_probability")}
    scores["feature_groups"] = {row["name"]: row["group"] for row in described["features"]}
    scores["object_classes"] = {row["name"]: row["number"] for row in described["objects"]}
    scores["strays"] = {row["name"]: row["strays"] for row in described["objects"] if row["strays"]}
    result |= scores if found["found"] else dict.fromkeys(scores)
    result |= {"types": described["types"], "comparison": found["compared"]}
    return result | {"headline": outcome.headline, "findings": whole["findings"]}
