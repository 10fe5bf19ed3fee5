"""Prepares a table by steps that are recorded and can be repeated. The user's file is never changed."""

from .steps import VERBS, prepare, steps_from

__all__ = ["VERBS", "prepare", "steps_from"]
