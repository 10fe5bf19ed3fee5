"""The pages of an open case: its questions, the answers so far, overruling, and the result before it is closed."""

import functools
from typing import Any

from flask import Blueprint, request, url_for
from werkzeug import Response

from ....expert.consultation import Consultation, standing
from ....expert.inference.questions import Question
from ....expert.inference.settled import Settled
from ....expert.knowledge.values import row_count
from ....expert.reports.contents import headline
from ....models.errors import KonsilError
from ...choosing import MODES, WHO_IN_SHORT, why_asked
from ...precedents import INTRODUCTION
from ..answer_forms import answer_in, form_for, stamp_of
from ..desk import Notice
from ..drafts import State
from ..evidence import NO_EVIDENCE
from ..matches import reads_headers
from ..office import Office
from ..outline import stage_of
from ..sittings import Change, Reception, Sitting
from ..visits import View, at, begin, go, has_problem, not_taken, office, show, typed_on
from .data import after
from .reasons import reasons_page

pages = Blueprint("consulting", __name__)
_FORMS = ["GET", "POST"]


def in_case(view: View) -> View:
    """The view gets the sitting and its consultation, as the log on the disk has it now."""

    @at(Office.sitting)
    @functools.wraps(view)
    def ready(sitting: Sitting, **values: Any) -> Response | str:
        if isinstance(sitting, Reception) and sitting.draft.is_gone:
            return after(sitting.draft)
        if sitting.path and office().is_closed(sitting.id):
            sitting.put_away()
            not_taken(office().closed(sitting.id), "This case has been closed")
            return go("cases.report", id=sitting.id)
        if sitting.must_open and not has_problem(sitting):
            not_taken(sitting, "Konsil had to open the case again", typed=True)
            return begin(sitting, "Opening the case", sitting.open)
        if sitting.consultation is None or sitting.must_open:
            return show("stuck.html", sitting, is_open=False)
        return view(sitting, sitting.consultation, **values)

    return ready


def _work(sitting: Sitting, change: Change) -> Response:
    title = next((stage.title for stage in sitting.stages if stage.state == "now"), "Working through the plan")
    return begin(sitting, title, functools.partial(sitting.work, change), url_for("consulting.case", id=sitting.id))


def _set_mode(sitting: Sitting) -> Response:
    if (mode := request.form.get("mode")) not in MODES:
        raise KonsilError("Please choose a way to work.")
    chosen: Any = mode
    return _work(sitting, lambda consultation: consultation.set_mode(chosen))


@pages.route("/cases/<id>", methods=_FORMS)
@in_case
def case(sitting: Sitting, consultation: Consultation) -> Response | str:
    if question := consultation.question:
        not_taken(sitting, "The case has a new question")
        return go("consulting.question", id=sitting.id, key=question.key)
    if request.method == "POST":
        if "mode" in request.form:
            return _set_mode(sitting)
        if request.form.get("do") != "close" or sitting.result is None:
            return _work(sitting, Consultation.proceed)
        if request.form.get("entries", type=int) != len(consultation.journal.entries):
            raise KonsilError("The result has changed since that page was shown. Please look again.")
        closed = office().closed(sitting.id)
        return begin(sitting, "Closing the case", lambda progress: closed.remember(sitting.seal(progress)))
    if consultation.folder is None and not consultation.is_stale:
        return show("no_plan.html", sitting, headline=headline(consultation))
    if sitting.result is None:
        is_stuck = consultation.is_stale or has_problem(sitting)
        return show("stuck.html", sitting, is_open=True) if is_stuck else _work(sitting, Consultation.proceed)
    return show(
        "result.html",
        sitting,
        view=sitting.result,
        assumed=sum(answer.by == "assumed" for _, answer in consultation.answers),
        overrulable={name for name, _ in consultation.open_to_overruling()},
        entries=len(consultation.journal.entries),
        by_sample=any(row_count(consultation.course.inquiry.fact(n).value) is not None for n in consultation.concluded),
    )


