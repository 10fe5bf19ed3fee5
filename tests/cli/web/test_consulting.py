"""The hives hold 24, 17.5, 12 and 20 kg. A hard winter needs 22 kg and a mild one 15, at 1.3 kg of syrup a kilogram."""

import io
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import pytest
from konsil.cli.web.logged_steps import steps_near
from konsil.expert import consult
from konsil.expert.actions import action
from konsil.expert.cases.explaining import explain
from konsil.expert.cases.folder import CaseFolder, read_log
from konsil.expert.cases.journal import Journal
from konsil.expert.cases.verifying import verify

HARD, MILD = "You need 21.5 kg of syrup.", "You need 3.9 kg of syrup."
WINTERS, HONEY = "What are your winters like?", "Have you taken off the honey that you will sell?"
RELEASED = threading.Event()


@action("test.wait")
def wait(n: float, progress) -> float:
    while not RELEASED.wait(0.02):
        progress("Counting the stars")
    return 2 * n


def answers_in(case):
    return [(e.body["name"], e.body["value"]) for e in read_log(case).of_kind("answer") if e.body["by"] == "person"]


def test_a_plan_in_the_working_folder_is_offered_and_gives_a_case_that_the_terminal_replays(
    visitor, begin_hives, to_result, cases, konsil
):
    begin_hives(visitor)
    assert visitor.heading == WINTERS
    assert "Konsil recommends: hard" in visitor.words
    assert "Too much food does less harm than too little." in visitor.words
    assert HARD in to_result(visitor).words
    assert "Closed and verified" in visitor.press("Close the case").words
    assert "agrees" in konsil("case", "replay", *cases()).words
    assert not list(cases()[0].parent.glob(".browser*/drafts/*"))


def test_a_faulty_plan_is_shown_with_its_fault(visitor, own_plan, tmp_path):
    plan = tmp_path / "hives.yaml"
    plan.write_text(plan.read_text().replace("band(mites,", "band(mits,"))
    visitor.visit("").press("Preparing beehives")
    assert "hives.yaml" in visitor.problem
    assert 'Did you mean "mites"?' in visitor.problem


def test_an_earlier_answer_can_be_changed_and_later_ones_are_kept(visitor, begin_hives, to_result, cases):
    to_result(begin_hives(visitor)).follow("All answers").follow(f"Change: {WINTERS}")
    assert "You answered: hard" in visitor.words
    assert MILD in to_result(visitor.choose("mild")).words
    assert answers_in(*cases()) == [("climate", "hard"), ("honey_taken", True), ("climate", "mild")]


def test_a_form_that_is_sent_again_answers_its_own_question_and_not_the_next(visitor, begin_hives, cases):
    begin_hives(visitor).choose("mild")
    sent = visitor.last.history[0].request
    for _ in range(2):
        visitor.session.post(sent.url, sent.body, headers={"Content-Type": sent.headers["Content-Type"]})
    assert visitor.visit(visitor.url).heading == HONEY
    assert answers_in(*cases()) == [("climate", "mild")]


def test_an_answer_to_a_question_that_has_changed_is_not_taken(visitor, begin_hives, cases):
    begin_hives(visitor).page.select_one("[name=stamp]")["value"] = "of another question"
    assert "your answer was not taken" in visitor.choose("mild").words
    assert answers_in(*cases()) == []


def test_going_past_a_blocker_needs_a_reason_which_the_report_shows(visitor, begin_hives):
    begin_hives(visitor).choose("hard").choose("no")
    assert "A treatment would get into the honey." in visitor.page.select_one(".is-blocker").get_text()
    assert "a reason is needed" in visitor.choose("go_on").problem
    assert visitor.page.select_one("[name=option][checked]")["value"] == "=go_on"
    visitor.choose("go_on", reason="It is for my own table.")
    assert "It is for my own table." in visitor.page.select_one(".overrulings").get_text()


