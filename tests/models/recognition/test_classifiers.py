import tracemalloc

import numpy as np
import pandas as pd
import pytest
from konsil.models import recognition
from konsil.models.errors import DataError
from konsil.models.recognition import METHODS, BayesClassifier, CommitteeClassifier, PotentialClassifier
from sklearn.metrics import balanced_accuracy_score
from sklearn.utils.estimator_checks import check_estimator

each_method = pytest.mark.parametrize("kind", METHODS.values())


@each_method
def test_the_estimator_checks_pass(kind):
    results = check_estimator(kind(), on_fail=None, on_skip=None)
    assert [result["check_name"] for result in results if result["status"] == "failed"] == []
    assert len(results) > 40


def test_row_order_units_and_names_change_nothing(survey, committee):
    (x, y), new = survey(), survey(20, seed=1)[0]

    def changed(table):
        return table.assign(ph=table["ph"] * 1e6 + 3).add_prefix("my ")

    order = np.random.default_rng(0).permutation(len(y))
    other = CommitteeClassifier().fit(changed(x).iloc[order], y.iloc[order])
    assert other.predict_proba(changed(new)) == pytest.approx(committee.predict_proba(new), abs=1e-6)


def test_columns_and_levels_are_matched_however_a_new_table_writes_them(survey, committee):
    new = survey(20, seed=1)[0]
    retyped = new.assign(texture=new["texture"].str.upper() + " ", stony=new["stony"].astype(float), extra=1)
    retyped = retyped.assign(slope=new["slope"].astype(str), depth=new["depth"].astype("string")).iloc[:, ::-1]
    assert (committee.predict_proba(retyped) == committee.predict_proba(new)).all()


def test_levels_that_differ_in_case_stay_apart():
    x = pd.DataFrame({"genotype": ["AA", "Aa", "aa"] * 5})
    assert CommitteeClassifier().fit(x, [0, 1, 2] * 5).predict(x[:3]).tolist() == [0, 1, 2]


def test_unusable_columns_and_unlabelled_rows_are_reported(survey):
    x, y = survey()
    extra = x.assign(blank=np.nan, same="a", day=pd.Timestamp("2020-01-01"), name=[f"s{i}" for i in range(120)])
    model = BayesClassifier().fit(extra, y.mask(y.index == 4).mask(y.index == 9, " "))
    assert model.dropped_ == {"blank": "empty", "same": "constant", "day": "dates", "name": "all different"}
    assert model.unlabelled_.tolist() == [4, 9]
    assert model.score(x, y) > 0.8


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda x, y: (x, y.where(y == "clay")), 'Column "soil" has only one class, "clay"'),
        (lambda x, y: (x, x["ph"]), 'Column "ph" holds continuous numbers'),
        (lambda x, y: (x, y[:5]), "120 rows, but 5 classes"),
        (lambda x, y: (x.assign(ph=x["ph"].mask(x.index == 7, np.inf)), y.mask(y.index < 3)), '"ph" .* row 8 '),
        (lambda x, y: (x[["ph"]].assign(ph=1), y), r'"ph" \(constant\)'),
        (lambda x, y: (x.rename(columns={"noise": "ph"}), y), '2 columns are named "ph"'),
        (lambda x, y: (x, y, [1, 2]), "2 groups"),
    ],
)
def test_bad_training_data_are_named(survey, spoil, message):
    with pytest.raises(DataError, match=message):
        CommitteeClassifier().fit(*spoil(*survey()))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda x: x.drop(columns="depth"), 'no column "depth"'),
        (lambda x: x.rename(columns={"ph": "pH"}), 'Did you mean "pH"'),
        (lambda x: x.assign(ph=x["ph"].astype(object).mask(x.index == 2, "sour")), 'row 3 of the data has "sour"'),
    ],
)
def test_bad_new_data_are_named(survey, committee, spoil, message):
    with pytest.raises(DataError, match=message):
        committee.predict(spoil(survey()[0]))


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.filterwarnings("ignore:These classes have only one sample")
def test_tiny_awkward_tables_give_proper_probabilities(seed):
    rng = np.random.default_rng(seed)
    rows = int(rng.integers(3, 12))
    x = pd.DataFrame(rng.choice([0, 1, np.nan, 1e200], (rows, rng.integers(1, 15)))).assign(a=np.arange(rows) % 2)
    x["b"], y = rng.choice(["u", "v", None], rows), np.append([0, 1], rng.integers(0, 4, rows - 2))
    model = CommitteeClassifier().fit(x, y, rng.integers(0, 3, rows) if seed % 2 else None)
    assert model.predict_proba(x.assign(a=-1e308)).sum(axis=1) == pytest.approx(1)
    assert np.isfinite(model.decide(x, similar=3, deciding=3)[["confidence", "novelty"]].to_numpy()).all()


