"""Times the table reader beside pandas, on generated soil tables. Run: python benchmarks/reading.py [ROWS]"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from konsil.expert.tables import Table, read_table, write_table

REPEATS = 5


def samples(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "sample": [f"S{number}" for number in range(rows)],
            "crop": random.choice(["wheat", "maize", "rice"], rows),
            "sampled": pd.Timestamp(2022, 1, 1) + pd.to_timedelta(random.integers(0, 1000, rows), "D"),
            **{name: random.gamma(4, 10, rows).round(2) for name in ("ph", "ec", "om", "n", "p", "s", "zn")},
            **{name: random.integers(0, 500, rows) for name in ("k", "mg")},
        }
    )


def compare(job: str, ours: Callable[[], object], peers: Callable[[], object]) -> None:
    """The best of several turns each, taken alternately so that both meet the same load."""
    best = [np.inf, np.inf]
    for _ in range(REPEATS):
        for side, run in enumerate([ours, peers]):
            start = time.perf_counter()
            run()
            best[side] = min(best[side], time.perf_counter() - start)
    print(f"{job:<48}{best[0] * 1000:>10.1f}{best[1] * 1000:>11.1f}{best[1] / best[0]:>9.2f}", flush=True)


def in_new_process(code: str, path: Path) -> Callable[[], object]:
    return lambda: subprocess.run([sys.executable, "-c", f"import sys; {code}(sys.argv[1])", path], check=True)


def main() -> None:
    rows = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    frame = samples(rows)
    print(f"{'12 columns; pandas ' + pd.__version__:<48}{'Konsil ms':>10}{'pandas ms':>11}{'speed-up':>9}")
    with tempfile.TemporaryDirectory() as folder:
        path, book = Path(folder, "samples.csv"), Path(folder, "samples.xlsx")
        frame.to_csv(path, index=False)
        compare(f"{rows:,} rows, pandas leaving dates as text", lambda: read_table(path), lambda: pd.read_csv(path))
        compare(f"{rows:,} rows", lambda: read_table(path), lambda: pd.read_csv(path, parse_dates=["sampled"]))

        frame.to_csv(path, index=False, sep=";", decimal=",", date_format="%d.%m.%Y")
        told = {"sep": ";", "decimal": ",", "parse_dates": ["sampled"], "date_format": "%d.%m.%Y"}
        compare(f"{rows:,} rows, decimal commas", lambda: read_table(path), lambda: pd.read_csv(path, **told))

        write_table(frame[:10_000], book)
        compare("XLSX, 10,000 rows", lambda: read_table(book), lambda: pd.read_excel(book, engine="calamine"))

        frame[:150].to_csv(path, index=False)
        compare("150 rows", lambda: read_table(path), lambda: pd.read_csv(path, parse_dates=["sampled"]))
        ours = in_new_process("from konsil.expert.tables import read_table; read_table", path)
        compare("150 rows, with start-up", ours, in_new_process("import pandas; pandas.read_csv", path))

    numbers = pd.DataFrame(np.random.default_rng(0).normal(size=(150, 15)))
    compare("from_frame, 150 x 15 (pandas: convert_dtypes)", lambda: Table.from_frame(numbers), numbers.convert_dtypes)


if __name__ == "__main__":
    main()
