import threading
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import mechanicalsoup
import pytest
from jinja2 import FileSystemBytecodeCache
from konsil.cli.web.app import create_app
from konsil.cli.web.guard import Guard
from konsil.cli.web.office import Office
from konsil.cli.web.server import listening
from waitress import wasyncore


class Visitor(mechanicalsoup.StatefulBrowser):
    """A browser without scripts. It waits out a page of progress, as a person would."""

    def __init__(self, address):
        super().__init__()
        self.session.trust_env = False
        self.open(address)
        self.home = self.url

    @property
    def words(self):
        return " ".join(self.page.select_one("body").get_text(" ").split())

    @property
    def heading(self):
        return self.page.select_one("h1").get_text()

    @property
    def problem(self):
        return (found := self.page.select_one(".problem")) and found.get_text()

    def wait(self):
        deadline = time.monotonic() + 60
        while (panel := self.page.select_one("[data-job]")) and time.monotonic() < deadline:
            if self.session.get(urljoin(self.url, panel["data-job"])).json()["done"]:
                self.open(self.url)
        return self

    def visit(self, address):
        self.open(urljoin(self.home, address))
        return self.wait()

    def follow(self, text):
        return self.visit(self._labelled("a", text)["href"])

    def press(self, text, fields=None, *, waits=True):
        """Fills in the form of that button. A `Path` is a file to upload."""
        button = self._labelled("button", text)
        form = self.select_form(button.find_parent("form"))
        for name, value in (fields or {}).items():
            form[name] = value.open("rb") if isinstance(value, Path) else value
        form.choose_submit(button)
        self.last = self.submit_selected()
        for file in (tag["value"] for tag in form.form.select("[type=file][value]")):
            file.close()
        return self.wait() if waits else self

    def upload(self, path):
        return self.press("Read the file", {"file": path})

    def choose(self, *names, **fields):
        value = [f"={name}" for name in names] if self.page.select("[type=checkbox]") else f"={names[0]}"
        return self.press("Continue", {"option": value, **fields})

    def download(self, text):
        return self.session.get(urljoin(self.url, self._labelled("a", text)["href"]))

    def _labelled(self, tag, text):
        found = [element for element in self.page.select(tag) if text in " ".join(element.get_text().split())]
        assert found, f'No {tag} "{text}" on the page: {self.words}'
        return found[0]


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def serving(tmp_path, monkeypatch, compiled_templates):
    """Runs a server in an empty folder, and gives its address."""
    monkeypatch.chdir(tmp_path)

    @contextmanager
    def launch(plans=(), folders=()):
        office = Office(list(plans), list(folders))
        app = create_app(office, guard := Guard())
        app.jinja_env.bytecode_cache = compiled_templates
        server = listening(app, guard, 0)
        (thread := threading.Thread(target=server.run, daemon=True)).start()
        try:
            yield guard.address
        finally:
            office.close()
            server.task_dispatcher.shutdown()
            server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
            thread.join(10)

    return launch


@pytest.fixture
def address(serving):
    with serving() as address:
        yield address


@pytest.fixture
def visitor_at():
    return Visitor


@pytest.fixture
def visitor(address):
    with Visitor(address) as visitor:
        yield visitor


@pytest.fixture
def own_plan(hives, tmp_path):
    """The tutorial's plan, lying in the working folder. Gives its data."""
    (tmp_path / "hives.yaml").write_bytes(hives[0].read_bytes())
    return hives[1]


@pytest.fixture
def begin_hives(own_plan):
    def begin(visitor, data=own_plan):
        return visitor.visit("").press("Preparing beehives").upload(data).press("Start the", {"mode": "full"})

    return begin


@pytest.fixture
def to_result():
    """Answers the questions of the tutorial's plan that are left."""

    def go(visitor, winter="hard"):
        while visitor.page.select("[data-answer]"):
            own = {"What are your winters like?": winter, "Have you taken off the honey that you will sell?": "yes"}
            visitor.choose(own[visitor.heading]) if visitor.heading in own else visitor.press("Continue")
            assert not visitor.problem
        return visitor

    return go


@pytest.fixture
def cases(tmp_path):
    return lambda: sorted(path.parent for path in tmp_path.glob("konsil-cases/*/decisions.yaml"))
