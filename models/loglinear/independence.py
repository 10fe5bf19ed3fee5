"""Tests whether two columns are independent given others, in the margin of just those columns."""

import math
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import numpy as np
import pandas as pd

from ..checks import check_choice
from ..display import Result
from ..errors import DataError
from ..progress import beat
from . import exact
from .cases import Cases, Name, as_cases, as_names
from .cells import MAX_CELLS, Columns, too_large
from .chance import log_p_values
from .moments import log_p_by_moments

Method = Literal["chi-square", "exact", "mixed"]
Claim = tuple[int, int, Columns]  # u is independent of v given these; u < v

_BATCH_CELLS = 1 << 18
_DENSE_CELLS = 4096


class Evidence(NamedTuple):
    deviance: float
    df: int
    adjusted_df: int
    log_p: float
    """For comparing tests. Where no draw of an exact test was as extreme, chi-square may carry it further."""
    small_share: float
    """Of the positive expected counts."""
    exact_p: float | None = None

    @property
    def p_value(self) -> float:
        return math.exp(self.log_p) if self.exact_p is None else self.exact_p


@dataclass(frozen=True)
class Testing:
    """How p-values are found. `mixed` is exact where the table is sparse, and chi-square elsewhere.

    `exact` always draws tables. `mixed` uses exact moments instead where a table has many parts.
    """

    method: Method = "chi-square"
    small_count: float = 5
    sparse_share: float = 0.2
    """A test is sparse if more than this share of its positive expected counts is under `small_count`."""
    borderline: float = 1
    """`mixed` is also exact where p is within this factor of the level."""
    seed: int = 0

    def __post_init__(self) -> None:
        check_choice("test", self.method, get_args(Method))

    def is_sparse(self, evidence: Evidence) -> bool:
        return evidence.adjusted_df > 0 and evidence.small_share > self.sparse_share


class Tester:
    """Results are kept with the cases, so that a second search repeats no test."""

    def __init__(self, cases: Cases, testing: Testing) -> None:
        if testing.method == "exact" and not can_be_exact(cases):
            raise DataError('An exact test needs whole counts, and under a billion cases. Use test="chi-square".')
        self.cases, self.testing = cases, testing
        self._known: dict[Claim, Evidence] = cases.remembered.setdefault(("tests", testing.small_count), {})
        key = "exact", testing.method, testing.seed, testing.small_count
        self._exact: dict[Claim, Evidence] = cases.remembered.setdefault(key, {})

    def chi_square(self, claims: Sequence[Claim]) -> list[Evidence]:
        if new := [claim for claim in claims if claim not in self._known]:
            cases, sizes = self.cases, self.cases.sizes
            stacks = (slices_of(cases, (u,), (v,), given) for u, v, given in new)
            plain = [(sizes[u] - 1) * (sizes[v] - 1) * cases.span(given) for u, v, given in new]
            self._known.update(zip(new, _weigh(stacks, plain, self.testing.small_count), strict=True))
        return [self._known[claim] for claim in claims]

    def all_pairs(self) -> dict[Claim, Evidence]:
        """The chi-square test of every two-way table."""
        key = "pairs", self.testing.small_count
        if key not in self.cases.remembered:
            self.cases.remembered[key] = _weigh_pairs(self.cases, self.testing.small_count)
            self._known.update(self.cases.remembered[key])
        return self.cases.remembered[key]

    def wants_exact(self, evidence: Evidence, level: float) -> bool:
        testing = self.testing
        if testing.method == "chi-square" or evidence.exact_p is not None or not evidence.adjusted_df:
            return False
        is_close = abs(evidence.log_p - math.log(level)) < math.log(testing.borderline)
        return testing.method == "exact" or (can_be_exact(self.cases) and (is_close or testing.is_sparse(evidence)))

    def settled(self, claim: Claim, evidence: Evidence, level: float) -> Evidence:
        """The chi-square evidence, or the exact one where the method calls for it."""
        if not self.wants_exact(evidence, level):
            return evidence
        if claim not in self._exact:
            self._exact[claim] = self.made_exact(evidence, (claim[0],), (claim[1],), claim[2])
        return self._exact[claim]

    def tests(self, claims: Sequence[Claim], level: float) -> list[Evidence]:
        return [self.settled(*each, level) for each in zip(claims, self.chi_square(claims), strict=True)]

    def made_exact(self, evidence: Evidence, first: Columns, second: Columns, given: Columns) -> Evidence:
        slices = slices_of(self.cases, first, second, given)
        if self.testing.method == "mixed":
            log_p = log_p_by_moments(slices, evidence.deviance, evidence.adjusted_df)
            if log_p is not None:
                return evidence._replace(log_p=log_p, exact_p=math.exp(log_p))
        names = [[str(name) for name in self.cases.named(columns)] for columns in (first, second, given)]
        # Each test has its own stream, so that its result does not depend on which tests came before.
        random = np.random.default_rng([abs(self.testing.seed), zlib.crc32(ascii(names).encode())])
        beat(f"Exact test of {', '.join(names[0])} and {', '.join(names[1])}")
        p = exact.exact_p_value(slices, random)
        log_p = min(math.log(p), evidence.log_p) if p <= 1 / (1 + exact.DRAWS) else math.log(p)
        return evidence._replace(log_p=log_p, exact_p=p)


