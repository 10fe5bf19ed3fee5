"""Times the table reader beside pandas, on generated soil tables. Run: python benchmarks/reading.py [ROWS]"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from konsil.expert.tables import read_table, write_table
from timing import command, duration, heading, in_turn, row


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
    row(job, *(duration(seconds) for seconds, _ in in_turn(ours, peers, runs=3)))


def in_new_process(code: str, path: Path) -> Callable[[], object]:
    return partial(command, sys.executable, "-c", f"import sys; {code}(sys.argv[1])", path)


def main(rows: int, folder: Path) -> None:
    frame, path, book = samples(rows), folder / "samples.csv", folder / "samples.xlsx"
    ours, peers = partial(read_table, path), partial(pd.read_csv, path, parse_dates=["sampled"])
    heading("Reading 12 columns", "Konsil", "pandas, told the format")
    write_table(frame, path)
    compare(f"CSV, {rows:,} rows", ours, peers)
    days = frame["sampled"].astype("category").cat.rename_categories(lambda day: day.strftime("%d/%m/%Y"))
    write_table(frame.assign(sampled=days), path)
    path.write_bytes(path.read_bytes().translate(bytes.maketrans(b",./", b";,.")))
    compare("The same with decimal commas", ours, partial(peers, sep=";", decimal=",", date_format="%d.%m.%Y"))
    write_table(frame[:10_000], book)
    compare("XLSX, 10,000 rows", partial(read_table, book), partial(pd.read_excel, book, engine="calamine"))
    frame[:150].to_csv(path, index=False)
    compare("CSV, 150 rows", ours, peers)
    ours = in_new_process("from konsil.expert import read_table; read_table", path)
    compare("The same with start-up", ours, in_new_process("import pandas; pandas.read_csv", path))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000, Path(name))
