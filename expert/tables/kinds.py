"""Works out what one column of cells holds, and converts it.

A plain column is converted whole. Any other is judged by its distinct cells, which are usually few.
"""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from .cells import STORED, Cells, among, are_errors, blank_out, flags, matches, pc, tidy
from .dates import DATETIME, FIRST_SHORT_YEAR, Dates, from_day_numbers
from .labels import read_labels
from .numbers import EXACT_INTEGERS, Numbers, read_numbers, read_plain_numbers, split_unit
from .options import ReadOptions
from .table import Bounds
from .wording import counted, quoted
from .words import ABOVE, BELOW, MISSING_NUMBER, NO, NOT_DETECTED, YES

_MAY_BE_VALUE = rf"^[^\pL\d]*\d|^\s*(?i:[+-]?inf|{BELOW}|{ABOVE}|\w+day,? |[a-z]{{3,9}}\.? \d+\w*,? \d{{4}})|[０-９]"
_ISO_DATE = r"^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*)?$"
_SAMPLED = 500
_MOST_LEVELS = 10
_STRAY_SHARE = 0.2
_ORDER_WORDS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
MIXED = "mixed"
ZONE_NOTE = "times are kept as the local clock showed them. Their time zone is left out."


@dataclass(frozen=True)
class Habits:
    """What the rest of the file shows, for a column that cannot tell by itself."""

    decimal: str | None = None
    date_order: str | None = None
    decimal_assumed: bool = False


@dataclass(frozen=True)
class Typed:
    kind: str
    values: Any
    bounds: Bounds | None = None
    strays: pd.Series | None = None
    unit: str | None = None
    notes: tuple[str, ...] = ()
    shows: Habits = field(default_factory=Habits)
    undecided: bool = False
    """The column is text for now, but the file's habits may settle it."""
    words: tuple[str, str] | None = None
    as_typed: Cells | None = None


def read_column(cells: Cells, kind: str | None, options: ReadOptions, habits: Habits) -> Typed:
    """`kind` is the kind that the user asked for, if any."""
    if options.missing:
        cells = pc.if_else(among(tidy(cells), options.missing), None, cells)
    if cells.null_count == len(cells) and not kind:
        return Typed("empty", np.full(len(cells), np.nan))
    if kind in (None, "number") and (plain := read_plain_numbers(cells)):
        return Typed("number", plain[0], shows=Habits(decimal=plain[1]))
    sample = _sample(cells)
    if kind in (None, "date") and len(sample) and matches(sample, _ISO_DATE).all():
        try:
            return Typed("date", np.array(cells.cast(pa.timestamp("us")), dtype=DATETIME))
        except pa.ArrowInvalid:
            pass
    if kind == "text" or (not kind and _is_plainly_text(sample)):
        return _as_text(cells, keeps_spellings=bool(kind))
    distinct = _Distinct(cells, forced=kind is not None)
    if not kind and not (distinct.present | distinct.errors).any():
        return Typed("empty", np.full(len(cells), np.nan), notes=distinct.not_detected())
    readers = {"boolean": _read_booleans, "number": _read_numbers, "date": _read_dates}
    for reader in [readers[kind]] if kind else readers.values():
        if typed := reader(distinct, options, habits):
            return typed
    return _as_text(cells)


