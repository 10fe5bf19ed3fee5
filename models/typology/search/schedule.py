"""Shares the work between the heuristic and the proof, in slices short enough to heed the clock and Ctrl-C.

The order of the slices depends on nothing but the work done, so a search can be repeated up to any count.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from math import inf
from time import monotonic

import numpy as np

from ...progress import beat, report
from .climbing import climb, start_climber
from .problem import TIE, Problem, dice_for
from .proving import Tree, explore, plant

MAX_FEATURES_TO_PROVE = 120
OPENING_ATTEMPTS = 20

# A unit of work takes about a microsecond.
_CLIMBING_STEPS, _PROVING_STEPS, _SLICE = 300, 800, 20_000
_MOST_ATTEMPTS_IN_VAIN = 100  # for each feature
_FLOORS = 40  # the gap is narrowed in this many equal steps
_UNLIMITED = 2**62


@dataclass(frozen=True)
class Limits:
    seconds: float | None
    work: int | None
    patience: int
    prove: bool


@dataclass(frozen=True, eq=False)
class Outcome:
    groups: np.ndarray | None
    proven: bool
    gap: float | None
    work: int
    starts: int
    hits: int
    cut_short: bool


class _Search:
    def __init__(self, problem: Problem, cells: np.ndarray, seed: int) -> None:
        self.problem, self.cells = problem, cells
        self.climber = start_climber(problem, dice_for(seed, 0))
        self.groups, self.residual = None, inf
        self.floor: float | None = None  # no classification has a smaller residual
        self.proven = False
        self.work = 0

    def slices(self, prove: bool, patience: int) -> Iterator[None]:
        while not self._climb(OPENING_ATTEMPTS):
            yield
        yield
        yield from self._prove() if prove else self._persist(patience)

    def _persist(self, patience: int) -> Iterator[None]:
        """Climbs on until nothing better has turned up for a while."""
        place, features = self.climber.place[0], len(self.problem.ones)
        residual, until, attempts = None, 0, 0
        while True:
            if self.residual != residual:
                residual, until = self.residual, self.work + patience
                attempts = place["attempts"] + _MOST_ATTEMPTS_IN_VAIN * features
            if self.work >= until or (self._climb(attempts) and self.residual == residual):
                return
            yield

    def _prove(self) -> Iterator[None]:
        """Most slices go to the proof. The rest go to a better result and a narrower gap, in case it is cut short."""
        tree, narrowing = plant(self.problem, self.cells, self.residual), self._narrow_gap()
        self.floor = 0.0
        for turn in cycle(range(10)):
            if turn == 3:
                self._climb(_UNLIMITED)
            elif turn == 7 and self.residual < inf:
                next(narrowing)
            else:
                self.proven = self._explore(tree)
            if self.proven:
                return
            yield

    def _narrow_gap(self) -> Iterator[None]:
        """Proves that no residual is under a floor, for ever higher floors. Each proof is far shorter than the next."""
        step, rung = self.residual / _FLOORS, 0
        while True:
            started = self.work
            while self.work < started + _SLICE // 2 and not self.proven:
                rung += 1
                tree = plant(self.problem, self.cells, rung * step)
                while not self._explore(tree):
                    yield
                self.floor = min(rung * step, self.residual)
                self.proven = self.floor >= self.residual
            yield

    def _climb(self, attempts: int) -> bool:
        place = self.climber.place[0]
        before = int(place["steps"])
        has_ended = climb(self.problem, self.climber, int(attempts), before + _SLICE * _CLIMBING_STEPS)
        self._note(self.climber.best, float(place["best"]), (int(place["steps"]) - before) // _CLIMBING_STEPS)
        return has_ended

    def _explore(self, tree: Tree) -> bool:
        place = tree.place[0]
        before, cutoff = int(place["steps"]), min(float(place["cutoff"]), self.residual)
        place["cutoff"] = cutoff
        is_done = explore(self.problem, tree, before + _SLICE * _PROVING_STEPS)
        found = float(place["cutoff"]) if place["cutoff"] < cutoff else inf
        self._note(tree.best, found, (int(place["steps"]) - before) // _PROVING_STEPS)
        return is_done

    def _note(self, groups: np.ndarray, residual: float, work: int) -> None:
        self.work += work + 1
        if residual < self.residual - TIE:
            self.groups, self.residual = groups.copy(), residual


def can_prove(problem: Problem) -> bool:
    free = np.count_nonzero(np.bitwise_count(problem.allowed) > 1)
    return bool(problem.strays[-1] == 0 and free <= MAX_FEATURES_TO_PROVE)


def search(problem: Problem, cells: np.ndarray, seed: int, limits: Limits) -> Outcome:
    """The clock starts once the kernels are ready. At least one slice is always done."""
    state, prove = _Search(problem, cells, seed), limits.prove and can_prove(problem)
    if not climb.signatures or (prove and not explore.signatures):
        climb(problem, state.climber, 0, 0)
        if prove:
            explore(problem, plant(problem, cells, inf), 0)
    started, text = monotonic(), f"Searching for the best {problem.classes} types"
    report(text)
    cut_short = False
    for _ in state.slices(prove, limits.patience):
        now = monotonic()
        is_spent = limits.work is not None and state.work >= limits.work
        if cut_short := is_spent or (limits.seconds is not None and now - started >= limits.seconds):
            break
        beat(f"{text}: {now - started:.0f} s so far.")
    gap = None if state.floor is None or state.groups is None else max(state.residual - state.floor, 0.0)
    place = state.climber.place[0]
    hits = int(place["hits"]) if place["best"] <= state.residual + TIE else 0
    gap = 0.0 if state.proven else gap
    return Outcome(state.groups, state.proven, gap, state.work, int(place["starts"]), hits, cut_short)
