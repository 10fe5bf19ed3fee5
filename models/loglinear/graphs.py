"""An independence graph, and all that can be read from it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from ..display import Result
from .cases import Edge, Name, as_names, no_column
from .cells import Columns
from .chordal import JunctionTree, Neighbours, edges_of, is_complete, joined, junction_tree, parts
from .independence import disjoint

Names = tuple[Name, ...]


@dataclass(frozen=True)
class Independence:
    first: Names
    second: Names
    given: Names

    def __str__(self) -> str:
        """As a sentence."""
        verb = "is" if len(self.first) == 1 else "are"
        claim = f"{_listed(self.first)} {verb} independent of {_listed(self.second)}"
        return f"{claim}, among cases with the same {_listed(self.given)}." if self.given else f"{claim}."


def _listed(names: Names, most: int = 10) -> str:
    words = (
        [*map(str, names)] if len(names) <= most else [*map(str, names[: most - 2]), f"{len(names) - most + 2} more"]
    )
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


@dataclass(frozen=True, repr=False)
class Graph(Result):
    """Two columns that no edge joins are independent given the others. Columns and edges are put in order of name."""

    columns: Names
    edges: tuple[Edge, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "columns", tuple(sorted(set(self.columns), key=str)))
        object.__setattr__(self, "edges", tuple(map(self._named, edges_of(self.neighbours))))

    @cached_property
    def _positions(self) -> dict[Name, int]:
        return {name: at for at, name in enumerate(self.columns)}

    def _places(self, names: Name | Iterable[Name]) -> Columns:
        for name in (names := as_names(names)):
            if name not in self._positions:
                raise no_column(name, self.columns)
        return tuple(sorted({self._positions[name] for name in names}))

    def _named(self, places: Iterable[int]) -> Names:
        return tuple([self.columns[place] for place in sorted(places)])

    @cached_property
    def neighbours(self) -> Neighbours:
        """By position in `columns`."""
        return joined(range(len(self.columns)), map(self._places, self.edges))

    @cached_property
    def _tree(self) -> JunctionTree:
        return junction_tree(self.neighbours)

    @property
    def decomposable(self) -> bool:
        """Whether every cycle of four or more columns has a chord."""
        return not self._tree.chords

    @cached_property
    def cliques(self) -> tuple[Names, ...]:
        """The largest sets in which every two columns are joined."""
        if self.decomposable:
            return tuple(map(self._named, sorted(self._tree.cliques)))
        import networkx

        found = networkx.find_cliques(networkx.from_dict_of_lists({**self.neighbours}))
        return tuple(map(self._named, sorted(map(sorted, found))))

    @property
    def factorisation(self) -> str:
        """The joint probability as a product. With a chordless cycle, its factors are not probabilities."""

        def written(places: Iterable[int]) -> str:
            return ", ".join(map(str, self._named(places)))

        if not self.decomposable:
            return " × ".join(f"f{at}({', '.join(map(str, clique))})" for at, clique in enumerate(self.cliques, 1))
        return " × ".join(
            f"P({written({*clique} - {*given})} | {written(given)})" if given else f"P({written(clique)})"
            for clique, given in zip(self._tree.cliques, self._tree.separators, strict=True)
        )

    def pairwise(self) -> Iterator[Independence]:
        """Two columns that are not joined are independent given all the others."""
        names = self.columns
        for u, v in combinations(range(len(names)), 2):
            if v not in self.neighbours[u]:
                yield Independence((names[u],), (names[v],), names[:u] + names[u + 1 : v] + names[v + 1 :])

    def local(self) -> Iterator[Independence]:
        """A column is independent of the rest given its neighbours."""
        for column, neighbours in self.neighbours.items():
            if rest := self.neighbours.keys() - neighbours - {column}:
                yield Independence(self._named([column]), self._named(rest), self._named(neighbours))

    def separations(self) -> Iterator[Independence]:
        """The global property: what a least separating set cuts off is independent of the rest.

        A decomposable graph has all such sets in its junction tree. Of other graphs, those around one column are added.
        """
        separators = set(self._tree.separators[1:])
        for column, neighbours in () if self.decomposable else self.neighbours.items():
            separators.update(border for _, border in parts(self.neighbours, neighbours | {column}))
        for given in sorted(separators, key=lambda columns: (len(columns), columns)):
            pieces = sorted(parts(self.neighbours, given), key=lambda piece: -len(piece[0]))
            # A piece that a smaller set cuts off is told with that set.
            for piece in [piece for piece, border in pieces if border == given][1:]:
                rest = self.neighbours.keys() - piece - {*given}
                yield Independence(self._named(piece), self._named(rest), self._named(given))

    def path(self, first: Name | Iterable[Name], second: Name | Iterable[Name], given: Iterable[Name] = ()) -> Names:
        """A shortest path from one side to the other that avoids `given`. Empty if there is none."""
        start, goal, barred = disjoint(self.columns, *map(self._places, (first, second, given)))
        routes: list[Columns] = [(column,) for column in start]
        reached = {*start, *barred}
        for route in routes:
            if route[-1] in goal:
                return tuple(self.columns[column] for column in route)
            onward = sorted(self.neighbours[route[-1]] - reached)
            reached.update(onward)
            routes.extend((*route, column) for column in onward)
        return ()

    def independent(
        self, first: Name | Iterable[Name], second: Name | Iterable[Name], given: Iterable[Name] = ()
    ) -> bool:
        """Whether the graph implies it: `given` cuts every path between the two sides."""
        return not self.path(first, second, given)

    def obstacles(self, onto: Iterable[Name]) -> list[tuple[Names, Names]]:
        """What forbids summing over all other columns (Asmussen and Edwards 1983); nothing if that is safe.

        Each is a connected group of the omitted columns, with its neighbours, which are not all joined.
        """
        found = parts(self.neighbours, self._places(onto))
        return [(self._named(part), self._named(rim)) for part, rim in found if not is_complete(self.neighbours, rim)]

    def changed(self, add: Iterable[Sequence[Name]] = (), remove: Iterable[Sequence[Name]] = ()) -> "Graph":
        gone = {self._named(self._places(edge)) for edge in remove}
        edges = [*self.edges, *(self._named(self._places(edge)) for edge in add)]
        return Graph(self.columns, tuple((u, v) for u, v in edges if (u, v) not in gone))

    def to_dot(self, styles: dict[Edge, dict[str, object]] | None = None) -> str:
        """In Graphviz's language. `styles` holds attributes for some of the edges."""
        lines = [f"  {_dot_text(column)};" for column in self.columns]
        for edge in self.edges:
            style = ", ".join(f"{key}={_dot_text(value)}" for key, value in (styles or {}).get(edge, {}).items())
            lines.append(f"  {' -- '.join(map(_dot_text, edge))}{f' [{style}]' if style else ''};")
        return "\n".join(["graph associations {", "  layout=neato;", "  overlap=false;", *lines, "}", ""])


def _dot_text(text: object) -> str:
    return '"' + str(text).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
