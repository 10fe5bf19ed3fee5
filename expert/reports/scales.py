"""Where a value lies on its band table, for drawing. All bands are drawn equally wide."""

from dataclasses import dataclass

import numpy as np

from ..knowledge.bands import Bands
from ..knowledge.values import Number
from ..knowledge.wording import number_text

_EDGES_NAMED = 7  # Of more, there is room only for the outer ones and those around the value.


@dataclass(frozen=True)
class Scale:
    edges: list[str]
    touched: list[bool]  # for each band
    start: float  # from 0 to 1
    end: float  # beyond `start` if the value is a bound

    def __str__(self) -> str:
        """Such as "□ 5.5 ■ 6.5 □"."""
        bands = ("■" if is_touched else "□" for is_touched in self.touched)
        return "".join(band + (edge and f" {edge} ") for band, edge in zip(bands, [*self.edges, ""], strict=True))


def scale_of(value: Number, bands: Bands | None) -> Scale | None:
    if bands is None or np.isnan(value.low):
        return None
    edges = [edge for edge, _ in bands.edges]
    below, above = (edges[1] - edges[0], edges[-1] - edges[-2]) if len(edges) > 1 else [abs(edges[0]) or 1] * 2
    lowest = max(edges[0] - 2 * below, 0) if edges[0] > 0 else edges[0] - below
    stops = [lowest, *edges, edges[-1] + above]
    start, end = np.interp([value.low, value.high], stops, np.arange(len(stops)) / (len(stops) - 1)).tolist()
    first, last = map(int, bands.touched(value))
    named = range(len(edges)) if len(edges) <= _EDGES_NAMED else {0, first - 1, last, len(edges) - 1}
    return Scale(
        [number_text(edge) * (at in named) for at, edge in enumerate(edges)],
        [first <= at <= last for at in range(len(bands.ranks))],
        start,
        end,
    )
