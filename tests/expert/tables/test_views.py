import numpy as np
from konsil.expert.tables import as_labels, as_written, read_table, take_rows, write_table

LAB = "code,limed,p\n12,Ja,< 0.5\n7,Nein,lost\n12,,3\n7,Ja,>= 9\n7,Ja,4.25\n7,Ja,1\n"


def lab(tmp_path):
    (tmp_path / "lab.csv").write_text(LAB)
    return read_table(tmp_path / "lab.csv")


def test_a_table_is_written_out_as_it_came(tmp_path):
    write_table(as_written(lab(tmp_path)), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").replace('"', "") == LAB


def test_labels_keep_their_spelling(tmp_path):
    assert [list(as_labels(lab(tmp_path), name)[:3]) for name in ("code", "limed")] == [
        ["12", "7", "12"],
        ["Ja", "Nein", None],
    ]


def test_some_rows_keep_their_numbers_bounds_and_unreadable_cells(tmp_path):
    part = take_rows(lab(tmp_path), np.array([1, 2, 3]))
    assert (list(part.rows), list(as_written(part)["p"])) == ([3, 4, 5], ["lost", 3, ">= 9"])
    assert (part.column("p").missing, part.column("p").censored, part.column("p").unreadable) == (0, 1, 1)
