import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from konsil.expert.editing import json_schema
from konsil.expert.knowledge.library import BUILT_IN

CASES = """
answers: {honey_taken: yes}
data: hives.csv
cases:
  - id: the-apiary
    status: concluded
    expect: {total_syrup: 21.5, job: [nothing, feed, treat, null, null]}
    headline: 21.5 kg
  - id: honey-left-on
    rows: 3
    answers: {honey_taken: no}
    status: stopped
    fires: [honey-on]
    says: into the honey
  - id: one-hive
    data: null
    table: {Honey: [30], mites: [0]}
    silent: [feed]
  - id: a-slip
    answers: {climate: hot}
    refused: hot
"""


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def apiary(konsil, hives):
    konsil("kb", "copy", hives[0], "mine")
    Path("mine/tests").mkdir()
    Path("mine/tests/hives.csv").write_bytes(hives[1].read_bytes())
    Path("mine/tests/cases.yaml").write_text(CASES)


def test_worked_cases_pass_and_a_rule_that_none_fires_is_named(konsil, apiary):
    result = json.loads(konsil("kb", "test", "mine", "--json").out)
    assert (result["passed"], result["cases"], result["failures"]) == (True, 4, [])
    Path("mine/more.yaml").write_text("rules: [{id: heavy, when: stores > 50, note: Heavy}]")
    ran = konsil("kb", "test", "mine", "--every-rule")
    assert (ran.code, "heavy" in ran.words.partition("No case fires")[2]) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("21.5,", "22,", 7, "total_syrup should be 22, but it is 21.5"),
        ("treat, null", "feed, null", 7, "job in row 3 should be feed, but it is treat"),
        ("total_syrup", "total_sirup", 7, 'Did you mean "total_syrup"'),
        ("21.5 kg", "9 kg", 8, "It says: You need 21.5 kg"),
        ("status: stopped", "status: concluded", 12, "but it is stopped"),
        ("[honey-on]", "[honey-of]", 13, 'Did you mean "honey-on"'),
        ("into the honey", "into the wax", 14, "They say: A treatment"),
        ("Honey: [30]", "Honey: [1]", 18, "Rule feed should not fire"),
        ("silent:", "fires:", 18, "Rule feed should fire"),
        ("climate: hot", "climate: mild", 21, "should be refused"),
        ("{honey_taken: yes}", "{}", 5, 'needs an answer to "honey_taken"'),
    ],
)
def test_a_case_fails_at_the_line_of_what_is_not_so(konsil, apiary, old, new, line, words):
    edit("mine/tests/cases.yaml", old, new)
    ran = konsil("kb", "test", "mine", "--json")
    (failure,) = json.loads(ran.out)["failures"]
    assert (ran.code, failure["line"]) == (1, line)
    assert words in failure["message"]


def test_an_extending_plan_and_its_copy_inherit_the_cases_and_can_replace_one(konsil, apiary):
    Path("ours/tests").mkdir(parents=True)
    Path("ours/plan.yaml").write_text("plan: {extends: ../mine}\nparameters: {syrup_per_kg: {value: 2, source: Us}}")
    assert "4 cases, 1 failed" in konsil("kb", "test", "ours").out
    Path("ours/tests/own.yaml").write_text(
        "cases: [{id: the-apiary, table: {Honey: [30], mites: [0]}, silent: [feed]}]"
    )
    konsil("kb", "copy", "ours", "copy")
    assert "4 cases, 0 failed" in konsil("kb", "test", "copy").out


def test_in_a_copy_a_changed_figure_may_not_keep_the_old_source(konsil):
    konsil("kb", "copy", "start", "mine")
    assert konsil("kb", "check", "mine").code == 0
    edit("mine/1-table.yaml", "value: 0.75", "value: 0.8")
    ran = konsil("kb", "check", "mine", "--json")
    (fault,) = json.loads(ran.out)["faults"]
    assert (ran.code, fault["kind"]) == (1, "source")
    assert Path(fault["file"]).read_text(encoding="utf-8").splitlines()[fault["line"] - 1].strip() == "value: 0.8"


def test_each_file_of_a_copy_leads_an_editor_to_its_schema(konsil):
    konsil("kb", "copy", "start", "mine")
    konsil("kb", "copy", "mine", "again")
    for path in Path("again").rglob("*.yaml"):
        (pointer,) = re.findall(r"yaml-language-server: \$schema=(.*)", path.read_text(encoding="utf-8"))
        printed = konsil("kb", "schema", *["--tests"] * (path.parent.name == "tests")).out
        assert json.loads((path.parent / pointer).read_text()) == json.loads(printed)


@pytest.mark.parametrize("of_tests", [False, True])
def test_the_schema_accepts_every_built_in_file(of_tests):
    jsonschema.Draft202012Validator.check_schema(schema := json_schema(of_tests=of_tests))
    validator, paths = jsonschema.Draft202012Validator(schema), BUILT_IN.parent.glob(f"*/*/{'tests/' * of_tests}*.yaml")
    files = {path: yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader) for path in paths}
    as_json = {path: json.loads(json.dumps(content, default=str)) for path, content in files.items()}
    assert len(files) > 5
    assert [(path.name, e.message) for path, content in as_json.items() for e in validator.iter_errors(content)] == []


def test_the_schema_takes_an_extension_and_refuses_a_misspelt_key():
    is_valid = jsonschema.Draft202012Validator(json_schema()).is_valid
    assert is_valid({"rules": [{"id": "U4", "remove": True}], "parameters": {"a": {"source": "Us"}, "b": None}})
    assert not is_valid({"parameters": {"a": {"valeu": 4}}})
    assert not is_valid({"rules": [{"when": "a > 1"}]})


def test_the_page_of_a_rule_book_keeps_text_as_text_and_overwrites_nothing(konsil, apiary):
    edit("mine/plan.yaml", "title: The inspection", "title: <script>x</script>")
    assert konsil("kb", "show", "mine", "--out", "rules.html").code == 0
    page = Path("rules.html").read_text(encoding="utf-8")
    assert ("<script>" in page, "&lt;script&gt;" in page.partition("</svg>")[0]) == (False, True)
    assert "exists already" in konsil("kb", "show", "mine", "--out", "rules.html").err


def test_the_rule_book_shows_the_rows_in_force(konsil, write_plan):
    base = write_plan(
        """
        tables: {t: {keys: [k], columns: {k: text, n: number, source: text}, rows: [{k: [a, b, c], n: 1, source: Old}]}}
        variables: {x: {formula: "t['a'].n"}}
        """,
        ["x"],
    )
    changed = write_plan("tables: {t: {rows: [{k: b, n: 2}]}}", ["x"], f"extends: {base.name}")
    rows = json.loads(konsil("kb", "show", changed, "--json").out)["tables"]
    assert [(r["k"], r["n"], r["source"]) for r in rows] == [("a, c", "1", "Old"), ("b", "2", "a local change")]


def test_the_terminal_shows_returns_and_hand_overs(konsil):
    assert "revise: back to 1. The classes" in konsil("kb", "show", "recognition").words
    assert "hands over to typology" in konsil("kb", "show", "start").words
