"""What a popup draws on: the canvas, with its own buttons and text fields."""

import pygame

from visualizer.app.widgets.buttons import Buttons
from visualizer.app.widgets.control import Control
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.geometry import Point


class Layer:
    def __init__(self, canvas: PixelCanvas) -> None:
        from visualizer.app.widgets.fields import Fields  # the first frame need not wait for it

        self.canvas, self.buttons, self.fields = canvas, Buttons(canvas), Fields(canvas)

    def handle(self, event: pygame.Event, point: Point) -> None:
        if not self.buttons.handle(event, point):  # so a click on one leaves a field its focus
            self.fields.handle(event)

    def show(self, controls: list[Control], pointer: Point | None, elapsed: float) -> None:
        self.fields.show(elapsed)
        self.buttons.show(controls, pointer)

    def clear(self) -> None:
        self.fields.clear()
        self.buttons = Buttons(self.canvas)
