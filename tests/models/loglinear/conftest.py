import itertools
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

FOLDER = Path(__file__).parents[2] / "data" / "loglinear"


@pytest.fixture(scope="session")
def from_r():
    return json.loads((FOLDER / "reference.json").read_text()) | json.loads(
        (FOLDER / "classics.json").read_text(),
        object_hook=lambda found: {("classic_fits" if key == "fits" else key): part for key, part in found.items()},
    )


@pytest.fixture
def table(examples, from_r):
    """A table by the name that the reference results give it. Counts are in the column `count`."""

    def read(name):
        if name.endswith(".csv"):
            frame = pd.read_csv((examples if name == "coronary.csv" else FOLDER) / name)
            return frame if "count" in frame else frame.assign(count=1)
        levels = dict(reversed(from_r["tables"][name]["levels"].items()))  # R varies the first column fastest.
        cells = pd.DataFrame(itertools.product(*levels.values()), columns=list(levels))
        return cells.assign(count=from_r["tables"][name]["counts"])

    return read


@pytest.fixture
def cells():
    """An array of counts as a table with the columns a, b, ... and `n`."""

    def listed(counts):
        counts = np.asarray(counts)
        return pd.DataFrame(np.ndindex(counts.shape), columns=list("abcdefghijklmop"[: counts.ndim])).assign(
            n=counts.ravel()
        )

    return listed


@pytest.fixture
def ising(cells):
    """Cases of binary columns that attract each other along the given edges, such as "ab bc"."""

    def draw(columns, edges, cases, seed=0, pull=0.5):
        spins = 2 * np.indices((2,) * columns) - 1
        energy = sum((spins[ord(u) - 97] * spins[ord(v) - 97] for u, v in edges.split()), np.zeros((2,) * columns))
        chances = np.exp(pull * energy).ravel()
        return cells(np.random.default_rng(seed).multinomial(cases, chances / chances.sum()).reshape(energy.shape))

    return draw
