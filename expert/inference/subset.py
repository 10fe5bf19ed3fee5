"""Looks at some of the samples, for a group's line in a table, a farm's report or one sample's card."""

from typing import Any

import numpy as np

from ..knowledge.plan import Concluded, Formula
from ..knowledge.types import DATA
from ..knowledge.values import plain, row_count, some, take, wrap
from ..tables import take_rows
from .settled import Settled
from .solver import Solver


class Subset(Solver):
    """Each sample keeps its values. What sums up samples is summed up again, over these alone.

    With one position in place of an array, that sample's values become single values.
    """

    def __init__(self, parent: Solver, rows: np.ndarray | int) -> None:
        super().__init__(parent.plan, parent.setting, parent.prefix, parent.round, parent.memo)
        self.parent, self.rows = parent, rows

    def last_round(self, name: str) -> Settled | None:
        return self.parent.last_round(name)

    def samples(self) -> int:
        self._summed_up.update(self.goals[-1:])
        return np.size(self.rows)

    def fact(self, name: str) -> Settled:
        if name in self.settled:
            return self.settled[name]
        whole = self.parent.settled.get(name) or self.parent.settle(name)
        value: Any = whole.value
        if row_count(value) is not None:
            value = take(value, self.rows)
        elif name == self.plan.table and (table := plain(value, DATA)):
            value = wrap(take_rows(table, np.atleast_1d(self.rows)), DATA)
        elif whole.sums_up and isinstance(whole.variable.origin, Formula | Concluded) and not some(whole.fixed):
            return super().fact(name)
        overruled = whole.overruled[self.rows] if whole.overruled.ndim else whole.overruled
        self.settled[name] = Settled(**vars(whole) | {"value": value, "reasons": (), "overruled": overruled})
        return self.settled[name]
