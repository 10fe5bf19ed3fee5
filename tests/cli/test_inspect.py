import json
import subprocess
import sys

import pytest
from konsil.cli.main import app
from konsil.models.errors import DataError
from typer.testing import CliRunner

LAB = "Lab\nid;p;day;na;note\n;mg/kg;;%;\n1;2,5;01/02/2024;<25;[red]\x1b[0m\n2;<0,5;;<25;\n3;4,5;;<25;\n4;-9;;<25;\n"


@pytest.fixture
def inspect(tmp_path):
    def run(*options, text=LAB):
        (path := tmp_path / "lab.csv").write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["inspect", str(path), *options], catch_exceptions=False).stdout

    return run


def test_json_gives_the_mean_of_the_exact_values(inspect):
    result = json.loads(inspect("--json", "--missing", "-9"))
    columns = {column["name"]: column for column in result["columns"]}
    assert result["rows"] == 4
    assert {"kind": "number", "unit": "mg/kg", "missing": 1, "censored": 1, "mean": 3.5}.items() <= columns["p"].items()
    assert columns["na"]["mean"] is None
    assert "mean" not in columns["note"]


def test_json_stays_valid_with_an_infinite_value(inspect):
    assert json.loads(inspect("--json", text="x\n1\ninf\n"))["columns"][0]["mean"] is None


def test_options_reach_the_reader(inspect):
    result = json.loads(inspect("--json", "--kind", "id=text", "--date-order", "mdy", "--skip-row", "7"))
    assert (result["rows"], result["columns"][0]["kind"], result["columns"][2]["min"]) == (3, "text", "2024-01-02")


def test_the_page_says_how_the_file_was_read_and_how_to_change_it(inspect):
    page = " ".join(inspect().split())
    for words in ["4 rows, 5 columns", "semicolon --separator", "row 2 --header-row", "--date-order dmy", "[red]"]:
        assert words in page
    assert "\x1b" not in page


def test_a_kind_needs_its_column(inspect):
    with pytest.raises(DataError, match="id=text"):
        inspect("--kind", "id")


def test_the_command_loads_no_heavy_library_until_it_runs():
    code = "import sys, konsil.cli.commands.inspect; print({'pandas', 'numpy', 'pyarrow'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
