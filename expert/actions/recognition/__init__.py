"""Recognition as actions. Each one hands numbers from `models.recognition` to a plan, and judges nothing."""

from . import classes, policy, predicting, saving, screening, validation

__all__ = ["classes", "policy", "predicting", "saving", "screening", "validation"]
