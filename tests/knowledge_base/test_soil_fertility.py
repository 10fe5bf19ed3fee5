import re
from collections import Counter

import pandas as pd
import pytest
from konsil.expert import assess, consult
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.opening import start
from konsil.expert.tables import Table

HEADERS = {
    "ph": ["1:1 Soil pH", "ph_wert", ("CaCl2 pH", "cacl2"), ("pH KCl", "kcl"), ("рН солевой", "kcl")],
    "buffer_ph": ["BUFFER_PH", ("Sikora pH", "sikora"), ("SMP Buffer", "other"), ("WDRF Buffer pH", "other")],
    "ec": [("ECE", "paste"), ("1:1 S Salts mmho/cm", "dS/m", "ratio_1_1"), ("EC (1:2,5)", "ratio_1_2_5"), "SOLSALT"],
    "om": [("OM_%", "%"), ("Organic Matter LOI %", "%"), "Гумус", "Organik Madde"],
    "total_n": [("totalN_%", "%"), ("Total N ppm", "mg/kg"), "TKN"],
    "nitrate_n": ["NO3_N", ("Nitrate-N ppm N", "mg/kg")],
    "profile_n": [("lbs N/A", "lb/acre")],
    "p": [
        ("olsenP_mg.kg", "mg/kg", "olsen"),
        ("Bray P-1 ppm P", "mg/kg", "bray1"),
        ("Mehlich P-III ppm P", "mg/kg", "mehlich3"),
        *[(header, "olsen") for header in ("HCO3_P", "PBic")],
        *[("P1", "bray1"), ("PBray", "bray1"), ("PM3", "mehlich3"), ("P2", "other"), ("PB2", "other")],
    ],
    "p2o5": [("Fosfor (P2O5) kg/da", "kg/da"), "Подвижный фосфор", "Mütəhərrik fosfor"],
    "k2o": [("Potasyum (K2O) kg/da", "kg/da"), "Обменный калий", "Mübadiləvi kalium"],
    "ca": [("Ca_cmolc.kg", "cmol/kg"), ("CaM3", "mehlich3"), ("ca_meq_100g", "cmol/kg")],
    "na": ["NA"],
    "zn": [("Çinko (Zn) ppm", "mg/kg"), ("ZnM3", "other")],
    "cec": [("CEC/Sum of Cations me/100g", "cmol/kg"), "TECM3"],
    "esp": [("%Na Sat", "%"), ("NA_PCT", "%")],
    "sand": [("% Sand", "%"), "Sand content"],
    None: ["P2O5 Rec", "LIME", "%K Sat", "K_PCT", "Total P ppm", "Physical clay", "p_p", "b_k", "soil_depth_cm", "Pb"],
}


@pytest.mark.parametrize("spell", [str, str.upper, str.lower])
def test_a_header_gives_its_variable_unit_and_method_and_no_other(spell):
    variables = {name: v.measure.vocabulary for name, v in load_plan("soil-fertility").variables.items()}
    for wanted, headers in HEADERS.items():
        for header, *said in ((item,) if isinstance(item, str) else item for item in headers):
            read = {name: words.read(spell(header)) for name, words in variables.items() if words}
            found = {name: [part for part in parts if part] for name, parts in read.items() if parts}
            assert found == ({wanted: said} if wanted else {}), header


def test_headings_and_unit_rows_tell_columns_apart(tmp_path):
    lines = ["Sample,Mehlich 3,,Base saturation,Recommendations", "Sample,P,K,K,P2O5", "UNITS,lb/ac,ppm,%,lb/ac"]
    (path := tmp_path / "lab.csv").write_text("\n".join([",".join(["", *lines[0].split(",")[1:]]), *lines[1:]]))
    path.write_text(path.read_text() + "\nA,38,120,3,90\nB,,100,2,90\n")
    result = assess("soil-fertility", path)
    assert (result["p_rating"].tolist(), result["k_rating"].tolist()) == (["low", None], ["medium", "low"])


def test_an_unclear_decimal_sign_is_never_guessed(tmp_path):
    (path := tmp_path / "lab.csv").write_text("sample;ca\nA;1.234\nB;2.500\n")
    result = assess("soil-fertility", path)
    assert result["ca_rating"].tolist() == [None, None]
    assert "decimal sign" in result["notes"][0]