@pages.route("/cases/<id>/question", methods=_FORMS)
@in_case
def question(sitting: Sitting, consultation: Consultation) -> Response | str:
    key, asked = request.args.get("key", ""), consultation.setting.asked
    is_answered = not (consultation.question and consultation.question.key == key)
    question = consultation.answered(key) if is_answered else consultation.question
    if request.method == "POST" and (question is None or request.form.get("stamp") != stamp_of(question)):
        sitting.notice = Notice("That question has changed, so your answer was not taken. Please look again.", False)
        return go("consulting.question", id=sitting.id, key=key)
    if question is None:
        return go("consulting.case", id=sitting.id)
    if request.method == "POST":
        return _set_mode(sitting) if "mode" in request.form else _answer(sitting, question, is_answered)
    if question.key not in sitting.evidence and not has_problem(sitting):
        return begin(sitting, "Gathering the evidence", functools.partial(sitting.gather_evidence, question))
    return show(
        "question.html",
        sitting,
        question=question,
        is_answered=is_answered,
        form=form_for(question, is_answered, typed_on(sitting)),
        evidence=sitting.evidence.get(question.key, NO_EVIDENCE),
        stage=next((stage for stage in sitting.stages if stage.id == stage_of(question)), None),
        before=consultation.key_before(key if key in asked else None),
        why=why_asked(question),
        by_sample=reads_headers(consultation.inquiry_of(question).plan),
        who=WHO_IN_SHORT,
        precedents_title=INTRODUCTION,
    )


def _answer(sitting: Sitting, question: Question, is_answered: bool) -> Response:
    if question.type.kind == "data":
        raise KonsilError("Please add your file first.")
    (raw, reason), key = answer_in(request.form, question), request.args["key"]

    def answer(consultation: Consultation) -> None:
        consultation.revisit(key if is_answered else None)
        consultation.answer(raw, reason)

    return _work(sitting, answer)


@pages.route("/cases/<id>/answers", methods=_FORMS)
@in_case
def answers(sitting: Sitting, consultation: Consultation) -> Response | str:
    if request.method == "POST":
        return _set_mode(sitting)
    return show("answers.html", sitting, who=WHO_IN_SHORT, modes=MODES, mode=consultation.decisions.mode)


@pages.route("/cases/<id>/overrule", methods=_FORMS)
@in_case
def overrule(sitting: Sitting, consultation: Consultation) -> Response | str:
    form, name, targets = request.form, request.args.get("name", ""), dict(consultation.open_to_overruling())
    if request.method == "POST" and form.get("lift") in consultation.decisions.overrulings:
        return _work(sitting, lambda consultation: consultation.lift(form["lift"]))
    if (target := targets.get(name)) is None:
        if request.method == "POST":
            raise KonsilError("That is no longer open to overruling. Please look again.")
        lines = [
            (n, t.variable.about if isinstance(t, Settled) else None, standing(t), not isinstance(t, Settled))
            for n, t in targets.items()
        ]
        return show(
            "overrulings.html",
            sitting,
            targets=lines,
            made=consultation.overrulings,
            first=consultation.plan.conclusions,
        )
    variable = target.variable if isinstance(target, Settled) else None
    by_sample = row_count(target.value) is not None if isinstance(target, Settled) else target.by_sample
    if request.method == "GET":
        return show("overrule.html", sitting, name=name, variable=variable, was=standing(target), by_sample=by_sample)
    value, sample = (form.get(field, "").strip() or None for field in ("value", "sample"))
    reason = " ".join(form.get("reason", "").split())
    return _work(sitting, lambda consultation: consultation.overrule(name, reason, value, sample))


@pages.route("/cases/<id>/why", methods=_FORMS)
@in_case
def why(sitting: Sitting, consultation: Consultation) -> Response | str:
    return reasons_page(sitting, consultation.concluded, "consulting.case", dict(consultation.open_to_overruling()))


@pages.post("/cases/<id>/data")
@at(Office.sitting)
def data(sitting: Sitting) -> Response:
    """Opens the case's table as a draft. The case itself changes only when the person uses that."""
    if isinstance(sitting, Reception):
        return go("data.table", id=sitting.id)
    if sitting.consultation is None:
        return go("consulting.case", id=sitting.id)
    if draft := next((draft for draft in office().drafts() if draft.state.case == sitting.id), None):
        if draft.is_busy or not draft.is_untouched:
            return go("data.table", id=draft.id)
        draft.discard()  # The case may have another table by now.
    draft, table = office().new_draft(State(sitting.title, case=sitting.id)), sitting.consultation.setting.data
    if table and table.path:
        draft.take_table(table)
    return go("data.table", id=draft.id)
