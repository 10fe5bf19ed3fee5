"""Adds and removes one edge at a time, in ways that keep the graph decomposable."""

import heapq
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ..progress import beat
from .chordal import Neighbours, Pair, cut, edges_of, is_complete, pair, separates
from .independence import Claim, Evidence, Tester

Decision = Literal["added", "removed", "locked", "kept", "left out", "forbidden"]

_TIE = 1e-9
_EXACT_REACH = 50


@dataclass
class Move:
    """The tests made on one model, and the change that followed, if any."""

    tests: dict[Claim, Evidence] = field(default_factory=dict)
    decisions: dict[Claim, Decision] = field(default_factory=dict)
    otherwise: Decision = "kept"
    change: Claim | None = None


@dataclass(frozen=True)
class Judge:
    """Scores the evidence for an edge. The lower the score, the more the edge is needed."""

    tester: Tester
    level: float
    penalty: float | None  # for each parameter; with None, the score is log p

    @cached_property
    def bar(self) -> float:
        return math.log(self.level) if self.penalty is None else -_TIE

    def score(self, evidence: Evidence) -> float:
        return evidence.log_p if self.penalty is None else self.penalty * min(evidence.df, 10**300) - evidence.deviance

    def is_needed(self, evidence: Evidence) -> bool:
        return self.score(evidence) <= self.bar

    def may_be_needed(self, evidence: Evidence) -> bool:
        """Whether an exact test is due and could find the edge needed. Among many pairs, most are far from that."""
        return evidence.log_p <= self.bar + math.log(_EXACT_REACH) and self.tester.wants_exact(evidence, self.level)


def _slack(score: float) -> float:
    return _TIE + 1e-13 * abs(score)


def claim_of(graph: Neighbours, u: int, v: int) -> Claim:
    return u, v, tuple(sorted(graph[u] & graph[v]))


def backward(graph: Neighbours, judge: Judge, keep: set[Pair], forbid: set[Pair], coherent: bool) -> list[Move]:
    """Removes the least needed edge among those in exactly one clique, until all of them are needed."""
    moves, fixed = [], set(keep)
    while True:
        claims = [claim_of(graph, *edge) for edge in edges_of(graph) if edge not in fixed]
        claims = [claim for claim in claims if is_complete(graph, claim[2])]
        if unwanted := [claim for claim in claims if claim[:2] in forbid]:
            moves.append(forced_out(graph, judge, unwanted[0], "forbidden"))
            continue
        move = Move(dict(zip(claims, judge.tester.tests(claims, judge.level), strict=True)))
        moves.append(move)
        spare = {claim: judge.score(found) for claim, found in move.tests.items() if not judge.is_needed(found)}
        if coherent:
            move.decisions = {claim: "locked" for claim in claims if claim not in spare}
            fixed.update(claim[:2] for claim in move.decisions)
        if not spare:
            return moves
        worst = max(spare.values())
        move.change = min(claim for claim, score in spare.items() if score >= worst - _slack(worst))
        move.decisions[move.change] = "removed"
        cut(graph, *move.change[:2])
        beat(f"Searching backward: {len(moves)} edges removed")


def forced_out(graph: Neighbours, judge: Judge, claim: Claim, decision: Decision) -> Move:
    cut(graph, *claim[:2])
    return Move({claim: judge.tester.tests([claim], judge.level)[0]}, {claim: decision}, change=claim)


class Forward:
    """Adds the most needed edge, until none is needed.

    A pair is a candidate while its common neighbours separate it. A new edge changes those only for each of its ends
    with the neighbours of the other, so all other tests stay valid and wait in a heap.
    """

    def __init__(self, graph: Neighbours, judge: Judge, forbid: set[Pair], cases_per_cell: float) -> None:
        self._graph, self._judge, self._forbid, self._tester = graph, judge, forbid, judge.tester
        self._most_cells = judge.tester.cases.total / cases_per_cell if cases_per_cell else math.inf
        self._heap: list[tuple[float, Claim, Evidence]] = []
        self._part = {column: {column} for column in graph}
        self._move = Move(otherwise="left out")
        self.untested: list[Pair] = []  # even their two-way table has too few cases

    def run(self) -> list[Move]:
        graph, sizes, moves = self._graph, self._tester.cases.sizes, []
        for edge in edges_of(graph):
            self._merge(*edge)
        plain = {}
        for claim, evidence in self._tester.all_pairs().items():
            u, v, _ = claim
            if u in graph and v in graph and (u, v) not in self._forbid and self._part[u] is not self._part[v]:
                if sizes[u] * sizes[v] <= self._most_cells:
                    plain[claim] = evidence
                else:
                    self.untested.append((u, v))
        self._push(plain)
        self._offer({pair(u, v) for column in graph for u in graph[column] for v in graph[column] if u != v})
        while best := self._best():
            _, (u, v, _), evidence = best
            self._move.change = best[1]
            self._move.tests[best[1]], self._move.decisions[best[1]] = evidence, "added"
            moves.append(self._move)
            self._move = Move(otherwise="left out")
            changed = {pair(u, other) for other in graph[v]} | {pair(v, other) for other in graph[u]}
            graph[u].add(v)
            graph[v].add(u)
            self._merge(u, v)
            self._offer(changed)
            beat(f"Searching forward: {len(moves)} edges added")
        return [*moves, self._move] if self._move.tests else moves

    def _merge(self, u: int, v: int) -> None:
        smaller, larger = sorted((self._part[u], self._part[v]), key=len)
        if smaller is not larger:
            larger |= smaller
            self._part.update(dict.fromkeys(smaller, larger))

    def _offer(self, pairs: Iterable[Pair]) -> None:
        span = self._tester.cases.span
        claims = [claim_of(self._graph, *edge) for edge in sorted(pairs) if edge not in self._forbid]
        claims = [c for c in claims if span((*c[:2], *c[2])) <= self._most_cells and self._is_candidate(c)]
        self._push(dict(zip(claims, self._tester.chi_square(claims), strict=True)))

    def _push(self, tests: dict[Claim, Evidence]) -> None:
        judge, bar = self._judge, self._judge.bar
        self._move.tests |= tests
        for claim, evidence in tests.items():
            score = judge.score(evidence)
            if score <= bar or judge.may_be_needed(evidence):
                heapq.heappush(self._heap, (score, claim, evidence))

    def _is_candidate(self, claim: Claim) -> bool:
        (u, v, given), graph = claim, self._graph
        if not given:
            return self._part[u] is not self._part[v]
        return v not in graph[u] and len(graph[u] & graph[v]) == len(given) and separates(graph, given, u, v)

    def _best(self) -> tuple[float, Claim, Evidence] | None:
        """An exact test is made only when its pair comes to the top, which then goes back with its new score."""
        heap, judge, tied = self._heap, self._judge, []
        while heap and not (tied and heap[0][0] > tied[0][0] + _slack(tied[0][0])):
            _, claim, evidence = entry = heapq.heappop(heap)
            if not self._is_candidate(claim):
                continue
            if self._tester.wants_exact(evidence, judge.level):
                self._push({claim: self._tester.settled(claim, evidence, judge.level)})
            elif judge.is_needed(evidence):
                tied.append(entry)
        tied.sort(key=lambda entry: entry[1])
        for entry in tied[1:]:
            heapq.heappush(heap, entry)
        return tied[0] if tied else None
