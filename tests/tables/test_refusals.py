"""What is no table, or too large a one, is refused with its cause."""

import contextlib
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bayes_core import InputError
from bayes_lab.tables import limits
from tests.tables.files import read, text, workbook


def archive(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def picture():
    file = io.BytesIO()
    Image.linear_gradient("L").save(file, "PNG")
    return file.getvalue()


def rows(count, classes=2):
    return "a,kind\n" + "".join(f"{i % 7}.5,c{i % classes}\n" for i in range(count))


def columns(count):
    return "".join(f"{i}.5," * (count - 1) + f"c{i % 2}\n" for i in range(4))


REFUSALS = {
    "empty": lambda: b"",
    "not text|not a table": picture,
    "not a table": lambda: '[{"a": 1, "kind": "p"},\n{"a": 2, "kind": "q"}]',
    "one column": lambda: "1\n2\n3\n",
    "No column holds numbers": lambda: "a,b\nred,p\nblue,q\n",
    "fewer than two classes": lambda: rows(5, classes=1),
    "line 5 does not end": lambda: text().replace("6.4", '"6.4'),
    "3 names for 5 columns": lambda: "a,b,kind\n" + "1,5,2,5,p\n3,5,4,5,q\n" * 3,
    "rows differ in length": lambda: "a,b,kind\n" + "1,2,p\n3,4,q\n3,5,4,q\n" * 5,
    "not an XLSX": lambda: archive(readme="hello"),
    "damaged": lambda: workbook(one=[[1, 2]])[:-100],
    "sheet is empty": lambda: workbook(one=[]),
    "unpacks to more than 100 MB": lambda: archive(
        **{"xl/workbook.xml": bytes(limits.MOST_UNPACKED_BYTES + 1)}
    ),
    "cell XFD1048576": lambda: workbook(one={"A1": 1, "XFD1048576": 2}),
    "larger than 25 MB": lambda: bytes(limits.MOST_BYTES + 1),
    "million lines": lambda: "\n" * (limits.MOST_LINES + 1),
    "longer than 1 MB": lambda: "1," * limits.MEGABYTE,
    "more than 200000 rows": lambda: rows(limits.MOST_ROWS + 1),
    "more than 1000 columns": lambda: columns(limits.MOST_COLUMNS + 1),
    "“kind” has more than 30": lambda: rows(100, classes=31),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(InputError, match=cause):
        read(REFUSALS[cause]())


def test_tables_at_the_limits_are_read():
    assert read(rows(limits.MOST_ROWS, classes=30)).features.shape == (200_000, 1)
    assert read(columns(limits.MOST_COLUMNS)).features.shape == (4, 999)


def test_an_unknown_label_lists_the_columns():
    with pytest.raises(InputError, match="length, width, kind"):
        read(text(), "species")


@given(
    st.binary(max_size=200) | st.text('012.,;\t "\n\rab-?#', max_size=80),
    st.sampled_from([None, 0, 1, 2]),
)
def test_anything_is_read_soundly_or_refused(content, header):
    with contextlib.suppress(InputError):
        data = read(content, header=header)
        assert data.features.shape == (len(data.labels), len(data.feature_names))
