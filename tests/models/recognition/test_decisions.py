import numpy as np
import pandas as pd
import pytest
from konsil.models import recognition
from scipy.spatial.distance import cdist


def test_each_status_comes_with_its_cause(survey, committee):
    new = survey(4, seed=1)[0].set_axis(list("abcd"))
    new.loc["b", "ph"] *= 10
    new.loc["c", ["ph", "noise", "stony", "depth"]] = None
    new.loc["d", "texture"] = "gritty"
    decided = committee.decide(new)
    assert decided["status"].to_dict() == {"a": "decided", "b": "outside", "c": "outside", "d": "decided"}
    assert decided["blame"].tolist() == [(), ("ph",), ("ph", "noise", "stony", "depth"), ()]
    assert decided["unseen"].tolist() == [(), (), (), ("texture",)]
    assert set(committee.decide(new, 1, max_novelty=np.inf, max_missing=1)["status"]) == {"unsure"}


def test_a_tie_is_said_and_goes_to_the_first_class():
    model = recognition.ZhuravlevClassifier(support=1, thresholds=1).fit([[0], [0.1], [1], [1.1]], list("bbaa"))
    decided = model.decide([[0.5]], max_novelty=np.inf)
    assert decided[["prediction", "runner_up", "status"]].values.tolist() == [["a", "b", "tie"]]


def test_novelty_is_the_nearest_distance_over_its_quantile_in_training():
    x = np.random.default_rng(0).normal(size=(80, 3))
    z = (x - x[:60].mean(axis=0)) / x[:60].std(axis=0)
    usual = np.quantile(np.sort(cdist(z[:60], z[:60]))[:, 1], 0.9)
    decided = recognition.BayesClassifier().fit(x[:60], np.arange(60) % 2).decide(x[60:], quantile=0.9)
    assert decided["novelty"].to_numpy() == pytest.approx(cdist(z[60:], z[:60]).min(axis=1) / usual)


def test_repeated_training_rows_do_not_make_everything_new_look_strange():
    x = np.random.default_rng(0).normal(size=(100, 3))
    model = recognition.BayesClassifier().fit(np.tile(x[:50], (2, 1)), np.arange(100) % 2)
    assert (model.decide(x[50:])["status"] == "outside").mean() < 0.1


def test_an_empty_table_gives_an_empty_result(survey, committee):
    assert committee.decide(survey()[0][:0], similar=3, deciding=3).empty


@pytest.mark.parametrize("kind", recognition.METHODS.values())
def test_explanations_and_importance_point_at_what_makes_the_class(survey, kind):
    x, y = survey()
    model, row = kind().fit(x, y), x[:1]
    (explanation,) = model.explain(row)
    effect = explanation.effects[0]
    at_median = model.predict_proba(row.assign(ph=x["ph"].median()))[0, 0]
    assert (explanation.prediction, effect.feature, effect.value) == ("clay", "ph", x["ph"][0])
    assert effect.change == pytest.approx(at_median - explanation.confidence)
    assert {y[witness.row] for witness in explanation.supporting} == {"clay"}
    assert {y[witness.row] for witness in explanation.opposing} == {explanation.runner_up}
    assert set(model.importance().index[:2]) == {"ph", "texture"}


def test_matching_features_are_those_of_the_worked_example(expected):
    given = expected["zhuravlev"]
    model = recognition.ZhuravlevClassifier(support=1, thresholds=given["thresholds"])
    (explanation,) = model.fit(given["objects"], given["classes"]).explain([given["new_object"]])
    found = {witness.row: witness.matching for witness in (*explanation.supporting, *explanation.opposing)}
    assert found == {row: tuple(f"x{j}" for j in np.flatnonzero(given["matches"][row])) for row in range(4)}


def test_brief_reasons_name_rows_of_the_whole_table_and_telling_features(survey):
    x, y = survey()
    model = recognition.PotentialClassifier().fit(x, y.mask(y.index < 30))
    decided = model.decide(x, similar=2, deciding=1)
    assert [rows[0] for rows in decided["similar_rows"][30:]] == list(range(30, 120))
    assert decided["similar_classes"].tolist() == [tuple(y[list(rows)]) for rows in decided["similar_rows"]]
    assert decided["deciding"][:30].isin([("ph",), ("texture",)]).mean() > 0.85


def test_doubtful_and_novel_rows_are_worth_labelling_but_not_their_copies():
    rng = np.random.default_rng(0)
    x = pd.DataFrame({"a": np.tile([-2, 2], 40) + rng.normal(size=80), "b": rng.normal(size=80)})
    model = recognition.BayesClassifier().fit(x, np.arange(80) % 2)
    new = pd.DataFrame({"a": [-3, 0, 0.001, 0.002, 3, 3], "b": [0, 0, 0, 0, 0, 9]})
    rows = sorted(candidate.row for candidate in recognition.worth_labelling(model, new, 2))
    assert rows[0] in (1, 2, 3)
    assert rows[1] == 5
