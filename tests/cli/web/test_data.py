import io

import pandas as pd
import pytest
from konsil.expert import consult


@pytest.fixture
def file(tmp_path):
    def write(text, name="plots.csv", encoding="utf-8"):
        (path := tmp_path / name).write_text(text, encoding=encoding)
        return path

    return write


def shown_rows(visitor):
    return [[cell.get_text() for cell in row.select("th, td")][1:] for row in visitor.page.select(".sheet-like tr")]


def test_the_page_shows_how_a_file_was_read_and_takes_corrections(visitor, file):
    visitor.upload(file("Отчёт о пробах\nПоле;Урожай;Блок\nСевер;3,5;1\nЮг;-999;2\nЗапад;4,5;1\n", encoding="cp1251"))
    assert shown_rows(visitor)[:2] == [["Поле", "Урожай", "Блок"], ["Север", "3.5", "1"]]
    visitor.press("Start the", {"missing": "-999", "kind:Блок": "text"})
    assert "Please check the table" in visitor.words
    assert "3.5 to 4.5, mean 4 1 empty" in visitor.words
    assert visitor.page.select_one('[name="kind:Блок"] [selected]')["value"] == "text"


def test_a_reading_that_fails_changes_nothing_and_names_the_field(visitor, file):
    visitor.upload(file("a,b\n1,2\n3,4\n")).press("Read it again", {"header_row": "first"})
    assert "“Row of column names”" in visitor.problem
    assert "not an encoding" in visitor.press("Read it again", {"header_row": "", "encoding": "latin-99"}).problem
    assert shown_rows(visitor) == [["a", "b"], ["1", "2"], ["3", "4"]]


def test_a_file_that_cannot_be_read_can_be_mended_by_an_option(visitor, file):
    assert "“Row of column names” 0" in visitor.upload(file("north,south\n")).problem
    assert "konsil-cases" not in visitor.problem
    assert shown_rows(visitor.press("Read it again", {"header_row": "0"}))[1] == ["north", "south"]


def test_a_kind_that_was_changed_is_kept_on_the_way_to_further_columns(visitor, file):
    visitor.upload(file(",".join(f"c{n}" for n in range(101)) + ("\n" + ",".join(["1"] * 101)) * 2))
    form = visitor.select_form((button := visitor.page.select_one(".paging button")).find_parent("form"))
    form["kind:c0"], form.form["action"] = "text", button["formaction"]
    visitor.submit_selected(False)
    assert "Columns 101 to 101 of 101" in visitor.wait().words
    assert visitor.visit(visitor.url.partition("?")[0]).page.select_one('[name="kind:c0"] [selected]').text == "Text"


def test_each_form_of_preparation_makes_its_step(visitor, file):
    visitor.upload(file("plot,crop kind,k,mg\nA,wheat,10,2\nB,oats,20,4\nC,barley,30,5\nD,rye,8,1\nE,rye,1.5,1\n"))
    visitor.press("Prepare the data").press("Keep these", {"column": "k", "comparison": ">", "value": "1,5"})
    visitor.press("Leave it out", {"sample": "D", "reason": "The bag tore"})
    visitor.press("Change the labels", {"column": "crop kind", "labels": "oats\nbarley", "into": "it's feed"})
    visitor.press("Keep these", {"column": "crop kind", "comparison": "==", "value": "it's feed"})
    visitor.press("Add the column", {"name": "ratio", "formula": "k / mg"})
    visitor.press("Add its columns", {"file": file("site,rain\nB,600\nC,700\n", "rain.csv"), "theirs": "site"})
    assert shown_rows(visitor)[1:] == [
        ["B", "it's feed", "20", "4", "5", "600"],
        ["C", "it's feed", "30", "5", "6", "700"],
    ]
    assert [row[0] for row in shown_rows(visitor.press("Take back step 4"))[1:]] == ["A", "B", "C"]
    assert "Please give your reason" in visitor.press("Leave it out", {"sample": "A"}).problem


def test_a_page_that_is_out_of_date_takes_back_no_step(visitor, file):
    visitor.upload(file("a,b\n1,2\n3,4\n5,6\n")).press("Prepare the data").press("Keep these", {"condition": "a > 1"})
    visitor.page.select_one("form:has(.done) [name=version]")["value"] = "0"
    assert "out of date" in visitor.press("Take back").words
    assert "Konsil read 2 rows" in visitor.words


def test_columns_and_units_are_matched_before_the_case_begins(visitor, file, cases):
    """0.5 cmol of potassium is 195.5 mg."""
    visitor.press("Soil fertility").upload(file("Sample,pH,K,Second reading\nA,4.4,0.5,7.0\nB,4.5,0.6,7.1\n"))
    visitor.press("Start the", {"column:ph": "Second reading", "unit:k": "cmol/kg"})
    visitor.press("Start the", {"mode": "full"})
    while "go on with these values" not in visitor.heading:
        visitor.choose("ammonium_acetate") if visitor.page.select('[value="=ammonium_acetate"]') else visitor.press(
            "Continue"
        )
    evidence = " ".join(visitor.page.select_one("#evidence").get_text(" ").split())
    assert "pH 2 7 7.1" in evidence
    assert "(mg/kg K) 2 195.5" in evidence


def test_an_answer_that_applying_a_model_advises_is_a_button(visitor, examples, file):
    consult("typology", examples / "townships.csv", defaults=True, out="konsil-cases/towns")
    fewer = file(pd.read_csv(examples / "townships.csv").iloc[:, :-4].to_csv(index=False))
    visitor.follow("Apply a model").press("Continue", {"file": fewer}).press("Apply the model")
    assert "choose “Lacking features: absent”" in visitor.problem
    assert "they count as absent" in visitor.press("Lacking features: absent").words


def test_a_saved_model_predicts_a_new_file_as_the_command_does(serving, visitor_at, examples, konsil, tmp_path):
    data, answers = examples / "cement.csv", {"response": "heat", "purpose": "prediction"}
    consult("model-building", data, answers=answers, defaults=True, out=(case := tmp_path / "elsewhere" / "cement"))
    assert konsil("predict", case, data, "--out", "expected.csv").code == 0
    with serving(folders=[case.parent]) as address, visitor_at(address) as visitor:
        for model in ({}, {"model": case / "model.yaml"}):
            visitor.follow("Apply a model").press("Continue", {"file": data, **model}).press("Apply the model")
            written = visitor.press("as CSV").download("Download it").content
            assert pd.read_csv(io.BytesIO(written)).equals(pd.read_csv("expected.csv"))
        visitor.follow("Apply a model").press("Continue", {"file": examples / "dune.csv"}).press("Apply the model")
        assert "x1" in visitor.problem
        visitor.follow("Apply a model").press("Continue", {"model": data})
        assert visitor.problem.startswith("cement.csv is not a saved model")
