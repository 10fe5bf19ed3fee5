"""Times the steps of preparation beside the same steps in pandas. Run: python benchmarks/preparing.py [ROWS]"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from konsil.expert.preparing import prepare
from konsil.expert.tables import Table, read_table, write_table
from reading import samples
from timing import duration, heading, in_turn, marked, rounded, row


def with_pandas(frame: pd.DataFrame, second: Path) -> pd.DataFrame:
    frame = frame.merge(pd.read_csv(second), how="left", on="station", validate="many_to_one")
    frame.loc[frame["sample"] == "S77", "ph"] = 7.1
    frame["crop"] = frame["crop"].replace({"maize": "cereal", "wheat": "cereal"})
    frame["ratio"] = frame["k"] / frame["mg"]
    frame = frame[frame["sample"] != "S99"]
    return frame[(frame["crop"] == "cereal") & (frame["om"] > 20)]


def compare(job: str, *ways: Callable[[], object]) -> None:
    (ours, _), (peer, _) = in_turn(*ways, runs=3)
    row(job, duration(ours), duration(peer), marked(rounded(ours / peer), ours <= 1.5 * peer))


def main(rows: int) -> None:
    frame = samples(rows).assign(station=np.random.default_rng(1).integers(0, 1000, rows))
    with tempfile.TemporaryDirectory() as folder:
        data, second = Path(folder) / "samples.csv", Path(folder) / "stations.csv"
        write_table(frame, data)
        write_table(pd.DataFrame({"station": range(990), "rain": np.arange(990) + 400.5}), second)
        steps = [
            f"join {second} on station",
            "correct ph of S77 = 7.1 because of a slip",
            "merge crop: maize, wheat = cereal",
            "derive ratio = k / mg",
            "exclude S99 because the bag tore",
            "keep crop == 'cereal' and om > 20",
        ]
        table = Table.from_frame(frame)
        assert prepare(table, steps).frame["sample"].tolist() == with_pandas(frame, second)["sample"].tolist()
        heading(f"Six steps of preparation, {rows:,} rows", "Konsil", "pandas", "Ratio (target: at most 1.5)")
        compare("In memory", lambda: prepare(table, steps), lambda: with_pandas(frame, second))
        read = partial(pd.read_csv, data, parse_dates=["sampled"])
        compare("From the file", lambda: read_table(data, steps=steps), lambda: with_pandas(read(), second))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
