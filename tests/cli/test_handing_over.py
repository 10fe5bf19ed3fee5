import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.expert.cases.exporting import export
from konsil.expert.cases.folder import read_log
from konsil.expert.cases.log import encoded
from konsil.expert.cases.verifying import verify
from konsil.expert.reports import blocks
from konsil.expert.reports.contents import report_of
from konsil.expert.reports.plots import as_png
from konsil.expert.reports.scales import Scale
from konsil.expert.reports.triangle import Region
from konsil.expert.reports.word import as_docx
from python_calamine import CalamineWorkbook

PLAN = """
variables:
  sample: {type: text, headers: [sample]}
  weight: {type: number, headers: [weight]}
  size: {choices: [light, heavy], otherwise: light}
  top: {formula: max(weight) + 0}
  note: {type: text, question: Anything else?, optional: true, recommend: nothing}
rules:
  - {id: heavy, when: weight > 20, then: {size: heavy}}
  - {id: huge, check: Huge ones, when: weight > 70, caution: It is huge.}
  - {id: heaviest, check: The top, when: top > 0, note: "The heaviest weighs {top}."}
  - {id: average, check: The mean, when: known(note) or true, note: "On average they weigh {mean(weight):.1f}."}
displays:
  each: {title: "Each: sample/weight [all of them, at length]", cells: {Sample: "{sample}", Third: "{weight / 3:.1f}"}}
  counts: {title: Counts, by: size, cells: {Size: "{item_name}", Samples: "{count(true)}", Top: "{max(weight)}"}}
report: {headline: "{count(size == 'heavy')} are heavy.", summary: [counts, each]}
"""
pytestmark = pytest.mark.filterwarnings("ignore:The default load_merged_cells")
ODD = ["=1+1", "@SUM(A1)", "007", "bell\x07 \ufffe", "<r>&</r>", "x" * 40_000, "😀" * 20_000]


def weighed(names, top=77.7):
    return pd.DataFrame({"weight": [top, *(10 + at % 20 for at in range(len(names) - 1))], "sample": names})


@pytest.fixture
def case(write_plan, tmp_path):
    def make(names=tuple(f"Qx{n}zed" for n in range(12)), answers=None):
        weighed(names).to_csv(tmp_path / "in.csv", index=False)
        plan = write_plan(PLAN, ["size"], "identifier: sample")
        return consult(plan, tmp_path / "in.csv", answers=answers or {}, defaults=True, out=tmp_path / "case")

    return make


def text_of(archive):
    """All names and contents in a zip, and in the zips inside it."""
    with zipfile.ZipFile(archive) as files:
        contents = [files.read(name) for name in files.namelist()]
        texts = [text_of(io.BytesIO(c)) if c[:2] == b"PK" else c.decode(errors="replace") for c in contents]
        return " ".join(" ".join([*files.namelist(), *texts]).split())


def workbook(path):
    return CalamineWorkbook.from_path(path)


def unpacked(archive):
    zipfile.ZipFile(archive).extractall(archive.parent)
    return archive.with_suffix("")


def test_a_workbook_has_whole_tables_with_numbers_as_numbers_and_text_as_text(konsil, case):
    names = [*ODD[:3], ODD[4], *(f"s{n}" for n in range(246))]
    done = case(names, {"note": ODD[5]})
    assert konsil("case", "robustness", "case").code == konsil("case", "report", "case", "--out", "r.xlsx").code == 0
    book = workbook("r.xlsx")
    assert book.sheet_names[:3] == ["Report", "Counts", "Each sample weight all of them"]
    assert ["How robust is this?"] in book.get_sheet_by_index(0).to_python()
    _, *rows = book.get_sheet_by_index(2).to_python()
    assert [row[1] for row in rows] == pytest.approx(weighed(names).weight / 3, rel=1e-14)
    assert [row[0].strip() for row in rows] == names
    assert [done.fingerprint] in book.get_sheet_by_index(0).to_python()
    assert "<f>" not in text_of("r.xlsx")


