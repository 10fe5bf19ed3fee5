from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import EntryPoint

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.expert.actions import Columns, Goal, Numbers, Result, Unknown, action, registry

CALLS = []


@dataclass(frozen=True)
class Halves(Result):
    half: float | Unknown


@action("test.halve")
def halve(n: float) -> Halves:
    CALLS.append(n)
    return Halves(Unknown("It is odd.") if n % 2 else n / 2)


@action("test.add_up")
def add_up(of: Goal[float, float], upto: int) -> float:
    return sum(of(n) for n in range(1, upto + 1))


@action("test.centre")
def centre(values: Numbers, seed: int) -> Numbers:
    return values - np.nanmean(values) + seed


@dataclass(frozen=True)
class Items(Columns):
    name: Sequence[str]
    size: Numbers


@action("test.largest")
def largest(items: Items) -> str:
    return items.name[int(np.argmax(items.size))]


HALVING = """
    variables:
      n: {type: number, question: N, optional: true}
      extra: {type: number, question: Extra}
      result: {run: test.halve, with: {n: n}}
      x: {formula: result.half + extra}
"""


@pytest.fixture(autouse=True)
def no_calls_yet():
    CALLS.clear()


def test_an_action_does_not_run_on_an_unknown_or_a_bound(conclude):
    assert [conclude(HALVING, n=n, extra=1).conclusions for n in (None, "< 4")] == [{"x": None}] * 2
    assert CALLS == []


def test_an_actions_reason_reaches_the_conclusion(conclude):
    assert "It is odd." in conclude(HALVING, n=3, extra=1).why("x").split("result:")[0]


def test_a_changed_answer_repeats_only_the_work_that_depends_on_it(begin):
    consultation = begin(HALVING)
    for key, value in (("n", 4), ("extra", 1), ("extra", 2), ("n", 8), ("n", 4)):
        consultation.revisit(key if key in consultation.setting.asked else None)
        consultation.answer(value)
    assert (consultation.course.conclusions(), CALLS) == ({"x": 4}, [4, 8])


GOAL = """
    variables:
      n: {formula: 100}
      factor: {type: number, question: Factor}
      pick: {type: number, question: Pick, recommend: {formula: n * factor}}
      x: {run: test.add_up, with: {of: {goal: pick, varying: n}, upto: 3}}
"""


def test_a_goal_is_derived_again_without_asking_or_logging(begin):
    consultation = begin(GOAL)
    consultation.answer(2)
    consultation.answer(200)
    assert consultation.course.conclusions() == {"x": 2 + 4 + 6}
    assert [entry.body["name"] for entry in consultation.journal.standing()] == ["only", "n", "factor", "pick", "x"]


def test_an_answer_that_departs_from_the_recommendation_stays_frozen(conclude):
    assert conclude(GOAL, factor=2, pick=7).conclusions == {"x": 21}


def test_a_kept_result_is_not_used_once_its_goal_would_differ(begin):
    consultation = begin(GOAL.replace("n * factor", "200 if n == 100 else n * factor"), mode="quick")
    consultation.answer(2)
    consultation.revisit("factor")
    consultation.answer(3)
    assert consultation.course.conclusions() == {"x": 3 + 6 + 9}


def test_given_tries_a_value_before_it_is_chosen(write_plan):
    text = """
        tables: {sizes: {columns: {size: number}, rows: [{size: 1}, {size: 4}, {size: 9}]}}
        variables:
          target: {type: number, question: Target}
          miss: {formula: abs(x - target)}
          trials: {formula: sizes, columns: {result: "given(miss, x=size)"}}
          x: {type: number, question: X, recommend: {formula: "best(trials.size, by=result)"}}
    """
    outcome = consult(write_plan(text, ["x", "miss"]), answers={"target": 5}, defaults=True)
    assert outcome.conclusions == {"x": 4, "miss": 1}


def test_an_action_takes_and_gives_a_value_for_each_sample_and_gets_the_seed(write_plan):
    plan = write_plan("variables: {p: {type: number, headers: []}, x: {run: test.centre, with: {values: p}}}", ["x"])
    assert consult(plan, pd.DataFrame({"p": ["1", "<9", "3"]}), seed=10).conclusions == {"x": [9, None, 11]}


def test_an_action_takes_a_table(conclude):
    text = """
        tables: {t: {columns: {name: text, size: number}, rows: [{name: a, size: 1}, {name: b, size: 3}]}}
        variables: {x: {run: test.largest, with: {items: t}}}
    """
    assert conclude(text).conclusions == {"x": "b"}


def test_another_package_adds_actions_through_an_entry_point(conclude, tmp_path, monkeypatch):
    code = "from konsil.expert.actions import action\n@action('other.two')\ndef two() -> float:\n    return 2\n"
    (tmp_path / "other_package.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(registry, "entry_points", lambda group: [EntryPoint("other", "other_package", group)])
    assert conclude("variables: {x: {run: other.two}}").conclusions == {"x": 2}


def test_the_table_can_be_prepared_first(write_plan):
    text = """
        variables:
          by: {type: column, question: Which column?}
          kept: {run: table.keep_rows, with: {data: data, column: by, values: "['oats']"}}
          p: {type: number, headers: []}
          x: {formula: p < 5}
    """
    data = pd.DataFrame({"crop": ["rye", "oats", "oats"], "p": ["1", "< 2", "7"]})
    outcome = consult(write_plan(text, ["x"], "table: kept"), data, answers={"by": "crop"})
    assert outcome.conclusions == {"x": [True, False]}
    assert outcome.why("p", sample="row 2").startswith("p: < 2")


@pytest.mark.parametrize("order", [("x", "pick"), ("pick", "x")])
def test_given_does_not_depend_on_the_order_of_the_goals(write_plan, order):
    text = GOAL.replace(
        "{run: test.add_up, with: {of: {goal: pick, varying: n}, upto: 3}}", "{formula: 'given(pick, n=1)'}"
    )
    assert consult(write_plan(text, order), answers={"factor": 2, "pick": 7}).conclusions["x"] == 7
