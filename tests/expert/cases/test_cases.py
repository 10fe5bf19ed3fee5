import shutil

import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from konsil.expert import consult
from konsil.expert.cases import stored_data
from konsil.expert.cases.log import NO_HASH, Entry, encoded, parse_log
from konsil.expert.cases.verifying import verify
from konsil.expert.closing import close
from konsil.expert.opening import reopen, resume
from konsil.models.errors import KonsilError

OPENED = {"format": 1, "plan": "p", "date": "2027-01-01", "mode": "full", "seed": 0}
SUM = "variables:\n" + "".join(f"  q{n}: {{type: number, question: Q{n}}}\n" for n in range(30))
SUM += f"  x: {{formula: {' + '.join(f'q{n}' for n in range(30))}}}"


def test_a_finished_case_is_whole_and_verifies_anywhere(case, tmp_path):
    names = {path.relative_to(case).as_posix() for path in case.rglob("*") if path.is_file()} - {".lock"}
    assert names == {
        ".gitattributes",
        "decisions.yaml",
        "report.html",
        "results.csv",
        "mapping.yaml",
        "knowledge/plan.yaml",
        "data/hives.csv",
    }
    result = verify(shutil.move(case, tmp_path / "elsewhere"))
    assert result.intact
    assert result.fingerprint in (tmp_path / "elsewhere" / "report.html").read_text(encoding="utf-8")


def test_the_log_is_plain_yaml_that_names_rules_values_and_versions(case):
    entries = list(yaml.safe_load_all((case / "decisions.yaml").read_bytes()))
    assert [entry["entry"] for entry in entries] == list(range(1, len(entries) + 1))
    assert entries[0]["body"]["versions"]["experta"] == "1.9.4"
    job = next(entry["body"] for entry in entries if entry["body"].get("name") == "job")
    assert (job["rules"][0]["rule"], job["rules"][0]["holds"]) == ("treat-first", "in 1 row")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda e: e[:3] + e[4:], "Entry 4"),
        (lambda e: [*e[:3], e[4], e[3], *e[5:]], "Entry 4"),
        (lambda e: e[:-1], "no closing seal"),
        (lambda e: [*e, b"note: added\n"], "after the seal"),
        (lambda e: [part.replace(b"value: hard", b"value: mild") for part in e], "was changed"),
        (lambda e: [part.replace(b"\n", b"\r\n") for part in e], "line ends"),
    ],
)
def test_a_removed_moved_or_added_entry_is_named(case, change, words):
    log = case / "decisions.yaml"
    log.write_bytes(b"".join(change([part + b"\n...\n" for part in log.read_bytes().split(b"\n...\n")[:-1]])))
    assert words in verify(case).problems[0]


@pytest.mark.parametrize(
    "name", ["data/hives.csv", "knowledge/plan.yaml", "knowledge/more.yaml", "results.csv", "model.yaml"]
)
def test_a_changed_or_added_file_is_named(case, name):
    with (case / name).open("a") as file:
        file.write("\n")
    assert [problem.split()[0] for problem in verify(case).problems] == [name]


def test_only_a_kept_fingerprint_shows_a_wholly_rewritten_case(case, hives, tmp_path):
    forged = consult(*hives, answers={"honey_taken": True, "climate": "mild"}, out=tmp_path / "forged").case
    kept = verify(case).fingerprint
    assert (verify(forged).intact, verify(forged, kept).intact, verify(case, kept.upper()).intact) == (
        True,
        False,
        True,
    )


@given(st.text() | st.sampled_from(["\n...\n", "a\n---\nb", "no", "1e3", "\x85\u2028", " x\n\n"]))
def test_any_text_comes_back_from_the_log_as_it_was(text):
    entry = Entry(1, "2027-01-01T00:00:00Z", "opened", OPENED | {"title": text, "answers": {text: [text]}})
    assert parse_log(encoded(entry, NO_HASH)[0]).entries == [entry]


def test_a_log_cut_at_any_byte_resumes_with_every_whole_answer(begin, tmp_path):
    consultation = begin(SUM, out=tmp_path / "case")
    sizes = []
    for value in (125, 250, 375):
        consultation.answer(value)
        sizes.append((tmp_path / "case" / "decisions.yaml").stat().st_size)
    close(consultation)
    whole = (tmp_path / "case" / "decisions.yaml").read_bytes()
    for cut in range(sizes[0], sizes[2] + 1, 13):
        (tmp_path / "case" / "decisions.yaml").write_bytes(whole[:cut])
        again = resume(tmp_path / "case")
        again.proceed()
        assert [answer.value for _, answer in again.answers] == [125, 250, 375][: sum(size <= cut for size in sizes)]
        close(again)
        assert parse_log((tmp_path / "case" / "decisions.yaml").read_bytes()).fault is None


def test_two_programs_cannot_write_one_case(begin, tmp_path):
    first = begin(SUM, out=tmp_path / "case")
    with pytest.raises(KonsilError, match="open in another window"):
        resume(tmp_path / "case")
    close(first)


def test_nothing_that_a_user_has_is_overwritten(hives, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "report.html").write_text("mine")
    with pytest.raises(KonsilError, match="exists already"):
        consult(*hives, out=tmp_path / "mine")
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["mine"]


def test_a_case_with_changed_knowledge_is_not_resumed(hives, tmp_path):
    case = consult(*hives, out=tmp_path / "case").case
    plan = case / "knowledge" / "plan.yaml"
    plan.write_text(plan.read_text().replace("1.3", "1.4"))
    with pytest.raises(KonsilError, match=r"plan\.yaml was changed"):
        resume(case)


def test_a_data_frame_is_stored_with_its_bounds(hives, tmp_path):
    frame = pd.DataFrame({"Hive": ["007", "008", "009"], "Honey": [10.1, 30, None], "mites": ["< 1", "> 6", "2.5"]})
    outcome = consult(hives[0], frame, answers={"honey_taken": True}, defaults=True, out=tmp_path / "case")
    again = reopen(outcome.case)
    assert again.course.conclusions() == outcome.conclusions
    assert again.why("mite_level", "008").value == "high"


def test_of_a_very_large_file_only_the_hash_is_kept(hives, tmp_path, monkeypatch):
    monkeypatch.setattr(stored_data, "MAX_COPIED_BYTES", 10)
    case = consult(*hives, out=tmp_path / "case").case
    assert not (case / "data").exists()
    for data, words in ((None, "Add --data"), (hives[0], "not the file")):
        with pytest.raises(KonsilError, match=words):
            resume(case, data)
    assert reopen(case, hives[1]).question.name == "climate"
