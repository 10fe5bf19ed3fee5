"""The group that a column gives to each row, such as its site, in the ways that people write it."""

from typing import Literal

import pandas as pd

from ...tables import Table
from .cells import texts
from .lazy import recognition

Grouping = Literal["none", "equal", "above", "stem"]

_NUMBERED = r"^(.+)[-_./ ]\w{1,3}$|^(.*\d)[^\W\d_]$"  # "T3-1" or "12b"


def read_groups(data: Table, name: str) -> tuple[Grouping, pd.Series]:
    """Equal names mark a group, whatever their letter case and spacing.

    If no name repeats, it may stand on the first row of its group only, or each row may add its own ending to it.
    """
    names = texts(data, name).map(recognition.plain, na_action="ignore").astype(object)
    if names.dropna().duplicated().any():
        return "equal", names
    filled = names.ffill()
    if 0 < 2 * names.count() <= filled.count():  # two rows or more for each name, on average
        return "above", filled
    if data.column(name).kind == "text":
        parts = names.str.extract(_NUMBERED)
        stems = parts[0].where(parts[0].notna(), parts[1])
        if 1 < stems.nunique() < stems.count():
            return "stem", stems.where(stems.notna(), names)
    return "none", names
