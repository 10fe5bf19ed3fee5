"""Linear regression: designs, fits, diagnostics, selection and validation. See docs/regression-methods.md."""

from ..display import Table
from .aliasing import Alias, aliased_terms
from .coefficients import Coefficient, TermSummary
from .collinearity import Correlation, term_correlations
from .comparison import AddedVariable, added_variable, partial_f
from .design import Design, build_design
from .equation import Equation
from .evidence import Evidence, evidence
from .fitting import Fit, fit, fit_design
from .grouping import periods
from .powers import BoxCox, box_cox
from .prediction import ControlChart, Predictions, control_chart, run_lengths
from .residuals import ResidualTest, ResidualTests, residual_tests
from .robust import RobustErrors, clustered_errors, hc3_errors
from .screening import ColumnFacts, Screening, SuspectCell, screen, suspect_cells
from .selection import Step, Stepwise, Subsets, best_subsets, score_subsets, search_subsets, step_through, stepwise
from .selection.hierarchy import search_hierarchical, with_parents
from .signals import SignalChances, signal_chances
from .significance import Significance, holm
from .splitting import Duplex, duplex, duplex_design
from .stability import GroupFit, HalfComparison, Stability, chow_test, compare_halves
from .terms import Term
from .transformations import SquareScore, score_squares, transform
from .validation import CrossValidation, cross_validate, draw_folds, random_halves

__all__ = [
    "AddedVariable",
    "Alias",
    "BoxCox",
    "Coefficient",
    "ColumnFacts",
    "ControlChart",
    "Correlation",
    "CrossValidation",
    "Design",
    "Duplex",
    "Equation",
    "Evidence",
    "Fit",
    "GroupFit",
    "HalfComparison",
    "Predictions",
    "ResidualTest",
    "ResidualTests",
    "RobustErrors",
    "Screening",
    "SignalChances",
    "Significance",
    "SquareScore",
    "Stability",
    "Step",
    "Stepwise",
    "Subsets",
    "SuspectCell",
    "Table",
    "Term",
    "TermSummary",
    "added_variable",
    "aliased_terms",
    "best_subsets",
    "box_cox",
    "build_design",
    "chow_test",
    "clustered_errors",
    "compare_halves",
    "control_chart",
    "cross_validate",
    "draw_folds",
    "duplex",
    "duplex_design",
    "evidence",
    "fit",
    "fit_design",
    "hc3_errors",
    "holm",
    "partial_f",
    "periods",
    "random_halves",
    "residual_tests",
    "run_lengths",
    "score_squares",
    "score_subsets",
    "screen",
    "search_hierarchical",
    "search_subsets",
    "signal_chances",
    "step_through",
    "stepwise",
    "suspect_cells",
    "term_correlations",
    "transform",
    "with_parents",
]
