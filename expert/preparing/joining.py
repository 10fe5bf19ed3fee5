"""Adds the columns of a second table. Every row stays, once, and in its place."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import numpy as np
import pandas as pd

from ...models.errors import DataError
from ..knowledge.headers import folded
from ..knowledge.wording import counted, listed
from ..tables import Table, as_labels, as_text, as_written, read_table, take_rows
from ..tables.labels import bare, is_same_word
from .changing import Change, column_called, only_columns, rows_text, with_columns

_QUOTED = 5
_KEYS_COMPARED = 10_000


class NoSecondTable(DataError):
    pass


def join(table: Table, file: str, keys: str) -> Change:
    """`keys` are column names with commas between; "ours = theirs" where the two tables call one differently."""
    name, other = _second_table(table, file.strip('"'))
    pairs = [(key.split("=") * 2)[:2] for key in ([keys] if keys in table.frame.columns else keys.split(","))]
    pairs = [(column_called(table, ours), column_called(other, theirs)) for ours, theirs in pairs]
    ours, theirs = _key_codes(table, other, pairs)
    added = [column for column in other.frame.columns if column not in {key for _, key in pairs}]
    firsts, copies = _first_of_each_key(other, theirs, added, pairs[0][1])
    place = np.full(max(ours.max(), theirs.max()) + 2, -1)
    place[theirs[firsts]] = firsts
    found = place[ours]
    hint = _near_miss(table, other, pairs[0], np.flatnonzero(found < 0))
    if (found < 0).all():
        raise DataError(f"No row has a partner in {name}. {hint or 'Check that the keys are written alike in both.'}")
    names = {column: f"{column} ({Path(name).stem})" if column in table.frame.columns else column for column in added}
    if taken := [new for new in names.values() if new in table.frame.columns]:
        raise DataError(f'There is a column "{taken[0]}" already. Rename it in one of the tables.')
    alone, unused = table.rows[found < 0], len(firsts) - int(np.count_nonzero(np.bincount(found + 1)[1:]))
    said = [f"It adds {listed(list(names.values()))}."]
    said += [f"There is no partner for {rows_text(alone)}, so the new cells are empty there."] * bool(len(alone))
    said += [hint] * bool(hint)
    said += [f"{name} has {counted(unused, 'key')} that no row uses."] * bool(unused)
    said += [f"It repeats {counted(copies, 'row')} exactly; each counts once."] * bool(copies)
    said += [f"In {name}: {note}" for note in other.notes]
    joined = with_columns(table, take_rows(only_columns(other, names), found, with_gaps=True))
    joined = replace(joined, joined={**table.joined, name: Path(str(other.path))})
    return Change(joined, " ".join(said), table.rows[found >= 0], tuple(names.values()), f"join {name} on {keys}")


def _near_miss(table: Table, other: Table, key: tuple[str, str], alone: np.ndarray) -> str:
    """Names a key with no partner that differs from one of the other table only in how it is typed."""
    if not len(alone) or len(other.rows) > _KEYS_COMPARED or table.column(key[0]).kind != "text":
        return ""
    theirs = set(as_text(other, key[1]).dropna())
    alike = {folded(text): text for text in theirs}
    for ours in as_text(take_rows(table, alone[:_KEYS_COMPARED]), key[0]).dropna().unique():
        if ours not in theirs and folded(ours) in alike:
            return f'"{ours}" is written "{alike[folded(ours)]}" there. If they are one, merge the labels first.'
    return ""


def _second_table(table: Table, file: str) -> tuple[str, Table]:
    """A step from a case or a model may use only the files that came with it."""
    name, sources = PureWindowsPath(file).name, table.options.sources
    if sources is not None and name not in sources:
        raise NoSecondTable(f"The second table {name} is not at hand.")
    path = Path(file if sources is None else sources[name]).expanduser()
    if name in table.joined and table.joined[name].resolve() != path.resolve():
        raise DataError(f"Another file called {name} is joined already. Rename one of them.")
    return name, read_table(path)


def _key_codes(table: Table, other: Table, pairs: list[tuple[str, str]]) -> tuple[np.ndarray, np.ndarray]:
    """Equal keys get equal numbers. A key with an empty part gets -1, and matches nothing."""
    codes = None
    for names in pairs:
        sides = list(zip((table, other), names, strict=True))
        kinds = {side.column(name).kind for side, name in sides}
        if kinds in ({"number"}, {"date"}) and not any(_has_twins(side, name) for side, name in sides):
            cells = [side.frame[name] for side, name in sides]
        else:
            cells = [as_text(side, name).astype("str") for side, name in sides]
            cells[0] = _spelt_as_in(*cells)
        own, distinct = pd.factorize(pd.concat(cells, ignore_index=True))
        if codes is not None:
            own = np.where((own < 0) | (codes < 0), -1, pd.factorize(codes * len(distinct) + own)[0])
        codes = own
    assert codes is not None
    return codes[: len(table.rows)], codes[len(table.rows) :]


def _spelt_as_in(ours: pd.Series, theirs: pd.Series) -> pd.Series:
    """A key with no exact partner takes the one that is the same word in other capitals."""
    if len(theirs) > _KEYS_COMPARED or len(keys := ours.unique()) > _KEYS_COMPARED:
        return ours
    known, alike = set(theirs.dropna()), defaultdict(list)
    for key in known:
        alike[bare(key)].append(key)
    found = {key: alike[bare(key)] for key in pd.Series(keys).dropna() if key not in known}
    respelt = {key: same[0] for key, same in found.items() if len(same) == 1 and is_same_word(key, same[0])}
    return ours.map(respelt).fillna(ours).astype("str") if respelt else ours


def _has_twins(table: Table, name: str) -> bool:
    """Whether the column holds words, or names such as 1.1 and 1.10, which are one number."""
    is_whole = table.column(name).kind == "date" or not (np.modf(table.frame[name].to_numpy())[0] > 0).any()
    return name in table.strays or (
        not is_whole and len(set(as_text(table, name).dropna())) > len(set(table.frame[name].dropna()))
    )


def _first_of_each_key(other: Table, keys: np.ndarray, added: list[str], key: str) -> tuple[np.ndarray, int]:
    """Rows with one key must agree, since taking both would multiply the user's rows."""
    is_repeat = pd.Series(keys).duplicated().to_numpy() & (keys >= 0)
    if is_repeat.any():
        is_copy = as_written(other)[added].set_index(keys).reset_index(allow_duplicates=True).duplicated().to_numpy()
        if (clashes := np.flatnonzero(is_repeat & ~is_copy)).size:
            names = as_labels(take_rows(other, clashes[:_QUOTED]), key).unique().tolist()
            rows = other.rows[keys == keys[clashes[0]]]
            raise DataError(
                f"{other.name} has several different rows for {listed(names)}: see {rows_text(rows)}. Each key needs "
                'one row. Join on more columns, such as "on site, year", or correct that file.'
            )
    return np.flatnonzero(~is_repeat & (keys >= 0)), int(is_repeat.sum())
