import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from konsil.expert.tables import files

CASES = Path("konsil-cases")


@pytest.fixture
def made(konsil, hives):
    def make(name, *more, typed=None):
        given = ["--full"] if typed else ["--set", "honey_taken=yes", "--defaults"]
        assert konsil("consult", *hives, *given, *more, "--out", CASES / name, typed=typed).code == 0
        return CASES / name

    return make


@pytest.fixture
def ask(konsil):
    def run(*arguments, code=0):
        ran = konsil(*arguments, "--json")
        assert ran.code == code, ran.err
        return json.loads(ran.out)

    return run


def past_the_blocker(reason):
    return ["", "no", "1", reason, ""]


def test_a_sign_off_keeps_the_fingerprint_and_its_receipt_covers_it(konsil, made, ask):
    case = made("a")
    kept = ask("case", "verify", case)["fingerprint"]
    unsigned = {name: (case / name).read_bytes() for name in ("decisions.yaml", "report.html")}
    receipt = ask("case", "sign", case, "--name", "<b>Reviewer</b>", "--comment", "Replayed.")["receipt"]
    for known in (kept, receipt):
        result = ask("case", "verify", case, "--fingerprint", known)
        assert (result["fingerprint"], result["uncovered"]) == (kept, known == kept)
    assert "by &lt;b&gt;Reviewer" in (case / "report.html").read_text(encoding="utf-8")
    assert "Approved by <b>Reviewer</b>" in konsil("case", "show", case).words
    assert ask("case", "list")["cases"][0]["review"] == "approved"
    for name, content in unsigned.items():
        (case / name).write_bytes(content)
    assert konsil("case", "verify", case, "--fingerprint", receipt).code == 1


def test_a_changed_or_unfinished_case_cannot_be_signed(konsil, made, hives):
    konsil("consult", *hives, "--out", "waiting")
    ((case := made("a")) / "results.csv").write_text("mine")
    assert "no closing seal" in konsil("case", "sign", "waiting", "--name", "R").err
    assert "results.csv was changed" in konsil("case", "sign", case, "--name", "R").err
    assert "Say why" in konsil("case", "sign", case, "--name", "R", "--reject").err


def test_a_replay_shows_what_other_knowledge_or_data_would_change(konsil, made, ask, hives):
    case = made("a")
    assert "agrees with the case" in konsil("case", "replay", case).out
    assert ask("case", "replay", case, "--data", hives[1])["is_exact"]
    assert ask("case", "replay", case, "--knowledge", hives[0])["identical"]
    assert "not a built-in plan" in konsil("case", "replay", case, "--knowledge", "today").err
    Path("new.yaml").write_text(hives[0].read_text().replace("<= 5 < high", "<= 50 < high"))
    found = ask("case", "replay", case, "--knowledge", "new.yaml", code=1)["differences"]
    told = {(item["kind"], item["name"]): item for item in found}
    assert ("threshold", "mite_bands") in told
    assert told["conclusion", "job"]["examples"] == ["sample Meadow 1 (treat → feed)"]
    Path("new.csv").write_text("Hive,Honey,mites\na,12,1\nb,22,1\n")
    ran = konsil("case", "replay", case, "--data", "new.csv")
    assert (ran.code, "total_syrup Case" in ran.words, "Replay 13 " in ran.words) == (1, True, True)


def test_a_revision_cites_the_old_case_and_keeps_its_other_decisions(konsil, made, ask):
    old = made("a", typed=past_the_blocker("We eat it ourselves."))
    before = (old / "decisions.yaml").read_bytes()
    new = ask("case", "revise", old, "--set", "climate=mild", "--why", "We moved south.")
    assert (new["status"], (old / "decisions.yaml").read_bytes()) == ("concluded", before)
    cited = ask("case", "show", new["case"])["revises"]
    assert (cited["fingerprint"], cited["changed"]) == (ask("case", "verify", old)["fingerprint"], ["climate"])
    report = (Path(new["case"]) / "report.html").read_text(encoding="utf-8")
    assert ("We moved south." in report, "We eat it ourselves." in report) == (True, True)
    found = ask("case", "diff", new["case"])["differences"]
    assert [item["name"] for item in found if item["kind"] == "decision"] == ["climate"]
    assert 'first part at "climate"' in konsil("case", "diff", old, new["case"]).words
    assert ask("case", "diff", old, old)["identical"]
    shutil.rmtree(old)
    assert ask("case", "replay", new["case"])["identical"]


def test_a_revision_that_must_wait_loses_no_later_answer(konsil, write_plan, ask):
    questions = "".join(f"  {name}: {{type: number, question: {name}}}\n" for name in "abc")
    plan = write_plan(f"variables:\n{questions}  x: {{formula: (b if a > 0 else 0) + c}}", ["x"])
    konsil("consult", plan, "--full", "--out", "old", typed=["0", "7", ""])
    assert ask("case", "revise", "old", "--set", "a=1", "--out", "new", code=3)["question"]["name"] == "b"
    assert ask("case", "resume", "new", "--set", "b=10")["conclusions"] == {"x": 17}
    assert ask("case", "revise", "new", "--set", "b=20")["conclusions"] == {"x": 27}


