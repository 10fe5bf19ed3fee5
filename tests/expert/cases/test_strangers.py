"""A case from a stranger may hold anything, with hashes to match."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from konsil.expert.auditing.replaying import replay
from konsil.expert.cases import folder as folders
from konsil.expert.cases.addenda import sign
from konsil.expert.cases.folder import file_hash
from konsil.expert.cases.log import Entry, from_yaml
from konsil.expert.cases.verifying import verify
from konsil.models.errors import KonsilError

needs_links = pytest.mark.skipif(os.name == "nt", reason="Only an administrator can make links on Windows.")

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def test_a_replay_opens_no_file_of_the_user_and_writes_nothing(case, tmp_path, forked):
    replay(case)  # Python loads its own modules now.

    def work():
        events = []
        sys.addaudithook(lambda event, details: events.append((event, details)))
        replay(case)
        opened = [details for event, details in events if event == "open"]
        assert opened
        assert all(
            Path(path).is_relative_to(case) and not flags & (os.O_WRONLY | os.O_RDWR) for path, _, flags in opened
        )
        assert not [event for event, _ in events if event.startswith(("subprocess", "os.system", "socket", "pickle"))]

    assert os.waitpid(forked(work), 0)[1] == 0


@pytest.mark.parametrize("spelling", ["../mine.csv", "data/../../mine.csv", "{}/mine.csv"])
def test_a_path_in_the_log_cannot_lead_outside(case, tmp_path, forge, spelling):
    mine = shutil.copyfile(case / "data/hives.csv", tmp_path / "mine.csv")
    shutil.rmtree(case / "data")
    forge(case, lambda entries: entries[1].body.update(files={spelling.format(tmp_path): file_hash(mine)}))
    with pytest.raises(KonsilError, match="missing from the case folder"):
        replay(case)


@pytest.mark.parametrize("name", ["data/hives.csv", "data", "knowledge", "decisions.yaml", "report.html"])
@needs_links
def test_a_link_is_not_followed_even_to_the_right_content(case, tmp_path, name):
    (case / name).symlink_to(shutil.move(case / name, tmp_path / "outside"))
    with pytest.raises(KonsilError, match="is a link"):
        replay(case)


@pytest.mark.parametrize("name", [".lock", ".draft-decisions.yaml", ".draft-report.html"])
@needs_links
def test_signing_writes_through_no_link(case, tmp_path, name):
    (tmp_path / "mine").write_text("mine")
    (case / name).unlink(missing_ok=True)
    (case / name).symlink_to(tmp_path / "mine")
    with pytest.raises(KonsilError, match="is a link"):
        sign(case, "A reviewer")
    assert (tmp_path / "mine").read_text() == "mine"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("  name: hives", "  name: hives\n  extends: ../../mine.yaml", "uses"),
        ("variables:", "variables:\n  other: {consult: ../../mine.yaml}", "uses"),
        ("variables:", "variables:\n  other: {file: ../../../mine.yaml}", "beside the plan"),
        ("variables:", "variables:\n  other: {run: os.getcwd}", "os.getcwd"),
        ("variables:", "variables:\n  other: {formula: \"__import__('os')\"}", "__import__"),
        ("value: 1.3", "value: !!python/name:os.getcwd", "Tags"),
    ],
)
def test_a_plan_in_a_case_reaches_no_file_and_no_code(case, hives, tmp_path, forge, old, new, words):
    shutil.copyfile(hives[0], tmp_path / "mine.yaml")
    plan = case / "knowledge/plan.yaml"
    plan.write_text(plan.read_text().replace(old, new, 1))
    forge(case, lambda entries: entries[0].body["files"].update({"knowledge/plan.yaml": file_hash(plan)}))
    with pytest.raises(KonsilError, match=words):
        replay(case)


@pytest.mark.parametrize("text", [b"a: &x [1]\nb: *x", b"[" * 500, b"a: !!python/name:os.getcwd", b"a: !!binary AA=="])
def test_yaml_that_konsil_never_writes_is_refused(text):
    with pytest.raises(ValueError, match="aliases, tags or deep nesting"):
        from_yaml(text)


def test_a_huge_log_is_not_read(case, monkeypatch):
    monkeypatch.setattr(folders, "MAX_LOG_BYTES", 1000)
    with pytest.raises(KonsilError, match="does not read it"):
        verify(case)


@pytest.mark.parametrize(
    "change",
    [
        lambda entries: entries[0].body.update(seed="x"),
        lambda entries: entries[0].body.update(date="soon"),
        lambda entries: entries[1].body.update(options={"shell": "x"}),
        lambda entries: entries[3].body.pop("name"),
        lambda entries: entries[4].body.update(findings=[1]),
    ],
)
def test_a_misshapen_entry_gets_a_message(case, forge, change):
    forge(case, change)
    with pytest.raises(KonsilError, match="not written by Konsil"):
        replay(case)


def test_no_step_can_be_added_behind_the_seal(case, forge):
    kept = verify(case).fingerprint
    forge(case, lambda entries: entries.append(Entry(0, entries[0].time, "outcome", {"status": "stopped"})))
    assert "added after the seal" in verify(case, kept).problems[0]


def test_a_forged_result_verifies_but_does_not_replay(case, forge):
    def change(entries):
        entries[-2].body["conclusions"]["total_syrup"] += 0.1

    forge(case, change)
    assert [problem for problem in verify(case).problems if "report" not in problem] == []
    assert [found.name for found in replay(case).differences] == ["total_syrup"]


def test_a_step_in_the_log_cannot_join_a_file_of_the_user(case, tmp_path, forge):
    (mine := tmp_path / "mine.csv").write_text("Hive,secret\nRoof,1\n")
    options = {"steps": [f"join {mine} on Hive"], "sources": {mine.name: str(mine)}}
    forge(case, lambda entries: entries[1].body.update(options=options))
    with pytest.raises(KonsilError, match=r"mine\.csv"):
        replay(case)
