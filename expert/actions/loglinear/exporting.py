"""A search and its graph as plain data, under the field names of `models.loglinear`."""

from typing import Any

from ..registry import Names
from .checking import Fitted
from .preparing import edges_of
from .reading import Model
from .searching import Search

_MOST_TESTS = 20_000  # past this many pairs, a step lists only the tests that decided something


def as_data(search: Search, model: Model, fitted: Fitted | None, fragile: Names, possible: Names) -> dict[str, Any]:
    selection, graph = search.selection, model.graph
    is_brief = len(graph.columns) ** 2 / 2 > _MOST_TESTS
    steps = [
        {name: getattr(step, name) for name in ("number", "deviance", "df", "added", "removed")}
        | {"tests": list(map(vars, step.decisive_tests if is_brief else step.tests))}
        for step in selection.steps
    ]
    found: dict[str, Any] = {"cliques": graph.cliques, "edges": graph.edges}
    found |= {name: getattr(selection, name) for name in ("added", "removed", "direction", "level", "cases")}
    found |= {"criterion": selection.search.criterion, "test": selection.search.testing.method}
    found |= {name: fitted and getattr(fitted.fit, name) for name in ("deviance", "df", "adjusted_df")}
    found |= {"rows_dropped": selection.rows_dropped, "factorisation": graph.factorisation}
    found |= {"fragile_edges": edges_of(search.study, fragile), "possible_edges": edges_of(search.study, possible)}
    return found | {
        "independences": [vars(own) | {"sentence": str(own)} for own in graph.separations()],
        "steps": steps,
    }