def can_be_exact(cases: Cases) -> bool:
    return cases.whole and cases.total <= exact.MAX_CASES


def slices_of(cases: Cases, first: Columns, second: Columns, given: Columns) -> np.ndarray:
    """A two-way table for each combination of the given columns. In a large table, empty ones are left out."""
    beat()
    order = (*given, *first, *second)
    columns = tuple(sorted(order))
    if len(columns) < 32 and cases.span(columns) <= max(cases.cells.rows, _DENSE_CELLS):
        table = cases.table(columns).transpose([columns.index(column) for column in order])
        return table.reshape(-1, cases.span(first), cases.span(second))
    (layers, count), (rows, height), (cells, width) = (cases.cells.keys(c, most=0) for c in (given, first, second))
    if count * height * width > MAX_CELLS:
        names = " and ".join(", ".join(map(str, cases.named(side))) for side in (first, second))
        raise too_large(count * height * width, f"The test of {names}", "Use fewer columns, or merge some levels.")
    keys = (layers * height + rows) * width + cells
    return np.bincount(keys, cases.cells.counts, count * height * width).reshape(count, height, width).astype(float)


def _weigh(stacks: Iterable[np.ndarray], plain_df: Sequence[int], small_count: float) -> Iterator[Evidence]:
    """Several tests at a time, with their slices padded to one shape."""
    dfs = iter(plain_df)
    for batch, height, width in _batches(stacks):
        starts = np.cumsum([0, *map(len, batch)])
        tables = np.zeros((height, width, starts[-1]))
        for start, stack in zip(starts.tolist(), batch, strict=False):
            tables[: stack.shape[1], : stack.shape[2], start : start + len(stack)] = stack.transpose(1, 2, 0)
        rows, columns = tables.sum(axis=1), tables.sum(axis=0)
        expected = rows[:, None] * (columns / np.maximum(rows.sum(axis=0), 1e-300))
        used_rows, used_columns = (rows > 0).sum(axis=0), (columns > 0).sum(axis=0)
        by_slice = [
            _deviances(tables, expected).sum(axis=(0, 1)),
            np.maximum(used_rows - 1, 0) * (used_columns - 1),
            (expected >= small_count * (1 - 1e-12)).sum(axis=(0, 1)),
            used_rows * used_columns,
        ]
        deviance, df, large, positive = np.add.reduceat(np.array(by_slice), starts[:-1], axis=1)
        deviance = np.where(df > 0, np.maximum(deviance, 0), 0)
        parts = deviance, df.astype(int), log_p_values(deviance, df), (positive - large) / positive
        for found, adjusted, log_p, share in zip(*(part.tolist() for part in parts), strict=True):
            yield Evidence(found, next(dfs), adjusted, log_p, share)


def _batches(stacks: Iterable[np.ndarray]) -> Iterator[tuple[list[np.ndarray], int, int]]:
    batch, count, height, width = [], 0, 0, 0
    for stack in stacks:
        if batch and (count + len(stack)) * max(height, stack.shape[1]) * max(width, stack.shape[2]) > _BATCH_CELLS:
            yield batch, height, width
            batch, count, height, width = [], 0, 0, 0
        batch.append(stack)
        count, height, width = count + len(stack), max(height, stack.shape[1]), max(width, stack.shape[2])
    if batch:
        yield batch, height, width