@pytest.mark.parametrize("reason", ODD[3:], ids=["control", "markup", "long", "wide"])
def test_odd_text_breaks_neither_format(konsil, case, reason):
    case(answers={"note": {"value": "a word", "reason": reason}})
    assert [konsil("case", "report", "case", "--out", name).code for name in ("r.xlsx", "r.docx")] == [0, 0]
    rows = workbook("r.xlsx").get_sheet_by_name("Decisions and their reasons").to_python()
    (cell,) = (row[-1] for row in rows if row[2] == "a word")
    assert reason[:4] in cell and len(cell.encode("utf-16-le")) <= 2 * 32_767
    assert any(reason[:4] in cell.text for row in docx.Document("r.docx").tables[-1].rows for cell in row.cells)


def test_word_has_the_headings_tables_and_plots_of_the_page(konsil):
    konsil("demo", "townships", "--out", "case")
    konsil("case", "sign", "case", "--name", "The reviewer")
    assert [konsil("case", "report", "case", "--out", name).code for name in ("r.DOCX", "r.html")] == [0, 0]
    document, page = docx.Document("r.DOCX"), Path("r.html").read_text(encoding="utf-8")
    assert page == Path("case/report.html").read_text(encoding="utf-8")
    headings = {p.text for p in document.paragraphs if p.style.name.startswith("Heading")}
    assert set(re.findall(r"<(?:h2|h3|summary)>([^<]+)", page)) <= headings
    assert len(document.inline_shapes) == page.count('role="img"') > 0
    assert len(document.tables) == page.count("<table") + 1 - 1  # The page lists sign-offs, and splits the card in two.
    assert verify(Path("case")).fingerprint in [p.text for p in document.paragraphs]

    export(Path("case"), Path("out.zip"), without_data=True)
    short = text_of("out.zip")
    assert "14 of the 16 objects fall into 3 types" in short and "All have one_room_school" in short
    assert re.search("good example is [A-P]", page) and not re.search(r"good example is [A-P]|\b[A-P], [A-P], ", short)


def test_the_triangle_is_drawn_with_its_points():
    def drawn(x):
        region = Region("all", (((0, 259), (300, 259), (150, 0)),), (150, 150))
        series = {"x": np.array([x]), "y": np.array([200.0])}
        options = (False,) * 4
        return as_png(blocks.Plot("triangle", series, {}, np.array([False]), tuple("abc"), (), *options, (region,)))

    assert drawn(100.0).startswith(b"\x89PNG") and drawn(100.0) != drawn(200.0)


@pytest.mark.parametrize(("command", "name"), [("report", "r.docx"), ("export", "r.zip")])
def test_nothing_is_overwritten_unasked_and_a_failure_leaves_no_file(konsil, case, command, name):
    case()
    Path(name).write_text("mine")
    assert "exists already" in konsil("case", command, "case", "--out", name).words
    assert "r.pdf" in konsil("case", command, "case", "--out", "r.pdf").words
    assert "no folder" in konsil("case", command, "case", "--out", f"nowhere/{name}").words
    assert "would change the case" in konsil("case", command, "case", "--out", f"case/data/{name}").words
    Path("case/data/in.csv").write_text("changed")
    assert "was changed" in konsil("case", command, "case", "--out", name, "--force").words
    assert Path(name).read_text() == "mine" and not [*Path().glob(".draft*"), *Path().glob("*.pdf")]


def test_a_whole_export_replays_and_leaves_stray_files_at_home(konsil, case):
    done = case()
    Path("case/private.txt").write_text("not for the client")
    assert (
        "1 file in the folder that Konsil did not record" in konsil("case", "export", "case", "--out", "all.zip").words
    )
    assert "not for the client" not in text_of("all.zip")
    assert verify(unpacked(Path("all.zip")), done.fingerprint).intact
    assert konsil("case", "replay", "all").code == 0


