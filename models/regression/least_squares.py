"""Solves a design for its coefficients and residuals, refining the solution where that gains digits."""

import numpy as np

from .design import Design
from .refinement import refine, refine_inverse
from .triangle import column_norms, invert, row_blocks, solve

# Refinement costs a few times the fit itself. A larger design gets it only if plain QR may lose six digits.
_ALWAYS_REFINED_CELLS = 50_000
_DIGITS_AT_RISK = 1e6
_ONE_PASS_SUFFICES = 1e8  # a pass wins back as many digits as plain QR keeps

# Residuals this small beside the numbers that they are the difference of come from writing those with 15 digits.
ROUNDING = 1e-14


def plain_solution(design: Design) -> tuple[float, np.ndarray]:
    """The constant and the slopes, from the triangle alone."""
    slopes = solve(design.triangle[:-1, :-1], design.triangle[:-1, -1])
    return float(design.centre[-1] - design.centre[:-1] @ slopes), slopes


def is_exact(design: Design) -> bool:
    """Whether the fit leaves no residual. Only a fit that comes near that is refined to find out."""
    return _is_close(design, plain_solution(design)[1]) and not accurate_solution(design)[2].any()


def _size(design: Design, slopes: np.ndarray) -> float:
    """How large the numbers are that the residuals are the difference of."""
    return float(design.raw_norms @ np.append(np.abs(slopes), 1))


def _is_close(design: Design, slopes: np.ndarray) -> bool:
    return bool(abs(design.triangle[-1, -1]) * _DIGITS_AT_RISK < _size(design, slopes))


def accurate_solution(design: Design) -> tuple[float, np.ndarray, np.ndarray]:
    """The constant, the slopes and the residuals, which are all zero if the fit is exact."""
    constant, slopes = plain_solution(design)
    size = _size(design, slopes)
    if design.x.size <= _ALWAYS_REFINED_CELLS or _is_close(design, slopes):
        constant, slopes, residuals = refine(design, constant, slopes, 2)
    elif (at_risk := condition(design) ** 2) > _DIGITS_AT_RISK:
        constant, slopes, residuals = refine(design, constant, slopes, 1 if at_risk < _ONE_PASS_SUFFICES else 2)
    else:
        residuals = design.y - constant - design.x @ slopes
    if np.sqrt(np.square(residuals).sum()) <= ROUNDING * size:
        # A coefficient that moves an exact fit by no more than rounding is 0.
        slopes = np.where(np.abs(slopes) * design.raw_norms[:-1] <= ROUNDING * size, 0.0, slopes)
        constant = 0.0 if abs(constant) * np.sqrt(design.n) <= ROUNDING * size else constant
        residuals = np.zeros(design.n)
    return constant, slopes, residuals


def accurate_inverse(design: Design) -> np.ndarray:
    """The inverse of the predictors' triangle, on which the standard errors rest."""
    inverse = invert(design.triangle[:-1, :-1])
    if design.x.size <= _ALWAYS_REFINED_CELLS and condition(design) ** 2 > _DIGITS_AT_RISK:
        return refine_inverse(design, inverse)
    return inverse


def condition(design: Design) -> float:
    """The root of the largest VIF of a column, which is near the condition number of the scaled columns."""
    r = design.triangle[:-1, :-1]
    return float((column_norms(r) * column_norms(invert(r).T)).max(initial=1.0))


def centred_fit(design: Design, slopes: np.ndarray) -> np.ndarray:
    """The fitted values less their mean."""
    return np.concatenate([(design.x[rows] - design.centre[:-1]) @ slopes for rows in row_blocks(*design.x.shape)])


def evaluate(design: Design, constant: float, slopes: np.ndarray, other: Design) -> np.ndarray:
    """An equation fitted to `design`, on the rows of a design that has at least its columns."""
    position = {label: j for j, label in enumerate(other.labels)}
    return constant + other.x[:, [position[label] for label in design.labels]] @ slopes
