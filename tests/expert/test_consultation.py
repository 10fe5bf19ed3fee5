import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from konsil.expert import consult
from konsil.expert.closing import close
from konsil.expert.knowledge.literals import BadValue
from konsil.expert.opening import resume
from konsil.expert.tables import read_table
from konsil.models.errors import KonsilError

TRIP = """
    variables:
      by: {choices: [car, train], question: How?, essential: true}
      litres: {type: number, range: [0, 100], question: How much fuel?, recommend: 10}
      ticket: {type: number, question: What is the fare?, recommend: 30}
      fare: {formula: litres * 2 if by == 'car' else ticket}
      tip: {type: number, question: Tip?, recommend: {formula: fare / 10}}
      people: {type: integer, question: How many?, recommend: 1}
      x: {formula: (fare + tip) * people}
"""


def answered(consultation, *answers):
    for answer in answers:
        consultation.answer(answer)
    return consultation


def test_a_changed_answer_keeps_the_later_ones_that_still_apply(begin):
    consultation = answered(begin(TRIP), "car", 20, 7, 3)
    consultation.revisit("by")
    assert consultation.answer("train").name == "ticket"
    assert consultation.answer(50) is None
    assert consultation.course.conclusions() == {"x": (50 + 7) * 3}
    consultation.revisit("by")
    assert consultation.answer("car") is None
    assert consultation.course.conclusions() == {"x": (40 + 7) * 3}


def test_an_accepted_recommendation_is_asked_again_when_it_changes(begin):
    consultation = answered(begin(TRIP), "car", 20, 4, 3)
    consultation.revisit("litres")
    question = consultation.answer(50)
    assert (question.name, question.recommended, question.earlier.value) == ("tip", 10, 4)


def test_back_steps_through_the_answers_and_erases_nothing(begin):
    consultation = answered(begin(TRIP), "car", 20, 7)
    entries = len(consultation.journal.entries)
    assert [consultation.back().name for _ in range(3)] == ["tip", "litres", "by"]
    assert consultation.back() is None
    assert consultation.answer("car").name == "people"
    assert len(consultation.journal.entries) == entries


def test_the_log_supersedes_and_withdraws_but_never_erases(begin):
    consultation = answered(begin(TRIP), "car", 20, 7, 3)
    before = list(consultation.journal.entries)
    consultation.revisit("by")
    answered(consultation, "train", 50)
    entries = consultation.journal.entries
    assert entries[: len(before)] == before
    assert entries[entries[len(before)].supersedes - 1].body["value"] == "car"
    assert "litres" not in [entry.body["name"] for entry in consultation.journal.standing()]


@pytest.mark.parametrize(
    ("raw", "words"), [("much", "not a clear number"), (101, "outside 0 to 100"), (None, "cannot go on")]
)
def test_a_bad_answer_changes_nothing(begin, raw, words):
    consultation = answered(begin(TRIP), "car")
    with pytest.raises(BadValue, match=words):
        consultation.answer(raw)
    assert consultation.answer("6,5").name == "tip"


def test_the_quick_pass_asks_only_what_is_essential_and_can_become_a_full_one(begin):
    consultation = answered(begin(TRIP, mode="quick"), "car")
    assert consultation.course.conclusions() == {"x": 22}
    assert [answer.by for _, answer in consultation.answers] == ["person", "assumed", "assumed", "assumed"]
    consultation.revisit("litres")
    assert consultation.answer(20) is None
    assert consultation.course.conclusions() == {"x": 44}
    assert consultation.set_mode("full").name == "tip"


def test_the_log_tells_who_gave_each_answer(begin):
    consultation = answered(begin(TRIP, answers={"litres": 5}), "car")
    consultation.set_mode("defaults")
    found = {e.body["name"]: e.body["by"] for e in consultation.journal.standing() if e.kind == "answer"}
    assert found == {"by": "person", "litres": "given", "tip": "recommendation", "people": "recommendation"}