def test_a_revision_can_prepare_the_data_of_the_case_in_another_way(made, ask):
    new = ask("case", "revise", made("a"), "--keep", "Hive != 'Meadow 1'")
    assert new["conclusions"]["total_syrup"] == 8.5
    assert "Meadow 1" in ask("case", "diff", new["case"])["differences"][0]["after"]
    assert ask("case", "replay", new["case"])["identical"]


def test_a_threshold_that_is_set_to_its_own_value_is_no_overruling(made):
    assert "overruled Konsil" not in (made("a", "--set", "syrup_per_kg=1.3") / "report.html").read_text(
        encoding="utf-8"
    )


def test_without_a_change_revise_offers_the_answers(konsil, made, ask):
    old = made("a")
    assert "Say what to change" in konsil("case", "revise", old).err
    assert konsil("case", "revise", old, "--out", "new", typed=["1", "mild", ""]).code == 0
    assert ask("case", "why", "new", "climate")["value"].startswith("mild")


def test_an_overruling_can_be_taken_back_in_a_revision(konsil, made, ask):
    Path("answers.yaml").write_text("overrule: [{name: job, sample: Roof, value: treat, reason: Sick.}]")
    old = made("a", "--answers", "answers.yaml")
    assert '"job in Roof"' in konsil("case", "revise", old, "--lift", "job").err
    new = ask("case", "revise", old, "--lift", "job in Roof")["case"]
    found = ask("case", "diff", old, new)["differences"]
    assert found[-1]["examples"] == ["sample Roof (treat → unknown)"]


def test_why_not_names_the_rule_the_band_and_a_change_that_would_do(konsil, made, ask):
    case = made("a")

    def why_not(name, value, sample):
        return konsil("case", "why", case, name, "--not", value, "--sample", sample).words

    assert "Rule treat-first would give it, but it does not hold" in why_not("job", "treat", "Roof")
    assert "must be at least 2 and at most 5" in why_not("mite_level", "raised", "Roof")
    assert 'Did you mean "treat"' in why_not("job", "treet", "Roof")
    assert "Name one" in konsil("case", "why", case, "job", "--not", "feed").err
    assert 'recommended "hard' in konsil("case", "why", case, "climate", "--not", "mild").words
    rows = (line.split(",") for line in (case / "results.csv").read_text().splitlines())
    treated = next(cells[1].strip('"') for cells in rows if '"treat"' in cells)
    assert "rule treat-first has a higher priority" in why_not("job", "feed", treated)
    total = ask("case", "revise", case, "--set", "climate=mild")["conclusions"]["total_syrup"]
    assert ask("case", "why", case, "total_syrup", "--not", total)["would_give"] == ["climate = mild (was hard)"]


def test_the_list_filters_by_plan_data_conclusion_and_date(konsil, made, ask, hives):
    assert "No case" in konsil("case", "list").out
    made("farms/hard"), made("mild", "--set", "climate=mild")
    konsil("consult", *hives, "--out", CASES / "open")
    (CASES / "other").mkdir(), (CASES / "broken").mkdir(), (CASES / "broken/decisions.yaml").write_text("?")
    outcome, tomorrow = ask("case", "show", CASES / "mild"), date.today() + timedelta(1)

    def names(*filters):
        return {Path(case["case"]).name for case in ask("case", "list", *filters)["cases"]}

    assert names() == names("--plan", "Hives", "--data", "hives", "--until", tomorrow) == {"hard", "mild", "open"}
    assert names("--plan", "typology") == names("--data", "wasps") == names("--since", tomorrow) == set()
    assert names("--conclusion", f"total_syrup={outcome['conclusions']['total_syrup']}") == {"mild"}
    assert names("--conclusion", outcome["headline"].upper()) == {"mild"}
    assert (names("--conclusion", "job=treat"), names("--status", "waiting")) == ({"hard", "mild"}, {"open"})
    assert "broken" in konsil("case", "list").err


@pytest.mark.parametrize("text", ["plain", "it's: 'so'", "é " * 9000, "a\n\n  status: stopped\nkind: seal\n", "12"])
def test_the_list_gives_any_headline_as_the_log_has_it(konsil, write_plan, ask, text):
    plan = write_plan("variables: {x: {type: text, question: X}}\nreport: {headline: '{x}'}", ["x"])
    outcome = ask("consult", plan, "--set", f"x={text}")
    (case,) = ask("case", "list")["cases"]
    assert [case[key] for key in ("status", "headline", "fingerprint")] == [
        outcome[key] for key in ("status", "headline", "fingerprint")
    ]


