"""Three shares of a whole as a point in a triangle. Its regions are traced from the plan's own rules."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from contourpy import contour_generator

from ..inference.solver import Solver
from ..knowledge.values import exact, spread
from ..knowledge.wording import worded

SIDE = 300.0
HEIGHT = SIDE * math.sqrt(3) / 2
_STEPS = 400
_STRAIGHT = 0.9  # an outline may stray this far from the traced line


@dataclass(frozen=True)
class Region:
    name: str
    loops: tuple[tuple[tuple[float, float], ...], ...]
    middle: tuple[float, float]

    @property
    def outline(self) -> str:
        """As an SVG path."""
        return "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z" for points in self.loops)


def place(left: Any, right: Any, top: Any) -> tuple[Any, Any]:
    """In drawing units, with y downwards."""
    whole = left + right + top
    return SIDE * (right + top / 2) / whole, HEIGHT * (1 - top / whole)


def regions_of(solver: Solver, corners: tuple[str, ...], goal: str) -> tuple[Region, ...]:
    """What the goal would be on a fine grid of percentages."""
    key = "regions", solver.plan, corners, goal
    if key not in solver.setting.kept:
        right, top = np.meshgrid(*[(np.arange(-1, _STEPS + 1) + 1 / 3) * 100 / _STEPS] * 2)
        shares = 100 - right - top, right, top
        changes = {name: exact(share.clip(0, 100).ravel()) for name, share in zip(corners, shares, strict=True)}
        found = solver.on_other_rows(goal, changes, {}, keeps_overrulings=False)
        ranks = spread(found.value, right.size).low.reshape(right.shape)
        inside, (x, y), type_ = np.min(shares, axis=0) > 0, place(*shares), found.variable.type
        masks = {worded(label, type_): inside & (ranks == rank) for rank, label in enumerate(type_.choices)}
        solver.setting.kept[key] = tuple(_region(name, mask, x, y) for name, mask in masks.items() if mask.any())
    return solver.setting.kept[key]


def _region(name: str, mask: np.ndarray, x: np.ndarray, y: np.ndarray) -> Region:
    loops = contour_generator(x, y, mask.astype(float), line_type="Separate").lines(0.5)
    corners = tuple(tuple((float(px), float(py)) for px, py in _simplified(np.asarray(loop))) for loop in loops)
    return Region(name, corners, (float(x[mask].mean()), float(y[mask].mean())))


def _simplified(points: np.ndarray) -> list[Any]:
    """Keeps the corners of a line (Douglas and Peucker), without its last point."""
    along, offsets = points[-1] - points[0], points - points[0]
    length = np.hypot(*along)
    away = abs(along[0] * offsets[:, 1] - along[1] * offsets[:, 0]) / length if length else np.hypot(*offsets.T)
    if away.max() <= _STRAIGHT:
        return [points[0]]
    split = int(away.argmax())
    return _simplified(points[: split + 1]) + _simplified(points[split:])
