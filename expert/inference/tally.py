"""Counts what a plan concluded over all the parts of a table, and words it as entries of the log."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..knowledge.plan import Ask, Check, Concluded, Constant, Matching, Plan, Variable
from ..knowledge.values import Cells, exact_cells, is_known, row_count, some, spread, take
from ..knowledge.wording import counted
from .accounts import account, answer_account, label_counts, plain_data, tidy
from .batch import Batch
from .checksums import continued
from .setting import Setting
from .settled import Settled

_LABELS_TOLD = 20


@dataclass
class _Found:
    """A finding, with the text that it had in its first row."""

    level: str
    item: str | None
    advice: str | None
    text: str
    row: int | None  # None if it is about every row
    is_same: bool  # its text does not vary
    count: int = 0


class Tally:
    def __init__(self, plan: Plan, setting: Setting) -> None:
        self.plan, self._setting, self.rows = plan, setting, 0
        self.labels: dict[str, Counter[Any]] = defaultdict(Counter)
        self.known: Counter[str] = Counter()
        self._sums: dict[str, float] = defaultdict(float)  # so that a replay can check the numbers too
        self._checksums: dict[str, int] = defaultdict(int)
        self._fired: Counter[tuple[str, str]] = Counter()
        self._found: dict[str, dict[Any, _Found]] = defaultdict(dict)
        self._given: dict[str, tuple[str, dict[str, Any]]] = {}

    def add(self, batch: Batch, rows: np.ndarray) -> None:
        """`rows` are the part's numbers in the file."""

        def count(mask: Cells) -> int:
            return int(np.count_nonzero(mask)) if mask.ndim else batch.size * bool(mask)

        self.rows += batch.size
        for name, settled in batch.settled.items():
            variable = settled.variable
            if name not in self._given and _is_given(settled):
                self._given[name] = account(settled, "")
            if name in self.plan.conclusions and variable.type.is_simple:
                self._checksums[name] = continued(self._checksums[name], settled.value, variable.type, batch.size)
            if name in self.plan.conclusions:
                self.known[name] += count(known := is_known(settled.value, variable.type))
                if variable.type.kind in ("choice", "boolean") and some(known):
                    present = take(spread(settled.value, batch.size), np.broadcast_to(known, batch.size))
                    self.labels[name].update(label_counts(present, variable.type))
                elif variable.type.kind == "number":
                    self._sums[name] += float(np.nansum(exact_cells(settled.value, batch.size)))
            self._fired.update({(name, p.rule.id): count(p.rows & p.holds.yes) for p in settled.proposals})
            for raised in settled.raised:
                first = int(np.argmax(raised.rows))
                if (key := (raised.level, raised.item, raised.advice)) not in self._found[name]:
                    row = int(rows[first]) if raised.rows.ndim else None
                    self._found[name][key] = _Found(*key, raised.line(first), row, raised.quotes == ())
                self._found[name][key].count += count(raised.rows)

    def summary(self, name: str) -> str:
        labels, type_ = self.labels[name], self.plan.variables[name].type
        order = [label for label in type_.choices or (True, False) if labels[label]]
        parts = [f"{labels[label]:,} {str(label).lower() if type_.kind == 'boolean' else label}" for label in order]
        parts = parts if 0 < len(parts) <= _LABELS_TOLD else [f"{self.known[name]:,} known"] * bool(self.known[name])
        return ", ".join(parts + [f"{self.rows - self.known[name]:,} unknown"] * (self.known[name] < self.rows))

    def entries(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for question, answer in self._setting.asked.values():
            yield "answer", answer_account(question, answer, "")
        for name, variable in self.plan.variables.items():
            kind, body = self._given.get(name) or self._counted(variable)
            findings = [_told(found, self.rows) for found in self._found[name].values()]
            if findings or name in self._given or name in self.plan.conclusions or body.get("rules"):
                yield kind, tidy(body | {"findings": findings})

    def _counted(self, variable: Variable) -> tuple[str, dict[str, Any]]:
        name, origin = variable.name, variable.origin
        body: dict[str, Any] = {"name": name, "about": variable.about, "source": variable.source}
        if isinstance(origin, Check):
            when = origin.rule.when and origin.rule.when.text
            return "check", body | {"value": True, "check": origin.title, "when": when}
        body["value"] = self.summary(name) if name in self.plan.conclusions else counted(self.rows, "row")
        for rule in (rule for level in origin.levels for rule in level) if isinstance(origin, Concluded) else ():
            if fired := self._fired[name, rule.id]:
                told = {"rule": rule.id, "about": rule.about, "when": rule.when and rule.when.text}
                told |= {"holds": f"in {counted(fired, 'row')}", "source": rule.source}
                body.setdefault("rules", []).append(tidy(told))
        body["sum"] = plain_data(self._sums.get(name)) if self.known[name] else None
        body["checksum"] = f"crc{self._checksums[name]:08x}" if self.known[name] else None
        expression = getattr(origin, "expression", None)
        return "value", body | {"formula": expression and expression.text}


def _is_given(settled: Settled) -> bool:
    """Whether it is the same for every part: a threshold, the match of the columns, or a default."""
    origin = settled.variable.origin
    is_default = isinstance(origin, Ask) and settled.how.get("default") and row_count(settled.value) is None
    return isinstance(origin, Constant | Matching) or bool(
        is_default and is_known(settled.value, settled.variable.type)
    )


def _told(found: _Found, rows: int) -> dict[str, Any]:
    where = f"In {found.count:,} rows, such as row {found.row}: " if found.count > 1 else f"In row {found.row}: "
    where = "In every row: " if found.count == rows > 1 and found.is_same else where
    text = found.text if found.row is None else where + found.text
    return tidy({"level": found.level, "item": found.item, "text": text, "advice": found.advice})
