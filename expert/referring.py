"""A plan with `next` only finds the plan that takes the case. The case is then wholly that plan's own."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from .consultation import Consultation
from .inference.decisions import Mode
from .inference.solver import Aside
from .knowledge.library import MAX_LINKS, locate_next
from .knowledge.loading import load_plan
from .knowledge.places import KnowledgeError
from .knowledge.plan import Plan, Referral
from .knowledge.scope import Scope
from .opening import start
from .presets import decisions_from, takes_answer
from .tables import Table


def start_referred(
    plan: Plan,
    data: Table | None,
    answers: Mapping[str, Any] | None,
    mode: Mode,
    folder_for: Callable[[Plan, Table | None], Path | None],
    seed: int = 0,
    interview: Callable[[Consultation], object] = Consultation.proceed,
) -> Consultation:
    """As `opening.start`, but goes on to the plan that takes over, and logs how it was chosen.

    `interview` takes a referring plan as far as it can go. If no plan takes over, the result is that
    consultation, which has no folder.
    """
    answers, referrals = dict(answers or {}), []
    while plan.referrals:
        own = {key: raw for key, raw in answers.items() if takes_answer(plan, key)}
        interview(referring := start(plan, data, own, mode, None, seed))
        if (referral := _referral(referring)) is None:
            return referring
        if len(referrals) >= MAX_LINKS:
            raise KnowledgeError(referral.plan.place, "These plans hand over in a circle. Remove one link.")
        plan, data, mode = load_plan(locate_next(referral.plan)), referring.setting.data, referring.decisions.mode
        answers = {key: raw for key, raw in answers.items() if key not in own or takes_answer(plan, key)}
        referrals.append(_account(referring, plan))
    decisions_from(plan, answers)  # A misspelt name is refused before a folder is made.
    consultation = start(plan, data, answers, mode, folder_for(plan, data), seed)
    for body in referrals:
        consultation.journal.add("referred", body)
    return consultation


def _referral(consultation: Consultation) -> Referral | None:
    if consultation.status != "concluded":
        return None
    aside = Aside(consultation.course.inquiry)

    def holds(referral: Referral) -> bool:
        when = referral.when
        return when is None or bool(aside.solve(lambda: when.run(Scope(aside))).yes)

    return next(filter(holds, consultation.plan.referrals), None)


def _account(referring: Consultation, plan: Plan) -> dict[str, Any]:
    told = ("name", "question", "value", "meaning", "by", "reason", "recommended", "because")
    answers = (entry.body for entry in referring.journal.standing() if entry.kind in ("answer", "checkpoint"))
    decisions = [{key: body[key] for key in told if key in body} for body in answers]
    return {"from": referring.plan.name, "to": plan.name, "decisions": decisions}
