"""`konsil consult` with no plan finds one, and the case is then wholly that plan's."""

import json
import subprocess
import sys
from pathlib import Path

from konsil.expert import consult
from konsil.expert.cases.folder import read_log


def test_the_result_is_that_of_the_plan_named_outright(konsil, examples):
    given = examples / "cement.csv", "--set", "response=heat", "--set", "purpose=estimation", "--defaults", "--json"
    found = json.loads(konsil("consult", *given).out)
    named = consult("model-building", given[0], answers={"response": "heat", "purpose": "estimation"}, defaults=True)
    assert found["conclusions"] == named.conclusions != {}
    assert (found["headline"], found["unused"]) == (named.headline, [])
    assert {"report.html", "model.yaml"} <= {path.name for path in Path(found["case"]).iterdir()}
    (referred,) = (entry.body for entry in read_log(Path(found["case"])).entries if entry.kind == "referred")
    assert (referred["from"], referred["to"]) == ("start", "model-building")
    assert konsil("case", "verify", found["case"]).code == 0


def test_a_person_with_nothing_names_a_file_and_can_resume_the_case(konsil, examples):
    typed = ["yes", "missing.csv", str(examples / "coronary.csv"), "", "1", "quit"]
    ran = konsil("consult", "--out", "case", typed=typed)
    assert "combination of categories" in ran.words
    result = json.loads(konsil("case", "resume", "case", "--defaults", "--json").out)
    assert "smoking" in " ".join(result["conclusions"]["edges"])


def test_with_nobody_to_ask_the_goals_are_listed_and_no_folder_is_left(konsil, examples):
    ran = konsil("consult", examples / "dune.csv", "--json")
    assert (ran.code, json.loads(ran.out)["question"]["recommended"], list(Path().iterdir())) == (3, "types", [])
    assert "--set goal=" in ran.err


def test_slips_are_named_and_leave_no_folder(konsil, examples):
    assert (
        'Did you mean "purpose"' in konsil("consult", examples / "cement.csv", "--set", "porpose=x", "--defaults").err
    )
    assert "plan" not in konsil("consult", "missing.csv").err
    assert "no plan for that" in konsil("consult", "--set", "goal=other", "--defaults").words
    assert list(Path().iterdir()) == []


def test_an_institute_can_put_its_own_plan_behind_a_goal(konsil, hives):
    Path("ours.yaml").write_text(f"plan: {{extends: start}}\nnext: {{soil: {{plan: '{hives[0]}'}}}}")
    ran = konsil("consult", "ours.yaml", hives[1], "--set", "goal=soil", "--set", "honey_taken=yes", "--defaults")
    assert "21.5 kg of syrup" in ran.words
    Path("ours.yaml").write_text("plan: {extends: start}\nnext: {soil: {plan: ours.yaml}}")
    assert "in a circle" in konsil("consult", "ours.yaml", "--set", "goal=soil", "--defaults").err


def test_the_start_plan_loads_no_statistics():
    code = "import sys; from konsil.expert.knowledge.loading import load_plan; load_plan('start'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    models = {name.removeprefix("konsil.models.") for name in loaded if name.startswith("konsil.models.")}
    assert "errors" in models
    assert models <= {"errors", "progress", "spelling"}
