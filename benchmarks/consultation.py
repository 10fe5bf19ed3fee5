"""A whole unattended model-building consultation: its time, and how often it endorses pure noise."""

import statistics
import time

import numpy as np
import pandas as pd
from konsil.expert import consult

ANSWERS = {"response": "y", "purpose": "prediction"}
NOISE_TABLES = 300


def table(rows: int, predictors: int, kind: str, seed: int) -> pd.DataFrame:
    draw = np.random.default_rng(seed)
    x = draw.normal(size=(rows, predictors))
    x[:, 1:] += 0.5 * x[:, :-1]
    y = draw.normal(size=rows) + (0 if kind == "noise" else x[:, :9:3] @ np.array([1, -0.8, 0.6])[: len(x.T[:9:3])])
    if kind == "skewed":  # Four changes of scale are tried, each with its own cross-validation.
        x, y = np.exp(x / 2), np.exp(y / 2)
    frame = pd.DataFrame(x).add_prefix("x").assign(y=y)
    return (
        frame.assign(x1=draw.choice(list("abcd"), rows), x2=draw.choice(list("abc"), rows))
        if kind == "factors"
        else frame
    )


def timed(frame: pd.DataFrame) -> float:
    began = time.perf_counter()
    outcome = consult("model-building", frame, answers=ANSWERS, defaults=True)
    assert outcome.status == "concluded"
    return time.perf_counter() - began


def main() -> None:
    print("Seconds, once warm. Targets: 0.5 at 150 x 15, and 60 at 100,000 x 30.")
    timed(table(150, 15, "skewed", 0))
    timed(table(500, 30, "plain", 0))
    for rows, predictors, runs in ((150, 15, 9), (1500, 15, 3), (100_000, 30, 1)):
        for kind in ("plain", "factors", "skewed"):
            times = [timed(table(rows, predictors, kind, seed)) for seed in range(1, runs + 1)]
            print(f"{rows:7,} x {predictors} {kind:8} median {statistics.median(times):6.2f}  worst {max(times):6.2f}")
    print(f"\nShare of {NOISE_TABLES} pure-noise tables on which a model is accepted. Target: about 5% at most.")
    for rows, predictors in ((20, 4), (45, 14), (150, 15), (30, 60)):
        tables = [table(rows, predictors, "noise", seed) for seed in range(NOISE_TABLES)]
        shares = []
        for purpose in ("prediction", "estimation"):
            outcomes = (
                consult("model-building", t, answers=ANSWERS | {"purpose": purpose}, defaults=True) for t in tables
            )
            shares.append(f"{purpose} {np.mean([outcome.status == 'concluded' for outcome in outcomes]):.1%}")
        print(f"{rows:7,} x {predictors:<3} {', '.join(shares)}")


if __name__ == "__main__":
    main()
