"""The search for the graph, and its record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, Literal, TypeVar

import numpy as np

from ....models import loglinear
from ....models.loglinear.cases import written
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .preparing import Study, edges_of
from .screening import as_number

_Table = TypeVar("_Table", bound="Tests")
_METHODS: dict[str, Any] = {"chi_square": "chi-square", "mixed": "mixed", "exact": "exact"}
_TRACE_ROWS = 1000


@dataclass(frozen=True)
class Tests(Columns):
    """The columns that every table of tests starts with."""

    name: Sequence[str]
    first: Sequence[str]
    second: Sequence[str]
    given: Sequence[Names]
    deviance: Numbers
    adjusted_df: Numbers
    p_value: Numbers
    exact: Sequence[bool]
    sparse: Sequence[bool]


def tests_of(table: type[_Table], lines: Iterable[tuple[loglinear.EdgeTest, dict[str, Any]]]) -> _Table:
    """Each line is a test, and the cells of the table's other columns."""
    rows = [
        vars(test) | {"name": written(test.edge), "first": test.edge[0], "second": test.edge[1]} | more
        for test, more in lines
    ]
    return tabled(table, rows, **{key: lambda row, key=key: row[key] for key in table.__dataclass_fields__})


@dataclass(frozen=True)
class Trace(Tests):
    step: Numbers
    decision: Sequence[Literal["added", "removed", "locked", "kept", "left out", "forbidden"]]
    model_deviance: Numbers
    model_df: Numbers


def _trace(lines: Iterable[tuple[loglinear.Step, loglinear.EdgeTest]]) -> Trace:
    def about(step: loglinear.Step) -> dict[str, Any]:
        return {"step": step.number, "model_deviance": step.deviance, "model_df": as_number(step.df)}

    return tests_of(Trace, ((test, about(step)) for step, test in lines))


@dataclass(frozen=True, eq=False)
class Search(Result):
    edges: Names
    level: float
    sparse_tests: int
    untested: Names
    steps: Trace
    _selection: loglinear.Selection
    _study: Study

    @property
    def selection(self) -> loglinear.Selection:
        return self._selection

    @property
    def study(self) -> Study:
        return self._study

    @cached_property
    def trace(self) -> Trace:
        """The first tests of all that were made."""
        return _trace(islice(((step, test) for step in self._selection.steps for test in step.tests), _TRACE_ROWS))


@action("loglinear.test_all_independent")
def test_all_independent(study: Study) -> float:
    return loglinear.p_of_no_association(study.data)


@dataclass(frozen=True, eq=False)
class Options:
    given: dict[str, Any]
    required: Names
    forbidden: Names
    testing: loglinear.Testing


@action("loglinear.options")
def options(
    direction: Literal["backward", "forward"],
    criterion: Literal["test", "bic"],
    alpha: float,
    coherent: bool,
    required: Names,
    forbidden: Names,
    cases_per_cell: float,
    small_count: float,
    sparse_share: float,
) -> Options:
    """What several searches have in common."""
    given = {"direction": direction, "criterion": criterion, "alpha": alpha, "coherent": coherent}
    testing = loglinear.Testing(small_count=small_count, sparse_share=sparse_share)
    return Options(given | {"cases_per_cell": cases_per_cell}, required, forbidden, testing)


@action("loglinear.search")
def search(study: Study, options: Options, test: Literal["chi_square", "mixed", "exact"], seed: int) -> Search:
    testing = replace(options.testing, method=_METHODS[test], seed=seed)
    keep, forbid = edges_of(study, options.required), edges_of(study, options.forbidden)
    found = loglinear.select_graph(study.data, test=testing, keep=keep, forbid=forbid, **options.given)
    steps = _trace((step, deciding) for step in found.steps if (deciding := step.deciding_test))
    edges, untested = (tuple(map(written, pairs)) for pairs in (found.edges, found.untested))
    return Search(edges, found.level, found.sparse_tests, untested, steps, found, study)


@dataclass(frozen=True)
class CloseCalls(Tests):
    exact_p: Numbers
    is_overturned: Sequence[bool]


@action("loglinear.close_calls")
def close_calls(search: Search, factor: float) -> CloseCalls:
    calls = loglinear.close_calls(search.selection, factor)
    return tests_of(CloseCalls, ((call.test, vars(call)) for call in calls))


@dataclass(frozen=True)
class Changes(Columns):
    name: Sequence[str]
    was_found: Sequence[bool]
    ways: Sequence[Names]
    by_exact_tests: Sequence[bool]


@action("loglinear.search_again")
def search_again(search: Search, stricter: float, looser: float, borderline: float, bic_factor: float) -> Changes:
    """The edges that come or go at another level, with exact tests where in doubt, or without coherence."""
    setup, exactly = search.selection.search, "exact tests"
    ways: dict[str, dict[str, Any]] = {}
    if setup.criterion == "bic":
        ways = {"a stricter penalty": {"bic_weight": bic_factor}, "a milder penalty": {"bic_weight": 1 / bic_factor}}
    else:
        ways = {f"the level {alpha:.3g}": {"alpha": alpha} for alpha in (stricter, looser) if 0 < alpha < 1}
        if setup.testing.method != "exact":
            ways[exactly] = {"testing": replace(setup.testing, method="mixed", borderline=borderline)}
        if setup.coherent and setup.direction == "backward":
            ways["no locking"] = {"coherent": False}
    changes: dict[str, list[str]] = {}
    for way, options in ways.items():
        for edge in loglinear.changed_edges(search.selection, **options):
            changes.setdefault(written(edge), []).append(way)
    names = sorted(changes)
    found, by_exact = np.isin(names, search.edges).tolist(), [exactly in changes[name] for name in names]
    return Changes(names, found, [tuple(changes[name]) for name in names], by_exact)
