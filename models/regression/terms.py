"""A term, and the recipe that makes its columns from the data. Names are for people and are never parsed."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

Scale = Literal["log", "sqrt"] | None

INTERCEPT = "Intercept"


def rescale(values: np.ndarray, scale: Scale) -> np.ndarray:
    return values if scale is None else np.log(values) if scale == "log" else np.sqrt(values)


def outside_domain(values: np.ndarray, scale: Scale) -> np.ndarray:
    """A mask of the values that have no logarithm, or no root."""
    return values <= 0 if scale == "log" else (values < 0) & (scale == "sqrt")


def unscale(values: np.ndarray, scale: Scale) -> np.ndarray:
    """Back to the original units. A negative root stands for 0, which keeps the order of interval ends."""
    if scale == "log":
        with np.errstate(over="ignore"):
            return np.exp(values)
    return values if scale is None else np.maximum(values, 0) ** 2


def scaled_name(name: str, scale: Scale) -> str:
    return f"{scale}({name})" if scale else name


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, with primes added if the data already uses it for something else."""
    while name in taken:
        name += "'"
    return name


@dataclass(frozen=True)
class Part:
    """One data column as it enters a term: scale(column) - centre, or else an indicator of one of its levels."""

    column: str
    scale: Scale = None
    centre: float = 0.0
    levels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recipe:
    """Each column of a term is a product of parts. Its cell holds the level that each part indicates (0 if none)."""

    parts: tuple[Part, ...]
    cells: tuple[tuple[int, ...], ...]

    def fill(self, out: np.ndarray, values: Mapping[str, np.ndarray]) -> None:
        """Writes the columns into `out`. `values` holds numbers, or for a factor positions in its levels."""
        for index, part in enumerate(self.parts):
            block = values[part.column][:, None]
            if part.levels:
                block = block == np.array([cell[index] for cell in self.cells])
            elif part.scale or part.centre:
                block = rescale(block, part.scale) - part.centre
            if index:
                out *= block
            else:
                out[:] = block


@dataclass(frozen=True)
class Term:
    """What enters or leaves a model whole: a number, a factor, a square or an interaction."""

    name: str
    kind: Literal["number", "factor"]
    columns: tuple[int, ...]
    labels: tuple[str, ...]
    levels: tuple[str, ...]
    sources: tuple[str, ...]
    parents: tuple[str, ...]
    recipe: Recipe


def build_matrix(recipes: Sequence[Recipe], values: Mapping[str, np.ndarray], n: int) -> np.ndarray:
    """The columns of the recipes side by side, stored column by column."""
    x = np.empty((n, sum(len(recipe.cells) for recipe in recipes)), order="F")
    start = 0
    for recipe in recipes:
        recipe.fill(x[:, start : start + len(recipe.cells)], values)
        start += len(recipe.cells)
    return x