def _deviances(observed: np.ndarray, expected: np.ndarray) -> np.ndarray:
    return 2 * observed * np.log(np.divide(observed, expected, out=np.ones_like(observed), where=observed > 0))


def _weigh_pairs(cases: Cases, small_count: float) -> dict[Claim, Evidence]:
    observed, starts, sizes = cases.counter.pairs, cases.counter.starts[:-1], np.array(cases.sizes)
    expected = np.outer(np.diag(observed), np.diag(observed) / cases.total)
    u, v = np.triu_indices(len(sizes), 1)

    def by_pair(cells: np.ndarray) -> np.ndarray:
        return np.add.reduceat(np.add.reduceat(cells, starts, axis=1, dtype=float), starts)[u, v]

    df = (sizes[u] - 1) * (sizes[v] - 1)
    deviance = np.where(df > 0, np.maximum(by_pair(_deviances(observed, expected)), 0), 0)
    share = by_pair(expected < small_count * (1 - 1e-12)) / (sizes[u] * sizes[v])
    found = map(Evidence, *(part.tolist() for part in (deviance, df, df, log_p_values(deviance, df), share)))
    return dict(zip(zip(u.tolist(), v.tolist(), [()] * len(u), strict=True), found, strict=True))


@dataclass(frozen=True, repr=False)
class IndependenceTest(Result):
    first: tuple[Name, ...]
    second: tuple[Name, ...]
    given: tuple[Name, ...]
    deviance: float
    df: int
    adjusted_df: int
    """0 means that the data hold no information on the question, not that the columns are independent."""
    p_value: float
    exact: bool
    small_share: float
    notes: tuple[str, ...]


def independence_test(
    data: pd.DataFrame | Cases,
    first: Name | Iterable[Name],
    second: Name | Iterable[Name],
    given: Name | Iterable[Name] = (),
    *,
    count: Name | None = None,
    test: Method | Testing = "chi-square",
    seed: int = 0,
    alpha: float = 0.05,
) -> IndependenceTest:
    """Is `first` independent of `second` among cases that agree on `given`? Each is one column or several.

    G² is summed over the combinations of `given`. Each adds (r - 1)(c - 1) degrees of freedom, counting its rows and
    columns that are not empty. `alpha` matters only to a `Testing` with `borderline`.
    """
    sides = [as_names(side) for side in (first, second, given)]
    cases = as_cases(data, [name for side in sides for name in side], count)
    a, b, others = disjoint(cases.names, *map(cases.places, sides))
    tester = Tester(cases, test if isinstance(test, Testing) else Testing(test, seed=seed))
    plain = (cases.span(a) - 1) * (cases.span(b) - 1) * cases.span(others)
    (evidence,) = _weigh([slices_of(cases, a, b, others)], [plain], tester.testing.small_count)
    notes = list(cases.notes)
    if tester.wants_exact(evidence, alpha):
        evidence = tester.made_exact(evidence, min(a, b), max(a, b), others)
    elif tester.testing.is_sparse(evidence):
        notes.append('Many expected counts are small, so chi-square is not reliable. Use test="exact".')
    if not evidence.adjusted_df:
        notes.append("The data hold no information on this question.")
    return IndependenceTest(
        first=cases.named(a),
        second=cases.named(b),
        given=cases.named(others),
        deviance=evidence.deviance,
        df=evidence.df,
        adjusted_df=evidence.adjusted_df,
        p_value=evidence.p_value,
        exact=evidence.exact_p is not None,
        small_share=evidence.small_share,
        notes=tuple(notes),
    )


def disjoint(names: Sequence[Name], first: Columns, second: Columns, given: Columns) -> tuple[Columns, ...]:
    if not (first and second):
        raise DataError("To ask about independence, name at least one column on each side.")
    for column in {*first} & {*second} | {*first, *second} & {*given}:
        raise DataError(f'"{names[column]}" stands twice in the question of independence. Name each column once.')
    return first, second, given
