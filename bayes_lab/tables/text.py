"""Rows of a text file, delimited or aligned."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

import chardet
import clevercsv

from bayes_core import InputError

from .cells import Row
from .limits import MEGABYTE, MOST_BYTES
from .numerals import is_number
from .options import DELIMITERS, GAPS, SPACES, Options

# Those that spreadsheets save in. Among all the hundred there are, a short file often misleads.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251")
SAMPLE_CHARACTERS = 40_000
NOT_A_TABLE = re.compile(r'\s*(\{\s*"|\[\s*[{[]|<\?xml|<!doctype|<html|%PDF)', re.IGNORECASE)
GAP = re.compile(r"\s{2,}|\t")


def text_rows(content: bytes, options: Options) -> tuple[Iterator[Row], str]:
    """The rows, and the separator that splits them."""
    encoding = (
        options.encoding
        or chardet.detect(content, max_bytes=MOST_BYTES, include_encodings=ENCODINGS)["encoding"]
    )
    if encoding is None:
        raise InputError("This file is not text or XLSX: save the table as CSV or XLSX.")

    def lines() -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")

    sample = _sample(lines())
    if NOT_A_TABLE.match(start := "".join(sample)) or "\0" in start:
        raise InputError("This file is not a table: save the data as CSV or XLSX.")
    dialect = clevercsv.Detector().detect("".join(sample[:100]), delimiters=list(DELIMITERS))
    quote = (dialect and dialect.quotechar) or '"'
    separator = options.separator or _separator(
        sample, dialect.delimiter if dialect else None, quote
    )
    return _split(lines(), separator, quote), separator


def _sample(lines: Iterable[str]) -> list[str]:
    sample, size = [], 0
    for line in islice(lines, 1000):
        if len(line) > MEGABYTE:
            raise InputError("A line is longer than 1 MB: give each object a line of its own.")
        sample.append(line[:SAMPLE_CHARACTERS])
        size += len(line)
        if size > SAMPLE_CHARACTERS:
            break
    return sample


def _split(lines: Iterable[str], separator: str, quote: str) -> Iterator[Row]:
    if separator == GAPS:
        lines, separator = (GAP.sub("\t", line.strip()) + "\n" for line in lines), "\t"
    elif separator == SPACES:
        lines = (line.strip().replace("\t", " ") + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A cell may hold a line break, but one that swallows rows has lost its closing quote.
            if reader.line_num > line and any(_holds_rows(cell, separator) for cell in cells):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            "A cell on line {line} does not end: close its quotation mark, or shorten it.",
            line=line,
        ) from None


def _holds_rows(cell: str, separator: str) -> bool:
    inner = cell.split("\n")[1:-1]
    return any(separator in line and any(map(is_number, line.split(separator))) for line in inner)


def _separator(sample: list[str], delimiter: str | None, quote: str) -> str:
    """Aligned text has no delimiter, or tabs in runs, or commas that are only decimal marks."""
    lines = [line for line in sample if line.strip()]

    def full_rows(separator: str) -> list[list[str]]:
        """Those of the commonest length. Each line is split alone, as the sample may end anywhere."""
        rows = [row for line in lines for _, row in _split([line], separator, quote)]
        lengths = Counter(len(row) for row in rows if len(row) > 1)
        usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
        return [row for row in rows if len(row) == usual]

    def numbers(rows: list[list[str]]) -> int:
        return sum(is_number(cell) for row in rows for cell in row)

    by_spaces, by_gaps = full_rows(SPACES), full_rows(GAPS)
    glued = any(
        " " in cell and is_number(cell.split()[0])
        for row in by_gaps[1:]
        for cell in row
        if cell.strip()
    )
    wide = len(by_gaps) >= len(by_spaces) and not glued
    aligned, rows = (GAPS, by_gaps) if wide else (SPACES, by_spaces)
    if not delimiter:
        return aligned
    delimited = full_rows(delimiter)
    tidier = (
        len(rows) > len(delimited) or delimiter != "\t" or (glued and len(rows) == len(delimited))
    )
    return aligned if tidier and numbers(rows) > numbers(delimited) else delimiter
