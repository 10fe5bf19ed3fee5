"""A whole unattended model-building consultation: its time, and how often it endorses pure noise.

With no arguments it gives the times. `--noise` gives the rates (about ten minutes), and `--million` one large run.
"""

import argparse
import statistics

import numpy as np
import pandas as pd
from konsil.expert import consult
from timing import best_of, duration, heading, marked, row

PURPOSES = ("prediction", "description", "extrapolation", "estimation", "control", "understanding")
UNIT_ROWS = 6
DRIFTING_ROWS = 15
TARGETS = {150: 0.5, 100_000: 60}  # seconds, by the number of rows


def table(rows: int, predictors: int, kind: str, seed: int) -> pd.DataFrame:
    draw = np.random.default_rng(seed)
    cells = draw.normal(size=(rows, predictors + 1))
    units = np.arange(rows) // (DRIFTING_ROWS if "drifting" in kind else UNIT_ROWS)
    if "drifting" in kind:
        cells = pd.DataFrame(cells).groupby(units).cumsum().to_numpy(copy=True)
    if "clustered" in kind:
        cells += 2 * draw.normal(size=(units[-1] + 1, predictors + 1))[units]
    x, y = cells[:, 1:], cells[:, 0]
    x[:, 1:] += 0.5 * x[:, :-1]
    if "noise" not in kind:
        y += x[:, :9:3] @ np.array([1, -0.8, 0.6])
    if "skewed" in kind:  # Up to four changes of scale are tried, each with its own cross-validation.
        np.exp(cells / 2, out=cells)
    frame = pd.DataFrame(x).add_prefix("x").assign(y=y)
    if "factors" in kind:
        frame = frame.assign(x1=draw.choice(list("abcd"), rows), x2=draw.choice(list("abc"), rows))
    return frame.assign(farm=units) if "clustered" in kind else frame


def accepted(frame: pd.DataFrame, purpose: str = "prediction") -> bool:
    outcome = consult("model-building", frame, answers={"response": "y", "purpose": purpose}, defaults=True)
    return outcome.status == "concluded"


def timed(frame: pd.DataFrame) -> float:
    seconds, is_accepted = best_of(lambda: accepted(frame))
    assert is_accepted
    return seconds


def times(sizes: tuple[tuple[int, int, int], ...], kinds: tuple[str, ...]) -> None:
    timed(table(150, 15, "skewed", 0))
    timed(table(500, 30, "plain", 0))
    heading("A whole consultation, once warm", *(f"Median, {kind}" for kind in kinds), "Worst", "Target")
    for rows, predictors, runs in sizes:
        found = [[timed(table(rows, predictors, kind, seed)) for seed in range(1, runs + 1)] for kind in kinds]
        medians, worst, target = map(statistics.median, found), max(map(max, found)), TARGETS.get(rows)
        verdict = marked(duration(worst), not target or worst < target), f"{target} s" if target else ""
        row(f"{rows:,} × {predictors}", *map(duration, medians), *verdict)


def noise(count: int) -> None:
    print(f"Share of {count} pure-noise tables on which a model is accepted. Target: about 5% at most.")
    print(" " * 36 + "".join(f"{purpose:>15}" for purpose in PURPOSES))
    shapes = [(20, 4, "noise"), (45, 14, "noise"), (150, 15, "noise"), (30, 60, "noise"), (60, 8, "skewed noise")]
    grouped = [(48, 5, "clustered noise"), (180, 10, "clustered noise"), (90, 5, "clustered, drifting noise")]
    for rows, predictors, kind in (*shapes, *grouped):
        counts = np.zeros(len(PURPOSES))
        for seed in range(count):
            frame = table(rows, predictors, kind, seed)
            outcome = consult("model-building", frame, answers={"response": "y"}, defaults=True)
            # P9 does not depend on the purpose, so a table that it stops is stopped for all six.
            if not any(finding.rule == "P9" for finding in outcome.findings):
                counts += [accepted(frame, purpose) for purpose in PURPOSES]
        print(f"{rows:4} x {predictors:<3} {kind:25}" + "".join(f"{n / count:15.1%}" for n in counts), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noise", type=int, nargs="?", const=300, metavar="TABLES")
    parser.add_argument("--million", action="store_true")
    arguments = parser.parse_args()
    if arguments.noise:
        noise(arguments.noise)
    elif arguments.million:
        times(((1_000_000, 30, 1),), ("plain", "skewed"))
    else:
        times(((150, 15, 9), (1500, 15, 3), (100_000, 30, 1)), ("plain", "factors", "clustered", "skewed"))
