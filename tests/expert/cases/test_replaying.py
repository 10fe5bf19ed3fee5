import json
import random
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from konsil.expert import closing, consult
from konsil.expert.auditing.diffing import diff
from konsil.expert.auditing.replaying import replay
from konsil.expert.auditing.revising import revise
from konsil.expert.auditing.robustness import robustness
from konsil.expert.auditing.tolerance import alike
from konsil.expert.cases.folder import file_hash, read_log
from konsil.expert.closing import close
from konsil.expert.presets import read_answers
from konsil.models.regression.selection import depth_first


@pytest.fixture
def no_pages(monkeypatch):
    """Drawing takes most of a case's time, and a replay does not read the pages."""
    monkeypatch.setattr(closing, "report_page", lambda *_: b"")
    monkeypatch.setattr(closing, "_cards", lambda *_: {})


def test_every_demo_replays_identically_in_a_new_process_from_another_folder(examples, tmp_path, no_pages):
    demos = read_answers(examples / "demos.yaml")
    for name, demo in demos.items():
        consult(
            demo["plan"], examples / demo["data"], answers=demo["answers"], defaults=True, out=tmp_path / "a" / name
        )
    code = """if True:
        import json, pathlib
        from konsil.expert.auditing.replaying import replay
        runs = {path.name: replay(path, tolerance=0) for path in pathlib.Path().iterdir()}
        print(json.dumps({name: [run.status, *map(str, run.differences)] for name, run in runs.items()}))
    """
    moved = shutil.move(tmp_path / "a", tmp_path / "another place")
    ran = subprocess.run([sys.executable, "-c", code], cwd=moved, stdout=subprocess.PIPE, check=True)
    assert json.loads(ran.stdout) == {name: ["concluded"] for name in demos}


def test_a_search_that_the_clock_stopped_is_replayed_to_the_same_work(tmp_path, monkeypatch, no_pages):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(70, 51))).add_prefix("x")
    with monkeypatch.context() as slow:
        slow.setattr(depth_first, "monotonic", iter(range(0, 10**6, 25)).__next__)
        slow.setattr(depth_first, "_UNITS_IN_A_SLICE", 5000)
        case = consult("subsets", frame, answers={"response": "x0"}, defaults=True, out=tmp_path / "case").case
    (search,) = (entry.body["value"] for entry in read_log(case).of_kind("action") if entry.body["name"] == "search")
    assert not search["proven"]
    assert search["work"] > 0
    assert replay(case).differences == []


def test_a_changed_result_of_one_sample_is_named(case, forge):
    results = case / "results.csv"
    results.write_text(results.read_text().replace('"Roof","low"', '"Roof","high"'))
    forge(case, lambda entries: entries[-1].body["files"].update({"results.csv": file_hash(results)}))
    (found,) = replay(case).differences
    assert (found.name, found.samples, found.examples) == ("mite_level", 1, ("sample Roof (high → low)",))


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        (1.0, 1.0000001, True),
        (1.0, 1.00001, False),
        (1e-9, 2e-9, False),
        (0, 1e-15, True),
        (10_000_000, 10_000_001, False),
        (1, True, False),
        ("VIF 1.2345678.", "VIF 1.2345679.", True),
        ("plot 10000000", "plot 10000001", False),
        ({"a": [1, None]}, {"a": [1, 0]}, False),
    ],
)
def test_the_tolerance_is_relative_and_spares_no_count(a, b, same):
    assert alike(a, b) == alike(b, a) == same


ROUNDS = """
    parameters:
      limit: {value: 10, range: [4, 12]}
      spare: {value: 1}
    variables:
      size: {type: number, question: How big?}
      style: {choices: [plain, bold], question: Which style?, recommend: plain}
      crop: {choices: [rye, oats], question: Which crop?, recommend: rye, alternatives: []}
      step: {type: integer, question: Which step?, recommend: 1, alternatives: [3]}
      x: {choices: [small, big], otherwise: small}
      y: {formula: "size * step / 8 + spare"}
      z: {formula: crop}
    rules:
      - {id: is-big, when: "size > limit or style == 'bold'", then: {x: big}}
      - {id: too-far, when: size > 2 * limit, blocker: "{size} is too far from {limit}."}
      - {id: far-too-far, when: size > 5 * limit, blocker: Far too far.}
    stages:
      - id: one
        title: One
        goals: [size, style, crop, step, x]
        checkpoint:
          id: check
          question: Go on?
          options: {go_on: {text: Go on}, again: {text: Again, return_to: one, ask_again: [size]}}
"""


def talk(begin, out, *answers):
    consultation = begin(ROUNDS, ["x", "y", "z"], out=out)
    for answer in answers:
        consultation.answer(*answer) if isinstance(answer, tuple) else consultation.answer(answer)
    return consultation


def test_rounds_and_changed_answers_replay(begin, tmp_path):
    consultation = talk(begin, tmp_path / "case", 3, "plain", "rye", 1, "again", 30, ("go_on", "We know."))
    consultation.revisit("crop")
    consultation.answer("oats")
    assert close(consultation).conclusions == {"x": "big", "y": 4.75, "z": "oats"}
    assert replay(tmp_path / "case").differences == []


def test_an_unfinished_case_replays_as_far_as_it_goes(begin, tmp_path):
    close(talk(begin, tmp_path / "case", 3, "bold"))
    result = replay(tmp_path / "case")
    assert (result.differences, result.status) == ([], "waiting")


