"""Choosing a file to open, or a name to save under."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from visualizer.app.widgets.control import Control
from visualizer.app.widgets.form import Field, Form
from visualizer.app.widgets.layer import Layer
from visualizer.errors import InputError
from visualizer.folders import nearest_folder
from visualizer.render.fonts import LABEL, SMALL, Fonts, printable
from visualizer.render.geometry import Box
from visualizer.world.names import name_order

if TYPE_CHECKING:
    from pygame_gui.elements import UISelectionList


_MOST_LISTED = 2000
_KEPT = 16  # letters at the end of a name that is too long
_UP = "../"


class FilePicker(Form):
    """With a `name` it saves: the first suffix is added if missing, and replacing is confirmed."""

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: Collection[str],
        chosen: Callable[[Path], object],
        name: str | None = None,
    ) -> None:
        self._saving, self._chosen, self._suffixes = name is not None, chosen, suffixes
        self._suggested = name or ""
        field = Field("File name, or a whole path", self._suggested)
        super().__init__(
            title,
            [field],
            self._choose,
            button="Save" if self._saving else "Open",
            width=560,
            stays_open=True,
        )
        self.extra_height = 270
        self._folder = nearest_folder(folder)
        self._list: UISelectionList | None = None
        self._list_box: Box | None = None
        self._fonts: Fonts | None = None
        self._names: dict[str, str] = {}
        self._to_replace: Path | None = None

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        if self._list is None and self._list_box:  # a frame after the rest, as both take a while
            self._list = layer.fields.choices(self._list_box)
            self._enter(self._folder)
        controls, canvas = super().draw(layer, window), layer.canvas
        folder = canvas.fonts.shortened(str(self._folder)[::-1], SMALL, self.box.width - 40)[::-1]
        canvas.text(folder, (self.box.x + 18, self.box.y + 54), SMALL, canvas.theme.muted)
        return controls

    def build(self, layer: Layer, boxes: list[Box]) -> None:
        super().build(layer, boxes)
        self._list, self._fonts = None, layer.canvas.fonts
        self._list_box = Box(boxes[0].x, self.box.y + 68, boxes[0].width, self.extra_height - 30)

    def handle(self, event: pygame.Event) -> bool:
        import pygame_gui

        if event.type == pygame_gui.UI_SELECTION_LIST_NEW_SELECTION and event.text in self._names:
            self.set_text(0, self._names[event.text])
        elif (
            event.type == pygame_gui.UI_SELECTION_LIST_DOUBLE_CLICKED_SELECTION
            and event.text in self._names
        ):
            self.set_text(0, self._names[event.text])
            self.accept()
        elif event.type == pygame.MOUSEBUTTONUP and not self._entries[0].is_focused:
            self._focus(0)  # the list and its scroll bar take the focus, and have no use for keys
        return super().handle(event)

    def _enter(self, folder: Path) -> None:
        try:
            names = [
                entry.name + "/" * entry.is_dir()
                for entry in folder.iterdir()
                if not entry.name.startswith(".")
                and (entry.name.lower().endswith(tuple(self._suffixes)) or entry.is_dir())
            ]
        except OSError as error:
            names = []
            self.tell(f"{folder}: {error.strerror}", True)
        names.sort(key=lambda name: (not name.endswith("/"), name_order(name)))
        self._folder = folder
        self._names = {}
        for row, name in enumerate([_UP, *names[:_MOST_LISTED]]):
            label = self._label(printable(name))
            self._names[f"{label} [{row}]" if label in self._names else label] = name
        if self._list:
            self._list.set_item_list(list(self._names))

    def _label(self, name: str) -> str:
        """Cut in the middle, since long names tend to differ at their ends."""
        room = self.box.width - 120
        if not self._fonts or len(name) <= 2 * _KEPT or self._fonts.width(name, LABEL) <= room:
            return name
        head, tail = name[:-_KEPT], name[-_KEPT:]
        return self._fonts.shortened(head, LABEL, room - self._fonts.width(tail, LABEL)) + tail

    def _choose(self, text: str) -> None:
        if not text.strip():
            raise InputError("Pick a file, or type its name.")
        try:
            path = (self._folder / Path(text.strip().strip('"')).expanduser()).resolve()
            if path.is_dir():
                self.tell("", False)
                self._enter(path)
                self.set_text(0, self._suggested)
                return
            if self._saving and path.suffix.lower() not in self._suffixes:
                path = path.with_name(path.name + next(iter(self._suffixes)))
            exists = path.exists()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"{text}: {getattr(error, 'strerror', error)}") from None
        if not exists and not (self._saving and path.parent.is_dir()):
            raise InputError(
                f"There is no {'folder ' + str(path.parent) if self._saving else path}."
            )
        if self._saving and exists and path != self._to_replace:
            self._to_replace = path
            raise InputError(f"{path.name} exists. Press Save again to replace it.")
        self._chosen(path)
        self.close()
