"""Rows of a sheet in an XLSX workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bayes_core import InputError

from .cells import Row
from .limits import MEGABYTE, MOST_SHEET_CELLS, MOST_UNPACKED_BYTES

ZIP_SIGNATURE = b"PK\x03\x04"
FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]{1,9})(\d{1,12})["'][^>]*(?<!/)>""")


def sheet_names(content: bytes) -> tuple[str, ...]:
    """The sheets on show, or none if the file is no workbook."""
    if not content.startswith(ZIP_SIGNATURE):
        return ()
    with _opened(content) as book:
        return tuple(
            about.name
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        )


def sheet_rows(content: bytes, name: str) -> Iterator[Row]:
    with _opened(content) as book:
        _check_extent(content)
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    for line, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
        yield line, list(map(_text, row))


@contextmanager
def _opened(content: bytes) -> Iterator[CalamineWorkbook]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            archive.getinfo("xl/workbook.xml")
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise InputError(
                    "The workbook unpacks to more than {most} MB: save the sheet as CSV.",
                    most=MOST_UNPACKED_BYTES // MEGABYTE,
                )
        yield CalamineWorkbook.from_filelike(io.BytesIO(content))
    except (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, EOFError):
        raise InputError(
            "This file is damaged, or is not an XLSX workbook: save the table as CSV or XLSX."
        ) from None


def _check_extent(content: bytes) -> None:
    """The library sets aside a sheet's whole rectangle, so one far cell could take all memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            height, columns, tail = 0, {b"A"}, b""
            with archive.open(member) as part:
                while block := part.read(MEGABYTE):
                    if found := FILLED_CELL.findall(tail + block):
                        letters, rows = zip(*found, strict=True)
                        height, columns = max(height, *map(int, set(rows))), columns | {*letters}
                    tail = block[-1000:]
            last = max(columns, key=lambda name: (len(name), name.upper())).upper()
            if height * reduce(lambda n, letter: 26 * n + letter - 64, last, 0) > MOST_SHEET_CELLS:
                raise InputError(
                    "A sheet reaches as far as cell {cell}: clear what lies outside the table, or"
                    " save it as CSV.",
                    cell=f"{last.decode()}{height}",
                )


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = repr(value).removesuffix(".0")
    # A stored number is never in doubt, so it must not look like thousands: 1.234 -> 1.2340.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text
