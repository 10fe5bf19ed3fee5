"""Band tables, written as a chain such as `low < 8 <= medium <= 25 < high`.

The `<=` beside each edge says which band owns it, and a chain can have no gap and no overlap.
"""

import re
from dataclasses import dataclass

import numpy as np

from ...models.errors import suggestion
from .operators import less, opposite, unknown_where
from .places import KnowledgeError, Text
from .values import Cells, Number, exact

_EXAMPLE = 'Write bands like "low < 8 <= medium <= 25 < high".'
_EDGE = re.compile(r"\s*(<=|≤|<)\s*([-+]?\d*\.?\d+(?:[eE][-+]?\d+)?)\s*(<=|≤|<)\s*")


@dataclass(frozen=True)
class Bands:
    text: str
    ranks: tuple[int, ...]  # each band's label, as a position in the scale
    edges: tuple[tuple[float, bool], ...]  # the edge, and whether the band above owns it

    def __str__(self) -> str:
        return self.text

    def touched(self, number: Number) -> tuple[Cells, Cells]:
        """The positions of the first and the last band that each value touches."""
        first = last = np.uint8(0) if len(self.edges) < 255 else np.intp(0)
        for edge, goes_up in self.edges:
            at = exact(np.float64(edge))
            is_above = opposite(less(number, at)) if goes_up else less(at, number)
            first, last = first + is_above.yes, last + ~is_above.no
        return first, last

    def rate(self, number: Number) -> Number:
        """The label of each value, or the span of the labels of all the bands that an interval touches."""
        (first, last), ranks = self.touched(number), np.array(self.ranks, dtype=float)
        if number.low is number.high:
            return unknown_where(np.isnan(number.low), exact(ranks.take(first)))
        from_band = np.triu(np.ones((len(ranks), len(ranks)), dtype=bool))
        lowest = np.minimum.accumulate(np.where(from_band, ranks, np.inf), axis=1)
        highest = np.maximum.accumulate(np.where(from_band, ranks, -np.inf), axis=1)
        return unknown_where(np.isnan(number.low), Number(lowest[first, last], highest[first, last]))


def band_labels(text: Text) -> tuple[str, ...]:
    return tuple(dict.fromkeys(label.strip() for label in _EDGE.split(text)[::4]))


def parse_bands(text: Text, scale: tuple[str, ...]) -> Bands:
    def fault(offset: int, message: str) -> KnowledgeError:
        return KnowledgeError(text.place.after(text[:offset]), message)

    matches = list(_EDGE.finditer(text))
    if not matches:
        raise fault(0, f"There is no edge here. {_EXAMPLE}")
    ranks, edges = [], []
    for start, end in zip([0, *(m.end() for m in matches)], [*(m.start() for m in matches), len(text)], strict=True):
        label = text[start:end].strip()
        if not label or re.search("[<>=≤≥]", label):
            raise fault(start, f"A band's name is needed here, and edges take a decimal point. {_EXAMPLE}")
        if label not in scale:
            raise fault(start, f'"{label}" is not one of the choices. {suggestion(label, scale)}')
        ranks.append(scale.index(label))
    for match in matches:
        if (match[1] == "<") == (match[3] == "<"):
            raise fault(match.start(2), f'One band must own {match[2]}. Put "<=" on its side and "<" on the other.')
        if edges and float(match[2]) <= edges[-1][0]:
            raise fault(match.start(2), f"{match[2]} is not above the edge before it. List the edges from low to high.")
        edges.append((float(match[2]), match[1] == "<"))
    return Bands(" ".join(text.split()), tuple(ranks), tuple(edges))
