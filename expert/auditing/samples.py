"""Compares the results of two runs sample by sample."""

from pathlib import Path

import numpy as np
import pandas as pd

from ...models.errors import KonsilError
from ..cases.folder import RESULTS
from .tolerance import ABSOLUTE, alike

_EXAMPLES = 3


def stored_results(folder: Path) -> pd.DataFrame | None:
    """The cells of results.csv, as text."""
    if not (folder / RESULTS).is_file():
        return None
    try:
        return pd.read_csv(folder / RESULTS, dtype=object, keep_default_na=False, encoding="utf-8-sig")
    except ValueError:
        raise KonsilError(f'"{folder / RESULTS}" was not written by Konsil.') from None


def changed_samples(
    old: pd.DataFrame, new: pd.DataFrame, identifier: str | None, tolerance: float
) -> dict[str, tuple[int, tuple[str, ...]]]:
    """For each column that differs, in how many samples, and the first few. The runs must be on the same data."""
    if len(old) != len(new) or len(_unlike(old.iloc[:, 0], new.iloc[:, 0], 0)):
        old, new = _on_shared_rows(old, new)
    changed = {}
    for name in old.columns[1:].intersection(new.columns):
        if len(rows := _unlike(old.loc[:, name], new.loc[:, name], tolerance)):
            first = rows[:_EXAMPLES]
            labels = _texts(old[identifier].iloc[first]) if identifier in old.columns else [""] * len(first)
            places = (f"row {number}" for number in old.iloc[first, 0])
            cells = zip(labels, places, _texts(old[name].iloc[first]), _texts(new[name].iloc[first]), strict=True)
            told = (
                f"{f'sample {label}' if label else place} ({_brief(a)} → {_brief(b)})" for label, place, a, b in cells
            )
            changed[name] = len(rows), tuple(told)
    return changed


def _on_shared_rows(old: pd.DataFrame, new: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A choice can leave rows of the file out."""
    _, ours, theirs = np.intersect1d(_texts(old.iloc[:, 0]), _texts(new.iloc[:, 0]), return_indices=True)
    order = np.argsort(ours)
    return old.iloc[ours[order]], new.iloc[theirs[order]]


def _unlike(old: pd.Series, new: pd.Series, tolerance: float) -> np.ndarray:
    if old.array.equals(new.array):
        return np.arange(0)
    if old.dtype.kind in "fiu" or new.dtype.kind in "fiu":
        a, b = (np.asarray(pd.to_numeric(side.astype(object), errors="coerce"), dtype=float) for side in (old, new))
        return np.flatnonzero(~np.isclose(a, b, rtol=tolerance, atol=ABSOLUTE, equal_nan=True))
    a, b = _texts(old), _texts(new)
    rows = np.flatnonzero(a != b)
    pairs = list(zip(a[rows], b[rows], strict=True))
    differs = {pair: not alike(*pair, tolerance) for pair in set(pairs)}
    return rows[np.array([differs[pair] for pair in pairs], dtype=bool)]


def _texts(cells: pd.Series) -> np.ndarray:
    """As they are written in a CSV file, but without the apostrophe that guards a formula."""
    codes, distinct = pd.factorize(cells)
    texts = (str(cell).lower() if isinstance(cell, bool | np.bool_) else str(cell) for cell in distinct)
    return np.array([*(text.removesuffix(" 00:00:00").lstrip("'") for text in texts), ""], dtype=object)[codes]


def _brief(text: str) -> str:
    try:
        return f"{float(text):.7g}" if "." in text else text or "unknown"
    except ValueError:
        return text if len(text) <= 80 else f"{text[:80]} …"
