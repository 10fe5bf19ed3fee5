import pytest
from konsil.expert import consult
from konsil.models.errors import KonsilError

BASE = """
    parameters:
      limit: {value: 10, source: A textbook}
    tables:
      crops:
        keys: [name]
        columns: {name: text, need: number, grade: number}
        rows: [{name: oats, need: 1, grade: 7}, {name: rye, need: 2, grade: 8}]
    variables:
      n: {type: number, question: How many?, recommend: 12}
      x: {formula: "crops['oats'].need * 100 + crops['oats'].grade * 10 + crops['rye'].need"}
    rules:
      - {id: large, when: n > limit, caution: "{n} is large."}
      - {id: hello, note: Hello.}
"""


@pytest.fixture
def extend(write_plan):
    base = write_plan(BASE, ["x"])

    def run(text, **options):
        return consult(write_plan(text, ["x"], f"extends: {base.name}"), **({"defaults": True} | options))

    return run


def texts(outcome):
    return [(finding.level, finding.text) for finding in outcome.findings]


def test_a_translation_replaces_only_the_texts(extend):
    text = "variables: {n: {question: Neçə dənə?}}\nrules: [{id: large, caution: '{n} çoxdur.'}]"
    assert extend(text, defaults=False).question.text == "Neçə dənə?"
    assert texts(extend(text)) == [("caution", "12 çoxdur."), ("note", "Hello.")]


def test_a_changed_threshold_loses_the_old_source(extend):
    outcome = extend("parameters: {limit: {value: 20}}")
    assert texts(outcome) == [("note", "Hello.")]
    assert "A textbook" not in outcome.why("limit")


def test_a_keyed_table_changes_row_by_row_and_cell_by_cell(extend):
    assert extend("tables: {crops: {rows: [{name: oats, need: 5}]}}").conclusions == {"x": 572}


def test_rules_can_be_removed_added_and_given_another_level(extend):
    outcome = extend(
        "rules: [{id: hello, remove: true}, {id: new, note: New., before: large}, {id: large, note: Big.}]"
    )
    assert texts(outcome) == [("note", "New."), ("note", "Big.")]


def test_a_formula_can_take_the_place_of_a_question(extend):
    assert texts(extend("variables: {n: {formula: 99}}", defaults=False))[0] == ("caution", "99 is large.")


def test_removing_a_misspelt_rule_is_an_error(extend):
    with pytest.raises(KonsilError, match='Did you mean "hello"'):
        extend("rules: [{id: helo, remove: true}]")


def test_plans_cannot_extend_each_other_in_a_circle(write_plan):
    with pytest.raises(KonsilError, match="circle"):
        consult(write_plan("", header="extends: plan0.yaml"))


def test_a_case_holds_the_plans_that_its_plan_extends(extend, tmp_path):
    extend("parameters: {limit: {value: 20}}", out=tmp_path / "case")
    for path in tmp_path.glob("plan*.yaml"):
        path.unlink()
    assert consult(tmp_path / "case" / "knowledge", defaults=True).conclusions == {"x": 172}


def test_a_plan_reads_a_file_beside_it_and_the_case_keeps_a_copy(tmp_path):
    (tmp_path / "base" / "files").mkdir(parents=True)
    (tmp_path / "base" / "files" / "motto.txt").write_text("Lime first")
    plan = "format: 1\nplan: {name: a, title: A, conclusions: [motto]}\nvariables: {motto: {file: %s}}\n"
    plan += "stages: [{id: one, title: One}]\n"
    (tmp_path / "base" / "plan.yaml").write_text(plan % "motto.txt")
    (tmp_path / "local.yaml").write_text("format: 1\nplan: {name: b, extends: base}\n")
    assert consult(tmp_path / "local.yaml", out=tmp_path / "case").conclusions == {"motto": "Lime first"}
    assert consult(tmp_path / "case" / "knowledge").conclusions == {"motto": "Lime first"}
    (tmp_path / "base" / "plan.yaml").write_text(plan % "../plan.yaml")
    with pytest.raises(KonsilError, match='in the folder "files"'):
        consult(tmp_path / "base")
