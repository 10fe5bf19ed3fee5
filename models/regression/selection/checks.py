"""Checks of what the caller asked for, shared by the subset search and stepwise selection."""

from collections.abc import Iterable

import numpy as np

from ...checks import whole_number
from ...errors import DataError
from ..design import Design
from ..fitting import fit_design
from ..triangle import ALIASED


def term_mask(design: Design, names: Iterable[str]) -> np.ndarray:
    """True for each of the named terms. An unknown name is an error."""
    wanted = {design.term(str(name)).name for name in ([names] if isinstance(names, str) else names)}
    return np.array([name in wanted for name in design.names], dtype=bool)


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
