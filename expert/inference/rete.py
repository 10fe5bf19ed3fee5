"""The only module that touches experta. It matches rules to facts, keeps the agenda and fires.

A rule matches the goal fact for its variable and priority, and one fact for each variable that it is sure to
read. Patterns are positive and facts are never retracted, because experta matches the others wrongly.
"""

import collections
import collections.abc
import logging
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from ..knowledge.plan import Check, Concluded, Plan, Rule

# experta's frozendict needs a name that Python 3.10 removed, and experta sets up the root logger on import.
_root_handlers = list(logging.root.handlers)
setattr(collections, "Mapping", collections.abc.Mapping)  # noqa: B010
try:
    import experta
    from experta.abstract import Matcher, Strategy
    from experta.matchers.rete.check import SameContextCheck
    from experta.matchers.rete.nodes import BusNode, ConflictSetNode, OrdinaryMatchNode
finally:
    delattr(collections, "Mapping")
    logging.root.handlers[:] = _root_handlers
logging.getLogger("experta").setLevel(logging.WARNING)  # Below that it formats a line for every test of every fact.


class _Fact(experta.Fact):
    __hash__ = object.__hash__  # pyright: ignore  # The engine keeps each fact once, so its identity will do.


class Goal(_Fact):
    """The rules of one priority for one variable may now propose."""


class Settled(_Fact):
    """A variable has its final value, which may be unknown."""


class _Rule(experta.Rule):
    __hash__ = object.__hash__  # experta would hash all its patterns again for each activation.


class FileOrder(Strategy):
    """The newest goal first, and its rules in file order. experta's own order varies from run to run."""

    def _update_agenda(self, agenda: Any, added: list[Any], removed: list[Any]) -> None:
        for activation in added:
            goal = next(fact for fact in activation.facts if type(fact) is Goal)
            activation.key = (goal.__factid__, activation.rule.salience)
            insort(agenda.activations, activation)


class IndexedMatcher(Matcher):
    """A network of experta's nodes, in which a fact enters only its own branch, and equal joins are shared.

    experta's own network offers each fact to every pattern, and keeps its tests in tables that all threads change.
    """

    def __init__(self, engine: Any) -> None:
        super().__init__(engine)
        self._entrances: dict[Any, Any] = defaultdict(BusNode)
        self._ends: dict[Any, list[Any]] = defaultdict(list)
        joins: dict[Any, Any] = {}
        for rule in engine.get_rules():
            branches, end = [_branch(pattern) for pattern in rule], ConflictSetNode(rule)
            node, *others = (self._entrances[branch] for branch in branches)
            for other in others:
                if (node, other) not in joins:
                    join = joins[node, other] = OrdinaryMatchNode(SameContextCheck())
                    node.add_child(join, join._activate_left)  # The public ones first copy the token, for nothing.
                    other.add_child(join, join._activate_right)
                node = joins[node, other]
            node.add_child(end, end._activate)
            for branch in branches:
                self._ends[branch].append(end)

    def reset(self) -> None:
        for entrance in self._entrances.values():
            entrance.reset()

    def changes(self, adding: Any = None, deleting: Any = None) -> Any:
        activations = []
        for fact in adding or ():
            if ends := self._ends.get(branch := _branch(fact)):
                self._entrances[branch].add(fact)
                activations += [activation for end in ends if end.added for activation in end.get_activations()[0]]
        return activations, []


def _branch(fact: Any) -> tuple[type, Any]:
    return type(fact), fact.get("key")


_MAX_PATTERNS = 20  # experta recurses once for each pattern. A rule reads any further facts as it fires.


class Engine(experta.KnowledgeEngine):
    __matcher__ = IndexedMatcher
    __strategy__ = FileOrder

    def __init__(self, plan: Plan) -> None:
        self._read: set[str] = set()
        self._rules: list[Any] = []
        self._goals: dict[Rule, Any] = {}  # for the first rule of each level, the id of its fact once it is posted
        self._pursued = 0
        self._on_fire: Callable[[Rule], None] = lambda rule: None
        for variable in plan.variables.values():
            origin = variable.origin
            levels = origin.levels if isinstance(origin, Concluded) else ()
            for level in [(origin.rule,)] if isinstance(origin, Check) else levels:
                self._rules += [self._pattern(rule, level[0]) for rule in level]
        super().__init__()

    def _pattern(self, rule: Rule, goal: Rule) -> Any:
        self._read.update(names := rule.needs[:_MAX_PATTERNS])
        patterns = [Goal(key=goal), *(Settled(key=name) for name in names)]
        return _Rule(*patterns, salience=-rule.position)(lambda engine: self._on_fire(rule))

    def get_rules(self) -> list[Any]:
        return self._rules

    def settle(self, name: str) -> None:
        if name in self._read:
            self.declare(Settled(key=name))

    def pursue(self, level: Sequence[Rule]) -> None:
        """Posting a goal again does nothing: experta keeps each fact once."""
        if goal := self.declare(Goal(key=level[0])):
            self._goals[level[0]] = goal.__factid__
        self._pursued = self._goals[level[0]]

    def fire_next(self, on_fire: Callable[[Rule], None]) -> None:
        """If the rule turns out to need a fact that is not there yet, it stays on the agenda."""
        # A question may have broken off the work on newer goals. Their rules wait until they are pursued again.
        agenda = self.agenda.activations
        at = next(at for at in reversed(range(len(agenda))) if agenda[at].key[0] == self._pursued)
        self._on_fire, activation = on_fire, agenda.pop(at)
        agenda.append(activation)
        try:
            self.run(steps=1)
        except BaseException:
            self.halt()
            insort(agenda, activation)
            raise
