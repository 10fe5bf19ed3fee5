"""Makes categories of the chosen columns, as the expert has decided, and counts the cases."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np
import pandas as pd

from ....models import loglinear
from ....models.errors import DataError, suggestion
from ....models.loglinear.cases import MAX_LEVELS, Edge, cases_of, no_column, written
from ....models.loglinear.coding import recoded
from ....models.loglinear.selection import varying
from ...knowledge.literals import is_plain_number, spelt_like
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .screening import Coded, Survey, as_number

_MISSING = "(missing)"


@dataclass(frozen=True)
class CutPoints(Columns):
    name: Sequence[str]
    answer: Sequence[str]


@dataclass(frozen=True)
class Merges(Columns):
    name: Sequence[str]
    answer: Sequence[Names]


@dataclass(frozen=True)
class Categories(Columns):
    name: Sequence[str]
    levels: Numbers
    tally: Sequence[Names]  # each level with its cases


@dataclass(frozen=True, eq=False)
class Study(Result):
    cases: float
    rows_dropped: int
    cases_dropped: float
    whole: bool
    varying: Names
    constant: Names
    cells: float
    _cases: loglinear.Cases

    @property
    def data(self) -> loglinear.Cases:
        return self._cases

    @cached_property
    def categories(self) -> Categories:
        cases = self._cases
        places = {name: cases.place(name) for name in cases.order}
        return _categories({name: (cases.levels[at].tolist(), cases.table((at,))) for name, at in places.items()})


def _categories(found: dict[str, tuple[list[str], np.ndarray]]) -> Categories:
    tally = [tuple(map("{} ({:,.10g})".format, labels, counts)) for labels, counts in found.values()]
    return Categories(list(found), np.array([len(own) for own in tally], dtype=float), tally)


@action("loglinear.tally")
def tally(table: Survey, columns: Names, count: str | None) -> Categories:
    """The levels as they are in the table."""
    counts = table.counts(count)
    return _categories({n: (table[n].labels, np.bincount(table[n].codes.astype(int) + 1, counts)[1:]) for n in columns})


class Grouped(dict[str, tuple[np.ndarray, list[str]]]):
    """The new codes and labels of some columns."""


@action("loglinear.cut")
def cut(table: Survey, points: CutPoints) -> Grouped:
    return Grouped({name: _cut(table[name], typed) for name, typed in zip(points.name, points.answer, strict=True)})


@action("loglinear.merge")
def merge(table: Survey, groups: Merges) -> Grouped:
    return Grouped(
        {name: _merge(table[name], own) for name, own in zip(groups.name, groups.answer, strict=True) if own}
    )


@action("loglinear.prepare")
def prepare(
    table: Survey, columns: Names, count: str | None, cut: Grouped, merged: Grouped, missing_is_level: bool
) -> Study:
    found = {}
    for name in columns:
        column = table[name]
        codes, labels = cut.get(name) or merged.get(name) or (column.codes, column.labels)
        if len(labels) > MAX_LEVELS:
            raise DataError(f'"{name}" has {len(labels):,} levels, and the limit is {MAX_LEVELS:,}. Leave it out.')
        if missing_is_level and column.missing:
            # It comes first, so that it is not the level that the directions are told for.
            codes, labels = codes.astype(np.int16) + 1, [_MISSING + "*" * (_MISSING in labels), *labels]
        found[name] = codes, pd.Index(labels, dtype=object)
    cases = cases_of(found, table.counts(count), table.rows)
    vary = cases.named(varying(cases))
    constant, cells = tuple(name for name in columns if name not in vary), as_number(cases.span(cases.everything))
    return Study(cases.total, cases.rows_dropped, cases.cases_dropped, cases.whole, vary, constant, cells, cases)


def _cut(column: Coded, typed: str) -> tuple[np.ndarray, list[str]]:
    """A cut point belongs to the group above it. A cell such as "< 5" is unknown if a cut point lies within it."""
    text = typed.strip().strip("[]")
    has_decimal_commas = ";" in text or (re.search(r"\d,\d", text) and re.search(r"\s", text))
    words = re.split(r",?[;\s]+" if has_decimal_commas else r"[,\s]+", text)
    if not all(is_plain_number(word.replace(",", ".")) for word in words):
        raise DataError(f'"{typed}" are not clear cut points for {column.name}. Write numbers, like 40, 60.')
    points, (low, high) = sorted({float(word.replace(",", ".")) for word in words}), column.ends
    below, above = (np.searchsorted(points, ends, side="right") for ends in (low, high))
    codes = np.where(np.isnan(low) | (below != above), -1, below).astype(np.min_scalar_type(-len(points) - 2))
    shown = [f"{point:.15g}" for point in points]
    labels = [f"under {shown[0]}", *(f"{a} to under {b}" for a, b in pairwise(shown)), f"{shown[-1]} or more"]
    if np.count_nonzero(np.bincount(codes[codes >= 0])) < 2:
        span = f"from {np.nanmin(low):.6g} to {np.nanmax(high):.6g}"
        raise DataError(f"Cutting {column.name} at {typed} leaves only one group. Its values go {span}.")
    return codes, labels


def _merge(column: Coded, groups: Names) -> tuple[np.ndarray, list[str]]:
    """A group is written a+b, or with its new name as other=a+b."""
    renamed: dict[str, str] = {}
    for group in groups:
        name, sign, members = group.partition("=")
        if not sign or _levels_in(group, column.labels):
            name, members = "", group
        if not (levels := _levels_in(members, column.labels)):
            wrong = next((word for word in members.split("+") if not spelt_like(word, column.labels)), members).strip()
            raise DataError(f'{column.name} has no level "{wrong}". {suggestion(wrong, column.labels)}')
        if twice := renamed.keys() & levels:
            raise DataError(f'The level "{min(twice)}" of {column.name} is in two groups. Put it in one.')
        renamed |= dict.fromkeys(levels, name.strip() or " or ".join(levels))
    new = [renamed.get(label, label) for label in column.labels]
    labels = list(dict.fromkeys(label for old, label in zip(column.labels, new, strict=True) if old == label))
    labels += [label for label in dict.fromkeys(new) if label not in labels]
    return recoded(column.codes, np.array([labels.index(label) for label in new])), labels


def _levels_in(text: str, labels: list[str]) -> list[str]:
    """The levels that the text joins with plus signs, or none if it cannot be read so. A level may be "3+"."""
    levels, words = [], text.split("+")
    while words:
        fits = ((end, spelt_like("+".join(words[:end]).strip(), labels)) for end in range(len(words), 0, -1))
        end, level = next((fit for fit in fits if fit[1] is not None), (0, None))
        if level is None:
            return []
        levels, words = [*levels, level], words[end:]
    return levels


def edge_of(text: str, names: Sequence[str]) -> Edge:
    """The two columns of a link that is written a:b, in order of name. A name may have a colon of its own."""
    splits = [(text[:at].strip(), text[at + 1 :].strip()) for at, sign in enumerate(text) if sign == ":"]
    if not splits:
        raise DataError(
            f'"{text}" is not a link. Write two columns with a colon between them, like {written(names[:2])}.'
        )
    readings = ((spelt_like(first, names), spelt_like(second, names)) for first, second in splits)
    found = {(min(a, b), max(a, b)) for a, b in readings if a is not None and b is not None}
    if len(found) > 1:
        raise DataError(f'The link "{text}" can be read in several ways. Rename the columns that have a colon.')
    for first, second in found:
        if first == second:
            raise DataError(f'"{text}" names one column twice. A link joins two different columns.')
        return first, second
    wrong = next(side for side in splits[0] if spelt_like(side, names) is None)
    raise DataError(f'The link "{text}" must join two of the columns in use. {no_column(wrong, names)}')


def edges_of(study: Study, links: Names) -> list[Edge]:
    return [edge_of(link, study.data.names) for link in links]


@action("loglinear.read_links")
def read_links(study: Study, links: Names = (), among: Names = ()) -> Names:
    """Typed links in one spelling, and every link among some columns."""
    pairs = [*edges_of(study, links), *combinations(study.data.named(study.data.places(among)), 2)]
    return tuple(dict.fromkeys(map(written, pairs)))


@dataclass(frozen=True)
class EmptyCells(Columns):
    name: Sequence[str]
    link: Sequence[str]
    first: Sequence[str]
    first_level: Sequence[str]
    second: Sequence[str]
    second_level: Sequence[str]
    expected: Numbers


@dataclass(frozen=True)
class Emptiness(Result):
    cells: int
    most_surprising: EmptyCells


@action("loglinear.empty_cells")
def empty_cells(study: Study, most: int) -> Emptiness:
    """Of the two-way tables."""
    found, total = loglinear.empty_cells(study.data, most)
    cells = tabled(
        EmptyCells,
        found,
        name=lambda cell: written(f"{name}/{level}" for name, level in zip(cell.edge, cell.levels, strict=True)),
        link=lambda cell: written(cell.edge),
        first=lambda cell: cell.edge[0],
        second=lambda cell: cell.edge[1],
        first_level=lambda cell: cell.levels[0],
        second_level=lambda cell: cell.levels[1],
    )
    return Emptiness(total, cells)
