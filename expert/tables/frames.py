"""Columns that come with a type already: those of a DataFrame or a Parquet file."""

import numpy as np
import pandas as pd
import pyarrow as pa

from ...models.errors import DataError
from .cells import TEXT, Cells, check_size, from_values, tidy
from .dates import DATETIME
from .kinds import ZONE_NOTE, Typed
from .numbers import EXACT_INTEGERS
from .options import MAX_CELLS


def read_parquet(raw: bytes) -> pd.DataFrame:
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pa.py_buffer(raw))
        check_size(file.metadata.num_rows, len(file.schema_arrow), MAX_CELLS)
        table = file.read()
    except (pa.ArrowException, OSError):
        raise DataError("The Parquet file is damaged. Export it again.") from None
    table = table.drop_columns([name for name in table.column_names if name.startswith("__index_level_")])
    # As floats, which is what pandas makes of integers with gaps, long identifiers would be rounded.
    integers = {pa.int64(): pd.Int64Dtype(), pa.uint64(): pd.UInt64Dtype()}
    return table.to_pandas(ignore_metadata=True, types_mapper=integers.get)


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
        return Typed("text", pd.Categorical.from_codes(np.append(recoded, -1).astype(codes.dtype)[codes], names))
    objects = np.where(series.isna(), None, series.astype(object))  # pyright: ignore[reportArgumentType, reportCallIssue]
    return from_values(objects)
