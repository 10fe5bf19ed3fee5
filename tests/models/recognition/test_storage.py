import numpy as np
import pandas as pd
import pytest
import yaml
from konsil.expert.knowledge.documents import parse_document
from konsil.models import recognition
from konsil.models.errors import DataError
from konsil.models.recognition import BayesClassifier, PotentialClassifier, ZhuravlevClassifier, from_data


def through_yaml(model):
    return from_data(parse_document(yaml.safe_dump(model.to_data()), "model.yaml"))


@pytest.mark.parametrize(
    "model",
    [
        recognition.CommitteeClassifier(priors="observed", costs={"peat": {"loam": 9}}, seed=3),
        PotentialClassifier(charges="corrected", feature_weights={"noise": 0}),
        PotentialClassifier(charges="mean", coding="rank", priors=np.array([3, 1, 1])),
        BayesClassifier(independent=True),
        ZhuravlevClassifier(support=[["ph", "texture"], [2]], thresholds={"ph": 0.4}, class_mean=False, min_lead=2),
        ZhuravlevClassifier(support="all", object_weights=np.linspace(1, 2, 120)),
    ],
)
def test_a_reloaded_model_decides_identically_without_tuning(survey, monkeypatch, model):
    new = survey(30, seed=1)[0]
    model.fit(*survey(), groups=np.arange(120) // 2)
    monkeypatch.delattr(recognition.calibration, "calibrate")
    before, after = (each.decide(new, similar=2, deciding=2) for each in (model, through_yaml(model)))
    pd.testing.assert_frame_equal(before, after, check_exact=True)


@pytest.mark.parametrize(
    "labels", [["1", "2"], [1, 2], [1.0, 2.0], ["NA", "None"], [False, True], [1, "a"], ["null", "~"]]
)
def test_labels_keep_their_type(labels):
    x = [[0.0], [5.0], [0.1], [5.1]]
    model = BayesClassifier(priors=dict(zip(labels, [1, 2], strict=True))).fit(x, labels * 2)
    loaded = through_yaml(model)
    assert [(type(label), label) for label in loaded.predict(x[:2]).tolist()] == [(type(a), a) for a in labels]
    assert (loaded.predict_proba(x) == model.predict_proba(x)).all()


def test_a_class_given_as_a_number_and_as_text_is_refused():
    with pytest.raises(DataError, match='"1" both as a number and as text'):
        BayesClassifier().fit([[0.0], [5.0], [0.1], [5.1]], [1, "1"] * 2)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.update(format=2), "format 2"),
        (lambda data: data.update(method="forest"), '"forest"'),
        (lambda data: data.pop("labels"), '"labels"'),
        (lambda data: data.update(labels=data["labels"].replace("2", "7")), '"labels" must hold whole numbers'),
        (lambda data: data.update(options={"priors": "{"}), '"priors"'),
        (lambda data: data["features"][0].update(values="1 2"), '"ph" has 2 numbers'),
        (lambda data: data["features"][1].update(levels=["firm"]), '"texture"'),
        (lambda data: data["members"].pop(), '"members" has 6'),
        (lambda data: data["members"][0]["settings"].pop("width"), '"width"'),
        (lambda data: data["members"][0].update(sharpness="sharp"), "members.0.sharpness"),
        (lambda data: data["classes"][0].update(type="integer"), "clay"),
    ],
)
def test_damage_is_named(committee, spoil, message):
    data = committee.to_data()
    spoil(data)
    with pytest.raises(DataError, match=message):
        from_data(data)
