"""Text files: from bytes to a grid of cells.

Arrow splits the file, a block at a time. It accepts only rows of equal length, so Python's `csv` takes the
first rows, where titles stand, and any block with a ragged row or a line break inside a cell.
"""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise, zip_longest
from typing import BinaryIO

import chardet
import numpy as np
import pyarrow as pa
import pyarrow.csv

from ...models.errors import DataError
from .cells import TEXT, Grid, check_size, make_grid
from .options import MAX_CELLS, ReadOptions
from .table import Reading
from .wording import listed, quoted

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEAD_BYTES = 8_000
_BLOCK_BYTES = 1_000_000
_LINE = re.compile(rb"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(rb"\r\n|\r|\n|\Z")
_WORD_BREAKS = bytes.maketrans(b',;"', b"   ")
_WORDS_SEARCHED = 100_000
# What spreadsheets save. A table holds too few words to tell these from rarer encodings.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932", "gb18030", *(f"cp{n}" for n in range(1250, 1258))]


def read_delimited(file: BinaryIO, options: ReadOptions, part_bytes: int) -> Iterator[Grid]:
    """The rows of about `part_bytes` at a time."""
    encoding, notes = _encoding_of(file, options.encoding)
    data, rows, reading = b"", 0, None
    for block, is_last in _as_utf8(file, encoding, part_bytes):
        data += block
        reading = reading or _reading_of(data, options, encoding or "utf-8")
        # A row that begins before the stop may run on past it, if it has line breaks inside its cells.
        stop = len(data) if is_last else _line_end(data, len(data) - min(_BLOCK_BYTES, len(data) // 2))
        tables, lengths, ends = zip(*_split(data, stop, reading.separator or _NO_SEPARATOR, rows), strict=True)
        if not is_last and ends[-1] == len(data):
            raise DataError(f"Row {rows + sum(map(len, tables)):,} is too long. Check its quotation marks.")
        cells, data = pa.concat_tables(tables, promote_options="default"), data[ends[-1] :]
        del block, tables
        yield Grid(cells, reading, () if rows else notes, np.concatenate(lengths), rows, is_last)
        rows += len(cells)


def _reading_of(data: bytes, options: ReadOptions, encoding: str) -> Reading:
    first_line = _LINE_END.split(data[:_BLOCK_BYTES], 1)[0]
    check_size(1, max(first_line.count(sign.encode()) for sign in _SEPARATORS), MAX_CELLS)
    head = data[:_HEAD_BYTES].decode(errors="ignore")
    if head.count("\0") > len(head) / 4 or re.search("[\x01-\x08]", head):
        raise DataError("This is not a table that Konsil can read. Save it as CSV (UTF-8) or XLSX.")
    if re.match(r'\s*(?:<[?!]|<html|<table|\[?\s*\{\s*")', head, re.IGNORECASE):
        raise DataError("This holds HTML, XML or JSON. Open it in a spreadsheet, and save it as CSV or XLSX.")
    separator = options.separator or _find_separator(head)
    return Reading("TSV" if separator == "\t" else "CSV", encoding=encoding.lower(), separator=separator)


def _encoding_of(file: BinaryIO, given: str | None) -> tuple[str | None, tuple[str, ...]]:
    """None if the file is plain ASCII."""
    if given or not (telling := _special_words(file)):
        return given, ()
    encoding = chardet.detect(telling, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    words = [quoted(word) for word in telling.decode(encoding, "replace").split() if not word.isascii()]
    if encoding.lower().startswith("utf") or not words:
        return encoding, ()
    note = (
        f"The file does not say how its letters are stored. Read as {encoding}, it has {listed(words)}. "
        "If these look wrong, save the file as CSV (UTF-8), or give --encoding."
    )
    return encoding, (note,)


def _as_utf8(file: BinaryIO, encoding: str | None, size: int) -> Iterator[tuple[bytes, bool]]:
    """Each block, and whether it is the last."""
    end, position, lines, is_last = file.seek(0, io.SEEK_END), 0, 0, False
    decoder = encoding and codecs.getincrementaldecoder(encoding)()
    while not is_last:
        is_first, block = file.seek(position) == 0, file.read(min(size, end))  # A second reading may have moved on.
        is_last = (position := file.tell()) >= end or not block
        if decoder:
            try:
                block = decoder.decode(block, is_last).removeprefix("\ufeff" * is_first).encode()
            except UnicodeError as error:
                line = lines + block.count(b"\n", 0, getattr(error, "start", 0)) + 1
                remedy = "Save the file as CSV (UTF-8), or give --encoding."
                raise DataError(f"Line {line:,} has letters that are not {encoding}. {remedy}") from None
            lines += block.count(b"\n")
        yield block, is_last


def _special_words(file: BinaryIO) -> bytes:
    """The first words with letters beyond ASCII. They alone tell the encoding, and many digits would drown them."""

    def blocks() -> Iterator[bytes]:
        rest = b""
        while block := file.read(_BLOCK_BYTES if file.tell() else _HEAD_BYTES):
            end = max(block.rfind(b"\n"), block.rfind(b"\r")) + 1 or len(block)
            yield rest + block[:end]
            rest = block[end:]
        yield rest

    file.seek(0)
    words = (word for block in blocks() if not block.isascii() for word in block.translate(_WORD_BREAKS).split())
    return b" ".join(dict.fromkeys(word for word in islice(words, _WORDS_SEARCHED) if not word.isascii()))


def _line_end(data: bytes, start: int) -> int:
    return next(_LINE_END.finditer(data, start)).end()


def _find_separator(head: str) -> str | None:
    if declared := re.match(r'"?sep=([\t -~])"?[,;\t]*[\r\n]', head, re.IGNORECASE):
        return declared[1]
    unquoted = re.sub(r'"[^"]*"', '"a"', head)
    if re.fullmatch(
        r"[^,;\t|\r\n]*(?:, (?:%|\w+/\w+))?[\r\n]+(?:[^,;\t|\r\n]*(?:\d,\d+)? *(?:[\r\n]+|\Z))++", unquoted
    ):
        return None  # One column, perhaps with decimal commas, and a name such as "Humus, %".
    present = [sign for sign in _SEPARATORS if sign in unquoted]
    lines = re.findall(r"[^\r\n]+", unquoted)
    has_rival = any(sum(sign in line for line in lines) > len(lines) / 2 for sign in present if sign != ",")
    if has_rival and "," not in re.sub(r", |(?<=\d),(?=\d|\Z)", "", unquoted):
        present = [sign for sign in present if sign != ","]  # "Humus, %;P, ppm" over "2,4;12,5" splits evenly by both.
    if len(present) < 2:
        return present[0] if present else None
    import clevercsv  # Slow to import, and most files leave no doubt.

    dialect = clevercsv.Detector().detect(unquoted, delimiters=present)
    if dialect is None or not dialect.delimiter:
        raise DataError('It is not clear what separates the columns. Say so with --separator, such as --separator ";".')
    return dialect.delimiter


def _split(data: bytes, stop: int, separator: str, before: int) -> Iterator[tuple[pa.Table, np.ndarray, int]]:
    """Runs of the rows that begin before `stop`, each with the number of cells in its rows, and its end."""
    ends = [min(_line_end(data, _HEAD_BYTES), stop)]
    while ends[-1] < stop:
        ends.append(min(_line_end(data, ends[-1] + _BLOCK_BYTES), stop))
    head, lengths, position = _split_any(data, 0, ends[0], separator, before)
    yield head, lengths, position
    rows, widest = len(head), head.num_columns
    width = max(Counter(lengths[-20:].tolist()).most_common(1)[0][0], 1) if rows else 1
    blocks = list(pairwise(ends))
    pool = ThreadPoolExecutor(pa.cpu_count())
    try:
        regular = pool.map(lambda block: _split_regular(data, block[0], block[1], separator, width), blocks)
        for (start, end), table in zip(blocks, regular, strict=True):
            if table is not None and start == position:
                lengths, position = np.full(len(table), width, np.int32), end
            else:
                table, lengths, position = _split_any(data, position, end, separator, before + rows)
            rows, widest = rows + len(table), max(widest, table.num_columns)
            check_size(rows, widest, MAX_CELLS)
            yield table, lengths, position
    finally:
        pool.shutdown(cancel_futures=True)


def _split_regular(data: bytes, start: int, end: int, separator: str, width: int) -> pa.Table | None:
    """The rows of a block, if each is one line of `width` cells."""
    names = [str(position) for position in range(width)]
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(data)[start:end],
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=end - start + 1),
            pyarrow.csv.ParseOptions(delimiter=separator, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(names, TEXT), null_values=[""], strings_can_be_null=True, check_utf8=False
            ),
        )
    except pa.ArrowInvalid:
        return None
    if data.find(b'"', start, end) >= 0:
        block = data[start:end]
        open_at_end = (table[-1][-1].as_py() or "").endswith(("\r", "\n"))
        if open_at_end or len(block.splitlines()) != len(table) or f'{separator} "'.encode() in block:
            return None
    return table


def _split_any(data: bytes, start: int, end: int, separator: str, before: int) -> tuple[pa.Table, np.ndarray, int]:
    """The rows that begin between two places, their lengths, and the place where the last one ends."""
    lines: list[str] = []
    position, rows = start, []

    def feed() -> Iterator[str]:
        nonlocal position
        for line in _LINE.finditer(data, start):
            position = line.end()
            lines.append(line[0].decode())
            yield lines[-1]

    reader = csv.reader(feed(), delimiter=separator, skipinitialspace=True)
    try:
        while position < end:
            rows.append(next(reader))
            if len(lines) > 1:  # Lenient reading would let a stray quotation mark swallow the rows below it.
                next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
            lines.clear()
    except csv.Error as error:
        row = before + len(rows) + ("field limit" in str(error))
        raise DataError(
            f"Row {row:,} has a quotation mark that is not closed, "
            f"or a cell of over {csv.field_size_limit():,} letters. Correct that row."
        ) from None
    lengths = np.array([len(row) for row in rows], np.int32)
    check_size(len(rows), int(lengths.max(initial=0)), MAX_CELLS)
    columns = [[cell.strip() or None for cell in column] for column in zip_longest(*rows, fillvalue="")]
    return make_grid(pa.array(column, TEXT) for column in columns or [[None] * len(rows)]), lengths, position