def _sample(cells: Cells) -> Cells:
    """Tidy cells that hold something, from all along the column."""
    starts = range(0, len(cells), max(len(cells) // 10, _SAMPLED // 10))
    pieces = pa.concat_arrays([_whole(cells[start : start + _SAMPLED // 10]) for start in starts] or [_whole(cells)])
    words = blank_out(tidy(pieces), MISSING_NUMBER).drop_null()
    return words.filter(~are_errors(words))


def _whole(cells: Cells) -> Cells:
    return cells.combine_chunks() if isinstance(cells, pa.ChunkedArray) else cells


def _is_plainly_text(sample: Cells) -> bool:
    yes_or_no = flags(among(sample, [*YES, *NO, *"yntfYNTF"]))
    return bool((matches(sample, _MAY_BE_VALUE) | yes_or_no).sum() < len(sample) / 4)


def _as_text(cells: Cells, *notes: str, keeps_spellings: bool = False) -> Typed:
    labels = read_labels(cells, keeps_spellings)
    has_lost_something = labels.is_respelt or pc.any(pc.starts_with(cells, STORED)).as_py()
    as_typed = cells if has_lost_something else None
    return Typed("text", labels.cells.to_pandas().array, notes=notes + labels.notes, as_typed=as_typed)


def _in_doubt(cells: Cells, doubt: str, shows: Habits) -> Typed:
    return replace(_as_text(cells, doubt), shows=shows, undecided=True)


class _Distinct:
    """The distinct cells of a column, in order of first appearance, and the way back to its rows."""

    def __init__(self, cells: Cells, forced: bool) -> None:
        encoded = _whole(cells).fill_null("").dictionary_encode()
        self.cells, self.forced = cells, forced
        self.raw, self.codes = encoded.dictionary, np.asarray(encoded.indices)
        self.words = tidy(self.raw)
        self.counts = np.bincount(self.codes, minlength=len(self.words))
        self.errors = are_errors(self.words)  # They say nothing of the kind, but are reported like strays.
        self.present = ~flags(among(self.words, MISSING_NUMBER)) & ~self.errors

    def count(self, which: np.ndarray) -> int:
        return int(self.counts[which].sum())

    def example(self, which: np.ndarray) -> str:
        return quoted(self.words[int(which.argmax())])

    def mostly(self, readable: np.ndarray) -> bool:
        """Whether the cells that cannot be read are strays, and not a sign that the column is text."""
        other = self.present & ~readable
        good, bad = self.count(readable), self.count(other)
        one_word = other.sum() == 1 and (bad < good if bad == 1 else readable.sum() > max(5, bad / 4))
        return self.forced or (good > 0 and (one_word or bad <= _STRAY_SHARE * (good + bad)))

    def strays(self, readable: np.ndarray) -> pd.Series | None:
        if not (other := (self.present | self.errors) & ~readable).any():
            return None
        positions = np.flatnonzero(other[self.codes])
        return self.words.take(self.codes[positions]).to_pandas().set_axis(positions)

    def not_detected(self) -> tuple[str, ...]:
        if not (found := flags(among(self.words, NOT_DETECTED))).any():
            return ()
        return (
            f"{self.example(found)} gives no limit, so it counts as missing ({counted(self.count(found), 'cell')}). "
            'If you know the limit, write it like "< 0.5".',
        )


def _read_booleans(distinct: _Distinct, options: ReadOptions, habits: Habits) -> Typed | None:
    words = pc.utf8_lower(distinct.words)
    yes, no = flags(among(words, YES)), flags(among(words, NO))
    for short_yes, short_no in ["yn", "tf", "10"] if distinct.forced else ["yn", "tf"]:
        is_yes, is_no = flags(pc.equal(words, short_yes)), flags(pc.equal(words, short_no))
        if distinct.forced or ((yes | is_yes).any() and (no | is_no).any()):  # A lone "T" or "N" could be any code.
            yes, no = yes | is_yes, no | is_no
    known = yes | no
    if not distinct.forced and ((distinct.present & ~known).any() or not known.any()):
        return None
    values = pd.arrays.BooleanArray(yes[distinct.codes], ~known[distinct.codes])
    spelt = [
        distinct.words[int(said.argmax())].as_py() if said.any() else word for said, word in ((no, "no"), (yes, "yes"))
    ]
    return Typed("boolean", values, strays=distinct.strays(known), words=(spelt[0], spelt[1]))


def _read_numbers(distinct: _Distinct, options: ReadOptions, habits: Habits) -> Typed | None:
    numbers, unit = _without_unit(distinct)
    readable = numbers.readable
    if not distinct.forced and distinct.present.any():
        if reason := _reason_for_text(distinct, numbers):
            return _as_text(distinct.cells, f"{reason}, so the column is read as text. To change that, use --kind.")
        if not distinct.mostly(readable):
            return None

    proofs = {sign: distinct.count(numbers.proving(sign)) for sign in ".,"}
    shown = MIXED if all(proofs.values()) else next((sign for sign in proofs if proofs[sign]), None)
    decimal = options.decimal or (None if shown == MIXED else shown or habits.decimal)
    notes = list(distinct.not_detected())
    if (with_error := readable & flags(pc.match_substring(distinct.words, "±"))).any():
        notes.append(f"in cells such as {distinct.example(with_error)}, only the number before ± is read.")
    if shown == MIXED:
        point, comma = (distinct.example(numbers.proving(sign)) for sign in ".,")
        notes.append(f"it has both {point} and {comma}. Both signs are read as decimal signs.")
    values = numbers.values(decimal)
    if (ambiguous := numbers.ambiguous).any() and not options.decimal:
        first = ambiguous.argmax()
        small, large = sorted([numbers.point[first], numbers.comma[first]], key=abs)
        cell, remedy = distinct.example(ambiguous), "--decimal point or --decimal comma"
        if not decimal:
            doubt = f"{cell} may mean {small:g} or {large:g}, so the column is left as text. Give {remedy}."
            return _in_doubt(distinct.cells, doubt, Habits(decimal=shown))
        sure_grouping = shown and matches(distinct.words, r"\d[.,]\d{3}[.,]\d").any()
        if (values[first] == large and not sure_grouping) or (not shown and habits.decimal_assumed):
            meaning = f"{large:g}" if values[first] == large else f"a decimal number, not as {large:g}"
            notes.append(f"{cell} is read as {meaning}. If that is wrong, give {remedy}.")

    bounds = None
    if numbers.censored.any():
        bounds = Bounds(*(edge[distinct.codes] for edge in vars(numbers.bounds(values)).values()))
    exact = np.where(numbers.censored, np.nan, values)[distinct.codes]
    return Typed("number", exact, bounds, distinct.strays(readable), unit, tuple(notes), Habits(decimal=shown))


def _without_unit(distinct: _Distinct) -> tuple[Numbers, str | None]:
    """The numbers, and the unit if most of them are typed with one."""
    plain = read_numbers(distinct.raw)
    if distinct.count(plain.readable) > distinct.count(distinct.present) / 2 or not (split := split_unit(distinct.raw)):
        return plain, None
    cells, has_unit, unit = split
    if unit == "%":  # Beside 12%, a bare 0.5 may be 50%.
        size = np.abs(plain.values("."))
        return read_numbers(pc.if_else((size > 0) & (size <= 1), None, cells)), unit
    has_words = (distinct.present & ~has_unit & ~plain.readable).any()
    are_levels = has_words and has_unit.sum() <= _MOST_LEVELS  # such as "control" beside "50 kg/ha"
    return (plain, None) if are_levels and not distinct.forced else (read_numbers(cells), unit)


def _reason_for_text(distinct: _Distinct, numbers: Numbers) -> str | None:
    """Why a column that holds many numbers is no column of measurements."""
    readable, other = numbers.readable, distinct.present & ~numbers.readable
    if distinct.count(readable) < distinct.count(other) or not readable.any():
        return None
    if not (readable & ~numbers.censored).any():
        spans = matches(distinct.words, r"^\d.*[-–].*\d")
        if len(sorts := [which for which in (numbers.below, spans & other, numbers.above) if which.any()]) > 1:
            return f"{distinct.example(sorts[0])} and {distinct.example(sorts[1])} look like names of classes"
    digits = matches(distinct.words, r"^\d+$")
    if (digits | ~readable).all():
        codes = digits & ~numbers.stored & (matches(distinct.words, r"^0\d") | (numbers.point >= EXACT_INTEGERS))
        if codes.any():
            return f"{distinct.example(codes)} looks like an identifier"
    if not distinct.mostly(readable):
        return (
            f"it mixes numbers with words such as {distinct.example(other)} ({counted(distinct.count(other), 'cell')})"
        )
    return None


def _read_dates(distinct: _Distinct, options: ReadOptions, habits: Habits) -> Typed | None:
    words = distinct.words
    if distinct.forced:
        words = pc.replace_substring_regex(words, r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3")
    dates = Dates(words.to_pylist())
    if not distinct.mostly(dates.readable):
        return None
    fitting = dates.orders()
    notes, shown = [], fitting[0] if len(fitting) == 1 else None if fitting else MIXED
    example = distinct.example(dates.needs_order & dates.readable) if dates.needs_order.any() else ""
    if options.date_order:
        order = options.date_order
    elif dates.agree(fitting):
        order = fitting[0]
    elif habits.date_order in fitting:
        order = str(habits.date_order)
        notes.append(
            f"{example} is read {_ORDER_WORDS[order]}, like the other dates. If that is wrong, use --date-order."
        )
    elif dates.dotted and habits.decimal == "," and "dmy" in fitting and not habits.date_order:
        order = "dmy"  # Where the decimal sign is a comma, no date with points has its month first.
        notes.append(f"{example} is read day first. If that is wrong, use --date-order.")
    else:
        choices = fitting or ["dmy", "mdy"]
        ways = " or ".join(_ORDER_WORDS[order] for order in choices)
        doubt = f"{example} may be written {ways}" if fitting else "its dates do not all have the day in the same place"
        remedy = " or ".join(f"--date-order {order}" for order in choices)
        doubt += f", so the column is left as text. Give {remedy}."
        return _in_doubt(distinct.cells, doubt, Habits(date_order=shown))

    values = dates.values(order)
    if distinct.forced:
        values = np.where(np.isnat(values), from_day_numbers(read_numbers(distinct.raw).values(".")), values)
    if dates.short_years:
        notes.append(f"years with two digits are read as {FIRST_SHORT_YEAR} to {FIRST_SHORT_YEAR + 99}.")
    if dates.zoned:
        notes.append(ZONE_NOTE)
    if dates.needs_order.any() and (iso := matches(words, _ISO_DATE)).any():
        notes.append(
            f"it has dates like {example} and like {distinct.example(iso)}. "
            "A spreadsheet may have swapped day and month in the second sort. Please check them."
        )
    strays = distinct.strays(~np.isnat(values))
    return Typed("date", values[distinct.codes], strays=strays, notes=tuple(notes), shows=Habits(date_order=shown))
