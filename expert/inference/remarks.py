"""What there is to say about each sample: its findings, why a conclusion is unknown, and the rules that decided."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..knowledge.plan import Check
from ..knowledge.types import NUMBER
from ..knowledge.values import Cells, Things, Value, distinct_rows, first_rows, plain, some, take, without
from .settled import NOT_CONFIRMED, Settled
from .solver import Solver


class Remark(NamedTuple):
    rows: Cells
    line: Callable[[int], str]
    quotes: tuple[Value, ...] | None = ()  # all that its text varies with; None if it may differ in each row


def _fixed(rows: Cells, text: str) -> Remark:
    return Remark(rows, lambda row: text)


def _in_plan_order(solver: Solver) -> Iterator[Settled]:
    """The order of working out depends on the data, and a row's text must not."""
    return (solver.settled[name] for name in solver.plan.variables if name in solver.settled)


def notes_of(solver: Solver) -> list[Remark]:
    """A finding that sums up the samples is about the case, so it is in no sample's notes."""
    found = []
    for settled in _in_plan_order(solver):
        for raised in settled.raised:
            if raised.rows.ndim or not settled.sums_up:
                title = getattr(settled.variable.origin, "title", None) or settled.variable.name
                start = f"Not sure about {title}: " if raised.level == NOT_CONFIRMED else ""
                found.append(Remark(raised.rows, lambda row, s=start, r=raised: s + r.line(row), raised.quotes))
    for name in solver.plan.explain_unknown:
        found += [_fixed(rows, f"No {name}: {text}") for rows, text in solver.settled[name].reasons]
    for name in solver.plan.conclusions:
        value, type_ = solver.settled[name].value, solver.plan.variables[name].type
        if type_.kind == "number" and value.low is not value.high:
            limit = lambda row, n=name, v=value: f"{n} is known only as {plain(take(v, row), NUMBER)}."  # noqa: E731
            found.append(Remark(value.low < value.high, limit, (value,)))
    return found


def rules_of(solver: Solver) -> list[Remark]:
    found = []
    for settled in _in_plan_order(solver):
        found += [_fixed(without(p.rows & p.holds.yes, settled.fixed), p.rule.id) for p in settled.proposals]
        if isinstance(origin := settled.variable.origin, Check) and origin.level != "note" and not settled.sums_up:
            found.append(_fixed(settled.value.yes, origin.rule.id))
    return found


def said_of(remarks: Iterable[Remark], row: int) -> list[str]:
    return list(dict.fromkeys(r.line(row) for r in remarks if (r.rows[row] if r.rows.ndim else r.rows)))


def joined(remarks: Iterable[Remark], size: int, separator: str) -> Things:
    """One text for each row. It is put together once for each distinct combination of remarks."""
    remarks = [remark for remark in remarks if some(remark.rows)]
    key, kinds = np.zeros(size, dtype=np.int64), 1
    texts: list[tuple[np.ndarray, list[str]]] = []
    for remark in remarks:
        codes, lines = _variants(remark, size)
        texts.append((codes, lines))
        if codes.ndim:
            if kinds * len(lines) >= 2**62:  # The key would overflow, so its values are numbered afresh.
                key, distinct = pd.factorize(key)
                kinds = len(distinct)
            key *= len(lines)
            key += codes
            kinds *= len(lines)
    key = pd.factorize(key)[0]
    firsts = first_rows(key)
    columns = [np.array(lines, dtype=object)[np.broadcast_to(codes, size)[firsts]] for codes, lines in texts]
    combinations = zip(*columns, strict=True) if columns else [()] * len(firsts)
    return Things(key, [separator.join(filter(None, dict.fromkeys(said))) or None for said in combinations])


def _variants(remark: Remark, size: int) -> tuple[np.ndarray, list[str]]:
    """For each row a position in the texts, of which the first is empty."""
    if remark.quotes == () or not remark.rows.ndim:
        return np.asarray(remark.rows).view(np.int8), ["", remark.line(int(np.argmax(remark.rows)))]
    rows = np.flatnonzero(remark.rows)
    firsts = own = np.arange(len(rows))
    if remark.quotes is not None:
        firsts, own = distinct_rows([take(value, rows) for value in remark.quotes])
    codes = np.zeros(size, dtype=np.int64)
    codes[rows] = own + 1
    return codes, ["", *map(remark.line, rows[firsts].tolist())]
