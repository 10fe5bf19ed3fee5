"""`kb check` finds each kind of slip at its line, and raises no false alarm."""

import itertools
import random

import pandas as pd
import pytest
from konsil.expert import assess
from konsil.expert.lint import check_plan

INPUTS = """
  a: {type: number, unit: kg, range: [0, 14], question: How much}
  b: {type: number, unit: g, question: How little}
  crop: {choices: crops, question: Which crop}
choices:
  crops: [rye, oats, peas]
stages: [{id: only, title: Only, goals: [a, b, crop, x]}]
"""
DOSES = "tables: {doses: {source: Us, keys: [k], columns: {k: crops, n: number}, rows: [{k: [rye, oats], n: 1}]}}"
RATED = "x: {choices: [low, high], source: Us}"


def rules(*lines):
    items = (f"{{id: r{n}, when: {line.replace('=>', ', then: {x:')}}}}}" for n, line in enumerate(lines, 1))
    return f"rules: [{', '.join(items)}]"


@pytest.fixture
def faults(write_plan):
    """The section is line 1, and x is line 3."""
    return lambda section, x: check_plan(write_plan(f"{section or '#'}\nvariables:\n  {x}{INPUTS}", ["x"]))


@pytest.mark.parametrize(
    ("section", "x", "kind", "line", "words"),
    [
        ("", "x: {formula: c}", "error", 3, '"c" is not defined'),
        ("", "x: {formula: x + 1}", "error", 3, "circle"),
        ("", "x: {formula: a + crop}", "error", 3, "a number is needed"),
        ("parameters: {top: {value: 3, source: Us}}", "x: {formula: a}", "unused", 1, 'threshold "top"'),
        ("displays: {hello: {text: Hello}}", "x: {formula: a}", "unused", 1, 'display "hello"'),
        ("", "x: {formula: a + b}", "unit", 3, "a is in kg, but b is in g"),
        ("", 'x: {formula: "max(abs(a), 0) > b"}', "unit", 3, "but b is in g"),
        ("", "x: {unit: g, formula: round(a)}", "unit", 3, "x is in g, but it gets a value in kg"),
        ("", "x: {formula: y > b}\n  y: {formula: a - 1}", "unit", 3, "y is in kg"),
        ("tables: {t: {unit: g, source: Us, bands: lo < 3 <= hi}}", 'x: {formula: "band(a, t)"}', "unit", 3, "t is in"),
        (DOSES, 'x: {formula: "doses[crop].n"}', "gap", 1, "no row for k peas"),
        (rules("a < 5 => low", "a > 5 => high"), RATED, "gap", 3, "when a is 5."),
        (rules("a <= 5 => low", "a >= 5 => high"), RATED, "overlap", 1, "r1 and r2 disagree about x when a is 5."),
        (rules("crop != 'oats' => low", "crop == 'oats' and a > 3 => high"), RATED, "gap", 3, "oats"),
        (rules("sour => low", "a > 6 => high"), RATED + "\n  sour: {formula: a < 5, source: Us}", "gap", 3, "a is 5"),
        (rules("a < 5 and a > 7 => low", "true => high"), RATED, "dead", 1, "r1 can never fire"),
        (rules("a > 55 => low", "a <= 55 => high"), RATED, "dead", 1, "r1 can never fire"),
        ("rules: [{id: r, when: a > 5.5, note: Much}]", "x: {formula: a}", "source", 1, "no source for 5.5"),
        ("parameters: {top: {value: 3}}", "x: {formula: a > top}", "source", 1, '"top" has no source'),
        ("tables: {t: {bands: lo < 3 <= hi}}", 'x: {formula: "band(a, t)"}', "source", 1, '"t" has no source'),
        ("parameters: {top: {value: 30, range: [1, 5], source: Us}}", "x: {formula: a > top}", "range", 1, "1 to 5"),
        ("next: {on: {plan: tipology}}", "x: {formula: a}", "error", 1, 'Did you mean "typology"'),
    ],
)  # fmt: skip
def test_a_slip_is_found_at_its_line(faults, section, x, kind, line, words):
    (fault,) = faults(section, x)
    assert (fault.kind, fault.line) == (kind, line)
    assert words in fault.message


@pytest.mark.parametrize(
    ("section", "x"),
    [
        ("", "x: {unit: g, formula: a * 1000 + b}"),
        ("", "x: {type: number, formula: 'first(previous(x), a)'}"),
        (DOSES, 'x: {formula: "first(doses[crop].n, 0)"}'),
        (DOSES, "x: {formula: \"0 if crop == 'peas' else doses[crop].n\"}"),
        (rules("a < 5 => low", "a >= 5 => high"), RATED),
        (rules("a <= 5 => low", "a >= 5 => low"), RATED),
        (rules("a < 5 => low"), RATED.replace("}", ", otherwise: {formula: unknown}}")),
        (rules("a < 5, priority: 1 => low", "a < 20 => high"), RATED),
        (rules("a < 5 => low", "y >= 10 => high"), RATED + "\n  y: {formula: 2 * a}"),
        (rules("n <= 4 => low", "n >= 5 => high"), RATED + "\n  n: {type: integer, question: How many}"),
        (rules("not known(a) => low", "known(a) => high"), RATED),
    ],
)
def test_a_sound_plan_raises_no_alarm(faults, section, x):
    assert faults(section, x) == []


@pytest.mark.parametrize("seed", range(12))
def test_gaps_and_overlaps_are_those_that_a_run_on_all_values_meets(faults, tmp_path, seed):
    draw, lines = random.Random(seed), []
    for _ in range(3):
        number = f"a {draw.choice(['<', '<=', '>', '>='])} {draw.randint(3, 6)}"
        condition = f"{number} {draw.choice(['and', 'or'])} crop {draw.choice(['==', '!='])} 'rye'"
        lines.append(f"{condition}, priority: {draw.choice('001')} => {draw.choice(['low', 'high'])}")
    kinds = {fault.kind for fault in faults(rules(*lines), RATED)}
    plan = tmp_path / "plan0.yaml"
    plan.write_text(
        plan.read_text().replace("question: How much", "headers: []").replace("question: Which crop", "headers: []")
    )
    table = pd.DataFrame(itertools.product([n / 2 for n in range(29)], ["rye", "oats"]), columns=["a", "crop"])
    notes = " ".join(assess(plan, table, answers={"b": 1})["notes"].dropna().astype(str))
    assert ("gap" in kinds, "overlap" in kinds) == ("No rule for x" in notes, "disagree" in notes)


def test_a_row_under_a_misspelt_text_is_found(faults):
    table = "tables: {t: {source: Us, keys: [k], columns: {k: text, n: number}, rows: [{k: zinc, n: 1}]}}"
    assert {fault.kind for fault in faults(table, "x: {formula: \"t['zn'].n\"}")} == {"gap", "unused"}


def test_an_extending_plan_is_told_of_a_misspelt_threshold_but_not_of_what_it_inherits(write_plan, hives):
    text = "parameters:\n  syrup_per_kg: {value: 2}\n  sirup_per_kg: {value: 2, source: Us}\n"
    text += "rules: [{id: feed, remove: true}]"
    first, second = check_plan(write_plan(text, header=f"extends: '{hives[0]}'", conclusions=["syrup_kg"]))
    assert (first.kind, first.line, second.line) == ("source", 2, 3)
    assert 'Did you mean "syrup_per_kg"' in second.message
