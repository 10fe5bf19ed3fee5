import itertools
import math
from datetime import date

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from konsil.expert.knowledge import operators
from konsil.expert.knowledge.types import NUMBER, Interval
from konsil.expert.knowledge.values import wrap

KNOWLEDGE = """
choices:
  rating: [low, medium, high]
tables:
  bands: {{choices: rating, bands: low < 8 <= medium <= 25 < high}}
  harm: {{choices: rating, bands: high < 5 <= low < 8 <= high}}
  crops:
    keys: [name]
    columns: {{name: text, need: number, own: bands of rating}}
    rows:
      - {{name: [oats, rye], need: 30, own: low < 1 <= high}}
      - {{name: maize, need: 10}}
      - {{name: beans}}
parameters:
  u: {{type: boolean, value: null}}
  blank: {{type: number, value: null}}
  trace: {{type: number, value: < 8}}
  more: {{type: number, value: "> 4"}}
  day: {{type: date, value: 2026-02-27}}
variables:
  x: {{formula: "{}"}}
"""


@pytest.fixture
def value(conclude):
    return lambda formula: conclude(KNOWLEDGE.format(formula)).conclusions["x"]


def test_logic_follows_kleenes_tables(value):
    """A formula is known exactly when every way of filling in its unknowns gives the same result."""
    worlds = {"true": [True], "false": [False], "u": [True, False]}
    for a, b in itertools.product(worlds, repeat=2):
        for formula in ("{} and {}", "{} or {}", "not {} or {}"):
            outcomes = {eval(formula.format(x, y)) for x in worlds[a] for y in worlds[b]}
            assert value(formula.format(a, b)) is (outcomes.pop() if len(outcomes) == 1 else None)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("2 + 3 * 2 ** 2 / 8 - -1", 4.5),
        ("blank * 0", None),
        ("blank ** 0", None),
        ("1 / 0", None),
        ("log(0)", None),
        ("sqrt(-1)", None),
        ("blank > 0", None),
        ("known(blank)", False),
        ("surely(u) or not possibly(u)", False),
        ("first(blank, 3, 4)", 3),
        ("1 if u else 2", None),
        ("2 if u else 2", 2),
        ("1 < 2 <= 2 < 3", True),
        ("3 in [1, 3]", True),
        ("round(2.345, 1)", 2.3),
        ("round(2.5) + round(0.125, 2) + round(-1.005, 2)", 3 + 0.13 - 1.01),
        ("0.1 + 0.2 <= 0.3 and 1.1 * 100 == 110", True),
        ("band(1.1 * 100 - 85, bands)", "medium"),
        ("between(2, 2 * 6.4)", Interval(2, 12.8)),
        ("list(crops.name, by=need, limit=1)", None),
        ("max(1, 5, 2)", 5),
        ("day + 2", date(2026, 3, 1)),
        ("(day + 2) - day", 2),
        ("['a', 'b'] + ['c', 'a'] - ['b']", ["a", "c"]),
        ("['a', 'b'] == ['b', 'a']", True),
        ("count(['a', 'b'] & ['b'])", 1),
        # Bounds
        ("trace < 8", True),
        ("trace < 7", None),
        ("trace == 8", False),
        ("trace * 2", Interval(0, 16, False, True)),
        ("trace * 0", 0),
        ("8 - trace > 0", True),
        ("more > 4", True),
        ("1 / trace", None),
        ("highest(trace)", 8),
        # Bands
        ("band(7.99, bands)", "low"),
        ("band(8, bands)", "medium"),
        ("band(25, bands)", "medium"),
        ("band(25.01, bands)", "high"),
        ("band(blank, bands)", None),
        ("band(trace, bands)", "low"),
        ("band(trace + 1, bands)", None),
        ("band(trace + 1, bands) <= 'medium'", True),
        ("band(trace + 1, bands) in ['low', 'medium']", True),
        ("band(trace + 1, bands) in ['low', 'high']", None),
        ("highest(band(trace + 1, bands))", "medium"),
        ("band(more, harm)", None),  # Both ends are "high", but "low" lies between them.
        ("lowest(band(more, harm))", "low"),
        # Tables
        ("crops['rye'].need", 30),
        ("crops['rice'].need", None),
        ("band(2, first(crops['oats'].own, bands))", "high"),
        ("band(2, first(crops['maize'].own, bands))", "low"),
        ("count(crops)", 4),
        ("count(crops.need > 20)", Interval(2, 3)),
        ("any(crops.need > 20)", True),
        ("any(crops.need > 40)", None),
        ("all(crops.need > 20)", False),
        ("sum(crops.need)", None),
        ("sum(crops.need, where=known(need))", 70),
        ("mean(crops.need, where=name in ['oats', 'maize'])", 20),
        ("max(crops.need, where=known(need))", 30),
        ("min(crops.need, where=name == 'rice')", None),
        ("best(crops.name, by=need)", None),
        ("best(crops.name, by=-need, where=known(need))", "oats"),
        ("best(crops.name, where=need < 20)", "maize"),
        ("best(crops.name, where=need < 5)", None),
        ("list(crops.name, where=need > 5)", None),
        ("list(crops.name, where=surely(need > 5), by=need, limit=2)", ["maize", "oats"]),
        ("count(rows(crops, where=known(need)))", 3),
    ],
)
def test_an_expression_has_its_documented_value(value, formula, expected):
    assert value(formula) == expected


