from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from konsil.models.errors import DataError
from konsil.models.recognition import ZhuravlevClassifier, estimates, from_data


def by_listing(matches, sets, mismatches, weights):
    """The votes of each object, one support set at a time."""
    return sum(
        ((~matches[:, list(s)]).sum(axis=1) <= mismatches) * (1 if weights is None else weights[list(s)].sum())
        for s in sets
    )


@pytest.fixture
def example(expected):
    given = expected["zhuravlev"]

    def fit(**options):
        return ZhuravlevClassifier(thresholds=given["thresholds"], **options).fit(given["objects"], given["classes"])

    return given, fit, [given["new_object"]]


@pytest.mark.parametrize("number", range(8))
def test_the_worked_examples_come_out(example, number):
    given, fit, new = example
    case = given["cases"][number]
    model = fit(
        support=case["support_size"],
        mismatches=case["mismatches_allowed"],
        feature_weights=given["feature_weights"] if case["uses_feature_weights"] else None,
        object_weights=given["object_weights"] if case["uses_object_weights"] else None,
    )
    assert model.votes(new)[0] == pytest.approx(case["votes_by_object"])
    assert model.estimates(new).iloc[0].to_dict() == pytest.approx(case["class_estimates"])
    assert model.predict(new)[0] == case["decision"]


@pytest.mark.parametrize("seed", range(40))
def test_closed_forms_and_listed_sets_equal_enumeration(seed):
    rng = np.random.default_rng(seed)
    p = int(rng.integers(2, 7))
    x, y, thresholds = rng.integers(0, 5, (12, p)), np.arange(12) % 3, rng.integers(0, 3, p)
    size, mismatches = int(rng.integers(0, p + 1)), int(rng.integers(0, 3))
    weights, object_weights = rng.random(p) if seed % 2 else None, rng.random(12)
    sets = [s for k in ([size] if size else range(1, p + 1)) for s in combinations(range(p), k)]
    votes = object_weights * by_listing(np.abs(x - x[0]) <= thresholds, sets, mismatches, weights)
    options = {"thresholds": thresholds, "mismatches": mismatches, "class_mean": False}
    for support in (size or "all", sets):
        model = ZhuravlevClassifier(support=support, feature_weights=weights, object_weights=object_weights, **options)
        assert model.fit(x, y).votes(x[:1])[0] == pytest.approx(votes)
        assert model.estimates(x[:1]).to_numpy()[0] == pytest.approx(np.bincount(y, votes))


def test_listed_sets_carry_their_weights(example):
    _, fit, new = example
    assert fit(support=[["x0", "x3"], ["x1"]], set_weights=[5, 1]).votes(new)[0] == pytest.approx([6, 1, 5, 1, 0])


def test_sets_shrink_until_someone_votes(example):
    _, fit, _ = example
    decided = fit(support=4).decide([[5.0, 21.0, 0.0, 7.0]])
    assert (decided["prediction"][0], decided["support_size"][0]) == ("b", 2)


@pytest.mark.parametrize(
    ("rule", "status"),
    [({"min_lead": 1.5}, "decided"), ({"min_lead": 1.6}, "unsure"), ({"min_share": 0.7}, "unsure")],
)
def test_the_winner_needs_its_lead_and_its_share(example, rule, status):
    _, fit, new = example  # the estimates are 3 and 1.5
    assert fit(support=1, **rule).decide(new)["status"][0] == status


@pytest.mark.filterwarnings("ignore:These classes have only one sample")
def test_a_difference_of_exactly_the_threshold_matches():
    model = ZhuravlevClassifier(support=1, thresholds={"ph": 0.1}).fit(pd.DataFrame({"ph": [1.0, 1.3]}), ["a", "b"])
    assert model.votes(pd.DataFrame({"ph": [1.1]})).tolist() == [[1, 0]]


def test_astronomical_vote_counts_do_not_overflow():
    x, y = np.random.default_rng(0).normal(size=(20, 1500)), np.arange(20) % 2
    assert (ZhuravlevClassifier(support=700, tolerance=0.3).fit(x, y).predict(x) == y).all()


@pytest.mark.parametrize(("features", "thresholds"), [(5, None), (37, None), (6, 0.5)])
def test_compiled_counting_equals_plain_counting(monkeypatch, features, thresholds):
    rng = np.random.default_rng(1)
    x = pd.DataFrame(rng.normal(size=(400, features)).round(1)).assign(kind=rng.choice(["a", "b", None], 400))
    x.loc[390:, "kind"] = "new"
    model = ZhuravlevClassifier(support=3, tolerance=0.3, thresholds=thresholds).fit(x[:300], rng.integers(0, 3, 300))
    plain = model.estimates(x)
    monkeypatch.setattr(estimates, "COMPILED_FROM", 0)
    pd.testing.assert_frame_equal(model.estimates(x), plain)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"thresholds": {"pH": 1}}, 'Did you mean "ph"'),
        ({"thresholds": {"ph": -1}}, 'Column "ph" has -1'),
        ({"support": [["ph", "clay"]]}, '"clay"'),
        ({"support": 7}, "from 1 to 6"),
        ({"support": 2, "set_weights": [1]}, "list of support sets"),
        ({"object_weights": [1, 2]}, "each row"),
    ],
)
def test_a_wrong_setting_is_named(survey, options, message):
    with pytest.raises(DataError, match=message):
        ZhuravlevClassifier(**options).fit(*survey())


def test_on_a_large_table_useless_features_do_not_vote(monkeypatch):
    monkeypatch.setattr(estimates, "TUNING_ROWS", 100)
    x = np.random.default_rng(0).normal(size=(500, 6))
    y = x[:, 1] * x[:, 4] > 0
    model = ZhuravlevClassifier().fit(x[:300], y[:300])
    assert model.settings_["zhuravlev"]["without"] == ["x0", "x2", "x3", "x5"]
    assert model.score(x[300:], y[300:]) > 0.9
    assert model.explain(x[:1])[0].supporting[0].matching == ("x1", "x4")
    assert (from_data(model.to_data()).predict_proba(x) == model.predict_proba(x)).all()
    sites = np.random.default_rng(0).integers(0, 40, 300)
    by_site = ZhuravlevClassifier().fit(x[:300], y[:300], sites)
    monkeypatch.setattr(estimates, "COMPILED_FROM", 0)
    for plain, groups in ((model, None), (by_site, sites)):
        compiled = ZhuravlevClassifier().fit(x[:300], y[:300], groups)
        assert compiled.members_[0].left_out == pytest.approx(plain.members_[0].left_out)
        assert compiled.predict_proba(x) == pytest.approx(plain.predict_proba(x))
