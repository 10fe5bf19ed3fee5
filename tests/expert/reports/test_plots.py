from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import matplotlib
import numpy as np
from konsil.expert.reports.blocks import Plot
from konsil.expert.reports.plots import as_svg

LABELS = ['a style="fill: red" <b>', "bell\x07 & $x$"]
SERIES = {"x": np.array([1.0, 2.0])}
BARS = Plot("bars", SERIES, {"label": LABELS}, np.array([True, False]), ("X", ""), ([], []), False, False, False, False)


def test_a_drawing_stands_alone_without_styles_and_keeps_text_as_text():
    parts = list(ElementTree.fromstring(as_svg(BARS)).iter())
    assert parts[0].tag == "{http://www.w3.org/2000/svg}svg"
    assert not [part for part in parts if "style" in part.attrib or part.tag.endswith("style")]
    assert {LABELS[0], "bell  & $x$"} <= {part.text for part in parts}


def test_neither_other_threads_nor_the_users_settings_change_a_drawing():
    alone = [as_svg(BARS, number) for number in range(4)]
    with matplotlib.rc_context({"text.color": "white", "font.size": 30}), ThreadPoolExecutor(4) as pool:
        assert list(pool.map(as_svg, [BARS] * 4, range(4))) == alone
        assert matplotlib.rcParams["font.size"] == 30