def test_priors_and_costs_act_without_a_new_fit(survey):
    x, y = survey()
    model = BayesClassifier().fit(x, y)
    weighted = model.predict_proba(x) * [8, 1, 1]
    weighted /= weighted.sum(axis=1, keepdims=True)
    model.set_params(priors={"peat": 0.1, "clay": 0.8, "loam": 0.1}, costs={"peat": {"loam": 30}})
    assert model.predict_proba(x) == pytest.approx(weighted)
    assert (model.predict(x) == model.classes_[(weighted @ [[0, 1, 1], [1, 0, 1], [1, 30, 0]]).argmin(axis=1)]).all()
    with pytest.raises(DataError, match='Did you mean "peat"'):
        model.set_params(costs={"pet": {"loam": 2}}).predict(x)


def test_confidence_is_as_often_right_as_it_says():
    y = np.arange(3300) % 3
    x = np.random.default_rng(0).normal(size=(3300, 8)) + 1.5 * np.eye(8)[y]
    probabilities = CommitteeClassifier().fit(x[:300], y[:300]).predict_proba(x[300:])
    confidence, right = probabilities.max(axis=1), probabilities.argmax(axis=1) == y[300:]
    for band in (confidence < 0.7, confidence >= 0.7):
        assert right[band].mean() == pytest.approx(confidence[band].mean(), abs=0.06)


def test_learned_weights_give_no_confidence_on_noise():
    x, y = np.random.default_rng(0).normal(size=(200, 50)), np.arange(100) % 2
    assert CommitteeClassifier().fit(x[:100], y).predict_proba(x[100:]).max(axis=1).mean() < 0.65


@each_method
def test_groups_keep_near_copies_from_raising_confidence(sites, kind):
    (x, y, groups), new = sites(), sites(seed=1)[0]
    trusting, careful = (kind().fit(x, y, g).predict_proba(new).max(axis=1).mean() for g in (None, groups))
    assert careful < min(trusting, 0.7)


def test_the_committee_is_ahead_of_its_peers_on_the_small_development_tables(load, expected):
    leads = []
    for name in ("glass.csv", "sonar.csv", "crabs.csv", "wine.csv"):
        (x, y), peers = load(name), expected["development"]["sets"][name]
        order = np.random.RandomState(0).permutation(len(y))
        folds, decided = np.argsort(order[np.argsort(y.to_numpy(str)[order], kind="stable")]) % 5, y.copy()
        assert folds[:10].tolist() == peers["first_ten_folds"]
        for held in np.eye(5, dtype=bool)[folds].T:
            decided[held] = CommitteeClassifier().fit(x[~held], y[~held]).predict(x[held])
        leads.append(
            100 * balanced_accuracy_score(y, decided) - np.array([peers["forest_balanced"], peers["svc_tuned"]])
        )
    assert (np.mean(leads, axis=0) > 0).all()


def test_a_large_table_trains_on_centres_reloads_and_predicts_in_tiles():
    x = np.random.default_rng(0).normal(size=(6500, 3))
    y = x[:, 0] * x[:, 1] > 0
    model = PotentialClassifier(width=0.5, ridge=0.3).fit(x[:2500], y[:2500])
    model.decide(x[:5], similar=3, deciding=2)  # learns the weights for the reasons, on a fixed number of rows
    tracemalloc.start()
    decided = model.decide(x[2500:], similar=3, deciding=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6  # one matrix of distances would take 80 MB
    assert (decided["prediction"] == y[2500:]).mean() > 0.93
    assert (recognition.from_data(model.to_data()).predict_proba(x[:50]) == model.predict_proba(x[:50])).all()
