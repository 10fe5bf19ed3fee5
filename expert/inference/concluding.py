"""Settles a variable from what its rules propose.

The highest priority at which a rule holds decides. A rule that cannot be decided keeps the lower ones from
deciding. Rules of one priority that disagree are a conflict: the value is unknown, and a blocker says why.
"""

from typing import TYPE_CHECKING

from ..knowledge.operators import identical
from ..knowledge.plan import Concluded, Rule
from ..knowledge.scope import Reason, Scope
from ..knowledge.values import NO, YES, Cells, Truth, Value, choose, is_known, plain, some, take, without, wrap
from ..knowledge.wording import worded
from .settled import Proposal, Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver


def conclude(solver: "Solver", settled: Settled, origin: Concluded) -> None:
    scope, type_ = settled.scope, settled.variable.type
    unknown, still_open = wrap(None, type_), YES

    def propose(rule: Rule) -> Proposal:
        own = Scope(solver, care=still_open)
        holds = Truth(YES, NO) if rule.when is None else rule.when.run(own)
        fires = still_open & holds.yes
        value = own.run_where(fires, rule.value.run) if rule.value and some(fires) else unknown
        return Proposal(rule, holds, value, own, still_open)

    for level in origin.levels:
        proposals = solver.fire(level, propose)
        value, conflict = _agreed(settled, proposals, unknown)
        if some(conflict) or value is not unknown:
            settled.value = choose(without(still_open, conflict), value, settled.value)
        settled.proposals += proposals
        for proposal in proposals:
            scope.uses.update(proposal.scope.uses)
            matters = proposal.rows & ~proposal.holds.no
            scope.reasons += [Reason(rows & matters, text) for rows, text in proposal.scope.reasons]
            still_open = still_open & proposal.holds.no
        if not some(still_open):
            return
    if origin.otherwise is None:
        scope.unknown_because(still_open, f"No rule for {settled.variable.name} applies.")
    else:
        settled.value = choose(still_open, scope.run_where(still_open, origin.otherwise.run), settled.value)


def _agreed(settled: Settled, proposals: list[Proposal], unknown: Value) -> tuple[Value, Cells]:
    type_ = settled.variable.type
    value, conflict = unknown, NO
    firing = [proposal for proposal in proposals if some(proposal.rows & proposal.holds.yes)]
    if len(firing) == 1:
        return choose(firing[0].rows & firing[0].holds.yes, firing[0].value, unknown), conflict
    for proposal in firing:
        fires, taken = proposal.rows & proposal.holds.yes, is_known(value, type_)
        if some(contested := fires & taken & is_known(proposal.value, type_)):
            conflict = conflict | (contested & ~identical(value, proposal.value, type_))
        value = choose(fires & ~taken, proposal.value, value)

    for proposal in firing:  # A rule whose value is unknown might disagree too.
        if some(open_ := proposal.rows & proposal.holds.yes & ~is_known(proposal.value, type_)):
            value = choose(open_ & ~identical(value, proposal.value, type_), unknown, value)

    def line(row: int) -> str:
        claims = [
            f"rule {p.rule.id} says {worded(plain(take(p.value, row), type_), type_)}"
            for p in firing
            if take(p.holds, row).yes
        ]
        return f"The rules disagree about {settled.variable.name}: {', but '.join(claims)}."

    if some(conflict):
        advice = "Give one of these rules a higher priority, or overrule the conclusion."
        settled.raised.append(Raised("blocker", conflict, line, advice=advice))
        settled.scope.unknown_because(conflict, f"The rules disagree about {settled.variable.name}.")
    return value, conflict
