"""Writes a plain comma-separated file."""

from pathlib import Path

import pandas as pd


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    frame.to_csv(path, index=False)
