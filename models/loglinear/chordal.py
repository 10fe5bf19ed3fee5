"""Paths, separators and junction trees of an undirected graph, held as each column's set of neighbours."""

import heapq
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from .cells import Columns

Neighbours = dict[int, set[int]]
Pair = tuple[int, int]  # in rising order


def pair(u: int, v: int) -> Pair:
    return (u, v) if u < v else (v, u)


def joined(columns: Iterable[int], groups: Iterable[Collection[int]]) -> Neighbours:
    """The graph in which the members of each group are neighbours."""
    graph: Neighbours = {column: set() for column in columns}
    for group in groups:
        for column in group:
            graph[column].update(other for other in group if other != column)
    return graph


def cut(graph: Neighbours, u: int, v: int) -> None:
    graph[u].remove(v)
    graph[v].remove(u)


def edges_of(graph: Neighbours) -> list[Pair]:
    return sorted((u, v) for u, neighbours in graph.items() for v in neighbours if u < v)


def is_complete(graph: Neighbours, columns: Collection[int]) -> bool:
    return all(v in graph[u] for u, v in combinations(columns, 2))


def separates(graph: Neighbours, given: Collection[int], u: int, v: int) -> bool:
    """Whether each path from u to v passes through `given`. The smaller side is searched, as it ends first."""
    near, far = ({u}, [u]), ({v}, [v])
    while near[1]:
        reached, waiting = near
        for column in graph[waiting.pop()]:
            if column in far[0]:
                return False
            if column not in reached and column not in given:
                reached.add(column)
                waiting.append(column)
        if waiting and len(reached) > len(far[0]):
            near, far = far, near
    return True


def parts(graph: Neighbours, without: Collection[int] = ()) -> Iterator[tuple[set[int], Columns]]:
    """Each connected part that is left without those columns, and the ones among them that it touches."""
    left = graph.keys() - without
    for start in sorted(left):
        if start in left:
            part, border, waiting = {start}, set(), [start]
            while waiting:
                neighbours = graph[waiting.pop()]
                border |= neighbours - left
                new = (neighbours & left) - part
                part |= new
                waiting += new
            left -= part
            yield part, tuple(sorted(border))


def separator(graph: Neighbours, u: int, v: int) -> Columns:
    """A least set of columns that cuts every path between u and v but their own edge."""
    common = graph[u] & graph[v]
    rest = graph | {u: graph[u] - {v}, v: graph[v] - {u}}
    if separates(rest, common, u, v):
        return tuple(sorted(common))
    sides = (next(border for part, border in parts(rest, rest[a] | {a}) if b in part) for a, b in ((u, v), (v, u)))
    return min(sides, key=len)


@dataclass(frozen=True)
class JunctionTree:
    """Each clique meets all the earlier ones inside its parent, in its separator. The first has no parent."""

    cliques: list[Columns]
    separators: list[Columns]
    parents: list[int]
    chords: list[Pair]  # edges that the graph lacked

    def home(self, columns: Collection[int]) -> int:
        return next(at for at, clique in enumerate(self.cliques) if all(column in clique for column in columns))


def junction_tree(graph: Neighbours) -> JunctionTree:
    """Of the graph with few chords added; with none if it is chordal."""
    order, chords = _eliminate(graph)
    cliques: list[set[int]] = []
    separators, parents, home, rank = [], [], {}, {column: at for at, (column, _) in enumerate(order)}
    for column, later in reversed(order):
        parent = home[min(later, key=rank.__getitem__)] if later else 0
        if later and cliques[parent] == later:
            cliques[parent].add(column)
            home[column] = parent
        else:
            home[column] = len(cliques)
            cliques.append(later | {column})
            separators.append(tuple(sorted(later)))
            parents.append(parent)
    return JunctionTree([tuple(sorted(clique)) for clique in cliques], separators, parents, chords)


def _eliminate(graph: Neighbours) -> tuple[list[tuple[int, set[int]]], list[Pair]]:
    """Takes out the column whose neighbours lack the fewest edges, joins those neighbours, and goes on."""
    left = {column: set(neighbours) for column, neighbours in graph.items()}

    def cost(column: int) -> tuple[int, int, int]:
        neighbours = left[column]
        return sum(len(neighbours - left[other]) - 1 for other in neighbours), len(neighbours), -column

    costs = {column: cost(column) for column in left}
    heap, order, chords = sorted(costs.values()), [], []
    while left:
        entry = heapq.heappop(heap)
        if costs.get(column := -entry[2]) != entry:
            continue
        del costs[column]
        later = left.pop(column)
        changed = set(later)
        for other in later:
            left[other].discard(column)
        for u, v in combinations(sorted(later), 2) if entry[0] else ():
            if v not in left[u]:
                left[u].add(v)
                left[v].add(u)
                chords.append((u, v))
                changed |= left[u] & left[v]
        for other in changed:
            costs[other] = cost(other)
            heapq.heappush(heap, costs[other])
        order.append((column, later))
    return order, chords
