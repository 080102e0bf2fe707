"""One table, saved in the ways that people save it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayes_lab.datasets import NAMES, dataset, dataset_path
from bayes_lab.tables import load
from tests.tables.files import FEATURES, HEADER, LABELS, ROWS, notes, read, text, workbook

CELLS = [HEADER, *([*numbers, label] for numbers, label in zip(FEATURES, LABELS, strict=True))]
ALIGNED = "".join(f"{a:>8}{b:>8}  {c}\n" for a, b, c in (HEADER, *ROWS))
FORMS = {
    "commas": text(),
    "semicolons and decimal commas": text(";").replace(".", ","),
    "tabs and decimal commas": text("\t").replace(".", ","),
    "bars": text("|"),
    "spaces after commas": text(", "),
    "quoted decimal commas": "".join(
        '"' + '","'.join(r).replace(".", ",") + '"\n' for r in (HEADER, *ROWS)
    ),
    "single spaces": text(" "),
    "aligned": ALIGNED,
    "aligned with decimal commas": ALIGNED.replace(".", ","),
    "some tabs doubled": text("\t").replace("\t3.", "\t\t3."),
    "CRLF": text().replace("\n", "\r\n"),
    "CR": text().replace("\n", "\r"),
    "no last line end": text().strip(),
    "trailing separators": text().replace("\n", ",\n"),
    "empty rows": "\n" + text().replace("rose\n", "rose\n\n,,\n  \n"),
    "a title": "Flowers, as measured\n\n" + text(),
    "a padded title": "Flowers;;\n;;\n" + text(";"),
    "a title over aligned text": "Flowers of the north field\n" + ALIGNED,
    "a sep line": "sep=;\n" + text(";"),
    "a row of units": text(rows=[HEADER, ["cm", "cm", ""], *ROWS]),
    "a header as a comment": "# " + text(" "),
    "a footer": text() + "Source: our garden\n",
    "a minus sign": text().replace("-", "−"),
    "a byte-order mark": text().encode("utf-8-sig"),
    "UTF-16": text("\t").encode("utf-16"),
    "a workbook": workbook(flowers=CELLS),
    "a workbook with a title and margins": workbook(
        flowers=[[], [None, "Flowers"], *([None, *row] for row in CELLS)]
    ),
    "row names from R": text(" ", [HEADER, *([f'"{i}"', *row] for i, row in enumerate(ROWS, 1))]),
    "an index from pandas": text(rows=[["", *HEADER], *([str(i), *r] for i, r in enumerate(ROWS))]),
    "ids": text(rows=[["Plant ID", *HEADER], *([str(i * i + 7), *r] for i, r in enumerate(ROWS))]),
    "the label first": text(rows=[[c, a, b] for a, b, c in (HEADER, *ROWS)]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(form):
    data = read(FORMS[form])
    assert data.features.tolist() == FEATURES
    assert data.labels.tolist() == LABELS
    assert (data.feature_names, data.label_name) == (["length", "width"], "kind")


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", "   "])
@pytest.mark.parametrize("first", [["0", "0", "stray"], ["?", "1", "rose"], ["1", "2", "rose"]])
def test_without_a_header_the_first_row_is_an_object(separator, first):
    data = read(text(separator, [first, *ROWS]))
    assert data.features[-6:].tolist() == FEATURES
    assert len(data.features) == 6 + (first[0] != "?")
    assert data.feature_names == ["x1", "x2"]


def test_a_typo_does_not_make_the_first_row_a_header():
    data = read("x.5,2.5,7.5,1\n" + "1.5,3.5,2.5,0\n2.5,1.5,3.5,1\n" * 3)
    assert data.feature_names == ["x1", "x2", "x3"]
    assert "“x.5” in “x1”: 1 (lines 1)" in notes(data)


@pytest.mark.parametrize("header", [["2019", "2020", "kind"], ["0", "1", "kind"]])
def test_numbers_may_name_columns(header):
    assert read(text(rows=[header, *ROWS])).feature_names == header[:2]


def test_wide_gaps_let_names_hold_spaces():
    data = read(ALIGNED.replace("length", "full length").replace("rose", "dog rose"))
    assert data.feature_names == ["full length", "width"]
    assert data.class_names == ("dog rose", "tulip")


def test_an_empty_cell_between_tabs_is_a_gap_and_shifts_nothing():
    data = read(text("\t").replace("4.9\t-3", "4.9\t"))
    assert data.features.tolist() == FEATURES[:1] + FEATURES[2:]
    assert "missing values in width: 1 (lines 3)" in notes(data)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-16"])
def test_cyrillic(encoding):
    words = text(";").replace("rose", "троянда").replace("tulip", "тюльпан")
    data = read(words.replace("length", "довжина").encode(encoding))
    assert data.class_names == ("троянда", "тюльпан")
    assert data.feature_names[0] == "довжина"


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1 234,5", "2,5"], [1234.5, 2.5]),
        (["1,234.5", "2,345"], [1234.5, 2345]),
        (["1.234,5", "2.345"], [1234.5, 2345]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1.5", "2,5"], [1.5, 2.5]),
        (["12%", "0.5"], [0.12, 0.5]),
        (["$3.50", "4 €"], [3.5, 4]),
        (["1E-3", "+.5"], [0.001, 0.5]),
    ],
)
def test_spellings_of_numbers(cells, numbers):
    assert read(f"a;kind\n{cells[0]};p\n{cells[1]};q\n").features.ravel().tolist() == numbers


def test_a_doubtful_number_is_asked_about():
    content = "a;kind\n7;p\n1,234;q\n"
    with pytest.raises(ValueError, match=r"“1,234” in column “a”, line 3.*decimal mark"):
        read(content)
    assert read(content, decimal=",").features[1] == 1.234
    assert read(content, decimal=".").features[1] == 1234


def test_a_stored_number_is_never_doubtful():
    data = read(workbook(one=[["a", "b", "kind"], [1.234, "1,5", "p"], [2.345, "2,5", "q"]]))
    assert data.features.tolist() == [[1.234, 1.5], [2.345, 2.5]]


def test_the_user_picks_a_sheet():
    content = workbook(about=[["Read me"]], flowers=CELLS, other=[["a", "b"], [1.5, 0], [2.5, 1]])
    with pytest.raises(ValueError, match=r"Sheet “about”.*another sheet"):
        read(content)
    assert read(content, sheet=1).features.tolist() == FEATURES
    assert "“other” was read" in notes(read(content, sheet=2))


def test_the_user_names_the_header_line():
    content = "10,20,30\n1.5,2.5,0\n3.5,4.5,1\n"
    assert len(read(content).features) == 3
    assert read(content, header=1).feature_names == ["10", "20"]


@pytest.mark.parametrize("name", NAMES)
def test_the_data_sets_read_as_uploads_too(name):
    data, expected = load(dataset_path(name)), dataset(name)
    assert np.array_equal(data.features, expected.features)
    assert np.array_equal(data.labels, expected.labels)
    assert not data.notes


@given(
    st.lists(st.tuples(st.floats(-1e12, 1e12), st.floats(-1, 1)), min_size=2, max_size=20),
    st.sampled_from([(",", "."), (";", ","), ("\t", ","), ("  ", "."), ("\t", ".")]),
)
def test_numbers_come_back_exactly(pairs, style):
    pairs, (separator, mark) = [(0.5, -0.25), *pairs], style
    rows = [
        [repr(a).replace(".", mark), repr(b).replace(".", mark), "pq"[i % 2]]
        for i, (a, b) in enumerate(pairs)
    ]
    data = read(text(separator, [HEADER, *rows]), features=[0, 1])
    assert data.features.tolist() == [list(pair) for pair in pairs]
