"""The same sample, as laboratories in three languages head it and as their spreadsheets save it."""

import pytest
from konsil.expert import assess

METHODS = {"p_method": "machigin", "k_method": "machigin", "scheme": "post-soviet"}
RATINGS = ["ph_rating", "om_rating", "p_rating", "k_rating"]


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("cp1251", "№ пробы;pН водн., ед.;Содержание гумуса, %;P₂O₅, мг/кг;Калий обменный, мг/кг"),
        ("utf-8", "Номер образца;рН (Н2О);ГУМУС;Р2O5, мг/кг почвы;К₂О, млн-1"),
        ("cp1254", "Örnek No;pH (su);ORGANİK MADDE (%);Yarayışlı fosfor (P2O5) ppm;ALINABİLİR POTASYUM (K2O) ppm"),
        ("cp1254", "Nümunə;pH (suda);Üzvi maddə, %;Mütəhərrik fosfor, mq/kq;Mübadiləvi kalium (K2O), mq/kq"),
        ("utf-16", "NÜMUNƏ;pH;Ümumi humus, %-lə;MÜTƏHƏRRİK FOSFOR, mq/kq;Mübadilə olunan kalium, mq/kq"),
    ],
)
def test_a_header_in_another_language_gives_the_same_ratings(tmp_path, encoding, header):
    (english := tmp_path / "en.csv").write_text("Sample,pH,OM,P2O5,K2O\nA,7.8,1.5,20.5,250\n")
    (other := tmp_path / "other.csv").write_bytes(f"{header}\r\nA;7,8;1,5;20,5;250\r\n".encode(encoding, "replace"))
    expected, found = (assess("soil-fertility", path, answers=METHODS)[RATINGS] for path in (english, other))
    assert expected.notna().all(axis=None)
    assert found.equals(expected)
