"""The rail's menus for the shape and size of the brush, and for the cost of terrain."""

from functools import partial

from visualizer.app.actions.editing.tools import (
    BRUSH_SIZES,
    CHEAP_TERRAIN,
    SHAPES,
    TERRAIN_COSTS,
    Tools,
)
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.form import Field, Form, number
from visualizer.app.widgets.menu import Choice, Column, Item, Menu, MenuRow, Note
from visualizer.app.widgets.popups import Popups
from visualizer.errors import InputError
from visualizer.render.geometry import Box


def brush_button(tools: Tools, popups: Popups, box: Box) -> Control:
    size = tools.brush_size if tools.shape not in ("block", "fill") else 1
    obstacle = tools.obstacle("wall")
    text = tools.shape.capitalize() + f" {size}" * (size > 1)
    row = Box(0, box.y + 8, box.right, box.height)  # so that the menu leaves the tools in sight
    return Control(
        box,
        text,
        partial(popups.open, Menu(row, partial(_shapes, tools))),
        "quiet",
        enabled=not obstacle,
        tip=obstacle or "Lines, rectangles, fill and the size of the brush",
        icon="menu" * (len(text) <= 5),
    )


def _shapes(tools: Tools) -> list[Column]:
    rows: list[MenuRow] = [
        Item(
            shape.capitalize(),
            partial(tools.choose_shape, shape),
            key,
            shape == tools.shape,
            detail=does,
        )
        for shape, (key, does) in SHAPES.items()
    ]
    sizes = [
        Item(
            str(size), partial(setattr, tools, "brush_size", size), chosen=size == tools.brush_size
        )
        for size in BRUSH_SIZES
    ]
    rows += Choice("Brush size", sizes[:4]), Choice("", sizes[4:])
    return [Column(280, [*rows, Note("Each draws with Wall, Erase or Terrain.")])]


def terrain_costs(tools: Tools, popups: Popups) -> list[Column]:
    def submit(text: str) -> None:
        if not (cost := number(text, "The cost")):
            raise InputError("The cost must be above 0.")
        tools.choose_terrain(cost)

    field = Field("The cost of entering a cell", f"{tools.terrain_cost:.12g}")
    form = Form("Terrain", [field], submit, advice=f"Any number above 0. {CHEAP_TERRAIN}")
    rows = [
        Item(
            f"Cost {cost:g}",
            partial(tools.choose_terrain, cost),
            chosen=cost == tools.terrain_cost,
            tip=CHEAP_TERRAIN * (cost < 1),
        )
        for cost in (0.5, *TERRAIN_COSTS)
    ]
    return [Column(120, [*rows, Item("Other…", partial(popups.open, form))])]
