import pytest
from konsil.expert.tables import read_table


@pytest.fixture
def read(tmp_path):
    """Save some text as a file, and read it."""

    def save_and_read(text, saved_as="utf-8", **options):
        path = tmp_path / "samples.csv"
        path.write_bytes(text.encode(saved_as))
        return read_table(path, **options)

    return save_and_read


@pytest.fixture
def read_cells(read):
    """Read some cells as the column "x" of a file with semicolons."""

    def read_column(*cells, **options):
        return read("site;x\n" + "".join(f"s{row};{cell}\n" for row, cell in enumerate(cells)), **options)

    return read_column
