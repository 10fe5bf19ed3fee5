import gc
import logging
import os
import subprocess
import sys

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from konsil.expert import consult
from konsil.expert.inference import rete

LEVELS = """
    variables:
      a: {type: boolean, question: A, optional: true}
      b: {type: boolean, question: B, optional: true}
      c: {type: boolean, question: C, optional: true}
      x: {choices: [one, two, three, none], otherwise: none}
    rules:
      - {id: low, when: c, then: {x: three}}
      - {id: first, priority: 1, when: a, then: {x: one}}
      - {id: second, priority: 1, when: b, then: {x: two}}
"""


@pytest.mark.parametrize(
    ("a", "b", "c", "expected"),
    [
        (True, False, True, "one"),
        (False, False, True, "three"),
        (False, False, False, "none"),
        (None, True, True, "two"),
        (None, False, True, None),
        (False, False, None, None),
    ],
)
def test_the_highest_rule_decides_and_an_undecided_one_holds_the_lower_back(conclude, a, b, c, expected):
    assert conclude(LEVELS, a=a, b=b, c=c).conclusions == {"x": expected}


def test_rules_that_disagree_are_reported_and_stop_an_unattended_run(write_plan):
    outcome = consult(write_plan(LEVELS, ["x"]), answers={"a": True, "b": True}, defaults=True)
    assert (outcome.status, outcome.conclusions) == ("stopped", {})
    assert "rule first says one, but rule second says two" in outcome.headline


def test_the_expert_settles_a_conflict_by_overruling_it(conclude):
    outcome = conclude(LEVELS, a=True, b=True, overrule=[{"name": "x", "value": "two", "reason": "B was measured."}])
    assert (outcome.status, outcome.conclusions, outcome.findings) == ("concluded", {"x": "two"}, ())


def test_rules_that_agree_are_no_conflict(conclude):
    assert conclude(LEVELS.replace("{x: two}", "{x: one}"), a=True, b=True).conclusions == {"x": "one"}


def test_a_low_rule_does_not_win_because_the_high_rules_premise_comes_later(conclude):
    text = """
        variables: {x: {type: number}, late: {type: boolean}}
        rules:
          - {id: low, then: {x: 1}}
          - {id: high, priority: 1, when: late, then: {x: 2}}
          - {id: premise, then: {late: true}}
    """
    assert conclude(text).conclusions == {"x": 2}


def test_one_and_true_stay_apart(conclude):
    text = "variables: {a: {formula: 1}, b: {formula: true}, x: {type: number}}\n"
    assert conclude(text + "rules: [{id: r, when: a == 1 and b, then: {x: 5}}]").conclusions == {"x": 5}


@pytest.mark.parametrize(
    ("formula", "answers", "asked"),
    [
        ("c and b and a", [True, False], "cb"),
        ("a or b", [True], "a"),
        ("a and b", [None, False], "ab"),
        ("(a and b) == c", [True, True, True], "abc"),
        ("b if a else c", [False, True], "ac"),
        ("first(a, b, c)", [None, False], "ab"),
    ],
)
def test_questions_come_left_to_right_and_only_while_they_matter(begin, formula, answers, asked):
    questions = LEVELS.split("      x:")[0]
    for rest in (
        f"{{formula: '{formula}'}}",
        f"{{type: number}}\n    rules: [{{id: r, when: '{formula}', then: {{x: 1}}}}]",
    ):
        consultation, names = begin(f"{questions}      x: {rest}"), ""
        for answer in answers:
            names += consultation.question.name
            consultation.answer(answer)
        assert (names, consultation.status) == (asked, "concluded")


def test_a_lower_rules_question_is_not_asked_once_a_higher_rule_holds(conclude):
    assert conclude(LEVELS, a=True, b=False).status == "concluded"


def test_a_rule_may_read_very_many_facts(conclude):
    names = [f"v{number}" for number in range(300)]
    text = "variables:\n  x: {type: number}\n" + "".join(f"  {name}: {{formula: 1}}\n" for name in names)
    total = " + ".join(f"max({', '.join(names[at : at + 50])})" for at in range(0, 300, 50))
    assert conclude(text + f"rules: [{{id: r, when: '{total} == 6', then: {{x: 1}}}}]").conclusions == {"x": 1}


