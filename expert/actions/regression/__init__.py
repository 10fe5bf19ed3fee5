"""Regression as actions. Each one hands numbers from `models.regression` to a plan, and judges nothing."""

from . import designs, fits, maintenance, screening, selection, validation

__all__ = ["designs", "fits", "maintenance", "screening", "selection", "validation"]
