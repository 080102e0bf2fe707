"""How large a table may be, and the refusals past that."""

from bayes_core import InputError

MEGABYTE = 2**20
MOST_BYTES = 25 * MEGABYTE
MOST_ROWS = 200_000
MOST_COLUMNS = 1_000
MOST_CLASSES = 30
MOST_ROWS_ABOVE = 100  # titles, comments and the header
MOST_LINES = 2**20  # a spreadsheet may save this many, nearly all empty
MOST_UNPACKED_BYTES = 100 * MEGABYTE
MOST_SHEET_CELLS = 5_000_000


def check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise InputError(
            "The file is larger than {most} MB: keep fewer rows or columns.",
            most=MOST_BYTES // MEGABYTE,
        )


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise InputError(
            "The table has more than {most} rows: keep a random sample of them.", most=MOST_ROWS
        )


def check_columns(count: int) -> None:
    if count > MOST_COLUMNS:
        raise InputError(
            "The table has more than {most} columns: keep fewer, with one object in each row.",
            most=MOST_COLUMNS,
        )