def test_oxford_has_the_classes_that_were_worked_out_for_it(examples):
    methods = {"p_method": "olsen", "k_method": "ammonium_acetate"}
    result = assess("soil-fertility", examples / "oxford.csv", answers=methods)
    assert Counter(result["fertility_class"]) == {"high": 59, "medium": 61, "low": 6}
    assert Counter(result["limiting_factor"]) == {"none": 59, "p": 49, "ph": 10, "k": 8}


def test_the_interview_asks_only_what_the_sample_needs(konsil):
    typed = ["ph, k, buffer_ph", "no", "k", "cmol/kg", "5,2", "0.2", "6.4", "water", "mehlich3", "", "maize", "", "10"]
    ran = konsil("consult", "soil-fertility", "--quick", "--out", "case", typed=[*typed, ""])
    assert ran.code == 0
    assert "Medium fertility at best; pH limits it." in ran.words
    assert "0.2 cmol/kg K 78.2 mg/kg K low" in ran.words
    assert "Lime 5.5 t/ha" in ran.words  # 14100 - 3540 × 6.4 + 224 × 6.4² = 619 lb/acre for each of 7.87 inches
    assert "extract phosphorus" not in ran.words


def test_a_corrected_match_and_the_meaning_of_a_label_serve_the_next_file(tmp_path, konsil):
    (tmp_path / "lab.csv").write_text("pH,fosf,Crop\n7,10,WW\n7,60,ww\n")
    typed = ["no", "p", "fosf", "lb/acre", "water", "mehlich3", "", "wheat", "", "4", ""]
    assert konsil("consult", "soil-fertility", "lab.csv", "--quick", "--out", "case", typed=typed).code == 0
    (tmp_path / "next.csv").write_text("pH,fosf,Crop\n7,16,Ww\n")
    again = "--answers", "case/mapping.yaml", "--set", "yield_goal=4", "--out", "out.csv"
    assert konsil("assess", "soil-fertility", "next.csv", *again).code == 0
    # 16 lb/acre is 8 mg/kg: 46 + 0.42 × 59.48 - 2.3 × 8 - 0.021 × 59.48 × 8 = 42.59 lb/acre
    assert pd.read_csv(tmp_path / "out.csv")["p2o5_kg_ha"].tolist() == [47.7]


FARMS = pd.DataFrame(
    {
        "sample": ["aa1", "aa2", "aa3", "bb1", "bb2"],
        "farm": ["Alder <b>", "Alder <b>", "Alder <b>", "Birch", "Birch"],
        "field": ["North", "North", "South", "North", "Marsh"],
        "area_ha": [10, 10, 5, 77, None],
        "ph": [5.0, 5.0, 7.0, 5.0, 4.37],
        "hydrolytic_acidity": [2, 4, 1, None, 3],
        "sand": [40, 40, 40, 90, 90],
        "clay": [20, 20, 20, 3, 3],
    }
)


def cells_of(page, first):
    row = re.search(rf"<tr><td>{first}</td>(.*?)</tr>", page)[1]
    return re.findall(r"<td[^>]*>(.*?)</td>", row)


def test_a_farm_sees_its_own_fields_and_totals_and_nothing_else(konsil, tmp_path):
    overrule = [{"name": "fertility_class", "value": "medium", "sample": "bb2", "reason": "Birch drained it."}]
    outcome = consult("soil-fertility", FARMS, answers={"overrule": overrule}, defaults=True, out=tmp_path / "case")
    # North has the mean of 3 and 6 t/ha on 10 ha. The 77 ha have no dose, and the marsh has no area.
    assert cells_of((tmp_path / "case" / "report.html").read_text(encoding="utf-8"), "Lime") == [
        "45.00",
        "15.0",
        "77.0",
    ]
    assert konsil("case", "cards", "case", "--out", "farms").code == 0
    pages = (path.read_text(encoding="utf-8") for path in sorted((tmp_path / "farms").iterdir()))
    alder, birch = (page.replace(outcome.fingerprint, "") for page in pages)  # By chance, it may start like "bb5".
    assert cells_of(alder, "Lime") == ["45.00", "15.0", "0.0"]
    assert cells_of(alder, "pH")[0] == "2"
    assert alder.count('<section class="sheet field">') == 2
    assert "Of 3 samples" in alder
    assert "Alder &lt;b&gt;" in alder
    assert not re.search(r"Birch|\bbb\d|Marsh|4\.37|77\.0<", alder)
    assert not re.search(r"Alder|\baa\d|South", birch)
    assert "Birch drained it." in birch


