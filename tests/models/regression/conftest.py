import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.models import regression

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def from_r():
    """Results from R, by example and by name. tests/data/README.md gives the calls."""
    files = [ROOT / "tests/data" / name for name in ("regression.json", "regression-more.json")]
    return {name: value for file in files for name, value in json.loads(file.read_text("utf-8")).items()}


@pytest.fixture(scope="session")
def example(from_r):
    return lambda name: pd.read_csv(ROOT / from_r[name]["file"])


@pytest.fixture(scope="session")
def nist():
    """A NIST table with its powers of x, and the certified results."""

    def load(name):
        certified = json.loads((ROOT / "tests/data/nist/certified.json").read_text("utf-8"))[name]
        table = pd.read_csv(ROOT / f"tests/data/nist/{name}.csv").astype(float)
        powers = {f"x{power}": table["x"] ** power for power in range(2, (certified["degree"] or 1) + 1)}
        return table.assign(**powers), certified

    return load


@pytest.fixture
def flood(example):
    terms = ["elevation", "river_distance", "organic_matter", "flooding", "soil", "lime"]
    return regression.fit(example("floodplain"), "zinc", terms)


@pytest.fixture
def rice(example):
    design = regression.build_design(example("ricefarms"), "gross_output", ["area", "urea", "total_labour"])
    return regression.transform(design, response_scale="log", scales=dict.fromkeys(design.names, "log"))


@pytest.fixture
def random_table():
    """Numbers a, b and c, a factor g, and a positive response y with ties."""

    def make(seed=0, n=60):
        rng = np.random.default_rng(seed)
        table = pd.DataFrame(rng.uniform(1, 9, (n, 3)), columns=["a", "b", "c"])
        table["g"] = rng.permutation(np.resize(["p", "q", "r"], n))
        return table.assign(y=np.round(30 + 2 * table.a - table.b + 3 * (table.g == "q") + rng.normal(size=n)))

    return make
