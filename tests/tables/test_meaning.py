"""Labels, features, and what is left out."""

import pytest

from tests.tables.files import FEATURES, HEADER, ROWS, notes, read, text

BIRDS = """species,island,bill,mass,sex,year
gull,north,39.1,3750,male,2007
gull,north,NA,NA,NA,2007
gull,south,40.3,3250,NA,2008
tern,south,46.1,4500,female,2008
tern,north,50.0,5700,male,2009
"""


def labelled(*labels):
    return text(rows=[["a", "kind"], *([f"{i}.5", label] for i, label in enumerate(labels))])


def test_with_several_text_columns_the_last_column_is_the_label():
    assert read(BIRDS).label_name == "year"


def test_gaps_in_unused_columns_drop_nothing():
    data = read(BIRDS, "species")
    assert data.lines.tolist() == [2, 4, 5, 6]
    assert data.feature_names == ["bill", "mass", "year"]
    assert "holding text: island, sex" in notes(data)
    assert "missing values in bill, mass: 1 (lines 3)" in notes(data)
    assert len(read(BIRDS, "species", ["year"]).features) == 5


def test_a_class_named_na_stays_unless_the_user_says_otherwise():
    kept, dropped = (read(labelled("EU", "NA", "AS", "NA"), na_is_class=on) for on in (True, False))
    assert kept.class_names == ("AS", "EU", "NA")
    assert "“NA” was kept as a class" in notes(kept)
    assert dropped.labels.tolist() == ["EU", "AS"]
    assert "no class: 2 (lines 3, 5)" in notes(dropped)


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        (["100", "99", "100"], (99, 100)),
        (["1", "-1", "+1"], (-1, 1)),
        (["1.0", "2", "1"], (1, 2)),
        (["1", "NA", "2", "?"], (1, 2)),
        (["1", "2", "3+", "1"], ("1", "2", "3+")),
        (["caf\u00e9", "cafe\u0301", " tea ", "?", ""], ("caf\u00e9", "tea")),
    ],
)
def test_classes(labels, names):
    assert read(labelled(*labels)).class_names == names


def test_suspicious_classes_get_notes():
    assert "“stray” has only one row" in notes(read(labelled("p", "p", "stray")))
    assert "different ways: Yes, yes, yes." in notes(read(labelled("yes", "Yes", "yes.", "no")))
    assert "looks like a measurement" in notes(read(labelled("0.5", "1.5")))


def test_names_of_rows_are_not_the_label():
    rows = [[f"plant {i}", *row[:2], str(i % 2)] for i, row in enumerate(ROWS)]
    assert read(text(rows=[["name", *HEADER], *rows])).class_names == (0, 1)


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["7"] * 6, "constant"),
        ([""] * 6, "empty"),
        (["1.5", "2.5", "", "", "", ""], "mostly missing"),
        (list("123456"), "row numbers or ids"),
        (["5 kg", "6 kg"] * 3, "numbers with words"),
    ],
)
def test_a_column_is_left_out_with_its_reason(cells, reason):
    rows = [[cell, *row] for cell, row in zip(["extra", *cells], (HEADER, *ROWS), strict=True)]
    data = read(text(rows=rows), "kind")
    assert data.features.tolist() == FEATURES
    assert f"{reason}: extra" in notes(data)


def test_a_first_column_that_counts_round_and_round_is_a_feature():
    assert read("".join(f"{i % 7},{i}.5,c{i % 2}\n" for i in range(30))).feature_names == [
        "x1",
        "x2",
    ]


def test_the_user_may_take_an_id_back():
    assert read("id,a,kind\n4,1.5,p\n9,2.5,q\n", features=["id"]).features.tolist() == [[4], [9]]


@pytest.mark.parametrize("cell", ["inf", "1e999", "about 5", "#DIV/0!"])
def test_a_row_with_no_usable_number_is_dropped_and_named(cell):
    data = read(text().replace("6.4", cell))
    assert len(data.features) == 5
    assert f"“{cell}” in “length”: 1 (lines 5)" in notes(data)


def test_a_row_of_the_wrong_length_is_dropped_and_named():
    data = read(text().replace("6.4", "6,4"))
    assert data.lines.tolist() == [2, 3, 4, 6, 7]
    assert "too many cells: 1 (lines 5)" in notes(data)


def test_a_class_that_loses_all_its_rows_is_named():
    assert "no complete row: lily" in notes(read(text() + "?,1,lily\n"))


def test_columns_with_one_heading_are_told_apart():
    assert read(text(rows=[["a", "a", "kind"], *ROWS])).feature_names == ["a (1)", "a (2)"]
