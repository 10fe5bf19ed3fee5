"""What the terminal and the browser tell about a column and its reading."""

import math
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..expert.tables import Column, Table

SIGNS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "space", ".": "point"}
DATE_ORDERS = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}
_EXAMPLES = 3
_EXAMPLE_LETTERS = 20


def summary_of(table: "Table", column: "Column") -> dict[str, Any]:
    return asdict(column) | _figures(table, column)


def _figures(table: "Table", column: "Column") -> dict[str, Any]:
    """Figures over the exact values. What is not finite is None, since JSON has no word for it."""
    values: Any = table.frame[column.name].dropna()
    if column.kind == "number":
        figures = {
            "mean": (values / len(values)).sum() if len(values) else math.nan,
            "min": values.min(),
            "max": values.max(),
        }
        return {name: float(figure) if math.isfinite(figure) else None for name, figure in figures.items()}
    if column.kind == "date" and len(values):
        return {
            name: str(moment).removesuffix(" 00:00:00")
            for name, moment in [("min", values.min()), ("max", values.max())]
        }
    if column.kind == "boolean":
        return {"yes": int(values.sum()), "no": int((~values).sum())}
    if column.kind == "text":
        distinct = values.unique()
        return {"distinct": len(distinct), "examples": list(distinct[:_EXAMPLES])}
    return {}


def values_in_words(column: dict[str, Any]) -> str:
    if column["kind"] == "number":
        if column["mean"] is None:
            return "no mean"
        low, high, mean = (f"{column[figure]:.{digits}g}" for figure, digits in [("min", 8), ("max", 8), ("mean", 6)])
        return f"{low} to {high}, mean {mean}"
    if "min" in column:
        return f"{column['min']} to {column['max']}"
    if "yes" in column:
        return f"{column['yes']:,} yes, {column['no']:,} no"
    if "examples" in column:
        shown = [
            text if len(text) <= _EXAMPLE_LETTERS else text[:_EXAMPLE_LETTERS] + "..." for text in column["examples"]
        ]
        more = column["distinct"] - len(shown)
        return " ".join(" | ".join(shown).split()) + (f" and {more:,} more" if more else "")
    return ""
