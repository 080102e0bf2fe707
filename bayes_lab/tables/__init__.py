"""Reads a table of objects and their classes, as people save them. See docs/tables.md."""

from pathlib import Path

from .limits import MOST_BYTES
from .options import Options
from .selection import Data, select
from .table import Table, read_table

__all__ = ["Data", "Options", "Table", "load", "read_table", "select"]


def load(
    path: str | Path,
    label: str | int | None = None,
    *,
    features: list[str | int] | None = None,
    na_is_class: bool = True,
    options: Options | None = None,
) -> Data:
    """The objects in a CSV, TSV, aligned text or XLSX file. Columns go by name or by index.

    Without a `label`, it is the only text column if there is exactly one, else the last column.
    """
    with Path(path).open("rb") as file:
        table = read_table(file.read(MOST_BYTES + 1), options)
    return select(table, label, features, na_is_class=na_is_class)
