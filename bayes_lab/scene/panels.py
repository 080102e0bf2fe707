"""The panels that are not 2-D charts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayes_core import Grid
from bayes_core.arrays import Array, Indices

from . import palette


@dataclass(frozen=True)
class Cell:
    """`value` is the number in full, for export. A `readout` name makes the cell a readout too.

    `of_class` puts a class's marker before the text, and `tint` (0 to 1) shades the cell.
    """

    text: str
    value: float | None = None
    readout: str | None = None
    of_class: int | None = None
    tint: float = 0.0
    strong: bool = False


@dataclass(frozen=True)
class Table:
    """The first cell of each row is its heading. An `answer` is masked while that is hidden."""

    name: str
    title: str
    header: Sequence[str | Cell]
    rows: Sequence[Sequence[str | Cell]]
    footnote: str = ""
    answer: bool = True
    grow: float = 0.0  # its share of a column's height, as a chart has; 0 for its natural height


@dataclass(frozen=True)
class Prose:
    """A few plain lines, such as a step of a proof."""

    name: str
    title: str
    lines: Sequence[str]
    answer: bool = True


@dataclass(frozen=True)
class Surface:
    """`heights` over a grid in 3-D, each node in the colour of its class in `which`."""

    name: str
    title: str
    grid: Grid
    heights: Array
    which: Indices
    classes: int
    labels: tuple[str, str, str]
    top: float
    summary: str
    grow: float = 1.0

    def figure(self) -> dict[str, Any]:
        bands = [
            [(k + end) / self.classes, palette.colour(k)]
            for k in range(self.classes)
            for end in (0, 1)
        ]

        def mesh(steps: Array) -> dict[str, Any]:
            lines = {"start": steps[0], "end": steps[-1], "size": (steps[-1] - steps[0]) / 20}
            return {"show": True, "color": palette.INK, "width": 1, "highlight": False, **lines}

        trace = {
            "type": "surface",
            "x": self.grid.xs,
            "y": self.grid.ys,
            "z": self.heights.reshape(self.grid.shape).astype(np.float32),
            "surfacecolor": self.which.reshape(self.grid.shape).astype(np.uint8),
            "colorscale": bands,
            "cmin": -0.5,
            "cmax": self.classes - 0.5,
            "showscale": False,
            "hoverinfo": "skip",
            "contours": {"x": mesh(self.grid.xs), "y": mesh(self.grid.ys)},
        }
        ranges = (self.grid.xs[[0, -1]].tolist(), self.grid.ys[[0, -1]].tolist(), [0, self.top])
        axes = {
            f"{axis}axis": {"title": {"text": label}, "range": ends}
            for axis, label, ends in zip("xyz", self.labels, ranges, strict=True)
        }
        return {"data": [trace], "layout": {"scene": axes}}
