import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.models import typology
from sklearn.cluster import SpectralCoclustering

MATRICES = json.loads((Path(__file__).parents[2] / "data" / "typology.json").read_text())["matrices"]
OPTIMA = [(name, optimum) for name, entry in MATRICES.items() for optimum in entry["optima"]]


def load(name, examples):
    if "file" in MATRICES[name]:
        return pd.read_csv(examples / MATRICES[name]["file"], index_col=0)
    return pd.DataFrame([list(map(int, row)) for row in MATRICES[name]["rows"]])


@pytest.mark.parametrize("name", [name for name in MATRICES if name != "dense_noise"])
def test_a_grouping_scores_as_in_the_reference(name, examples):
    listed = [entry for entry in MATRICES[name]["optima"] if entry["found"]] + MATRICES[name].get("scores", [])
    assert listed
    for expected in listed:
        scored = typology.score(load(name, examples), expected["feature_groups"])
        assert scored.object_classes.tolist() == expected["object_classes"]
        for key in ("general", "featurewise", "chance_probability"):
            assert getattr(scored, key) == pytest.approx(expected[key], rel=1e-8, abs=0)


@pytest.mark.parametrize(("name", "expected"), OPTIMA, ids=[f"{n}-{o['classes']}-{o['criterion']}" for n, o in OPTIMA])
def test_the_search_reaches_the_reference_optimum(name, expected, examples):
    is_known_best = name != "munsingen"
    limit = None if is_known_best else 400_000
    best = typology.classify(
        load(name, examples), expected["classes"], criterion=expected["criterion"], work_limit=limit
    )
    assert (best.found, best.proven, best.within_guards) == (expected["found"], is_known_best, expected["found"])
    if best.found:
        lead = best.informativeness - expected[expected["criterion"]]
        assert lead == pytest.approx(0, abs=1e-6) if is_known_best else lead > -1e-6


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("name", ["townships", "dune", "munsingen"])
def test_spectral_coclustering_is_never_more_informative(name, classes, examples):
    matrix = load(name, examples)
    ours = typology.classify(matrix, classes, work_limit=1).general
    for seed in range(2):
        groups = SpectralCoclustering(classes, random_state=seed, n_init=2).fit(matrix.to_numpy(float)).column_labels_
        assert ours >= typology.score(matrix, np.unique(groups, return_inverse=True)[1] + 1).general
