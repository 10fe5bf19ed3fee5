"""Times the search for the best subset of every size beside R's leaps, and checks that both find the same subsets.

Run `python benchmarks/subsets.py [WORD]...`; words choose tables by name. Each time is the best of a few warm calls,
from a DataFrame to the subsets and their RSS, which is all that leaps is timed on. Past 30 predictors leaps is not
run, as it was not done in 18 s with any of these tables.
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from konsil.models.regression import best_subsets
from timing import best_of, duration, heading, marked, needs, rounded, row

HERE = Path(__file__).parent
ROWS = 1_000
LEAPS_SECONDS, KONSIL_SECONDS = 30, 5
TARGET, TARGET_PREDICTORS = 40, 30


def as_table(x: np.ndarray, y: np.ndarray) -> pd.DataFrame:
    return pd.DataFrame(x).add_prefix("x").assign(y=y)


def simulated(
    predictors: int, real: int, correlation: float = 0.0, noise: float = 1.0, rows: int = ROWS
) -> pd.DataFrame:
    """`real` predictors have effects between 0.5 and 1. Neighbouring predictors are correlated."""
    rng = np.random.default_rng([2, predictors, real])
    apart = np.abs(np.subtract.outer(*[np.arange(predictors)] * 2))
    x = rng.normal(size=(rows, predictors)) @ np.linalg.cholesky(correlation**apart).T
    effects = rng.permutation(rng.uniform(0.5, 1, predictors) * (np.arange(predictors) < real))
    return as_table(x, x @ effects + rng.normal(0, noise, rows))


def ill_conditioned(predictors: int, condition: float) -> pd.DataFrame:
    """The predictors' singular values fall evenly on a log scale."""
    rng = np.random.default_rng(2)
    rotation = np.linalg.qr(rng.normal(size=(predictors, predictors)))[0]
    x = rng.normal(size=(ROWS, predictors)) * np.geomspace(1, 1 / condition, predictors) @ rotation
    return as_table(x, (x / x.std(axis=0))[:, :5].sum(axis=1) + rng.normal(size=ROWS))


def sonar(predictors: int) -> pd.DataFrame:
    """The last bands of the echo, and whether it came from metal."""
    echoes = pd.read_csv(HERE.parent / "tests/data/recognition/sonar.csv")
    return as_table(echoes.iloc[:, 60 - predictors : 60].to_numpy(), (echoes["target"] == "M").to_numpy(float))


def breast_cancer() -> pd.DataFrame:
    from sklearn.datasets import load_breast_cancer

    return as_table(*map(np.asarray, load_breast_cancer(return_X_y=True)))


TABLES: dict[str, Callable[[], pd.DataFrame]] = {
    "20 dense": lambda: simulated(20, 20),
    "20 sparse": lambda: simulated(20, 5, 0.4),
    "20 sonar": lambda: sonar(20),
    "30 dense": lambda: simulated(30, 30),
    "30 dense, r 0.4": lambda: simulated(30, 30, 0.4, 3),
    "30 dense, r 0.9": lambda: simulated(30, 30, 0.9, 5),
    "30 sparse": lambda: simulated(30, 6, 0.4),
    "30 noise": lambda: simulated(30, 0),
    "30 sonar": lambda: sonar(30),
    "30 breast cancer": breast_cancer,
    "30 condition 1e3": lambda: ill_conditioned(30, 1e3),
    "30 condition 1e6": lambda: ill_conditioned(30, 1e6),
    "30 condition 1e9": lambda: ill_conditioned(30, 1e9),
    "40 dense, r 0.9": lambda: simulated(40, 40, 0.9, 5),
    "40 sonar": lambda: sonar(40),
    "50 noise": lambda: simulated(50, 0),
    "50 sonar": lambda: sonar(50),
    "60 sparse": lambda: simulated(60, 9),
    "60 sonar": lambda: sonar(60),
}


def run_leaps(table: pd.DataFrame) -> tuple[float, list[tuple[str, ...]]] | str:
    """The seconds and the subsets, or else why there are none."""
    with TemporaryDirectory() as folder:
        table.to_csv(path := Path(folder) / "table.csv", index=False)
        try:
            command = ["Rscript", HERE / "subsets.R", path]
            done = subprocess.run(command, capture_output=True, text=True, timeout=LEAPS_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return f"not done in {LEAPS_SECONDS} s"
    if done.returncode:
        return "fails"
    seconds, *lines = done.stdout.splitlines()
    return float(seconds), [tuple(f"x{position}" for position in line.split()) for line in lines]


def compare(name: str, table: pd.DataFrame, has_leaps: bool) -> None:
    def search() -> tuple[bool, list[tuple[str, ...]]]:
        found = best_subsets(table, "y", time_limit=KONSIL_SECONDS)
        return found.proven, list(found.terms)

    predictors, kind = name.split(maxsplit=1)
    seconds, (proven, subsets) = best_of(search)
    if seconds < 0.5:
        seconds = best_of(search, runs=5).seconds
    ours = duration(seconds) if proven else f"not proven in {KONSIL_SECONDS} s"
    if isinstance(leaps := run_leaps(table) if has_leaps and int(predictors) <= TARGET_PREDICTORS else "", str):
        return row(predictors, kind, ours, leaps, "")
    assert leaps[1] == subsets, f"Konsil and leaps found different subsets on {name}."
    ratio = leaps[0] / seconds
    is_met = ratio >= TARGET or int(predictors) < TARGET_PREDICTORS
    return row(predictors, kind, ours, duration(leaps[0]), marked(rounded(ratio), is_met))


def main(words: list[str]) -> None:
    has_leaps = needs("R:leaps")
    best_subsets(simulated(25, 0), "y")  # starts numba
    heading("Predictors", "Table", "Konsil", "`leaps`", f"Times as fast (target {TARGET} at {TARGET_PREDICTORS})")
    for name, make in TABLES.items():
        if all(word in name for word in words):
            compare(name, make(), has_leaps)


if __name__ == "__main__":
    main(sys.argv[1:])
