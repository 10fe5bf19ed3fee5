"""Times `konsil assess` on a generated laboratory file, beside pandas only reading it and writing the results.

Run: python benchmarks/assessing.py [ROWS]. Above two million rows, pandas is left out. Peak memory needs Linux.
"""

import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from konsil.expert.tables import writing_table

ANSWERS = ["k_method=ammonium_acetate", "micro_method=dtpa", "ec_method=ratio_1_2"]
STEP = 250_000


def samples(first: int, rows: int) -> pd.DataFrame:
    random = np.random.default_rng(first)

    def tested(median: float, spread: float, digits: int) -> np.ndarray:
        return np.where(random.random(rows) < 0.03, np.nan, (median * random.lognormal(0, spread, rows)).round(digits))

    numbers, shares = np.arange(first, first + rows), random.dirichlet([4, 4, 2], rows).round(2) * 100
    zinc = tested(1, 1, 2)
    return pd.DataFrame(
        {
            "Sample ID": "S" + pd.Series(numbers).astype(str),
            "Farm": "Farm " + pd.Series(numbers // 200).astype(str),
            "Field": "Field " + pd.Series(numbers // 5 % 40).astype(str),
            "Crop": random.choice(["Wheat", "Corn", "Soybeans", "Barley"], rows),
            "Yield goal t/ha": random.integers(3, 9, rows),
            "pH": tested(6.4, 0.12, 1),
            "Buffer pH": tested(6.6, 0.04, 1),
            "OM %": tested(2.5, 0.5, 1),
            "Olsen P ppm": tested(14, 0.8, 1),
            "K ppm": tested(150, 0.6, 0),
            "EC dS/m": tested(0.5, 0.9, 2),
            "Na ppm": tested(60, 1.2, 0),
            "CEC meq/100g": tested(15, 0.4, 1),
            "Zn ppm": pd.Series(zinc).astype(str).where(zinc >= 0.2, "< 0.2"),
            "Sand %": shares[:, 0].round(),
            "Clay %": shares[:, 2].round(),
        }
    )


def main(rows: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        data, out = Path(name) / "lab.csv", Path(name) / "results.csv"
        with writing_table(data) as write:
            for first in range(0, rows, STEP):
                write(samples(first, min(STEP, rows - first)))
        konsil = shutil.which("konsil", path=Path(sys.executable).parent) or "konsil"
        command = [konsil, "assess", "soil-fertility", data, "--out", out, *(f"--set={text}" for text in ANSWERS)]
        start = time.perf_counter()
        subprocess.run(command, cwd=name, check=True, stdout=subprocess.DEVNULL)
        ours, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"{rows:,} rows, {data.stat().st_size / 1e6:.0f} MB in and {out.stat().st_size / 1e6:.0f} MB out")
        print(f"konsil assess {ours:6.1f} s, {used.ru_utime + used.ru_stime:.1f} CPU s, {used.ru_maxrss / 1e3:.0f} MB")
        if rows <= 2_000_000:
            results = pd.read_csv(out, low_memory=False)
            start = time.perf_counter()
            pd.read_csv(data, low_memory=False)
            results.to_csv(out, index=False)
            theirs = time.perf_counter() - start
            print(f"pandas        {theirs:6.1f} s. Konsil takes {ours / theirs:.2f} of that.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
