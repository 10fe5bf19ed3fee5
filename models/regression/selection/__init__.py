"""Choosing the terms of a regression: the exact best subsets, and stepwise selection. See docs/subset-search.md."""

from .search import best_subsets, search_subsets
from .stepping import Step, Stepwise, step_through, stepwise
from .subsets import Subsets, score_subsets

__all__ = ["Step", "Stepwise", "Subsets", "best_subsets", "score_subsets", "search_subsets", "step_through", "stepwise"]
