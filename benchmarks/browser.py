"""`konsil serve`: each page with a large file loaded, and each plan from the upload to the closed case.

A page's time runs from the request to the last byte of the answer, by the clock.
"""

import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from commands import PLANS, SIZES
from timing import KONSIL, duration, heading, marked, needs, row

ROWS, CASES, TARGET, VIEWS = 100_000, 2000, 0.1, 5


class Person:
    """Takes each recommendation, unless the job has an answer of its own."""

    def __init__(self, address: str) -> None:
        import mechanicalsoup

        self.browser = mechanicalsoup.StatefulBrowser()
        self.browser.session.trust_env = False
        self.browser.open(address)
        self.home = self.browser.url
        self.times: dict[str, list[float]] = defaultdict(list)

    def press(self, selector: str, **fields: Any) -> None:
        browser, button = self.browser, self.browser.page.select_one(selector)
        form = browser.select_form(button.find_parent("form"))
        for name, value in fields.items():
            form[name] = value
        form.choose_submit(button)
        browser.submit_selected()
        self.wait()

    def wait(self) -> None:
        browser = self.browser
        while panel := browser.page.select_one("[data-job]"):
            if browser.session.get(urljoin(browser.url, panel["data-job"])).json()["done"]:
                browser.open(browser.url)
        assert not browser.page.select(".problem"), browser.page.select_one(".problem").get_text()

    def look(self, name: str, address: str = "") -> None:
        """Asks for the page several times. The first time counts too."""
        for _ in range(VIEWS):
            began = time.perf_counter()
            self.browser.session.get(urljoin(self.browser.url, address)).raise_for_status()
            self.times[name].append(time.perf_counter() - began)

    def link(self, selector: str) -> str:
        return self.browser.page.select_one(selector)["href"]

    def upload(self, plan: str, data: Path) -> None:
        self.browser.open(self.home)
        self.press(f"button[name=plan][value={plan}]")
        with data.open("rb") as file:
            self.press(".drop button", file=file)

    def questions(self, answers: dict[str, str]) -> Iterator[None]:
        while self.browser.page.select("[data-answer]"):
            yield
            own = answers.get(self.browser.url.rpartition("key=")[2])
            chosen = self.browser.page.select("[type=radio][checked]") or not self.browser.page.select("[type=radio]")
            first = {} if chosen else {"option": self.browser.page.select_one("[type=radio]")["value"]}
            self.press("[value=answer]", **({"option": f"={own}"} if own else first))


@contextmanager
def person_in(folder: Path) -> Iterator[Person]:
    call = [KONSIL, "serve", "--no-open"]
    with subprocess.Popen(call, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield Person(server.stdout.readline().strip())
        finally:
            server.terminate()


def pages(person: Person, plan: str, folder: Path) -> None:
    PLANS[plan].table(ROWS).to_csv(data := folder / "large.csv", index=False)
    person.upload(plan, data)
    person.look("How the file was read")
    person.look("Preparing the data", f"{person.browser.url}/steps")
    person.press("[value=use]", mode="full")
    for _ in person.questions(PLANS[plan].answers):
        person.look("A question or a checkpoint")
    case = person.browser.url
    person.look("The result")
    for name, page in (("All answers", "answers"), ("What can be overruled", "overrule")):
        person.look(name, f"{case}/{page}")
    person.browser.open(f"{case}/answers")
    for link in person.browser.page.select(".answers a"):
        person.look("An earlier question", link["href"])
    person.browser.open(case)
    person.press("[value=close]")
    person.look("The report of the closed case")
    person.look("One more step of a “why”", person.link("[data-unfolds]") + "&part=1")
    for name, page in (("The first page", ""), ("The list of cases, each verified", "cases")):
        person.look(name, person.home + page)


def with_many_cases(folder: Path, times: dict[str, list[float]]) -> None:
    """The copies are hard links to the log of a case."""
    log = next(folder.glob("konsil-cases/*/decisions.yaml"))
    for number in range(CASES):
        (copy := folder / "many" / "konsil-cases" / str(number)).mkdir(parents=True)
        os.link(log, copy / log.name)
    with person_in(folder / "many") as person:
        time.sleep(3)
        person.times = times
        for name, page in (("The first page", ""), ("The list", "cases")):
            person.look(f"{name}, with {CASES:,} cases", person.home + page)


def whole(person: Person, plan: str, rows: int, folder: Path) -> float:
    PLANS[plan].table(rows).to_csv(data := folder / "table.csv", index=False)
    began = time.perf_counter()
    person.upload(plan, data)
    person.press("[value=use]")
    list(person.questions(PLANS[plan].answers))
    person.press("[value=close]")
    return time.perf_counter() - began


if __name__ == "__main__" and needs("mechanicalsoup"):
    with tempfile.TemporaryDirectory() as name, person_in(Path(name)) as person:
        for plan in ("model-building", "soil-fertility"):
            pages(person, plan, Path(name))
        with person_in(Path(name)) as later:
            time.sleep(3)  # to read the first page
            later.browser.open(later.home + "cases")
            later.times = person.times
            for link in later.browser.page.select(".cases a"):
                later.look("The report of a past case, after a restart", link["href"])
        with_many_cases(Path(name), person.times)
        heading(f"Page, with {ROWS:,} rows", "Median", "Worst", "Target")
        for page, times in person.times.items():
            worst = marked(duration(max(times)), max(times) <= TARGET)
            row(page, duration(statistics.median(times)), worst, "100 ms")
        heading("Quick pass, from upload to closed case", *SIZES)
        for plan, job in PLANS.items():
            row(plan, *(duration(whole(person, plan, rows, Path(name))) for rows in job.rows))
