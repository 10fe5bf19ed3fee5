"""Finds the faults of a plan that loads, but may not do what its author meant. It needs no data."""

from collections.abc import Iterator
from pathlib import Path

from ..knowledge.faults import Fault
from ..knowledge.library import PlanFiles, find_plan, locate_next
from ..knowledge.loading import load_plan
from ..knowledge.outline import Outline
from ..knowledge.places import KnowledgeError
from .coverage import rule_faults
from .rows import row_faults
from .thresholds import threshold_faults
from .units import unit_faults
from .unused import unused_names


def check_plan(reference: str | Path) -> list[Fault]:
    """In file order. Loading ends at its first error, so such an error is the only fault."""
    try:
        return sorted(set(_faults(find_plan(reference))))
    except KnowledgeError as error:
        return [Fault.of_error(error)]


def _faults(files: PlanFiles) -> Iterator[Fault]:
    outline = Outline.of(files)
    for check in (unused_names, unit_faults, row_faults, rule_faults, threshold_faults):
        yield from check(outline)
    for referral in outline.plan.referrals:
        load_plan(locate_next(referral.plan))