def test_the_report_shows_robustness_once_it_has_been_run(konsil, made, ask):
    case = made("a")
    kept = ask("case", "verify", case)["fingerprint"]
    assert ask("case", "robustness", case, "--no-save")["holding"] == ["mite_level"]
    assert "How robust" not in (case / "report.html").read_text(encoding="utf-8")
    assert "If climate = mild (was hard)" in konsil("case", "robustness", case).words
    page = (case / "report.html").read_text(encoding="utf-8")
    assert "climate = mild (was hard)" in page
    (case / "report.html").unlink()
    konsil("case", "resume", case)
    assert (case / "report.html").read_text(encoding="utf-8") == page
    assert ask("case", "verify", case, "--fingerprint", kept)["intact"]


def test_an_assessment_is_verified_replayed_tested_and_revised(konsil, hives, ask):
    Path("rows.yaml").write_text(
        f"format: 1\nplan: {{name: rows, title: Rows, extends: '{hives[0]}', conclusions: [job, syrup_kg]}}\n"
        "rules: [{id: honey-on, remove: true}]\nreport: {headline: Done}"
    )
    case = Path(ask("assess", "rows.yaml", hives[1], "--out", "out.csv")["case"])
    assert b"in_parts: true" in (case / "decisions.yaml").read_bytes()
    assert ask("case", "replay", case)["identical"]
    assert ask("case", "robustness", case)["hanging"][0]["on"][0]["changes"] == ["climate = mild (was hard)"]
    assert "does not hold" in konsil("case", "why", case, "job", "--not", "treat", "--sample", "Roof").words
    new = ask("case", "revise", case, "--set", "syrup_per_kg=2")
    assert "syrup_kg" in [item["name"] for item in ask("case", "diff", new["case"])["differences"]]
    assert ask("case", "replay", new["case"])["identical"]
    for folder, name in ((case, "report.html"), (Path(new["case"]), Path(new["out"]).name)):
        (folder / name).write_text("changed")
        assert name in ask("case", "verify", folder, code=1)["problems"][0]


def test_the_replay_of_an_assessment_checks_each_row_however_the_file_is_cut(ask, write_plan, monkeypatch):
    plan = """
        variables:
          x: {type: number, headers: [x]}
          name: {type: text, headers: [name]}
          big: {formula: x > 5}
          size: {choices: [small, large], otherwise: small}
        rules: [{id: large, when: big, then: {size: large}}]
    """
    rows = [f"{n % 10 or ''},n{n % 7}" for n in range(3000)]
    Path("in.csv").write_text("\n".join(["x,name", *rows]))
    case = ask("assess", write_plan(plan, names := ["x", "name", "big", "size"]), "in.csv", "--out", "out.csv")["case"]
    monkeypatch.setattr(files, "PART_BYTES", 5000)
    assert ask("case", "replay", case)["identical"]
    Path("turned.csv").write_text("\n".join(["x,name", *reversed(rows)]))
    found = ask("case", "replay", case, "--data", "turned.csv", code=1)["differences"]
    assert {item["name"]: item["after"] for item in found} == dict.fromkeys(
        names, "the same in total, but not row by row"
    )


def test_an_assessment_that_needs_all_rows_at_once_replays(hives, ask):
    case = ask("assess", *hives, "--set", "honey_taken=yes", "--out", "out.csv")["case"]
    assert ask("case", "replay", case)["identical"]
    assert ask("case", "robustness", case)["holding"] == ["mite_level"]


def test_a_checkpoint_shows_how_people_decided_before_in_the_same_situation(konsil, made, hives):
    made("first", typed=past_the_blocker("We eat it ourselves."))
    made("second", typed=["", "no", "stop", ""])
    konsil("consult", *hives, "--set", "honey_taken=no", "--defaults")
    words = konsil("consult", *hives, "--full", typed=["", "no", "why job not feed", "quit"]).words
    assert 'Go on: 1 case (the newest is first) "We eat it ourselves." (first)' in words
    assert "Stop here: 1 case (the newest is second)" in words
    Path("weighed.csv").write_text("Hive,Honey,mites\na,12,9\nb,22,1\n")
    other = konsil("consult", hives[0], "weighed.csv", "--full", typed=["", "no", "quit"]).words
    assert ("Checkpoint" in other, "Earlier cases" in other) == (True, False)


def test_review_ranks_what_experts_overrule_and_counts_a_revised_case_once(konsil, made, ask):
    made("a", typed=past_the_blocker("We eat it ourselves."))
    made("b", typed=past_the_blocker("It is for mead."))
    made("c", typed=["", "no", "stop", ""])
    made("d", "--set", "syrup_per_kg=1.5", "--reason", "syrup_per_kg=Our syrup is thin.")
    ask("case", "revise", CASES / "a", "--set", "climate=mild")
    found = ask("kb", "review")
    assert [(item["name"], item["cases"], item["out_of"]) for item in found["overruled"]] == [
        ("honey-on", 2, 3),
        ("syrup_per_kg", 1, 4),
    ]
    assert {told["reason"] for told in found["overruled"][0]["reasons"]} == {"We eat it ourselves.", "It is for mead."}
    assert '1.3 → 1.5. "Our syrup is thin." (d)' in konsil("kb", "review").words
