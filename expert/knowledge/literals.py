"""Reads one typed value. Knowledge files, answers files, options and the dialogue all come through here."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from ...models.errors import KonsilError, suggestion
from ...models.spelling import caseless
from ..tables import Table, parse_number
from ..tables.words import NO, YES
from .headers import folded
from .places import KnowledgeError, Place
from .types import Interval, Type
from .wording import number_text

Range = tuple[float, float]

_PLAIN_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_TRUTH = {caseless(word): word in (*YES, *"y1") for word in (*YES, *NO, *"yn10")}


class BadValue(KonsilError):
    """The value does not fit. Whoever catches this knows where the value came from, and adds the place."""


def read_value(
    raw: Any,
    type_: Type,
    options: Sequence[str] | None = None,
    limits: Range | None = None,
    spellings: Mapping[str, str] | None = None,
) -> Any:
    """`options` are the allowed names of a text or a list. `spellings` are other, folded, names of choices."""
    if type_.kind == "list":
        return _names(raw, options)
    if isinstance(raw, list | tuple | dict | set):
        raise BadValue(f"One value is needed here: {type_}.")
    if type_.kind == "number":
        return _within(_number(raw, type_.whole), limits)
    if type_.kind == "date":
        return _date(raw)
    text = str(raw).strip()
    if type_.kind == "boolean":
        if caseless(text) not in _TRUTH:
            raise BadValue(f'"{text}" is not clear. Write yes or no.')
        return _TRUTH[caseless(text)]
    if type_.kind == "choice":
        text = ("yes" if raw else "no") if isinstance(raw, bool) else text
        return _one_of(text if text in type_.choices else (spellings or {}).get(folded(text), text), type_.choices)
    if not text:
        raise BadValue("This is empty. Write an answer.")
    return text if options is None else _one_of(text, options)


def read_literal(raw: Any, type_: Type, place: Place, limits: Range | None = None) -> Any:
    """A value written in a knowledge file. `null` is unknown."""
    place = getattr(raw, "place", place)
    if raw is None:
        return None
    if not type_.is_simple:
        raise KnowledgeError(place, f"This is {type_}, which cannot be written out. Use {{formula: ...}}.")
    try:
        return read_value(raw, type_, limits=limits)
    except BadValue as error:
        advice = " To work the value out, write {formula: ...}." if type_.kind in ("number", "boolean") else ""
        raise KnowledgeError(place, f"{error}{advice}") from None


def is_plain_number(text: str) -> bool:
    return bool(_PLAIN_NUMBER.fullmatch(text))


def spelt_like(text: str, options: Sequence[str]) -> str | None:
    """The option that is this text, or else the only one that differs from it just in letter case and spacing."""
    alike = [str(text)] if text in options else [option for option in options if _spaced(option) == _spaced(text)]
    return alike[0] if len(alike) == 1 else None


def _one_of(text: str, options: Sequence[str]) -> str:
    if (option := spelt_like(text, options)) is None:
        raise BadValue(f'"{text}" is not one of the choices. {suggestion(text, options)}')
    return option


def _spaced(text: str) -> str:
    return re.sub(r"(?<=\w)[\s_-]+", " ", caseless(text.strip()))


def _names(raw: Any, options: Sequence[str] | None) -> tuple[str, ...]:
    if isinstance(raw, str):
        text = raw.strip()
        if text in (options or ()):
            return (text,)
        items = [] if text.casefold() == "none" else re.split("[,;]", re.sub(r"^\[(.*)]$", r"\1", text))
    elif isinstance(raw, Iterable) and not isinstance(raw, dict):
        items = sorted(raw, key=str) if isinstance(raw, set | frozenset) else list(raw)
    else:
        items = [raw]
    if any(item is None or isinstance(item, list | dict) for item in items):
        raise BadValue("A list of names is needed here, such as [a, b].")
    names = [name for item in items if (name := str(item).strip())]
    return tuple(dict.fromkeys(names if options is None else (_one_of(name, options) for name in names)))


def _number(raw: Any, whole: bool) -> float | Interval:
    if isinstance(raw, Interval):
        return raw
    text = str(raw).strip()
    if isinstance(raw, Real) and not isinstance(raw, bool):
        number = float(raw) if abs(raw) < 1e308 else math.inf  # pyright: ignore[reportOperatorIssue]
    elif text[:1] in tuple("<>≤≥") and (bounds := Table.from_frame(pd.DataFrame({"": [text]})).bounds):
        (ends,) = bounds.values()
        return Interval(float(ends.low[0]), float(ends.high[0]), bool(ends.low_open[0]), bool(ends.high_open[0]))
    else:
        number = float(text) if is_plain_number(text) else parse_number(text)
    if number is None or not math.isfinite(number):
        raise BadValue(f'"{text}" is not a clear number. Write it like 1250 or 6.5, with no unit.')
    if whole and number % 1:
        raise BadValue(f'"{text}" is not a whole number. Round it.')
    return number


def is_outside(low: Any, high: Any, limits: Range) -> Any:
    """The noise of a conversion does not move a value past a limit."""
    return (high < limits[0] - 1e-12 * abs(limits[0])) | (low > limits[1] + 1e-12 * abs(limits[1]))


def range_text(limits: Range) -> str:
    low, high = map(number_text, limits)
    if np.isinf(limits).any():
        return f"below {low}" if math.isinf(limits[1]) else f"above {high}"
    return f"outside {low} to {high}"


def _within(number: float | Interval, limits: Range | None) -> float | Interval:
    if isinstance(number, Interval) and limits and limits[0] < 0 and (number.low, number.low_open) == (0, False):
        number = replace(number, low=-math.inf) if number.high < math.inf else number  # "< 5" does not start at 0 here.
    ends = (number.low, number.high) if isinstance(number, Interval) else (number, number)
    if limits and is_outside(*ends, limits):
        shown = number if isinstance(number, Interval) else f"{number:.12g}"
        raise BadValue(f"{shown} is {range_text(limits)}. Check the value and its unit.")
    return number


def _date(raw: Any) -> date:
    if isinstance(raw, date):
        return raw.date() if isinstance(raw, datetime) else raw
    try:
        return date.fromisoformat(str(raw).strip())
    except ValueError:
        raise BadValue(f'"{raw}" is not a clear date. Write year-month-day, like 2026-03-31.') from None
