import re
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult

MARKUP = '<script>alert("x")</script> $a_{'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data if self.tags[-1:] != ["style"] else ""


@pytest.fixture
def report(tmp_path):
    def run(plan, data, **answers):
        return Page(consult(plan, data, answers=answers, defaults=True, out=tmp_path / "case").case / "report.html")

    return run


def test_the_report_is_in_order_loads_nothing_and_keeps_text_as_text(report, examples):
    data = pd.read_csv(examples / "saltmarsh.csv").rename(columns={"ph": MARKUP})
    page = report("model-building", data, response="biomass", forced={"value": ["zinc"], "reason": MARKUP})
    parts = [
        "can be predicted from",
        "overruled Konsil",
        "Report card",
        "Cp by size",
        "Decisions and their",
        "Fingerprint",
    ]
    assert sorted(parts, key=page.text.index) == parts
    assert page.tags.count("svg") >= 8
    assert f"Reason: {MARKUP}" in page.text
    assert not {"script", "link", "img", "iframe"} & set(page.tags)
    assert all(value.startswith("#") for name, value in page.attributes if name.endswith(("href", "src")))
    ids = [value for name, value in page.attributes if name == "id"]
    assert len(ids) == len(set(ids))


def test_the_card_tells_passed_from_not_confirmed(report, hives):
    page = report(*hives, overrule=[{"name": "honey-on", "reason": "We eat it ourselves."}], honey_taken=False)
    assert re.search(r"Overruled Honey for sale.*Caution Stores", page.text)
    assert "Reason: We eat it ourselves." in page.text


def test_a_stopped_case_says_why_and_what_to_try(report, hives):
    page = report(*hives, honey_taken=False)
    assert "Stopped without a conclusion A treatment would get into the honey. What to try next. Take" in page.text
    assert "kg of syrup" not in page.text


def test_a_plot_of_many_samples_stays_small_and_says_so(report, write_plan, tmp_path):
    text = """
        variables: {x: {type: number, headers: []}}
        displays:
          points: {plot: scatter, x: x, y: x * x}
          ranges: {plot: intervals, over: "['a']", label: "{name}", x: 2, low: 1, high: 3}
          rows: {cells: {X: "{x}"}}
        report: {summary: [points, ranges, rows]}
    """
    page = report(write_plan(text, ["x"]), pd.DataFrame({"x": np.arange(50_000.0)}))
    assert re.search(r"The plot shows 3,\d+ of the 50,000 rows.*first 200 of 50,000 rows", page.text)
    assert (tmp_path / "case" / "report.html").stat().st_size < 600_000
