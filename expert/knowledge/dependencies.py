"""Which variable needs which. Refuses circles, and tells a what-if run what it must work out again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from .expressions import Links
from .places import KnowledgeError, Place

MAX_WHAT_IF_DEPTH = 20
_Step = tuple[str, frozenset[str]]  # a variable, and the variables that `given` has fixed on the way to it


def circle_error(names: Sequence[str], place: Place, advice: str = "") -> KnowledgeError:
    chain = ", which needs ".join(names[1:])
    return KnowledgeError(place, f"This goes in a circle: {names[0]} needs {chain}. Remove one of these links.{advice}")


def upstream(links: Mapping[str, Links], names: Iterable[str]) -> set[str]:
    """These variables, and all that they can read."""
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += [*links[name].reads, *(goal for goal, _ in links[name].what_ifs)] if name in links else []
    return found


class Dependencies:
    def __init__(self, links: Mapping[str, Links], places: Mapping[str, Place]) -> None:
        self._readers: dict[_Step, list[_Step]] = defaultdict(list)
        for step, needed in _graph_without_circles(links, places).items():
            for other in needed:
                self._readers[other].append(step)
        self._downstream: dict[frozenset[str], frozenset[str]] = {}

    def downstream(self, names: frozenset[str]) -> frozenset[str]:
        """These variables, and all that can depend on them."""
        if names not in self._downstream:
            waiting = [step for step in self._readers if step[0] in names]
            found = set(waiting)
            while waiting:
                new = set(self._readers.get(waiting.pop(), ())) - found
                found |= new
                waiting += new
            self._downstream[names] = names | {name for name, fixed in found if not fixed}
        return self._downstream[names]


def _graph_without_circles(links: Mapping[str, Links], places: Mapping[str, Place]) -> dict[_Step, list[_Step]]:
    graph: dict[_Step, list[_Step]] = {}
    waiting: list[_Step] = [(name, frozenset()) for name in links]
    while waiting:
        name, fixed = step = waiting.pop()
        if step in graph or name not in links:
            continue
        if len(graph) > MAX_WHAT_IF_DEPTH * (len(links) + 100):
            raise KnowledgeError(places[name], "Too many uses of given() build on each other. Use fewer.")
        needed = [(read, fixed) for read in links[name].reads]
        needed += [(goal, fixed | changed) for goal, changed in links[name].what_ifs]
        graph[step] = [(read, now_fixed) for read, now_fixed in needed if read not in now_fixed]
        waiting += graph[step]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        names = [name for name, _ in reversed(error.args[1])]
        locate = links[names[0]].reads.get(names[1])
        raise circle_error(names, locate() if locate else places[names[0]]) from None
    return graph