def test_other_knowledge_moves_those_who_followed_and_not_those_who_chose(begin, write_plan, tmp_path):
    close(talk(begin, tmp_path / "case", 3, "plain", "rye", 2, "go_on"))
    newer = ROUNDS.replace("recommend: plain", "recommend: bold").replace("recommend: 1", "recommend: 5")
    found = replay(tmp_path / "case", str(write_plan(newer, ["x", "y", "z"]))).differences
    assert [(d.kind, d.name, d.after) for d in found if d.kind != "value"] == [
        ("decision", "style", "bold"),
        ("conclusion", "x", "big"),
    ]


def test_robustness_tells_what_holds_what_hangs_and_what_stops(begin, tmp_path):
    close(talk(begin, tmp_path / "case", 9, "plain", "rye", 1, "go_on"))
    result = robustness(tmp_path / "case")
    assert {item["name"]: item["values"] for item in result["tried"]} == {
        "style": ["bold"],
        "step": ["3"],
        "limit": ["4", "7", "11", "12"],
    }
    assert (result["holding"], result["not_varied"]) == (["z"], ["spare"])
    on = [{"changes": ["style = bold (was plain)", "limit = 7 (was 10)"], "result": "big"}]
    assert result["hanging"] == [{"names": ["x"], "value": "small", "on": on}]
    assert result["moving"] == [{"name": "y", "value": "2.125", "low": "2.125", "high": "4.375", "with": ["step"]}]
    assert result["stopping"] == [{"changes": ["limit = 4 (was 10)"], "result": "Stopped. 9 is too far from 4."}]


def test_nobody_is_taken_to_go_past_a_blocker_that_they_never_saw(begin, tmp_path):
    close(talk(begin, tmp_path / "case", 30, "plain", "rye", 1, ("go_on", "We know.")))
    advised, stop = robustness(tmp_path / "case")["stopping"]
    assert advised["changes"] == ["check = stop (was go_on)"]
    assert (stop["changes"], stop["result"][-12:]) == (["limit = 4 (was 10)"], "Far too far.")


def test_robustness_reaches_into_a_consulted_plan(write_plan, tmp_path):
    inner = write_plan(ROUNDS, ["x"])
    outer = write_plan(f"variables: {{inner: {{consult: {inner.name}}}, x: {{formula: inner.x}}}}", ["x"])
    case = consult(outer, answers={"size": 7.5}, defaults=True, out=tmp_path / "case").case
    assert replay(case).differences == []
    changes = robustness(case)["hanging"][0]["on"][0]["changes"]
    assert changes == ["inner/style = bold (was plain)", "inner/limit = 4 or 7 (was 10)"]


def test_one_sample_is_explained_inside_a_consulted_plan(write_plan, hives):
    outer = write_plan(f"variables: {{bees: {{consult: '{hives[0]}'}}, x: {{formula: bees.total_syrup}}}}", ["x"])
    outcome = consult(outer, hives[1], answers={"honey_taken": True}, defaults=True)
    assert outcome.why("bees/job", "Meadow 1").startswith("bees/job: treat")


def test_of_a_long_list_robustness_tells_what_every_run_has(write_plan, tmp_path):
    text = """
        parameters: {limit: {value: 2, range: [1, 3]}}
        variables: {x: {formula: "['a', 'b', 'c', 'd'] + (['e'] if limit < 3 else ['f'])"}}
    """
    (found,) = robustness(consult(write_plan(text, ["x"]), out=tmp_path / "case").case)["hanging"]
    assert (found["always"], found["on"][0]["result"]) == (["a", "b", "c", "d"], "without e; with f")


def test_an_overruling_made_in_a_later_round_stands_and_replays(begin, tmp_path):
    consultation = talk(begin, tmp_path / "case", 3, "plain", "rye", 1, "again", 15, "go_on")
    consultation.overrule("x", "It looked small.", "small")
    assert close(consultation).conclusions["x"] == "small"
    assert replay(tmp_path / "case").differences == []


@pytest.mark.parametrize("seed", [*range(7), 41, 142, 211])
def test_after_any_history_a_replay_and_an_unchanged_revision_agree_with_the_case(begin, tmp_path, no_pages, seed):
    draw, consultation = random.Random(seed), talk(begin, tmp_path / "case")
    for _ in range(draw.randrange(25)):
        step = draw.choice(["answer"] * 5 + ["revisit", "mode", "overrule", "lift"])
        if step == "revisit" and consultation.answers:
            consultation.revisit(draw.choice(list(consultation.setting.asked)))
        elif step == "mode":
            consultation.set_mode(draw.choice(["full", "quick", "defaults"]))
        elif step == "overrule" and "x" in dict(consultation.open_to_overruling()):
            consultation.overrule("x", draw.choice(["So.", "Thus."]), draw.choice(["small", "big"]))
        elif step == "lift" and "x" in consultation.decisions.overrulings:
            consultation.lift("x")
        elif question := consultation.question:
            consultation.answer(draw.choice(list(question.options or (3, 15, 30))), "A reason.")
    consultation.revisit(None)
    while question := consultation.question:
        consultation.answer(next(iter(question.options or [3])), "A reason.")
    close(consultation)
    assert replay(tmp_path / "case").differences == []
    assert replay(tmp_path / "case", str(tmp_path / "case/knowledge")).differences == []
    again = revise(tmp_path / "case", {}, tmp_path / "again").consultation
    again.proceed()
    close(again)
    assert diff(tmp_path / "case", tmp_path / "again") == []
