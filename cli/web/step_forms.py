"""Turns the forms of the preparation page into steps, in the words that a terminal user would type."""

import csv
import io
from collections.abc import Mapping

from ...expert.knowledge.literals import read_value
from ...expert.knowledge.types import BOOLEAN, NUMBER
from ...expert.tables import Table
from ...models.errors import DataError

COMPARISONS = {"==": "is", "!=": "is not", "<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least"}


def step_from(form: Mapping[str, str], table: Table) -> str:
    def part(name: str, called: str) -> str:
        if not (text := " ".join(form.get(name, "").split())):
            raise DataError(f"Please give {called}.")
        return text

    column = form.get("column", "")
    match form.get("verb"):
        case "keep" if form.get("condition", "").strip():
            return f"keep {part('condition', 'a condition')}"
        case "keep" if form.get("comparison") in COMPARISONS:
            name = column if column.isidentifier() else f"`{column}`"
            return f"keep {name} {form['comparison']} {_literal(part('value', 'a value'), table.column(column).kind)}"
        case "exclude":
            return f"exclude {part('sample', 'the sample')} because {part('reason', 'your reason')}"
        case "correct":
            cell = f"{column} of {part('sample', 'the sample')}"
            return f"correct {cell} = {form.get('value', '').strip()} because {part('reason', 'your reason')}"
        case "merge":
            labels = [label.strip() for label in form.get("labels", "").splitlines() if label.strip()]
            csv.writer(line := io.StringIO(), lineterminator="").writerow(labels or [part("labels", "the labels")])
            return f"merge {column}: {line.getvalue()} = {part('into', 'the new label')}"
        case "derive":
            return f"derive {part('name', 'a name')} = {part('formula', 'a formula')}"
        case "join":
            theirs = form.get("theirs", "").strip()
            return f'join "{part("file", "a file")}" on {column}' + f" = {theirs}" * bool(theirs)
    raise DataError("This is not a step that Konsil knows. Use one of the forms on this page.")


def _literal(text: str, kind: str) -> str:
    if kind == "boolean":
        return str(read_value(text, BOOLEAN)).lower()
    if kind != "number":
        return repr(text)
    if not isinstance(number := read_value(text, NUMBER), int | float):
        raise DataError(f'"{text}" is a limit. Give a plain number, and choose the comparison beside it.')
    return f"{number:.15g}"
