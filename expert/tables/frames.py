"""Columns that come with a type already: those of a DataFrame or a Parquet file."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa

from ...models.errors import DataError
from .cells import TEXT, Cells, check_size, from_values, tidy
from .dates import DATETIME
from .kinds import ZONE_NOTE, Typed
from .numbers import EXACT_INTEGERS
from .options import MAX_CELLS


def read_parquet(source: BinaryIO, part_cells: int) -> Iterator[tuple[pd.DataFrame, bool]]:
    """Each part, and whether it is the only one."""
    import pyarrow.parquet

    # As floats, which is what pandas makes of integers with gaps, long identifiers would be rounded.
    integers = {pa.int64(): pd.Int64Dtype(), pa.uint64(): pd.UInt64Dtype()}
    try:
        file = pyarrow.parquet.ParquetFile(source, buffer_size=2**20, pre_buffer=False)
        names = [name for name in file.schema_arrow.names if not name.startswith("__index_level_")]
        rows = min(file.metadata.num_rows, max(part_cells // max(len(names), 1), 1))
        check_size(rows, len(names), MAX_CELLS)
        is_whole = rows == file.metadata.num_rows
        for part in [file.read(names)] if is_whole else file.iter_batches(rows, columns=names):
            yield part.to_pandas(ignore_metadata=True, types_mapper=integers.get), is_whole
    except DataError:
        raise
    except (pa.ArrowException, OSError, ValueError, LookupError):
        raise DataError("The Parquet file is damaged. Export it again.") from None


def from_series(series: pd.Series, kind: str | None) -> Typed | Cells:
    """The column as it is, if its type says what it holds and `kind` agrees. Otherwise its cells, to be read."""
    code = series.dtype.kind
    if code in "iuf" and kind in (None, "number"):
        values = series.to_numpy(dtype=float, na_value=np.nan, copy=True)
        if code == "f" or kind or not (np.abs(values) >= EXACT_INTEGERS).any():
            return Typed("number", values)
    if code == "b" and kind in (None, "boolean"):
        return Typed("boolean", series.astype("boolean").array.copy())
    if code == "M" and kind in (None, "date"):
        moments = pd.DatetimeIndex(series)
        values = moments.tz_localize(None).to_numpy(dtype=DATETIME, copy=True)
        return Typed("date", values, notes=(ZONE_NOTE,) if moments.tz else ())
    if isinstance(series.dtype, pd.StringDtype):
        return pa.array(series, TEXT, from_pandas=True)
    if isinstance(series.dtype, pd.CategoricalDtype):
        codes = series.cat.codes.to_numpy()
        labels = from_values(series.cat.categories.astype(object))
        if kind:
            return labels.take(pa.array(codes, mask=codes < 0))
        # The caller has said that these are labels. Tidying may make two of them one.
        recoded, names = pd.factorize(tidy(labels).to_pandas())
        codes = codes if len(names) == len(recoded) else np.append(recoded, -1).astype(codes.dtype)[codes]
        return Typed("text", pd.Categorical.from_codes(codes, names, validate=False))
    objects = np.where(series.isna(), None, series.astype(object))  # pyright: ignore[reportArgumentType, reportCallIssue]
    return from_values(objects)
