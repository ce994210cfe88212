"""The overlay that lists the keys."""

from dataclasses import replace
from itertools import groupby

import pygame

from visualizer.app.actions.keys import Binding
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.chords import key_name
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.render.fonts import BODY, HEADING, TITLE, Style
from visualizer.render.geometry import Box, around
from visualizer.world.words import Words

_KEY = Style(11.5, "mono")
_ROW = 27


class Help(Popup):
    def __init__(self, table: list[Binding], words: Words) -> None:
        table = [
            replace(row, does=words(row.does)) if "target" in row.does.lower() else row
            for row in table
        ]
        self._groups = {name: list(rows) for name, rows in groupby(table, lambda row: row.group)}

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and key_name(event) in ("?", "F1"):
            self.close()
        return False

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, theme, measure = layer.canvas, layer.canvas.theme, layer.canvas.fonts.width
        groups = self._groups.items()
        keys = {
            name: max(measure(", ".join(row.keys), _KEY) for row in rows) + 12
            for name, rows in groups
        }
        widths = {
            name: keys[name] + max(measure(row.does, BODY) for row in rows) + 26
            for name, rows in groups
        }
        longest = max(len(rows) for _, rows in groups)
        pitch = min((window.height - 116) // longest, _ROW)
        height = 100 + pitch * longest
        self.box = box = around(window.centre, sum(widths.values()) + 22, height)
        draw_card(canvas, box)
        canvas.text("Mouse and keys", (box.x + 24, box.y + 30), TITLE, theme.ink)
        x = box.x + 24
        for name, rows in groups:
            canvas.text(name.upper(), (x, box.y + 68), HEADING, theme.muted)
            for number, row in enumerate(rows):
                y = box.y + 94 + number * pitch
                canvas.text(", ".join(row.keys), (x, y), _KEY, theme.accent)
                canvas.text(row.does, (x + keys[name], y), BODY, theme.ink)
            x += widths[name]
        return [
            Control(Box(box.right - 44, box.y + 14, 30, 30), "", self.close, "link", icon="close")
        ]
