"""Log-linear models of categorical data, and their graphs. See docs/associations-methods.md."""

from .cases import Cases, tabulate
from .checking import (
    CloseCall,
    Gap,
    Review,
    changed_edges,
    close_calls,
    edge_tests,
    hidden_edges,
    p_of_no_association,
    review,
)
from .comparing import Comparison, compare
from .fitting import Fit, fit
from .graphs import Graph, Independence
from .independence import IndependenceTest, Testing, independence_test
from .margins import EmptyCell, determined, empty_cells
from .scaling import NotConverged
from .selection import Selection, fit_graph, select_graph
from .strength import Association, association
from .trace import EdgeTest, Step

__all__ = [
    "Association",
    "Cases",
    "CloseCall",
    "Comparison",
    "EdgeTest",
    "EmptyCell",
    "Fit",
    "Gap",
    "Graph",
    "Independence",
    "IndependenceTest",
    "NotConverged",
    "Review",
    "Selection",
    "Step",
    "Testing",
    "association",
    "changed_edges",
    "close_calls",
    "compare",
    "determined",
    "edge_tests",
    "empty_cells",
    "fit",
    "fit_graph",
    "hidden_edges",
    "independence_test",
    "p_of_no_association",
    "review",
    "select_graph",
    "tabulate",
]