def test_an_unknown_carries_its_reason(conclude):
    outcome = conclude("variables: {n: {formula: 0}, half: {formula: 1 / n}, x: {formula: half + 1}}")
    assert "Unknown because: 1 / n is not defined" in outcome.why("x").split("half:")[0]


def test_a_message_words_its_values(conclude):
    outcome = conclude("""
        variables:
          x: {choices: {very_low: Far too little}, question: Q}
          n: {type: number, question: N, optional: true}
        rules:
          - id: r
            note: "{x}|{x:text}|{1 / 3:.1%}|{12345.6}|{0.00001:p}|{['a', 'b', 'c']}|{n}|{n:?}|{1 != 2}|{{a}}"
    """, x="Very low", n=None)  # fmt: skip
    assert outcome.findings[0].text == "very low|Far too little|33.3%|12346|under 0.0001|a, b and c|unknown||yes|{a}"


def test_samples_are_summed_up_for_the_case(conclude):
    text = "variables: {ph: {type: number, headers: []}, x: {formula: 'count(ph < mean(ph))'}}"
    assert conclude(text, pd.DataFrame({"pH": [4, 7, 7.5]})).conclusions == {"x": 1}


@st.composite
def interval_and_point(draw):
    low, high = sorted(draw(st.lists(st.sampled_from([-3, -1, -0.5, 0, 0.5, 1, 2, 4]), min_size=2, max_size=2)))
    if low == high:
        return low, low
    opens = draw(st.booleans()), draw(st.booleans())
    shares = [0.25, 0.5] + [0] * (not opens[0]) + [1] * (not opens[1])
    return Interval(low, high, *opens), low + (high - low) * draw(st.sampled_from(shares))


OPERATIONS = {
    "add": (operators.add, lambda a, b: a + b),
    "subtract": (operators.subtract, lambda a, b: a - b),
    "multiply": (operators.multiply, lambda a, b: a * b),
    "divide": (operators.divide, lambda a, b: a / b),
    "power": (operators.power, math.pow),
    "min": (operators.smaller, min),
    "max": (operators.larger, max),
    "abs": (lambda a, b: operators.absolute(a), lambda a, b: abs(a)),
    "sqrt": (lambda a, b: operators.square_root(a), lambda a, b: math.sqrt(a)),
    "round": (lambda a, b: operators.rounded(a, 0), lambda a, b: math.copysign(math.floor(abs(a) + 0.5), a)),
}


@pytest.mark.parametrize(("on_intervals", "on_points"), OPERATIONS.values(), ids=OPERATIONS)
@given(interval_and_point(), interval_and_point())
def test_a_known_interval_holds_the_result_for_every_point_inside(on_intervals, on_points, a, b):
    with np.errstate(all="ignore"):
        found = on_intervals(wrap(a[0], NUMBER), wrap(b[0], NUMBER))
    if np.isnan(found.low):
        assert on_intervals in (operators.divide, operators.power) or getattr(a[0], "low", a[0]) < 0
        return
    true = on_points(a[1], b[1])
    assert found.low < true if found.low_open else found.low <= true
    assert true < found.high if found.high_open else true <= found.high


@given(interval_and_point(), interval_and_point())
def test_a_comparison_is_certain_only_if_it_holds_for_every_point_inside(a, b):
    x, y = wrap(a[0], NUMBER), wrap(b[0], NUMBER)
    for found, true in ((operators.less(x, y), a[1] < b[1]), (operators.equal(x, y, NUMBER), a[1] == b[1])):
        assert not (found.no if true else found.yes)
