import pandas as pd
import pytest
from konsil.expert import consult
from konsil.expert.tables import Table
from konsil.models.errors import KonsilError

LIME = """
    variables:
      name: {type: text, headers: [Sample]}
      ph: {type: number, range: [2, 12], headers: [pH (H2O), Reaktion]}
      crop: {choices: [oats, red_beet], question: Which crop?}
      acid: {formula: "ph < (6.5 if crop == 'red_beet' else 5.5)"}
      price: {type: number, question: Price of lime?}
      x: {formula: price if acid else 0}
"""


@pytest.fixture
def lime(write_plan):
    def run(columns, more="", **answers):
        return consult(write_plan(LIME + more, ["x"], "identifier: name"), pd.DataFrame(columns), answers=answers)

    return run


def test_headers_match_whatever_their_case_and_punctuation(lime):
    assert lime({"PH h2o": [5, 6]}, crop="oats", price=9).conclusions == {"x": [9, 0]}


def test_a_question_is_asked_only_if_some_sample_needs_it(lime):
    assert lime({"ph": [6, 7]}, crop="oats").conclusions == {"x": [0, 0]}
    assert lime({"ph": [5, 7]}, crop="oats").question.name == "price"


@pytest.mark.parametrize("answer", ["column:Kultur", {"column": "Kultur"}])
def test_any_answer_may_come_from_a_column(lime, answer):
    outcome = lime({"ph": [6, 6, 6], "Kultur": ["Oats", "Red beet", "rice"]}, crop=answer, price=9)
    assert outcome.conclusions == {"x": [0, 9, None]}
    assert '"rice" is not one of the choices' in outcome.findings[0].text


def test_an_impossible_cell_is_unknown_and_is_reported_with_its_sample(lime):
    outcome = lime({"Sample": ["A", "B"], "ph": [71, 5]}, crop="oats", price=9)
    assert outcome.conclusions == {"x": [None, 9]}
    assert outcome.findings[0].text == 'Column "ph": 71 is outside 2 to 12. This is about A (row 1).'


def test_two_columns_for_one_variable_are_asked_about(lime):
    columns = {"pH": [5, 5], "Reaktion": [7, 7]}
    assert lime(columns, crop="oats").question.text == "Which column holds ph: pH or Reaktion?"
    assert lime(columns, crop="oats", **{"ph.column": "Reaktion"}).conclusions == {"x": [0, 0]}


def test_a_missing_column_is_unknown_with_its_reason(lime):
    assert "has no column for ph" in lime({"k": [1, 2]}, crop="oats", price=9).why("x")


def test_an_overruling_names_its_sample(lime):
    columns, overruling = (
        {"Sample": ["A", "B"], "ph": [5, 5]},
        {"name": "acid", "value": "no", "reason": "Limed since."},
    )
    outcome = lime(columns, crop="oats", price=9, overrule=[overruling | {"sample": "B"}])
    assert outcome.conclusions == {"x": [9, 0]}
    assert ["Limed since." in outcome.why("x", sample) for sample in "AB"] == [False, True]
    with pytest.raises(KonsilError, match="Name the sample"):
        lime(columns, crop="oats", price=9, overrule=[overruling])


def test_a_blocker_is_overruled_sample_by_sample(lime):
    rule = "    rules: [{id: sour, when: acid, blocker: Too sour.}]"
    overrule = [{"name": "sour", "sample": "A", "reason": "A bog."}]
    outcome = lime({"Sample": ["A", "B"], "ph": [5, 5]}, rule, crop="oats", price=9, overrule=overrule)
    assert [finding.text for finding in outcome.findings] == ["Too sour. This is about B (row 2)."]


def test_a_finding_about_many_samples_quotes_a_few(lime):
    rule = "    rules: [{id: sour, when: acid, note: 'It is {ph}.'}]"
    (finding,) = lime({"ph": [4 + row / 100 for row in range(100)]}, rule, crop="oats", price=9).findings
    assert finding.text.startswith("In row 1: It is 4. In row 2: It is 4.01.")
    assert finding.text.endswith("There are 95 more.")


def test_a_value_for_each_sample_is_refused_where_one_is_needed(begin):
    text = "variables: {ph: {type: number, headers: []}, x: {type: text, question: 'Is {ph} right?'}}"
    with pytest.raises(KonsilError, match=r"line 1: This has a value for each sample"):
        begin(text, data=Table.from_frame(pd.DataFrame({"ph": [5, 6]})))
