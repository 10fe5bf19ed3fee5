"""Where a consultation stands: its stages, and the answers given in each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...expert.addresses import in_any_round, prefix_of
from ...expert.consultation import Consultation
from ...expert.inference.course import Course
from ...expert.inference.questions import Answer, Question


@dataclass(frozen=True)
class StageLine:
    id: str
    title: str
    state: Literal["done", "now", "later", "skipped"]
    round: int
    depth: int  # of the plan that it belongs to, if the case's own plan consults another
    opens: str | None  # the title of that other plan, at its first stage
    answers: list[tuple[Question, Answer]] = field(default_factory=list)


def stage_of(question: Question) -> str:
    return in_any_round(prefix_of(question.name) + question.stage)


def stage_lines(consultation: Consultation) -> list[StageLine]:
    lines = list(_lines(consultation.course, 0))
    by_id = {line.id: line for line in lines}
    for question, answer in consultation.answers:
        by_id.get(stage_of(question), lines[0]).answers.append((question, answer))
    return lines


def _lines(course: Course, depth: int) -> Iterator[StageLine]:
    ids, inquiry = [stage.id for stage in course.plan.stages], course.inquiry
    reached = ids.index(inquiry.stage) if inquiry.stage in ids else 0
    for position, stage in enumerate(course.plan.stages):
        if position == reached and course.status == "waiting":
            state = "now"
        elif stage.id in course.stages_done:
            state = "done"
        else:
            state = "skipped" if position < reached or course.status != "waiting" else "later"
        id_, opens = in_any_round(course.prefix + stage.id), course.plan.title if depth and not position else None
        yield StageLine(id_, stage.title, state, inquiry.round, depth, opens)
        for inner in inquiry.consulted.values() if position == reached else ():
            yield from _lines(inner, depth + 1)