def test_without_data_no_name_row_or_cell_remains_and_the_rest_verifies(konsil, case):
    done = case(answers={"note": {"value": "ask about qx3ZED", "reason": "The one numbered 3 was wet"}})
    konsil("case", "sign", "case", "--name", "A reviewer", "--reject", "--comment", "Qx5zed is wrong")
    made = json.loads(konsil("case", "export", "case", "--out", "x.zip", "--without-data", "--json").out)
    konsil("case", "report", "case", "--out", "short.docx", "--without-data")
    for text in map(text_of, ("x.zip", "short.docx")):
        assert not re.search(r"qx\d+zed|77\.7|row 2\b|was wet", text, re.IGNORECASE)
        assert "1 are heavy." in text and "On average they weigh 20.2" in text and "Rejected" in text
        assert "In one or more samples: It is huge." in text
    folder = unpacked(Path("x.zip"))
    assert "results.csv" in (folder / "left-out.txt").read_text(encoding="utf-8")
    assert all(verify(folder, kept).intact for kept in (done.fingerprint, made["receipt"]))
    assert re.search("export without data.*withheld: .*1 signoff.*Left out: data/", konsil("case", "verify", "x").words)
    assert re.search("1 are heavy.*without the data.*Rejected by A reviewer", konsil("case", "show", "x").words)
    assert "exported without its data" in konsil("case", "replay", "x").words
    assert konsil("case", "sign", "x", "--name", "The client").code == 0 and verify(folder, made["receipt"]).intact


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("decisions.yaml", r"check: The mean", "check: The norm", "was changed after it was written"),
        ("decisions.yaml", r"(kind: stage\n)body:.*?\n(digest)", r"\1body: withheld\n\2", "not by an export"),
        ("decisions.yaml", r"(kind: seal\n)body:.*?\n(digest)", r"\1body: withheld\n\2", "was changed after"),
        ("decisions.yaml", r"---\nentry: \d+\ntime: \S+\nkind: export.*", "", "not by an export"),
        ("report-without-data.html", "1 are heavy", "9 are heavy", "report-without-data.html was changed"),
    ],
)
def test_a_change_to_an_export_shows(case, tmp_path, file, old, new, problem):
    export(case().case, tmp_path / "x.zip", without_data=True)
    path = unpacked(tmp_path / "x.zip") / file
    path.write_bytes(re.sub(old.encode(), new.encode(), path.read_bytes(), count=1, flags=re.DOTALL))
    assert problem in " ".join(verify(path.parent).problems)


def test_the_digest_of_a_withheld_entry_does_not_confirm_a_right_guess(case, tmp_path):
    export(folder := case().case, tmp_path / "x.zip", without_data=True)
    sent, entries = read_log(unpacked(tmp_path / "x.zip")), read_log(folder).entries
    assert sent.withheld and b"salt" not in b"".join(sent.matches[number - 1][0] for number in sent.withheld)
    for number in sent.withheld:
        stored = sent.matches[number - 1]
        assert stored["digest"] not in encoded(entries[number - 1], stored["previous"].decode())[0]


def test_samples_that_preparing_names_stay_at_home(konsil, case):
    pd.DataFrame({"sample": ["Qx1zed", "Qx99zed"], "owner": ["Qx7zed", "Qx8zed"]}).to_csv("more.csv", index=False)
    steps = ["exclude Qx4zed because it was wet", "join more.csv on sample", "derive twice = weight + weight"]
    done = case(answers={"prepare": steps, "note": "Qx4zed is missed"})
    export(done.case, Path("x.zip"), without_data=True)
    text = text_of("x.zip")
    assert not re.search(r"qx\d+zed", text, re.IGNORECASE) and "twice = weight + weight" in text
    assert verify(unpacked(Path("x.zip")), done.fingerprint).intact
    assert konsil("case", "list", ".").words.count("in.csv concluded 1 are heavy.") == 2


def test_samples_that_go_by_numbers_are_withheld_and_counts_are_not(case, tmp_path):
    export(case([987, 1, *range(12345, 12355)], {"note": "see 987"}).case, tmp_path / "x.zip", without_data=True)
    text = re.sub("[0-9a-f]{64}", "", text_of(tmp_path / "x.zip"))
    assert "1 are heavy." in text and not re.search(r"\b(987|123\d\d)\b", text)


def test_a_case_of_a_few_samples_has_nothing_to_say_without_them(konsil, case):
    case(["a1", "a2"])
    assert "under 5 samples" in konsil("case", "export", "case", "--out", "x.zip", "--without-data").words
    assert not Path("x.zip").exists()


def planted(examples, name, rows):
    """Names in the middle of the table, an owner for every six rows, and a coordinate."""
    frame = pd.read_csv(examples / f"{name}.csv").head(rows).drop(columns=["sample", "x", "y"], errors="ignore")
    frame.insert(2, "sample", [f"Zyg {n}-Ünï" for n in range(len(frame))])
    frame.insert(4, "keeper", [f"Zygmunt{n // 6}" for n in range(len(frame))])
    return frame.assign(easting=[654321.5 + 13 * n for n in range(len(frame))])