def test_a_conclusion_is_overruled_for_one_sample_and_taken_back(visitor, begin_hives, to_result):
    to_result(begin_hives(visitor)).follow("Overrule Konsil").follow("Overrule syrup_kg")
    visitor.press("Overrule", {"sample": "Nowhere", "value": "0", "reason": "It was fed."})
    assert "Nowhere" in visitor.problem
    assert visitor.page.select_one("textarea").get_text() == "It was fed."
    assert "You need 8.5 kg" in visitor.press("Overrule", {"sample": "Meadow 1"}).words
    assert HARD in visitor.follow("Overrule Konsil").press("Take back").words


def test_a_restart_loses_no_answer_and_no_upload(serving, visitor_at, begin_hives, own_plan, to_result):
    with serving() as address, visitor_at(address) as visitor:
        begin_hives(visitor).choose("mild")
        visitor.visit("").upload(own_plan).press("Read it again", {"missing": "24"})
    with serving() as address, visitor_at(address) as visitor:
        assert visitor.follow("Preparing beehives for winter · hives.csv").heading == HONEY
        assert MILD in to_result(visitor).words
        assert "12 to 20, mean 16.5 2 empty" in visitor.visit("").follow("Finding the right plan · hives.csv").words


def test_a_server_that_is_killed_while_it_writes_loses_no_answer(serving, visitor_at, begin_hives, to_result, cases):
    command = [sys.executable, "-c", "from konsil.cli.main import main; main()", "serve", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with visitor_at(server.stdout.readline().strip()) as visitor:
                begin_hives(visitor).choose("mild")
        finally:
            server.kill()
    with (cases()[0] / "decisions.yaml").open("ab") as log:
        log.write(b"---\nentry: 99\ntime: 20")
    with serving() as address, visitor_at(address) as visitor:
        assert "You answered: mild" in visitor.follow("hives.csv").follow("Previous question").words
        assert "Closed and verified" in to_result(visitor.follow("Keep it")).press("Close the case").words


def test_a_case_goes_from_the_browser_to_the_terminal_and_back(visitor, begin_hives, to_result, cases, konsil):
    page = begin_hives(visitor).choose("mild").url
    assert HONEY in konsil("case", "resume", *cases(), typed=["yes", "quit"]).words
    assert "You answered: yes" in visitor.visit(page).words
    assert MILD in to_result(visitor.follow("Keep it")).press("Close the case").words
    assert verify(*cases()).intact


def test_what_was_typed_stays_if_the_case_must_be_opened_again(visitor, begin_hives, cases, konsil):
    begin_hives(visitor)
    konsil("case", "resume", *cases(), typed=["quit"])
    assert "not taken" in visitor.choose("mild", reason="We are by the sea.").words
    visitor.press("Continue").follow("Previous question")
    assert "You answered: mild" in visitor.words
    assert visitor.page.select_one("textarea").text == "We are by the sea."


def test_an_answer_from_a_second_tab_to_a_closed_case_is_not_dropped_in_silence(
    visitor, address, visitor_at, begin_hives, to_result
):
    with visitor_at(address) as other:
        other.visit(begin_hives(visitor).url)
        to_result(visitor).press("Close the case")
        assert "has been closed, so your last step was not taken" in other.choose("mild").words


def test_the_table_waits_while_its_plan_is_being_found(visitor, write_plan, own_plan):
    RELEASED.clear()
    write_plan("variables:\n  x: {run: test.wait, with: {n: 1}}\nnext: {types: {plan: typology}}", ["x"])
    table = visitor.visit("").press("Test").upload(own_plan).url
    visitor.press("Start the", waits=False)
    assert visitor.open(table).soup.select("[data-job]")
    assert visitor.press("Cancel").heading == "hives.csv"


def test_a_look_at_the_table_changes_nothing(visitor, begin_hives, cases):
    page = begin_hives(visitor).press("The data").url
    assert "not yet used" not in visitor.visit("").words
    assert visitor.visit(page).press("Use this table").heading == WINTERS
    assert len(read_log(*cases()).of_kind("data")) == 1


def test_a_case_that_a_terminal_holds_is_left_alone(visitor, begin_hives, cases):
    begin_hives(visitor)
    held = CaseFolder.existing(*cases())
    assert "open in another window" in visitor.choose("mild").problem
    held.release()
    assert visitor.choose("mild").heading == HONEY


def test_ten_consultations_at_once_stay_separate(address, visitor_at, begin_hives, to_result, tmp_path, cases):
    def consult(number):
        (data := tmp_path / str(number) / "hives.csv").parent.mkdir()
        data.write_text(f"Hive,Stores (kg),Mites per 100 bees\nA,{number},1\nB,30,1\n")
        with visitor_at(address) as visitor:
            to_result(begin_hives(visitor, data), "mild" if number % 2 else "hard").press("Close the case")
            return visitor.page.select_one(".headline").get_text()

    with ThreadPoolExecutor(10) as pool:
        told = list(pool.map(consult, range(10)))
    assert told == [f"You need {((15 if n % 2 else 22) - n) * 1.3:.4g} kg of syrup." for n in range(10)]
    assert [verify(case).intact for case in cases()] == [True] * 10


def test_long_work_shows_progress_and_can_be_cancelled(visitor, write_plan, cases):
    RELEASED.clear()
    write_plan("variables:\n  n: {type: number, question: 'How many?'}\n  x: {run: test.wait, with: {n: n}}", ["x"])
    visitor.visit("").press("Test").press("Start without a file").press("Continue", {"text": "3,5"}, waits=False)
    while "Counting the stars" not in visitor.words:
        time.sleep(0.05)
        assert visitor.open(visitor.url).soup.select("[data-job]")
    assert answers_in(*cases()) == [("n", 3.5)]
    assert visitor.press("Cancel").problem == "You stopped the work."
    RELEASED.set()
    assert "X: 7." in visitor.press("Continue").words


def test_long_work_for_the_evidence_of_an_assumed_answer_can_be_cancelled(visitor, write_plan):
    RELEASED.clear()
    plan = """
        variables:
          n: {type: number, question: 'How many?', recommend: 3, because: It is usual., show: [stars]}
          stars_seen: {run: test.wait, with: {n: 4}}
        displays:
          stars: {title: Stars, text: 'There are {stars_seen} stars.'}
    """
    write_plan(plan, ["n"])
    visitor.visit("").press("Test").press("Start without a file", {"mode": "defaults"}).follow("All answers")
    visitor.follow_link(visitor.page.select_one(".answers a"))
    assert visitor.press("Cancel").heading == "How many?"
    RELEASED.set()
    assert "There are 8 stars." in visitor.visit(visitor.url).words


def test_a_case_without_data_takes_a_file_when_it_needs_one(visitor, examples):
    visitor.press("Finding the right plan").press("Start without a file").choose("yes").press("Add your table")
    visitor.upload(examples / "townships.csv").press("Start the")
    assert "Konsil has no plan for that." in visitor.choose("other").words
    visitor.follow("Change an answer").follow("Change: What do you want to learn?").choose("types")
    assert visitor.page.select_one(".side-title").get_text() == "Finding types of object"


def test_the_table_of_an_open_case_can_be_prepared(visitor, begin_hives, to_result, cases, konsil):
    to_result(begin_hives(visitor)).press("The data").press("Prepare the data")
    visitor.press("Correct it", {"column": "Stores (kg)", "sample": "Roof", "value": "21", "reason": "Weighed later"})
    assert "You need 22.8 kg" in to_result(visitor.follow("Done").press("Use this table")).words
    visitor.press("Close the case")
    assert "agrees" in konsil("case", "replay", *cases()).words


@pytest.fixture
def closed(visitor, begin_hives, to_result):
    return to_result(begin_hives(visitor)).press("Close the case")


def test_each_conclusion_unfolds_to_its_rules_values_and_sources(closed):
    reasons = " ".join(closed.page.select_one("#reasons").get_text(" ").split())
    assert len(closed.page.select("#reasons > .why")) == 4
    assert "Mites kill a colony sooner than hunger does. If mite_level == 'high'" in reasons
    assert "Source: Made up for this tutorial" in reasons
    assert "from 0 to 13 kg" in reasons
    assert "Here mites = 7" in closed.press("Show", {"sample": "Meadow 1"}).words
    assert "Nowhere" in closed.press("Show", {"sample": "Nowhere"}).problem


def test_the_files_of_a_case_can_be_downloaded(closed, cases):
    (case,) = cases()
    assert closed.download("Results for each").content == (case / "results.csv").read_bytes()
    report = closed.download("as a web page")
    assert report.content == (case / "report.html").read_bytes()
    assert report.headers["Content-Disposition"].startswith("attachment")
    word = docx.Document(io.BytesIO(closed.press("for Word").download("Download it").content))
    assert HARD in [paragraph.text for paragraph in word.paragraphs]
    with zipfile.ZipFile(io.BytesIO(closed.press("The whole case").download("Download it").content)) as packed:
        assert packed.read(f"{case.name}/decisions.yaml") == (case / "decisions.yaml").read_bytes()


def test_the_list_tells_a_changed_case_from_a_verified_one(closed, begin_hives, cases):
    (case,) = cases()
    begin_hives(closed).follow("Cases")
    assert sorted(tag.get_text() for tag in closed.page.select(".state .tag")) == ["Not finished", "✓ Verified"]
    (case / "results.csv").write_bytes((case / "results.csv").read_bytes().replace(b"13", b"31"))
    assert "results.csv was changed after it was recorded. " in closed.follow("Cases").words
    assert "Do not rely on this report" in closed.visit(closed.page.select_one("a[href$=report]")["href"]).problem


def test_a_double_click_makes_one_revision(closed, cases):
    form = {"csrf": closed.page.select_one("[name=csrf]")["value"], "do": "revise"}
    for _ in range(2):
        sent = closed.session.post(closed.url, form, allow_redirects=False)
    assert closed.visit(sent.headers["Location"]).heading == "All answers"
    assert len(cases()) == 2


def test_a_signed_export_shows_its_verdict_and_offers_only_what_it_can_give(closed, cases, konsil):
    konsil("case", "sign", *cases(), "--name", "The reviewer", "--reject", "--comment", "Weigh them again.")
    assert "Rejected by The reviewer" in closed.visit(closed.url).words
    with zipfile.ZipFile(io.BytesIO(closed.press("without its data").download("Download it").content)) as packed:
        packed.extractall("konsil-cases/received")
    closed.follow("Cases").visit(closed.page.select_one("a[href$=report]")["href"])
    assert "handed over without its data" in closed.words
    assert b"Preparing beehives" in closed.download("Report, without the data").content
    assert not closed.page.select("button")


def test_parsing_a_part_of_the_log_gives_the_same_reasons_as_parsing_all(examples, tmp_path):
    answers = {"response": "heat", "purpose": "estimation"}
    outcome = consult("model-building", examples / "cement.csv", answers=answers, defaults=True, out=tmp_path / "case")
    log, names = read_log(outcome.case), list(outcome.conclusions)
    whole, part = [(entry.kind, entry.body) for entry in Journal(log.entries).standing()], steps_near(log, names)
    assert [explain(name, part, 1) for name in names] == [explain(name, whole, 1) for name in names]
    assert sum(step in whole for step in part) < len(whole) / 2


def test_a_closed_case_is_revised_in_a_new_one(closed, to_result, cases):
    closed.press("Revise the case", {"why": "The forecast changed."}).follow(f"Change: {WINTERS}").choose("mild")
    assert MILD in to_result(closed).press("Close the case").words
    assert "The forecast changed." in closed.words
    assert [verify(case).intact for case in cases()] == [True, True]
