import random

import pandas as pd
import pytest
from konsil.expert import assess, assessing, consult
from konsil.expert.knowledge.types import Interval
from konsil.models.errors import KonsilError

CELLS = [None, None, "0", "1", "2", "2.5", "3", "5", "< 2", "<= 3", "> 2", ">= 5", "< 1"]
OUTPUTS = ["level", "amount", "flag", "verdict"]


def random_plan(draw):
    """Three inputs and four conclusions, each of which may read those before it."""
    numbers, conditions = ["a", "b", "c"], []

    def number(depth=2):
        forms = ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "max({}, {})", "first({}, {})", "abs({})"]
        if depth and draw.random() < 0.5:
            return draw.choice(forms).format(number(depth - 1), number(depth - 1))
        if depth and draw.random() < 0.2:
            return f"({number(depth - 1)} if {condition(0)} else {number(depth - 1)})"
        return draw.choice([*numbers, *numbers, "2", "3"])

    def condition(depth=2):
        if depth and draw.random() < 0.6:
            form = draw.choice(["({} and {})", "({} or {})", "(not {})", "surely({})", "possibly({})"])
            return form.format(condition(depth - 1), condition(depth - 1))
        plain = f"({number(1)} {draw.choice(['<', '<=', '==', '!=', '>', '>='])} {number(1)})"
        return draw.choice([plain, plain, f"known({draw.choice(numbers)})", *conditions])

    lines = ["tables: {steps: {bands: low < 2 <= mid <= 3 < high}}", "variables:"]
    lines += [f"  {name}: {{type: number, headers: [], question: Q, optional: true}}" for name in "abc"]
    lines.append(f'  level: {{formula: "band({number()}, steps)"}}')
    conditions += ["(level >= 'mid')", "(level == 'low')", "(level in ['low', 'high'])"]
    lines.append(f'  amount: {{formula: "{number()}"}}')
    numbers.append("amount")
    lines.append(f'  flag: {{formula: "{condition()}"}}')
    conditions.append("flag")
    lines += [f"  verdict: {{choices: [x, y, z]{draw.choice(['', ', otherwise: z'])}}}", "rules:"]
    for at in range(4):
        then = f"then: {{verdict: {draw.choice('xyz')}}}"
        lines.append(f'  - {{id: r{at}, priority: {draw.randrange(3)}, when: "{condition()}", {then}}}')
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(25))
def test_a_batch_and_an_interview_conclude_the_same(write_plan, seed, monkeypatch):
    monkeypatch.setattr(assessing, "PART_ROWS", 7)
    draw = random.Random(seed)
    plan = write_plan(random_plan(draw), OUTPUTS)
    rows = [{name: draw.choice(CELLS) for name in "abc"} for _ in range(12)]
    for row, (_, result) in zip(rows, assess(plan, pd.DataFrame(rows)).iterrows(), strict=True):
        outcome = consult(plan, answers=row | {"only_checkpoint": {"value": "go_on", "reason": "To compare."}})
        expected = {name: None if isinstance(x, Interval) else x for name, x in outcome.conclusions.items()}
        assert {name: None if pd.isna(result[name]) else result[name] for name in OUTPUTS} == expected, row
        fired = [rule["rule"] for rule in logged_rules(outcome) if rule["holds"] is True]
        assert ("" if pd.isna(result["rules"]) else result["rules"]) == ", ".join(fired), row


def logged_rules(outcome):
    return next(e.body["rules"] for e in outcome.consultation.journal.entries if e.body.get("name") == "verdict")


LIME = """
    variables:
      ph: {type: number, range: [2, 12], headers: []}
      price: {type: number, question: What does lime cost?}
      x: {formula: price if ph < 5.5 else 0}
    rules:
      - {id: bog, when: surely(ph < 3), blocker: "A pH of {ph} is no field."}
"""


def test_a_bad_row_is_marked_and_the_others_go_on(write_plan):
    data = pd.DataFrame({"ph": ["5", "71", "2.5", "acid", "7", "6", "6.5", None]}, index=range(10, 18))
    result = assess(write_plan(LIME, ["x"]), data, answers={"price": 9})
    assert result["x"].fillna(-1).tolist() == [9, -1, 9, -1, 0, 0, 0, -1]
    assert result["notes"][11].startswith('Column "ph": 71 is outside 2 to 12.')
    assert (result["notes"][12], result["rules"][12]) == ("A pH of 2.5 is no field.", "bog")
    assert '"acid" is not a number' in result["notes"][13]
    assert result["notes"][14] is None
    assert "has no usable value" in result["notes"][17]


def test_a_needed_answer_is_named_and_a_needless_one_is_not(write_plan):
    with pytest.raises(KonsilError, match="--set price=ANSWER"):
        assess(write_plan(LIME, ["x"]), pd.DataFrame({"ph": [7, 5]}))
    assert assess(write_plan(LIME, ["x"]), pd.DataFrame({"ph": [7, 6]}))["x"].tolist() == [0, 0]


def test_a_plan_that_sums_up_the_rows_sees_them_all(write_plan, monkeypatch):
    monkeypatch.setattr(assessing, "PART_ROWS", 2)
    plan = write_plan("variables: {a: {type: number, headers: []}, x: {formula: a - mean(a)}}", ["x"])
    assert assess(plan, pd.DataFrame({"a": [1, 2, 3, 4, 10]}))["x"].tolist() == [-3, -2, -1, 0, 6]


@pytest.mark.parametrize(("last", "expected"), [(4, [1, 2, 3, 4]), (99, [0, 0, 0, 0])])
def test_a_sum_in_parts_takes_all_rows_only_if_it_is_true_in_some_part(write_plan, monkeypatch, last, expected):
    monkeypatch.setattr(assessing, "PART_ROWS", 2)
    whole, all_at_once = [], assessing._all_at_once
    monkeypatch.setattr(assessing, "_all_at_once", lambda *given: whole.append(1) or all_at_once(*given))
    text = "variables: {a: {type: number, headers: []}, odd: {formula: any(a > 50), in_parts: true}, x: {formula: %s}}"
    result = assess(write_plan(text % "0 if odd else a", ["x"]), pd.DataFrame({"a": [1, 2, 3, last]}))
    assert (result["x"].tolist(), bool(whole)) == (expected, last > 50)


def test_an_overruling_reaches_its_row(write_plan):
    overrule = [{"name": "x", "value": 1, "sample": "row 2", "reason": "Limed since."}]
    result = assess(write_plan(LIME, ["x"]), pd.DataFrame({"ph": [5, 5]}), answers={"price": 9, "overrule": overrule})
    assert result["x"].tolist() == [9, 1]


def test_more_remarks_than_fit_in_one_integer_stay_apart(write_plan):
    rules = "".join(f"\n  - {{id: n{at}, when: a == {at}, note: Note {at}.}}" for at in range(150))
    plan = write_plan("variables: {a: {type: number, headers: []}, x: {formula: a}}\nrules:" + rules, ["x"])
    assert assess(plan, pd.DataFrame({"a": range(150)}))["notes"].tolist() == [f"Note {at}." for at in range(150)]
