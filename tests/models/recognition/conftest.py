import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.models import recognition

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture(scope="session")
def expected():
    return json.loads((DATA / "recognition.json").read_text())


@pytest.fixture(scope="session")
def load(expected):
    def read(name):
        table = pd.read_csv(DATA / "recognition" / name)
        return table, table.pop(expected["development"]["sets"][name]["label"])

    return read


@pytest.fixture(scope="session")
def survey():
    """Columns of every kind, with gaps. The class depends on ph and texture alone."""

    def make(rows=120, seed=0):
        rng = np.random.default_rng(seed)
        y = np.array(["clay", "loam", "peat"])[np.arange(rows) % 3]
        table = pd.DataFrame(
            {
                "ph": 5 + 1.2 * (y == "clay") + rng.normal(0, 0.3, rows),
                "texture": np.where((y == "peat") ^ (rng.random(rows) < 0.05), "soft", "firm"),
                "noise": rng.normal(size=rows),
                "stony": pd.array(rng.choice([True, False, None], rows), dtype="boolean"),
                "slope": pd.Categorical(rng.choice(["low", "mid", "top"], rows), ["low", "mid", "top"], ordered=True),
                "depth": pd.array(np.where(rng.random(rows) < 0.1, None, rng.integers(10, 90, rows)), dtype="Int64"),
            }
        )
        return table, pd.Series(y, name="soil")

    return make


@pytest.fixture(scope="session")
def sites():
    """Near-copies within each site. The class of a site has nothing to do with its features."""

    def make(seed=0, count=30, size=5):
        rng = np.random.default_rng(seed)
        groups = np.repeat(np.arange(count), size)
        return rng.normal(size=(count, 4))[groups] + rng.normal(0, 0.05, (len(groups), 4)), groups % 2, groups

    return make


@pytest.fixture(scope="session")
def committee(survey):
    return recognition.CommitteeClassifier().fit(*survey())
