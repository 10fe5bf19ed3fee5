import json
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def marsh(examples):
    return examples / "saltmarsh.csv"


def answers_in(case):
    """Each answer that was ever logged: its name, value and giver."""
    entries = yaml.safe_load_all(Path(case, "decisions.yaml").read_bytes())
    return [(e["body"]["name"], e["body"]["value"], e["body"]["by"]) for e in entries if "question" in e["body"]]


def test_the_demo_ends_in_a_report_a_model_and_a_log_that_verifies(konsil):
    ran = konsil("demo")
    assert (ran.code, ran.err) == (0, "")
    assert "biomass can be predicted from ph and sodium" in ran.words
    (case,) = Path("konsil-cases").iterdir()
    assert {"report.html", "model.yaml", "decisions.yaml"} <= {path.name for path in case.iterdir()}
    assert konsil("case", "verify", case).code == 0
    assert "Rule S12 holds" in konsil("case", "why", case, "selected_terms").words
    assert "Hocking (1976)" in konsil("case", "why", case).words
    assert "Taken Which terms should the model have? ph and sodium" in konsil("case", "show", case).words


def test_json_is_all_that_is_printed(konsil, hives):
    ran = konsil("consult", *hives, "--set", "honey_taken=yes", "--defaults", "--json", "--out", "case")
    result = json.loads(ran.out)
    assert (result["status"], result["case"], result["conclusions"]["total_syrup"]) == ("concluded", "case", 21.5)
    assert json.loads(konsil("case", "show", "case", "--json").out)["fingerprint"] == result["fingerprint"]
    assert json.loads(konsil("case", "why", "case", "job", "--sample", "Meadow 1", "--json").out)["value"] == "treat"


def test_a_second_run_gets_a_folder_of_its_own(konsil, hives):
    assert len({json.loads(konsil("consult", *hives, "--json").out)["case"] for _ in range(2)}) == 2


def test_with_no_terminal_a_missing_answer_exits_3_and_can_be_given_later(konsil, hives):
    ran = konsil("consult", *hives, "--defaults", "--json", "--out", "case")
    assert (ran.code, json.loads(ran.out)["status"]) == (3, "waiting")
    assert '"honey_taken"' in ran.err
    assert konsil("case", "verify", "case").code == 1
    assert konsil("case", "resume", "case", "--set", "honey_taken=yes").code == 0
    assert konsil("case", "verify", "case").code == 0


def test_options_a_file_and_the_dialogue_give_the_same_case(konsil, hives):
    Path("answers.yaml").write_text("climate: hard\nhoney_taken: Yes\n")
    konsil("consult", *hives, "--set", "climate=mild", "--set", "honey-taken=y", "--out", "a")
    konsil("consult", *hives, "--answers", "answers.yaml", "--set", "climate=Mild", "--out", "b")
    konsil("consult", *hives, "--out", "c", typed=["2", "1", "yes", ""])
    assert len({Path(case, "results.csv").read_text() for case in "abc"}) == 1
    assert answers_in("c") == [("climate", "mild", "person"), ("honey_taken", True, "person")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["consult", "model-bilding"], 'Did you mean "model-building"'),
        (["consult", "model-building", "missing.csv"], "missing.csv"),
        (["consult", "model-building", "--set", "purpose"], '"="'),
        (["consult", "model-building", "--answers", "bad.yaml"], "bad.yaml, line 2"),
        (["consult", "bad.yaml"], "bad.yaml, line 1"),
        (["demo", "marsh"], 'Did you mean "saltmarsh"'),
        (["case", "show", "."], "not a case folder"),
    ],
)
def test_bad_input_exits_2_with_a_remedy_and_leaves_no_case(konsil, arguments, words):
    Path("bad.yaml").write_text("response: y\nporpose: control\n")
    ran = konsil(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err
    assert not Path("konsil-cases").exists()


def test_the_quick_pass_ends_in_a_result_whose_assumptions_can_be_changed(konsil, marsh):
    typed = ["", "biomass", "", "", "review", "2", "estimation", ""]
    ran = konsil("consult", "model-building", marsh, "--out", "case", typed=typed)
    first, second = ran.words.split("Provisional result")[1:]
    assert "predicted from ph and sodium" in first
    assert "related to salinity, ph, potassium and zinc" in second
    assert konsil("case", "verify", "case").code == 0


def test_every_command_works_at_a_question(konsil, marsh):
    typed = ["help", "why", "back", "unknown", "99", "1", "unknown", "back", "understanding", "", "2", "auto", ""]
    ran = konsil("consult", "model-building", marsh, "--full", "--out", "case", typed=typed)
    for words in (
        "Stage 1 of 4",
        "It must be a measured number",
        "judged by what it tells",
        "There is no earlier answer",
        "cannot guess this one",
        "Choose from 1 to 6",
        "Then Konsil takes its recommendation",
    ):
        assert words in ran.words
    answers = answers_in("case")
    assert [value for name, value, _ in answers if name == "purpose"] == ["prediction", "understanding"]
    assert {("data_origin", "experiment", "person"), ("acceptance", "accept", "recommendation")} <= {
        answer for answer in answers if isinstance(answer[1], str)
    }


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("2, 4-5", ["ph", "sodium", "zinc"]),
        ("PH; sodium", ["ph", "sodium"]),
        ("without 1 3", ["ph", "sodium", "zinc"]),
    ],
)
def test_columns_are_chosen_by_number_or_name(konsil, marsh, typed, chosen):
    konsil("consult", "model-building", marsh, "--quick", "--out", "case", typed=["1", "", typed, "quit"])
    assert ("candidates", chosen, "person") in answers_in("case")


