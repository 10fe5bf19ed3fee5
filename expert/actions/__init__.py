"""Actions: the typed Python functions that a plan can run by name."""

from ...models.progress import Progress
from ..knowledge.types import Unknown
from .registry import Columns, Goal, Names, Numbers, Result, action

__all__ = ["Columns", "Goal", "Names", "Numbers", "Progress", "Result", "Unknown", "action"]
