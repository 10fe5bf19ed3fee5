"""A whole unattended model-building consultation: its time, and how often it endorses pure noise.

With no arguments it gives the times. `--noise` gives the rates (about ten minutes), and `--million` one large run.
"""

import argparse
import resource
import statistics
import time

import numpy as np
import pandas as pd
from konsil.expert import consult

PURPOSES = ("prediction", "description", "extrapolation", "estimation", "control", "understanding")
UNIT_ROWS = 6


def table(rows: int, predictors: int, kind: str, seed: int) -> pd.DataFrame:
    draw = np.random.default_rng(seed)
    cells = draw.normal(size=(rows, predictors + 1))
    units = np.arange(rows) // UNIT_ROWS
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
    began = time.process_time()
    assert accepted(frame)
    return time.process_time() - began


def times(sizes: tuple[tuple[int, int, int], ...], kinds: tuple[str, ...]) -> None:
    print("CPU seconds, once warm. Targets: 0.5 at 150 x 15, and 60 at 100,000 x 30.")
    timed(table(150, 15, "skewed", 0))
    timed(table(500, 30, "plain", 0))
    for rows, predictors, runs in sizes:
        for kind in kinds:
            found = [timed(table(rows, predictors, kind, seed)) for seed in range(1, runs + 1)]
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
            figures = f"median {statistics.median(found):6.2f}  worst {max(found):6.2f}  peak so far {peak:.1f} GB"
            print(f"{rows:9,} x {predictors} {kind:10} {figures}", flush=True)


def noise(count: int) -> None:
    print(f"Share of {count} pure-noise tables on which a model is accepted. Target: about 5% at most.")
    print(" " * 26 + "".join(f"{purpose:>15}" for purpose in PURPOSES))
    shapes = [(20, 4, "noise"), (45, 14, "noise"), (150, 15, "noise"), (30, 60, "noise"), (60, 8, "skewed noise")]
    for rows, predictors, kind in (*shapes, (48, 5, "clustered noise"), (180, 10, "clustered noise")):
        counts = np.zeros(len(PURPOSES))
        for seed in range(count):
            frame = table(rows, predictors, kind, seed)
            outcome = consult("model-building", frame, answers={"response": "y"}, defaults=True)
            # P9 does not depend on the purpose, so a table that it stops is stopped for all six.
            if not any(finding.rule == "P9" for finding in outcome.findings):
                counts += [accepted(frame, purpose) for purpose in PURPOSES]
        print(f"{rows:4} x {predictors:<3} {kind:15}" + "".join(f"{n / count:15.1%}" for n in counts), flush=True)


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