def test_a_changed_band_changes_the_rating_and_no_longer_cites_its_source(tmp_path):
    (plan := tmp_path / "ours.yaml").write_text(
        "format: 1\nplan: {name: ours, extends: soil-fertility}\n"
        "tables: {p_bands: {rows: [{scheme: general, method: olsen, bands: low < 12 <= medium}]}}\n"
    )
    outcome = consult(plan, answers={"p": 10, "p_method": "olsen"}, defaults=True)
    assert outcome.conclusions["p_rating"] == "low"
    assert "source a local change" in " ".join(outcome.why("p_row").split())


def test_a_learned_class_stands_beside_the_rules_and_changes_nothing(tmp_path):
    ph = [4.0 + 0.03 * at for at in range(20)] + [6.5 + 0.03 * at for at in range(20)]
    labels = [None, *["Low"] * 18, "High", *["High"] * 19, None]
    data = pd.DataFrame({"sample": [f"s{at}" for at in range(40)], "ph": ph, "grade": labels})
    data = data.assign(om=[3 + at * 7 % 10 / 10 for at in range(40)], p=20, k=200)
    answers = {"p_method": "olsen", "k_method": "mehlich3", "label": "grade", "features": "ph"}
    outcome = consult("soil-fertility", data, answers=answers, defaults=True, out=tmp_path / "case")
    assert outcome.conclusions["fertility_class"] == ["low"] * 20 + ["high"] * 20
    assert [outcome.conclusions["prediction"][at] for at in (0, 10, 30, 39)] == ["Low", "Low", "High", "High"]
    page = (tmp_path / "case" / "report.html").read_text(encoding="utf-8")
    assert cells_of(page[page.index("class and Konsil&#39;s differ") :], "s19")[:3] == ["High", "low", "pH"]


def test_a_yield_column_is_offered_for_a_model():
    data = Table.from_frame(pd.DataFrame({"ph": [6, 7], "Yield t/ha": [4, 5], "Yield goal": [5, 5]}))
    consultation = start(load_plan("soil-fertility"), data, mode="defaults")
    consultation.proceed()
    assert "yield_column" in [question.name for question, _ in consultation.answers]
    assert consultation.course.inquiry.fact("yield_columns").value.items == (("Yield t/ha",),)


def test_two_growers_with_a_farm_of_one_name_stay_apart_and_an_area_typed_once_is_shared(konsil, tmp_path):
    data = pd.DataFrame({"Client": ["Ash", "Ash", "Elm"], "Farm": "Home", "Field": "North", "Area": [10, None, 4]})
    overrule = [{"name": "lime_t_ha", "value": 2, "sample": "row 3", "reason": "A light soil."}]
    data = data.assign(ph=5, hydrolytic_acidity=[2, 4, 8])
    consult("soil-fertility", data, answers={"overrule": overrule}, defaults=True, out=tmp_path / "case")
    assert konsil("case", "cards", "case", "--out", "farms").code == 0
    ash, elm = (path.read_text(encoding="utf-8") for path in sorted((tmp_path / "farms").iterdir()))
    assert cells_of(ash, "Lime") == ["45.00", "10.0", "0.0"]
    assert cells_of(elm, "Lime") == ["2 t/ha", "Set by the expert."]
    assert ("Elm" in ash, "Ash" in elm, "Hydrolytic acidity 8" in elm) == (False, False, False)


def test_a_unit_in_the_header_is_never_passed_over_in_silence():
    data = pd.DataFrame({"K ppm": [20], "Tuz %": [0.1], "plot": ["1.10"]})
    result = assess("soil-fertility", data, answers={"k_unit": "cmol/kg", "ec": "Tuz %", "ec_method": "paste"})
    assert '"K ppm" gives the unit as mg/kg, but your k_unit counts' in result["notes"][0]
    assert (result["salinity_rating"][0], '"Tuz %" is in %' in result["notes"][0]) == (None, True)
