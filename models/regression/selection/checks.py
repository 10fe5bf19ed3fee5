"""Checks of what the caller asked for, shared by the subset search and stepwise selection."""

from collections.abc import Iterable, Sequence
from numbers import Real

import numpy as np

from ...errors import DataError, suggestion
from ..design import Design
from ..fitting import fit_design
from ..triangle import ALIASED


def term_mask(design: Design, names: Iterable[str]) -> np.ndarray:
    """True for each of the named terms. An unknown name is an error."""
    wanted = {design.term(str(name)).name for name in ([names] if isinstance(names, str) else names)}
    return np.array([name in wanted for name in design.names], dtype=bool)


def check_choice(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise DataError(f'{name} cannot be "{value}". {suggestion(value, choices)}')


def whole_number(name: str, value: float, least: int) -> int:
    if not (isinstance(value, Real) and value >= least and value % 1 == 0):
        raise DataError(f"{name} is {value!r}, but it must be a whole number, {least} or more.")
    return int(value)


def size_limit(name: str, value: int | None, kept: np.ndarray) -> int:
    """The most terms that a subset may have."""
    limit = len(kept) if value is None else min(whole_number(name, value, 0), len(kept))
    if limit < kept.sum():
        raise DataError(f"{name} is {value}, but {kept.sum()} terms must be kept. Raise {name}, or keep fewer terms.")
    return limit


def can_be_fitted(design: Design) -> bool:
    independent = np.abs(design.triangle.diagonal()[:-1]) > ALIASED * design.raw_norms[:-1]
    return design.n > design.p and bool(independent.all())


def check_fit_possible(design: Design) -> None:
    """Refuses a design in the same words as a fit would, but costs no fit if all is well."""
    if not can_be_fitted(design):
        fit_design(design)
