"""A button as a value. Each frame says which there are, and `Buttons` draws them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from visualizer.render.geometry import Box

Action = Callable[[], object]
# Centred; text at the left; in a menu; bare text on paper; bare text on the ground.
Kind = Literal["button", "wide", "item", "link", "quiet"]


@dataclass(frozen=True, slots=True)
class Control:
    box: Box
    text: str
    action: Action
    kind: Kind = "button"
    selected: bool = False
    enabled: bool = True
    tip: str = ""
    key: str = ""  # shown at its right
    icon: str = ""  # a shape from `icons`: at the right if there is text, else in the middle
    detail: str = ""  # a second line
