"""Times the search for the best subset of every size beside R's leaps, and checks that both find the same subsets.

Run `python benchmarks/subsets.py [WORD]...`; words choose tables by name. It needs R with leaps, and scikit-learn
for one table. Each time is the best of up to five warm calls. "search" runs from a DataFrame to the subsets and
their RSS, which is all that leaps is timed on. "table" also builds the whole table, with each subset's PRESS.
"""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pandas as pd
from konsil.models.regression import Design, Subsets, best_subsets, build_design, search_subsets

HERE = Path(__file__).parent
ROWS = 1_000
LEAPS_SECONDS = 18
KONSIL_SECONDS = 10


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


def best_time(call: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 5 and sum(times) < 1:
        started = perf_counter()
        call()
        times.append(perf_counter() - started)
    return min(times)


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
        return "failed: " + next((line for line in done.stderr.splitlines() if "warning" in line), done.stderr).strip()
    seconds, *lines = done.stdout.splitlines()
    return float(seconds), [tuple(f"x{position}" for position in line.split()) for line in lines]


def compare(name: str, table: pd.DataFrame) -> bool:
    """Prints one line. Returns False if both searches finished and their subsets differ."""

    def search() -> Subsets:
        return best_subsets(table, "y", time_limit=KONSIL_SECONDS)

    if not (found := search()).proven:
        print(f"{name:18} not proven in {KONSIL_SECONDS} s ({found.work:,} units of work); leaps not run")
        return True
    ours, with_table = best_time(lambda: search().terms), best_time(lambda: search().table)
    line = f"{name:18}{ours * 1e3:10.1f}{with_table * 1e3:10.1f}"
    if isinstance(leaps := run_leaps(table), str):
        print(f"{line}   leaps {leaps}")
        return True
    seconds, subsets = leaps
    same = subsets == list(found.terms)
    ratios = f"{seconds / ours:9.1f}{seconds / with_table:9.1f}"
    print(f"{line}{seconds * 1e3:10.1f}{ratios}  {'same' if same else 'DIFFERENT'}")
    return same


def one_fold(design: Design) -> object:
    """The call that a consultation makes for each fold of its validation."""
    found = search_subsets(design, best=5, by="coefficients")
    return found.terms, found.cp, found.sbc, found.max_vif


def time_small_searches() -> None:
    numbers = simulated(15, 4, 0.4, rows=150)
    factors = numbers.assign(
        **{name: np.digitize(numbers[name], [-0.7, 0, 0.7]).astype(str) for name in ("x0", "x5", "x10")}
    )
    for name, table in {"15 numbers": numbers, "12 numbers and 3 factors": factors}.items():
        seconds = best_time(partial(one_fold, build_design(table, "y")))
        print(f"150 rows, {name}, best 5 with Cp, SBC and VIF: {seconds * 1e3:.1f} ms")


def main() -> None:
    time_small_searches()
    started = perf_counter()
    best_subsets(simulated(25, 0), "y")
    print(f"First large search, which starts numba: {perf_counter() - started:.1f} s\n")
    print(f"{'':18}{'milliseconds':^30}{'times as fast':^18}")
    print(f"{'predictors':18}{'search':>10}{'table':>10}{'leaps':>10}{'search':>9}{'table':>9}  subsets")
    agreed = [compare(name, make()) for name, make in TABLES.items() if all(word in name for word in sys.argv[1:])]
    if not all(agreed):
        sys.exit("Konsil and leaps found different subsets.")


if __name__ == "__main__":
    main()
