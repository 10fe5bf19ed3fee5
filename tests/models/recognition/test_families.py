import numpy as np
import pandas as pd
import pytest
from konsil.models.recognition import BayesClassifier, PotentialClassifier, charges
from konsil.models.recognition.calibration import softened
from konsil.models.recognition.samples import read_samples
from scipy.spatial.distance import cdist
from scipy.stats import multivariate_normal
from sklearn.naive_bayes import CategoricalNB


def worked(given, **options):
    model = PotentialClassifier(coding="none", feature_weights="equal", width=given["h"], **options)
    return model.fit(given["objects"], given["classes"])


@pytest.mark.parametrize("kind", ["sum", "mean"])
def test_simple_charges_give_the_worked_fields(expected, kind):
    given = expected["potential"]
    assert worked(given, charges=kind).fields([given["new_object"]])[0] == pytest.approx(given[f"fields_{kind}"])


def test_least_squares_charges_give_the_worked_fields(expected):
    given, answer = expected["potential"], expected["potential"]["least_squares"]
    model = worked(given, ridge=answer["lambda"])
    member, order = model.members_[0], np.argsort(model.samples_.rows)
    assert model.fields([given["new_object"]])[0] == pytest.approx(answer["fields"])
    assert member.solution[0][order] == pytest.approx(np.array(answer["charges"]))
    assert member.left_out[order] == pytest.approx(np.array(answer["left_out_fields"]))


@pytest.mark.parametrize(
    ("distance", "metric"), [("squared", "sqeuclidean"), ("euclidean", "euclidean"), ("city-block", "cityblock")]
)
def test_the_rational_potential_follows_its_formula(expected, distance, metric):
    given = expected["potential"]
    x, new = given["objects"], [given["new_object"]]
    potentials = 1 / (1 + cdist(new, x, metric)[0] / cdist(x, x, metric).mean())
    fields = worked(given, charges="sum", potential="rational", distance=distance).fields(new)[0]
    assert fields == pytest.approx([potentials[:4].sum(), potentials[4:].sum()])


def test_error_correction_learns_a_chequerboard():
    x = np.random.default_rng(0).uniform(-1, 1, (120, 2))
    y = x.prod(axis=1) > 0
    assert PotentialClassifier(charges="corrected", width=0.05).fit(x, y).score(x, y) == 1


def test_fields_with_a_group_left_out_equal_a_refit():
    rng = np.random.default_rng(0)
    samples = read_samples(rng.normal(size=(30, 3)), np.arange(30) % 3, rng.integers(0, 12, 30))
    potentials = np.exp(-cdist(samples.z, samples.z))
    left_out = charges.least_squares(potentials, samples, 0.2)[1]
    for group in np.unique(samples.groups):
        out = samples.groups == group
        system = potentials[~out][:, ~out] + 1 + np.diag(0.2 / samples.weights[~out])
        refit = (potentials[out][:, ~out] + 1) @ np.linalg.solve(system, samples.targets[~out])
        assert left_out[out] == pytest.approx(refit)


def test_charges_on_every_row_as_a_centre_equal_the_exact_ones():
    samples = read_samples(np.random.default_rng(0).normal(size=(40, 3)), np.arange(40) % 4 > 0)
    potentials = np.exp(-cdist(samples.z, samples.z))
    found = charges.least_squares_on_centres(lambda rows: potentials[rows], samples, 0.2)[0]
    assert found == pytest.approx(charges.least_squares(potentials, samples, 0.2)[0], abs=1e-6)


def test_learned_weights_see_through_noise_features():
    x = np.random.default_rng(0).normal(size=(600, 15))
    y = x[:, 0] * x[:, 1] > 0
    learned, equal = (PotentialClassifier(feature_weights=w).fit(x[:300], y[:300]) for w in ("learned", "equal"))
    assert learned.score(x[300:], y[300:]) > equal.score(x[300:], y[300:]) + 0.05


def test_normal_densities_equal_those_of_scipy(load):
    x, y = load("crabs.csv")
    z = ((x - x.mean()) / x.std(ddof=0)).to_numpy()
    own = [np.cov(z[y == label].T, bias=True) for label in np.unique(y)]
    pooled, logs = np.mean(own, axis=0), []  # the classes are of one size
    for label, covariance in zip(np.unique(y), own, strict=True):
        mixed = 0.9 * (0.6 * pooled + 0.4 * covariance) + 0.1 * pooled.diagonal().mean() * np.eye(5)
        logs.append(multivariate_normal(z[y == label].mean(axis=0), mixed).logpdf(z))
    model = BayesClassifier(blend=0.4, shrinkage=0.1).fit(x, y)
    assert model.members_[0].scores(model.read(x)) == pytest.approx(softened(np.transpose(logs)))


def test_independent_categories_equal_the_naive_bayes_of_scikit_learn(load):
    x, y = load("congress-votes.csv")
    codes = x.apply(lambda column: pd.factorize(column, use_na_sentinel=False)[0])
    logs = CategoricalNB(fit_prior=False).fit(codes, y).predict_log_proba(codes)
    model = BayesClassifier(independent=True).fit(x, y)
    assert model.members_[0].scores(model.read(x)) == pytest.approx(softened(logs))
