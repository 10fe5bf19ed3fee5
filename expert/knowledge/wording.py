"""How values read in a sentence."""

import math
from collections.abc import Sequence
from typing import Any

from .types import Interval, Span, Type

UNKNOWN = "unknown"
_LISTED = 30


def number_text(number: float, digits: int = 4) -> str:
    if math.isinf(number):
        return "infinity" if number > 0 else "minus infinity"
    if 10**digits - 0.5 <= abs(number) < 1e15:
        return f"{number:.0f}"
    return f"{number + 0.0:.{digits}g}"


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) > _LISTED:
        return f"{', '.join(items[:_LISTED])} and {len(items) - _LISTED} more"
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0] if items else "none"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def worded(value: Any, type_: Type | None = None, style: str = "") -> str:
    """`style` is a number format, `p`, `row|rows`, `text` for what a choice means, or `?` and a word for unknown."""
    if style.startswith("?"):
        return style[1:] if value is None else worded(value, type_)
    if value is None:
        return UNKNOWN
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        if "|" in style:
            return f"{number_text(value)} {style.split('|')[value != 1]}"
        if style == "p":
            return "under 0.0001" if value < 0.0001 else f"{value:.2g}"
        if style.endswith("g"):
            return number_text(value, max(int(style.partition(".")[2][:-1]), 1))
        return format(value, style) if style and math.isfinite(value) else number_text(value)
    if isinstance(value, Interval):
        return value.worded(lambda end: worded(end, style=style))
    if isinstance(value, Span):
        return f"{worded(value.low, type_, style)} to {worded(value.high, type_, style)}"
    if isinstance(value, str) and type_ and value in type_.choices:
        meaning = type_.texts[type_.choices.index(value)] if style == "text" and type_.texts else ""
        return meaning or value.replace("_", " ")
    if isinstance(value, tuple | list):
        return style.join(value) if style and value else listed([worded(item) for item in value])
    return str(value)