def assert_nothing_planted(case, conclusion):
    export(case, out := case.with_name("x.zip"), without_data=True)
    text = text_of(out)
    assert not re.search(r"zyg|\b65[45]\d{3}\b", re.sub("[0-9a-f]{64}", "", text), re.IGNORECASE)
    assert conclusion in text and verify(unpacked(out), verify(case).fingerprint).intact


def test_an_assessment_has_a_workbook_and_keeps_its_names_at_home(konsil, examples, tmp_path):
    planted(examples, "oxford", 30).rename(columns={"keeper": "farm"}).to_csv("in.csv", index=False)
    where = ("--case", "case", "--out", "all.csv")
    ran = konsil("assess", "soil-fertility", "in.csv", "--set", "p_method=olsen", "--set", "crop=wheat", *where)
    assert ran.code == 0 and konsil("case", "report", "case", "--out", "r.xlsx").code == 0
    assert "Report card" in workbook("r.xlsx").sheet_names
    assert_nothing_planted(tmp_path / "case", "results for 30 rows")


def test_a_typology_on_its_side_keeps_its_headers_at_home(examples, tmp_path):
    frame = pd.read_csv(examples / "townships.csv").assign(township=lambda f: "Zyg" + f.township).set_index("township")
    frame.T.reset_index(names="find").to_csv(tmp_path / "in.csv", index=False)
    answers = {"layout": "columns", "name_column": "find", "most_types_compared": 3}
    done = consult("typology", tmp_path / "in.csv", answers=answers, defaults=True, out=tmp_path / "case")
    assert_nothing_planted(done.case, "one_room_school")


def test_a_stopped_case_has_a_report_and_an_export(konsil, examples, tmp_path):
    planted(examples, "saltmarsh", 6).to_csv("in.csv", index=False)
    done = consult(
        "model-building", "in.csv", answers={"response": "biomass", "purpose": "prediction"}, defaults=True, out="case"
    )
    assert done.status == "stopped" and konsil("case", "report", "case", "--out", "r.docx").code == 0
    assert done.headline in [paragraph.text for paragraph in docx.Document("r.docx").paragraphs]
    assert_nothing_planted(tmp_path / "case", "Stopped without a conclusion")


def test_labels_that_many_samples_share_stay_at_home_until_the_user_releases_them(konsil):
    rows = [f"{owner},{crop}" for owner, crop in [("Zygmunt", "spelt"), ("Zygfryd", "emmer")] for _ in range(20)]
    Path("in.csv").write_text("\n".join(["Владелец,crop", *rows, *["Zygmunt,emmer", "Zygfryd,spelt"] * 5]), "utf-8")
    assert consult("associations", "in.csv", defaults=True, out="case").status == "concluded"
    assert "Zygmunt" in Path("case/report.html").read_text("utf-8")
    command = ("case", "export", "case", "--without-data", "--force", "--out", "x.zip")
    assert "--show-labels crop" in konsil(*command).words
    assert not re.search("zyg|spelt|emmer", text_of("x.zip"), re.IGNORECASE)
    assert 'Did you mean "crop"' in konsil(*command, "--show-labels", "crops").words
    assert konsil(*command, "--show-labels", "crop").code == 0
    assert not re.search("zyg", text_of("x.zip"), re.IGNORECASE)
    assert "--show-labels" not in konsil(*command, "--show-labels", "crop", "--show-labels", "Владелец").words
    assert "Zygmunt" in text_of("x.zip") and "spelt" in text_of("x.zip")


def test_word_shows_where_a_value_lies_on_its_scale(case):
    scale = Scale(["5.5", "", "7.5"], [False, True, True, False], 0.3, 0.6)
    grid = blocks.Grid(["Test", "Value"], [["pH", "6 to 7"], ["Zinc", "1"]], [False] * 2, [scale, None])
    report = replace(report_of(case().consultation, None), summary=[blocks.Block(grid=grid)])
    table = docx.Document(io.BytesIO(as_docx(report))).tables[0]
    assert [row.cells[-1].text for row in table.rows] == ["Scale", "□ 5.5 ■■ 7.5 □", ""]
