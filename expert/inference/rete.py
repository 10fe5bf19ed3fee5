"""The only module that touches experta. It matches rules to facts, keeps the agenda and fires.

A rule matches the goal fact for its variable and priority, and one fact for each variable that it is sure to
read. Patterns are positive and facts are never retracted, because experta matches the others wrongly.
"""

import collections
import collections.abc
import logging
from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..knowledge.plan import Check, Concluded, Plan, Rule

# experta's frozendict needs a name that Python 3.10 removed, and experta sets up the root logger on import.
_root_handlers = list(logging.root.handlers)
setattr(collections, "Mapping", collections.abc.Mapping)  # noqa: B010
try:
    import experta
    from experta.abstract import Strategy
    from experta.matchers.rete import ReteMatcher
    from experta.matchers.rete.check import FactCapture
    from experta.matchers.rete.nodes import ConflictSetNode
    from experta.matchers.rete.token import Token
finally:
    delattr(collections, "Mapping")
    logging.root.handlers[:] = _root_handlers
logging.getLogger("experta").setLevel(logging.WARNING)  # Below that it formats a line for every test of every fact.


class Goal(experta.Fact):
    """The rules of one priority for one variable may now propose."""


class Settled(experta.Fact):
    """A variable has its final value, which may be unknown."""


class FileOrder(Strategy):
    """The newest goal first, and its rules in file order. experta's own order varies from run to run."""

    def _update_agenda(self, agenda: Any, added: list[Any], removed: list[Any]) -> None:
        for activation in added:
            activation.key = (activation.context["goal"].__factid__, activation.rule.salience)
            insort(agenda.activations, activation)


class IndexedMatcher(ReteMatcher):
    """Sends a fact only into its own branch of the network. experta would offer it to every pattern."""

    @staticmethod
    def prepare_ruleset(engine: Any) -> set[Any]:
        return set(engine.get_rules())  # They are plain conjunctions already, and rewriting them is slow.

    def build_network(self) -> None:
        super().build_network()
        for by_type in self.root_node.children:
            if by_type.node.matcher.fact_type is experta.InitialFact:  # Its binding has a new name in each engine.
                FactCapture._instances.pop(by_type.node.children[0].node.matcher.bind, None)
        self._branches = {
            (by_type.node.matcher.fact_type, by_key.node.matcher.expected.value): (by_key, set(_ends(by_key.node)))
            for by_type in self.root_node.children
            if by_type.node.matcher.fact_type in (Goal, Settled)
            for by_key in by_type.node.children
        }

    def changes(self, adding: Any = None, deleting: Any = None) -> tuple[list[Any], list[Any]]:
        activations = []
        for fact in adding or ():
            if branch := self._branches.get((type(fact), fact.get("key"))):
                entrance, ends = branch
                entrance.callback(Token.valid(fact))
                activations += [activation for end in ends for activation in end.get_activations()[0]]
        return activations, []


def _ends(node: Any) -> Iterator[Any]:
    if isinstance(node, ConflictSetNode):
        yield node
    for child in node.children:
        yield from _ends(child.node)


_MAX_PATTERNS = 20  # experta recurses once for each pattern. A rule reads any further facts as it fires.


class Engine(experta.KnowledgeEngine):
    __matcher__ = IndexedMatcher
    __strategy__ = FileOrder

    def __init__(self, plan: Plan) -> None:
        # experta keeps every key and binding that it has seen for ever, so these are numbers and not names.
        self._goals: dict[Rule, int] = {}
        self._variables: dict[str, int] = {}
        self._rules: list[Any] = []
        self._pursued = 0
        self._on_fire: Callable[[Rule], None] = lambda rule: None
        for variable in plan.variables.values():
            origin = variable.origin
            levels = origin.levels if isinstance(origin, Concluded) else ()
            for level in [(origin.rule,)] if isinstance(origin, Check) else levels:
                self._goals[level[0]] = len(self._goals)
                self._rules += [self._pattern(rule, self._goals[level[0]]) for rule in level]
        super().__init__()

    def _pattern(self, rule: Rule, goal: int) -> Any:
        keys = [self._variables.setdefault(name, len(self._variables)) for name in rule.needs[:_MAX_PATTERNS]]
        patterns = ["goal" << Goal(key=goal), *(f"fact{key}" << Settled(key=key) for key in keys)]
        return experta.Rule(*patterns, salience=-rule.position)(lambda engine, **facts: self._on_fire(rule))

    def get_rules(self) -> list[Any]:
        return self._rules

    def settle(self, name: str) -> None:
        if name in self._variables:
            self.declare(Settled(key=self._variables[name]))

    def pursue(self, level: Sequence[Rule]) -> None:
        """Posting a goal again does nothing: experta keeps each fact once."""
        self._pursued = self._goals[level[0]]
        self.declare(Goal(key=self._pursued))

    def fire_next(self, on_fire: Callable[[Rule], None]) -> None:
        """If the rule turns out to need a fact that is not there yet, it stays on the agenda."""
        # A question may have broken off the work on newer goals. Their rules wait until they are pursued again.
        agenda = self.agenda.activations
        at = next(at for at in reversed(range(len(agenda))) if agenda[at].context["goal"]["key"] == self._pursued)
        self._on_fire, activation = on_fire, agenda.pop(at)
        agenda.append(activation)
        try:
            self.run(steps=1)
        except BaseException:
            self.halt()
            insort(agenda, activation)
            raise
