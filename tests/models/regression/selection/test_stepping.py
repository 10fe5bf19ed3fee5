"""Stepwise selection against a plain version that refits every model."""

import numpy as np
import pandas as pd
import pytest
from konsil.models.errors import DataError
from konsil.models.regression import build_design
from konsil.models.regression.selection import step_through, stepwise
from konsil.models.regression.selection.stepping import _log_p
from scipy import stats


def numbers(n, columns, seed=0):
    return pd.DataFrame(np.random.default_rng(seed).normal(size=(n, columns))).add_prefix("x")


def plain_stepwise(design, direction, level, keep):
    def fit(names):
        x = np.column_stack([np.ones(design.n), design.select(names).x])
        return np.sum((design.y - x @ np.linalg.lstsq(x, design.y)[0]) ** 2), design.n - x.shape[1]

    def test(name, others):
        (small, small_df), (large, df) = fit(others), fit(others | {name})
        f = (small - large) / (small_df - df) / (large / df)
        return stats.f.sf(f, small_df - df, df), name, f

    terms, steps = set(design.names if direction == "backward" else keep), []
    while True:
        out = max((test(name, terms - {name}) for name in terms - set(keep)), default=(0,))
        into = min((test(name, terms) for name in set(design.names) - terms), default=(1,))
        if direction != "forward" and out[0] > level:
            action, (p, name, f) = "remove", out
        elif direction != "backward" and into[0] < level:
            action, (p, name, f) = "add", into
        else:
            return terms, steps
        terms ^= {name}
        steps.append((action, name, f, p))


@pytest.mark.parametrize("direction", ["both", "forward", "backward"])
@pytest.mark.parametrize("seed", range(10))
def test_the_path_equals_that_from_refitting_every_model(direction, seed):
    rng = np.random.default_rng(seed)
    frame = numbers(50, 6, seed) + 2 * rng.normal(size=(50, 1))
    frame["mix"] = frame.x0 - frame.x1 + 0.6 * rng.normal(size=50)
    frame["y"] = frame.x0 - frame.x1 + 0.3 * frame.x2 + 0.6 * rng.normal(size=50)
    frame["soil"] = np.digitize(frame.y + 3 * rng.normal(size=50), [-2, 0, 2]).astype(str)
    design, keep = build_design(frame, "y"), [[], ["x5"], ["soil", "x4"]][seed % 3]
    found = step_through(design, direction=direction, enter=0.2, stay=0.2, keep=keep)
    terms, steps = plain_stepwise(design, direction, 0.2, keep)
    assert set(found.terms) == terms
    for step, (action, term, *test) in zip(found.steps, steps, strict=True):
        assert (step.action, step.term, [step.f, step.p]) == (action, term, pytest.approx(test, rel=1e-7))


def test_p_values_too_small_for_a_float_are_still_compared():
    rng = np.random.default_rng(0)
    level = rng.integers(3, size=5000)
    frame = pd.DataFrame({"rough": level + rng.normal(0, 0.3, 5000), "soil": level.astype(str)})
    first = stepwise(frame.assign(y=level + rng.normal(0, 0.1, 5000)), "y").steps[0]
    assert (first.term, first.p) == ("soil", 0)


@pytest.mark.parametrize(
    ("f", "width", "df", "expected"),
    [
        (4, 2, 30, -3.54583167096),
        (5000, 1, 1000, -899.468692329),
        (900, 7, 5000, -2021.51098182),
        (1000000000, 3, 200, -1649.92897773),
    ],
)
def test_log_p_matches_r(f, width, df, expected):  # pf(f, width, df, lower.tail = FALSE, log.p = TRUE)
    assert _log_p(f, width, df) == pytest.approx(expected, rel=1e-9)


def test_it_stops_before_a_subset_recurs():
    frame = numbers(30, 4)
    found = stepwise(frame, "x0", enter=1, stay=0.001)
    assert (found.stopped, len(found.steps)) == ("recurred", 1)


def test_it_may_end_with_the_mean_alone():
    found = stepwise(numbers(30, 4), "x0", direction="backward", stay=0.001)
    assert (found.terms, len(found.steps), found.stopped) == ((), 3, "settled")


def test_it_finds_real_terms_among_more_predictors_than_rows():
    frame = numbers(100, 2000)
    design = build_design(frame.assign(x0=0.3 * frame.x0 + 3 * frame.x7 - 2 * frame.x900 + frame.x1500), "x0")
    assert step_through(design, enter=1e-5, stay=1e-5).terms == ("x7", "x900", "x1500")
    limited = step_through(design, max_terms=2)
    assert (limited.terms, limited.stopped) == (("x7", "x900"), "max_terms")
    with pytest.raises(DataError, match="complete rows"):
        step_through(design, direction="backward")


def test_it_returns_the_path_so_far_when_the_rows_run_out():
    found = stepwise(numbers(6, 12), "x0", direction="forward", enter=1)
    assert (len(found.terms), found.stopped) == (4, "no_rows")


def test_aliased_and_constant_terms_are_skipped():
    frame = numbers(40, 3)
    frame = frame.assign(y=2 * frame.x0 + frame.x1 + 0.1 * frame.x2, copy=7 * frame.x0, one=1.0).drop(columns="x2")
    assert stepwise(frame, "y", direction="forward", enter=1).terms == ("x0", "x1")


@pytest.mark.parametrize("direction", ["both", "backward"])
def test_an_exact_fit_ends_with_just_the_terms_that_it_needs(direction):
    frame = numbers(40, 6) + 100
    frame["mix"] = frame.x1 + frame.x2 + 0.3 * (frame.pop("x5") - 100)
    found = stepwise(frame.assign(y=frame.x1 + frame.x2), "y", direction=direction)
    assert (set(found.terms), found.stopped) == ({"x1", "x2"}, "exact_fit")
    assert np.isnan(found.steps[-1].p)


def test_backward_goes_on_down_to_max_terms():
    frame = numbers(60, 4)
    design = build_design(frame.assign(x0=0.1 * frame.x0 + frame.x1 + 3 * frame.x2 + 2 * frame.x3), "x0")
    assert step_through(design, direction="backward", max_terms=2).terms == ("x2", "x3")


@pytest.mark.parametrize(
    ("options", "message"), [({"direction": "forwards"}, 'Did you mean "forward"'), ({"enter": 15}, "15% as 0.15")]
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(DataError, match=message):
        stepwise(numbers(20, 3), "x0", **options)
