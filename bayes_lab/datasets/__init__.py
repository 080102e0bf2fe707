"""The data sets that come with the lab. CREDITS.md names their authors and licences."""

import csv
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

NAMES = ("iris", "wine", "wdbc", "penguins")


@dataclass(frozen=True, eq=False)
class Dataset:
    """Objects with known classes: `features` (N, n) and `labels` (N,)."""

    features: NDArray[np.float64]
    labels: NDArray[np.str_]
    feature_names: tuple[str, ...]
    label_name: str


def dataset_path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.csv")


@lru_cache(maxsize=len(NAMES))
def dataset(name: str) -> Dataset:
    """The data set called `name`, one of NAMES. All users share it, so it is read-only."""
    with dataset_path(name).open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    features = np.array([row[:-1] for row in rows], dtype=float)
    labels = np.array([row[-1] for row in rows])
    features.flags.writeable = labels.flags.writeable = False
    return Dataset(features, labels, tuple(header[:-1]), header[-1])
