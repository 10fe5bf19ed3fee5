"""How results show themselves in a terminal and in a notebook."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from html import escape
from typing import Any, TypeVar

import numpy as np
import pandas as pd

Record = TypeVar("Record")

_ITEMS_SHOWN = 12
_ROWS_SHOWN = 60


class Result:
    """Base of the result dataclasses, which are declared with repr=False. Shows one field to a line."""

    def _shown(self) -> Iterator[tuple[str, Any]]:
        return ((field.name, getattr(self, field.name)) for field in fields(self) if field.repr)  # pyright: ignore

    def __repr__(self) -> str:
        shown = [(name, value) for name, value in self._shown() if not _blank(value)]
        width = max(len(name) for name, _ in shown)
        lines = [type(self).__name__]
        for name, value in shown:
            if isinstance(value, Table | Result | pd.DataFrame):
                text = _frame_text(value) if isinstance(value, pd.DataFrame) else repr(value)
                lines += [f"  {name}", *(f"    {line}" for line in text.splitlines())]
            else:
                lines.append(f"  {name:<{width}}  {_text(value)}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return f"<pre>{escape(repr(self))}</pre>"


class Table(tuple[Record, ...]):
    """A tuple of dataclass records that shows as a table."""

    __slots__ = ()

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame([vars(record) for record in self])

    def __repr__(self) -> str:
        return _frame_text(self.to_frame()) if self else "(none)"

    def _repr_html_(self) -> str:
        return self.to_frame().map(_text).to_html(index=False, max_rows=_ROWS_SHOWN)


def _blank(value: Any) -> bool:
    return value is None or (isinstance(value, str | tuple | dict | np.ndarray) and not len(value))


def _frame_text(frame: pd.DataFrame) -> str:
    texts = frame.map(_text)
    numbered = isinstance(frame.index, pd.RangeIndex)
    return texts.loc[:, (texts != "").any()].to_string(index=not numbered, max_rows=_ROWS_SHOWN)


def _text(value: Any) -> str:
    if isinstance(value, float):
        return "unknown" if np.isnan(value) else f"{value:.6g}"
    if isinstance(value, Mapping):
        return _text([f"{name}: {_text(item)}" for name, item in value.items()])
    if isinstance(value, tuple | list | np.ndarray):
        more = f", ... ({len(value):,} in all)" if len(value) > _ITEMS_SHOWN else ""
        return ", ".join(map(_text, value[:_ITEMS_SHOWN])) + more
    return "" if value is None else str(value)


def rows_text(positions: np.ndarray) -> str:
    """Positions in the table, as people count them: "row 3", "rows 3, 8"."""
    return f"{'row' if len(positions) == 1 else 'rows'} {_text(positions + 1)}"