def test_quitting_saves_and_resuming_goes_on(konsil, hives):
    assert "konsil case resume case" in konsil("consult", *hives, "--full", "--out", "case", typed=["mild", "quit"]).out
    assert konsil("case", "resume", "case", typed=["yes"]).code == 0  # The keyboard ends before the case is closed.
    assert konsil("case", "verify", "case").code == 1
    assert "You need 3.9 kg" in konsil("case", "resume", "case", typed=[""]).words
    assert konsil("case", "verify", "case").code == 0


def test_a_blocker_and_a_conclusion_are_overruled_with_reasons(konsil, hives):
    typed = ["", "no", "1", "", "1", "We eat it ourselves.", "overrule", "3", "Roof", "feed", "It felt light.", ""]
    ran = konsil("consult", *hives, "--full", "--out", "case", typed=typed)
    assert "No reason was given" in ran.words
    assert '"Roof","low","feed"' in Path("case/results.csv").read_text()
    report = Path("case/report.html").read_text(encoding="utf-8")
    assert report.index("We eat it ourselves.") < report.index("Report card") > report.index("It felt light.")


def test_an_answer_that_leads_to_an_error_is_asked_again(konsil, examples):
    ran = konsil("consult", "model-building", examples / "floodplain.csv", "--quick", typed=["soil", "zinc", "quit"])
    assert ran.code == 0
    assert ran.words.index("Problem") < ran.words.index("What will you use the model for?")


def test_planning_works_before_there_is_data_and_goes_on_when_it_comes(konsil, marsh):
    ran = konsil(
        "consult", "model-building", "--set", "response=biomass", "--set", "owner=Lab", "--defaults", "--out", "case"
    )
    assert ran.code == 3
    assert "Is the project approved? Yes" in ran.words
    assert "--data FILE" in ran.err
    result = json.loads(konsil("case", "resume", "case", "--data", marsh, "--json").out)
    assert result["conclusions"]["selected_terms"] == ["ph", "sodium"]
    assert konsil("case", "verify", "case").code == 0


def test_a_person_can_name_the_data_in_the_dialogue(konsil, marsh):
    typed = ["biomass", "", "pH, zinc", "nowhere.csv", str(marsh), ""]
    ran = konsil("consult", "model-building", "--quick", "--out", "case", typed=typed)
    assert "nowhere.csv" in ran.words
    assert "biomass can be predicted from ph." in ran.words


def test_a_lost_report_is_written_again(konsil, hives):
    konsil("consult", *hives, "--set", "honey_taken=yes", "--defaults", "--out", "case")
    before = Path("case/report.html").read_bytes()
    Path("case/report.html").unlink()
    assert "closed already" in konsil("case", "resume", "case").out
    assert Path("case/report.html").read_bytes() == before


def test_terminal_codes_in_the_data_stay_text(konsil, hives):
    Path("odd.csv").write_text("Hive,Honey,mites\n\x1b[2J[red]x,20,1\nb,21,1\n")
    out = konsil("consult", hives[0], "odd.csv", "--defaults").out
    assert "\x1b" not in out
    assert "[red]x" in out


def test_changing_the_vif_limit_in_a_copy_changes_the_advice(konsil, examples):
    konsil("kb", "copy", "model-building", "mine")
    thresholds = Path("mine/thresholds.yaml")

    def advice():
        given = "--set", "response=heat", "--set", "purpose=estimation", "--defaults", "--json"
        result = json.loads(konsil("consult", "mine", examples / "cement.csv", *given).out)
        return result["conclusions"]["selected_terms"], sum(finding["rule"] == "P6" for finding in result["findings"])

    assert advice() == (["x1", "x2", "x3"], 1)
    text = thresholds.read_text(encoding="utf-8")
    thresholds.write_text(text.replace("vif_limit:\n    value: 10", "vif_limit:\n    value: 100"), encoding="utf-8")
    assert advice() == (["x1", "x2", "x4"], 1)