def test_a_question_is_repeated_by_name(conclude):
    text = """
        variables:
          weight: {type: number, for_each: "['a.b', 'c']", question: "Weight of {name}?"}
          x: {formula: sum(weight.answer)}
    """
    assert conclude(text, weight={"a.b": 1}).question.text == "Weight of c?"
    assert conclude(text, **{"weight.a.b": 1, "weight.c": 2}).conclusions == {"x": 3}


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"litre": 1}, 'Did you mean "litres"'),
        ({"fare": 1}, "Overrule it"),
        ({"by": "cra"}, 'Did you mean "car"'),
        ({"by": "car", "people": 1.5}, "whole number"),
        ({"overrule": [{"name": "fare", "value": 1}]}, "needs a reason"),
        ({"overrule": [{"name": "by", "value": "car", "reason": "x"}]}, "not a conclusion"),
    ],
)
def test_a_bad_given_answer_is_refused_and_leaves_no_case(write_plan, tmp_path, answers, words):
    with pytest.raises(KonsilError, match=words):
        consult(write_plan(TRIP, ["x"]), answers=answers, defaults=True, out=tmp_path / "case")
    assert not (tmp_path / "case").exists()


def test_an_answer_that_was_never_needed_is_named(write_plan):
    assert consult(write_plan(TRIP, ["x"]), answers={"by": "car", "ticket": 5}, defaults=True).unused == ("ticket",)


def test_without_a_folder_nothing_is_written(write_plan, tmp_path, monkeypatch):
    plan = write_plan(TRIP, ["x"])
    monkeypatch.chdir(tmp_path)
    assert consult(plan, answers={"by": "car"}, defaults=True).case is None
    assert list(tmp_path.iterdir()) == [plan]


STEPS = st.lists(
    st.tuples(st.sampled_from(["answer", "answer", "change", "overrule", "resume"]), st.integers(0, 5)), max_size=14
)


@settings(max_examples=40)
@given(STEPS)
def test_after_any_history_the_result_is_that_of_a_fresh_run_with_the_answers_in_force(begin, tmp_path_factory, steps):
    case = tmp_path_factory.mktemp("history") / "case"
    consultation = begin(TRIP, out=case)
    for step, number in [*steps, *[("answer", 1)] * 5]:
        if step == "resume":
            before = consultation.question, [(a.key, a.value) for _, a in consultation.answers]
            consultation.folder.release()
            consultation = resume(case)
            assert (consultation.proceed(), [(a.key, a.value) for _, a in consultation.answers]) == before
        elif step == "overrule" and consultation.status == "concluded":
            consultation.overrule("fare", "I know better.", number)
        elif step == "change" and consultation.answers:
            consultation.revisit(consultation.answers[number % len(consultation.answers)][1].key)
        if step in ("answer", "change") and (question := consultation.question):
            consultation.answer(["car", "train"][number % 2] if question.name == "by" else number)
    answers = {answer.key: answer.value for _, answer in consultation.answers}
    overrule = [
        {key: entry[key] for key in ("name", "value", "reason")} for entry in consultation.course.inquiry.overruled
    ]
    fresh = consult(case / "knowledge", answers=answers | {"overrule": overrule})
    assert consultation.course.conclusions() == fresh.conclusions
    assert consultation.why("x").value == fresh.consultation.why("x").value
    close(consultation, seal=False)


def test_a_persons_own_answer_is_never_replaced_by_an_assumption(begin):
    consultation = answered(begin(TRIP.replace("Tip?", "'Tip for the {by}?'"), mode="quick"), "car")
    consultation.revisit("tip")
    consultation.answer(40)
    consultation.revisit("by")
    assert consultation.answer("train").text == "Tip for the train?"


def test_an_overruling_that_lapses_says_so(begin):
    consultation = answered(begin(TRIP, mode="quick"), "car")
    consultation.overrule("fare", "A friend drives.", 0)
    consultation.revisit("by")
    consultation.answer("train")
    assert consultation.course.conclusions() == {"x": 33}
    assert "overruling of fare no longer applies" in consultation.findings[0].text


def test_an_overruling_that_fails_does_not_come_back(begin, examples, tmp_path):
    text = """
        variables:
          name: {formula: "'x1'"}
          kept: {run: table.keep_rows, with: {data: data, column: name, values: "['7']"}}
          x: {formula: known(kept)}
    """
    consultation = begin(text, data=read_table(examples / "cement.csv"), out=tmp_path / "case")
    with pytest.raises(KonsilError, match="no column"):
        consultation.overrule("name", "A slip.", "x9")
    close(consultation, seal=False)
    again = resume(tmp_path / "case")
    again.proceed()
    assert close(again).conclusions == {"x": True}
