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
    assert outcome.findings[0].text == 'In A (row 1): Column "ph": 71 is outside 2 to 12.'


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
    assert [finding.text for finding in outcome.findings] == ["In B (row 2): Too sour."]


def test_a_finding_about_many_samples_quotes_a_few(lime):
    rule = "    rules: [{id: sour, when: acid, note: 'It is {ph}.'}]"
    (finding,) = lime({"ph": [4 + row / 100 for row in range(100)]}, rule, crop="oats", price=9).findings
    assert finding.text.startswith("In row 1: It is 4. In row 2: It is 4.01.")
    assert finding.text.endswith("There are 95 more.")


def test_a_value_for_each_sample_is_refused_where_one_is_needed(begin):
    text = "variables: {ph: {type: number, headers: []}, x: {type: text, question: 'Is {ph} right?'}}"
    with pytest.raises(KonsilError, match=r"line 1: This has a value for each sample"):
        begin(text, data=Table.from_frame(pd.DataFrame({"ph": [5, 6]})))


def test_a_check_that_a_bound_leaves_open_is_not_confirmed(conclude):
    text = "variables: {x: {type: number, headers: []}}\nrules: [{id: r, when: x > 0.3, blocker: High., passed: Fine.}]"
    outcome = conclude(text, pd.DataFrame({"x": ["0.1", "< 0.5", "0.2"]}))
    assert [(f.level, f.text[:43]) for f in outcome.findings] == [
        ("not confirmed", "In row 2: x > 0.3 cannot be decided, becaus")
    ]
    assert outcome.why("r").startswith("r: not confirmed")


@pytest.mark.parametrize(("unit", "expected"), [("mg/kg", [4, 5]), ("PPM", [4, 5]), ("cmol/kg", None)])
def test_a_column_in_another_unit_is_not_used(conclude, tmp_path, unit, expected):
    (tmp_path / "lab.csv").write_text(f"id,x,ph\nUNITS,{unit},-\na,4,7\nb,5,7\n")
    outcome = conclude(
        "units: {mg/kg: {spellings: [ppm]}}\nvariables: {x: {type: number, unit: mg/kg, headers: []}}",
        tmp_path / "lab.csv",
    )
    assert (outcome.conclusions["x"], len(outcome.findings)) == (expected, expected is None)


def test_a_bound_does_not_start_at_zero_where_values_can_be_negative(conclude):
    text = "variables: {t: {type: number, range: [-40, 40], headers: [], question: T}, x: {formula: t < 0}}"
    assert conclude(text, pd.DataFrame({"t": ["< 5", "3", "> 0"]})).conclusions == {"x": [None, False, False]}
    assert conclude(text, t="< 5").conclusions == {"x": None}


def test_a_missed_header_is_pointed_out_and_can_be_named(conclude):
    text, data = "variables: {x: {type: number, headers: [], question: X}}", pd.DataFrame({"other": [1, 2]})
    assert "found no column" in conclude(text, data).question.remark
    assert "5 for every sample" in conclude(text, data, x=5).findings[0].text
    assert conclude(text.replace(", question: X", ""), data, x="column:other").conclusions == {"x": [1, 2]}


def test_a_what_if_run_keeps_only_the_overruled_sample(conclude):
    text = """
        variables:
          rate: {formula: 1}
          p: {type: number, headers: []}
          dose: {formula: p * rate}
          total: {formula: sum(dose)}
          x: {formula: "given(total, rate=2)"}
    """
    overrule = [{"name": "dose", "value": 0, "sample": "row 1", "reason": "Fallow."}]
    assert conclude(text, pd.DataFrame({"p": [1, 10, 100]}), overrule=overrule).conclusions == {"x": 220}


def test_labels_too_many_to_ask_about_are_named_in_a_note(conclude):
    text = "variables: {x: {choices: [wheat, other], headers: [], other_labels: other}}"
    outcome = conclude(text, pd.DataFrame({"x": ["wheat", *(f"crop {number}" for number in range(31))]}))
    assert outcome.conclusions["x"] == ["wheat", *["other"] * 31]
    (note,) = outcome.findings
    assert 'takes these for "other": crop 0, crop 1' in note.text
