"""What stands beside a question: its displays, the findings that bear on it, and how others decided."""

from dataclasses import dataclass

from ...expert.addresses import prefix_of
from ...expert.consultation import Consultation
from ...expert.inference.questions import Question
from ...expert.inference.solver import Aside
from ...expert.reports.blocks import Block, blocks_of
from ...expert.reports.contents import CardLine, card_of, current_entries
from ...expert.stored import key_of
from ..precedents import EarlierCases, Told

_ROWS_SHOWN = 60


@dataclass(frozen=True)
class Evidence:
    blocks: list[Block]
    findings: list[CardLine]  # those since a person last answered, and any blocker
    passed: list[CardLine]
    earlier: list[CardLine]  # the cautions before that
    precedents: list[Told]


NO_EVIDENCE = Evidence([], [], [], [], [])


def evidence_for(consultation: Consultation, question: Question, earlier_cases: EarlierCases) -> Evidence:
    """The work of an earlier round is no longer at hand, and that of this round would mislead."""
    inquiry = consultation.inquiry_of(question)
    if (inquiry.round, inquiry.prefix) != (question.round, prefix_of(question.name)):
        return NO_EVIDENCE
    entries, since, stage = [], 0, inquiry.prefix + question.stage
    for entry in current_entries(consultation):
        if entry.kind in ("answer", "checkpoint") and key_of(entry.body) == question.key:
            break
        entries.append(entry)
        is_of_this_checkpoint = question.is_checkpoint and entry.body.get("stage") == stage
        since = len(entries) if entry.body.get("by") == "person" and not is_of_this_checkpoint else since
    new, old = card_of(consultation, entries[since:]), card_of(consultation, entries[:since])
    return Evidence(
        blocks_of(Aside(inquiry), question.show, most=_ROWS_SHOWN),
        [line for line in old if line.outcome == "blocker"] + [line for line in new if line.outcome != "passed"],
        [line for line in new if line.outcome == "passed"],
        [line for line in old if line.outcome in ("caution", "overruled")],
        earlier_cases.at(question),
    )