def test_a_finding_is_repeated_by_name_and_other_rules_can_build_on_it(conclude):
    outcome = conclude("""
        tables:
          t: {columns: {name: text, n: number}, rows: [{name: a, n: 1}, {name: b, n: 5}, {name: c, n: 9}]}
        variables: {x: {formula: "fired('big')"}}
        rules: [{id: big, for_each: t, when: n > mean(t.n) - 1, note: "{name} has {n}."}]
    """)
    assert [(f.id, f.text) for f in outcome.findings] == [("big.b", "b has 5."), ("big.c", "c has 9.")]
    assert outcome.conclusions == {"x": True}


def test_the_log_is_the_same_in_every_process(hives):
    code = (
        "import sys; from konsil.expert import consult; "
        "outcome = consult(*sys.argv[1:], answers={'honey_taken': True}, defaults=True); "
        "print([(e.kind, e.body) for e in outcome.consultation.journal.entries])"
    )
    logs = {
        subprocess.run(
            [sys.executable, "-c", code, *hives],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    }
    assert len(logs) == 1
    assert b"treat-first" in logs.pop()


def test_experta_leaves_the_interpreter_as_it_was():
    code = (
        "import collections, logging, konsil.expert.api; print(hasattr(collections, 'Mapping'), logging.root.handlers)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split() == [
        "False",
        "[]",
    ]


def test_experta_fires_the_rules(conclude, caplog):
    with caplog.at_level(logging.INFO, "experta.watchers.RULES"):
        conclude(LEVELS, a=False, b=False, c=True)
    assert [record.message[:4] for record in caplog.records] == ["FIRE"] * 3


def test_many_consultations_leave_nothing_behind(write_plan):
    from experta.matchers.rete.check import FactCapture, FeatureCheck

    def sizes():
        gc.collect()
        engines = sum(type(item) is rete.Engine for item in gc.get_objects())
        return len(FactCapture._instances), len(FeatureCheck._instances), engines

    def run(name):
        consult(write_plan(LEVELS.replace(" a,", f" {name},").replace(" a:", f" {name}:"), ["x"]), defaults=True)

    run("first_name")
    before = sizes()
    for number in range(20):
        run(f"name{number}")
    assert sizes() == before


CELLS = st.sampled_from([None, "0", "1", "2", "3", "< 2", "> 1", "<= 1"])
NUMBERS = st.recursive(
    st.sampled_from(["p", "q", "1", "2"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({} + {})", "({} * {})", "({} / {})", "min({}, {})", "first({}, {})"]),
        inner,
        inner,
    ),
    max_leaves=3,
)
CONDITIONS = st.recursive(
    st.builds(str.format, st.sampled_from(["{} < {}", "{} == {}", "known({}) and {} > 1"]), NUMBERS, NUMBERS)
    | st.builds("band({}, t) >= 'mid'".format, NUMBERS),
    lambda inner: st.builds(
        str.format, st.sampled_from(["({} and {})", "({} or not {})", "({0} if {1} else not {0})"]), inner, inner
    ),
    max_leaves=3,
)


@settings(max_examples=60)
@given(
    st.lists(st.tuples(CONDITIONS, NUMBERS, st.integers(0, 2)), min_size=1, max_size=4),
    st.lists(st.tuples(CELLS, CELLS), min_size=2, max_size=5),
)
def test_whole_columns_and_single_interviews_conclude_alike(write_plan, rules, samples):
    text = """
        tables: {t: {bands: low < 1 <= mid <= 2 < high}}
        variables:
          p: {type: number, headers: [], question: P, optional: true}
          q: {type: number, headers: [], question: Q, optional: true}
          x: {type: number, otherwise: -1}
        rules:
    """ + "".join(
        f'\n          - {{id: r{at}, priority: {priority}, when: "{when}", then: {{x: {{formula: "{value}"}}}}}}'
        for at, (when, value, priority) in enumerate(rules)
    )
    plan, go_on = write_plan(text, ["x"]), {"only_checkpoint": {"value": "go_on", "reason": "Conflicts stay unknown."}}
    together = consult(plan, pd.DataFrame(samples, columns=["p", "q"]), answers=go_on).conclusions["x"]
    apart = [consult(plan, answers=go_on | {"p": p, "q": q}).conclusions["x"] for p, q in samples]
    assert (together if isinstance(together, list) else [together] * len(samples)) == apart


def test_a_question_deep_inside_other_rules_leaves_each_rule_to_its_own_goal(begin):
    consultation = begin("""
        variables:
          asked: {type: number, question: How much?}
          inner: {type: number}
          x: {type: number}
        rules:
          - {id: outer, when: true and inner > 1, then: {x: 7}}
          - {id: deep, when: true and asked > 1, then: {inner: 2}}
    """)
    consultation.answer(5)
    assert consultation.course.conclusions() == {"x": 7}
