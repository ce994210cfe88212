"""The two small buttons that go to the previous and the next mark on the timeline."""

from collections.abc import Callable

from visualizer.app.model.session import Session
from visualizer.app.widgets.chords import CTRL
from visualizer.app.widgets.control import Control
from visualizer.render.geometry import Box

Finder = Callable[[int], int | None]  # from a step to that of a mark


def jump_buttons(
    session: Session, beside: Box, mark: str, before: Finder, after: Finder
) -> list[Control]:
    ways = [
        ("previous", session.previous_breakpoint, before, "Left"),
        ("next", session.next_breakpoint, after, "Right"),
    ]
    return [
        Control(
            beside._replace(x=beside.x - 54 + 26 * place, width=24),
            "",
            action,
            enabled=bool(find(session.playback.step)),
            tip=f"{icon.capitalize()} {mark} ({CTRL}+{key})",
            icon=icon,
        )
        for place, (icon, action, find, key) in enumerate(ways)
    ]
