"""Log-linear models as actions. Each one hands numbers from `models.loglinear` to a plan, and judges nothing."""

from . import checking, preparing, reading, screening, searching

__all__ = ["checking", "preparing", "reading", "screening", "searching"]
