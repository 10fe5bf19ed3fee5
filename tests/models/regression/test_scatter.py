"""The share of new observations that 95% intervals hold, by simulation."""

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult, read_table
from konsil.models import regression
from konsil.models.regression import Equation


def fanning(generator, rows, x=None):
    """The standard deviation grows from 0.3 to 3."""
    x = generator.uniform(1, 10, rows) if x is None else np.full(rows, float(x))
    return pd.DataFrame({"x": x, "y": x - 5 + 0.3 * x * generator.normal(size=rows)})


def held(equation, new):
    found = equation.predict(new, 0.95)
    return np.mean((found.lower < new.y) & (new.y < found.upper))


@pytest.mark.parametrize("x", [2, 5.5, 9.5])
def test_intervals_hold_their_level_wherever_the_scatter_is_uneven(x):
    generator = np.random.default_rng(0)
    fits = [regression.fit(fanning(generator, 100), "y") for _ in range(40)]
    uneven, even = (
        [held(Equation.from_fit(f, uneven=u), fanning(generator, 500, x)) for f in fits] for u in (True, False)
    )
    assert 0.93 < np.mean(uneven) < 0.99
    assert x < 9 or np.mean(even) < 0.85


def test_a_consultation_saves_the_uneven_scatter_for_predict(konsil):
    generator = np.random.default_rng(1)
    answers = {"response": "y", "purpose": "prediction"}
    consult("model-building", fanning(generator, 400), answers=answers, defaults=True, out="case")
    fanning(generator, 2000, 9.5).to_csv("new.csv", index=False)
    assert konsil("predict", "case", "new.csv", "--out", "out.csv").code == 0
    out = read_table("out.csv").frame
    assert np.mean((out.lower < out.y) & (out.y < out.upper)) == pytest.approx(0.95, abs=0.025)


def test_a_response_that_is_often_only_a_limit_stops_the_consultation():
    frame = fanning(np.random.default_rng(2), 100)
    frame["y"] = [f"{y:.2f}" if y > -2 else "< -2" for y in frame.y]
    outcome = consult("model-building", frame, answers={"response": "y", "purpose": "prediction"}, defaults=True)
    assert (outcome.status, "only a limit" in outcome.headline) == ("stopped", True)
