"""A lesson: its controls, and a pure function from their values to a scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .controls import Control, Values
from .scene import Scene, View

if TYPE_CHECKING:
    from .stage.session import Session


@dataclass(frozen=True)
class Preset:
    """A named setting: the values that differ from the defaults."""

    label: str
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Lesson:
    """The first slider among `controls` is the main one.

    A handle sets the control of its own name, unless `moves[name](values, x, y)` says what to set.
    `adapt(values, view)` gives controls that replace those of the same name, for options that
    depend on the data. `widgets(session)` adds Streamlit's own widgets to the menu row.
    """

    name: str
    controls: Sequence[Control]
    scene: Callable[[Values, View], Scene]
    presets: Sequence[Preset] = ()
    moves: Mapping[str, Callable[..., Mapping[str, Any]]] = field(default_factory=dict)
    adapt: Callable[[Values, View], Sequence[Control]] | None = None
    widgets: Callable[[Session], None] | None = None
