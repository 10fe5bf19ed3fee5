"""A cell that shows one number remembers it, so that a workbook need not guess which texts are numbers."""

import math
from typing import Any

from ..knowledge.scope import Scope
from ..knowledge.templates import Line, Template
from ..knowledge.values import plain, plain_each, take
from ..knowledge.wording import worded


class Figure(str):
    """The number as the report words it. `number` is not rounded."""

    number: float


def figure(number: float, text: str) -> Figure:
    cell = Figure(text)
    cell.number = number
    return cell


def figures_of(template: Template, scope: Scope, size: int | None = None) -> Line:
    """As `Template.lines`. With the table's `size`, all its rows are converted at once."""
    pieces = [piece for piece in template.pieces if not isinstance(piece, str) or piece.strip()]
    if len(pieces) != 1 or isinstance(pieces[0], str):
        return template.lines(scope)
    expression, style = pieces[0]
    value, type_ = expression.run(scope), expression.type

    def cell(item: Any) -> str:
        text = worded(item, type_, style).strip()
        is_number = type_.kind == "number" and isinstance(item, int | float) and math.isfinite(item)
        return figure(item, text) if is_number and "|" not in style else text

    if size is None:
        return lambda row: cell(plain(take(value, row), type_))
    items = plain_each(value, type_, size)
    return lambda row: cell(items[row])
