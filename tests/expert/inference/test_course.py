import pytest
from konsil.expert import consult
from konsil.models.errors import KonsilError

ROUNDS = """
    variables:
      goal: {type: number, question: Goal?}
      x: {type: number, question: Start?, recommend: 1}
      gain: {formula: x - previous(x)}
    stages:
      - {id: plan, title: Plan, goals: [goal], checkpoint: {question: Begin?, options: {go: {text: Go}}}}
      - id: work
        title: Work
        goals: [x]
        checkpoint:
          id: enough
          question: Is {x} enough?
          recommend: {formula: "'done' if x >= goal else 'double'"}
          options:
            done: {text: Done}
            double: {text: Double it, return_to: work, with: {x: {formula: 2 * x}}}
            rethink: {text: Think again, return_to: plan, ask_again: [goal]}
"""
BLOCKED = """
    variables:
      x: {type: number, question: X?}
      later: {type: number, question: Later?, recommend: 1}
    rules: [{id: big, stage: one, when: x > 5, blocker: "{x} is too big."}]
    stages:
      - {id: one, title: One, goals: [x]}
      - {id: two, title: Two, goals: [later]}
"""


def test_each_return_is_a_round_that_can_read_the_one_before(write_plan):
    outcome = consult(write_plan(ROUNDS, ["x", "gain", "round_number"]), answers={"goal": 5}, defaults=True)
    assert outcome.conclusions == {"x": 8, "gain": 4, "round_number": 4}
    assert "Set by the checkpoint enough" in outcome.why("x")


def test_an_unattended_run_always_ends(write_plan):
    outcome = consult(write_plan(ROUNDS, ["x"], "max_rounds: 3"), answers={"goal": 1e9}, defaults=True)
    assert (outcome.status, outcome.conclusions) == ("stopped", {})
    assert "at most 3 rounds" in outcome.headline


def test_a_given_checkpoint_answer_holds_for_one_round(write_plan):
    answers = {"goal": 1, "enough": "double", "enough@2": "double"}
    assert consult(write_plan(ROUNDS, ["x"]), answers=answers, defaults=True).conclusions == {"x": 4}


def test_a_return_asks_again_only_what_it_names(begin):
    consultation, asked = begin(ROUNDS), []
    for answer in (5, "go", 3, "double", "rethink", 6, "go", "done"):
        asked.append(consultation.question.key)
        consultation.answer(answer)
    assert asked == ["goal", "plan_checkpoint", "x", "enough", "enough@2", "goal@3", "plan_checkpoint@3", "enough@3"]
    assert consultation.course.conclusions() == {"x": 6}


def test_a_blocker_stops_an_unattended_run_before_later_stages(write_plan):
    outcome = consult(write_plan(BLOCKED, ["x"]), answers={"x": 9}, defaults=True)
    assert (outcome.status, outcome.headline, outcome.conclusions) == ("stopped", "9 is too big.", {})


def test_going_on_past_a_blocker_needs_a_reason(write_plan):
    plan = write_plan(BLOCKED, ["x"])
    with pytest.raises(KonsilError, match="a reason is needed"):
        consult(plan, answers={"x": 9, "one_checkpoint": "go_on"})
    answers = {"x": 9, "one_checkpoint": {"value": "go_on", "reason": "It is a giant."}}
    outcome = consult(plan, answers=answers, defaults=True)
    assert (outcome.status, outcome.findings[0].overruled) == ("concluded", "It is a giant.")


def test_an_overruling_lapses_when_konsil_says_something_else(begin):
    consultation = begin(BLOCKED)
    consultation.answer(9)
    assert consultation.overrule("big", "Nine is fine here.").name == "later"
    consultation.revisit("x")
    assert consultation.answer(900).is_checkpoint


def test_a_blocker_raised_by_the_last_conclusion_is_not_missed(write_plan):
    text = """
        variables: {x: {type: number}}
        rules: [{id: a, then: {x: 1}}, {id: b, then: {x: 2}}]
        stages: [{id: one, title: One}]
    """
    assert consult(write_plan(text, ["x"]), defaults=True).status == "stopped"


def test_a_plan_hands_over_to_another_and_goes_on_with_its_conclusions(write_plan, tmp_path):
    inner = write_plan(ROUNDS, ["x"])
    outer = write_plan(
        f"""
        variables:
          size: {{type: number, question: Size?}}
          inner: {{consult: {inner.name}, with: {{goal: size * 2}}}}
          x: {{formula: inner.x + 0.5}}
        """,
        ["x"],
    )
    assert consult(outer, answers={"size": 3}).question.key == "inner/plan_checkpoint"
    outcome = consult(outer, answers={"size": 3, "inner/x": 5}, defaults=True, out=tmp_path / "case")
    assert outcome.conclusions == {"x": 10.5}
    assert "inner/x: 10" in outcome.why("x")


def test_a_consulted_plan_that_stops_gives_unknown_with_the_reason(write_plan):
    inner = write_plan(BLOCKED, ["x"])
    outer = write_plan(
        f"variables: {{inner: {{consult: {inner.name}, with: {{x: 9}}}}, x: {{formula: inner.x}}}}", ["x"]
    )
    outcome = consult(outer, defaults=True)
    assert outcome.conclusions == {"x": None}
    assert "stopped. 9 is too big." in outcome.why("x")


def test_a_consulted_plan_keeps_its_answers_in_a_later_round(write_plan):
    inner = write_plan("variables: {x: {type: number, question: X, recommend: 1}}", ["x"])
    text = ROUNDS.replace(
        "{type: number, question: Goal?}", f"{{formula: inner.x}}\n      inner: {{consult: {inner.name}}}"
    )
    assert consult(write_plan(text, ["x"]), answers={"inner/x": 7}, defaults=True).conclusions == {"x": 8}


def test_a_rule_with_no_stage_is_checked_even_if_the_last_stage_is_skipped(write_plan):
    text = "rules: [{id: r, blocker: No.}]\nstages: [{id: a, title: A}, {id: b, title: B, when: 'false'}]"
    assert consult(write_plan(text), defaults=True).status == "stopped"


def test_a_person_who_returns_in_a_quick_pass_is_asked(begin):
    consultation = begin(ROUNDS.replace("Goal?", "Goal?, recommend: 1"), mode="quick")
    consultation.revisit("enough")
    assert consultation.answer("rethink").key == "goal@2"
