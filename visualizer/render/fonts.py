"""The bundled typefaces, and the measuring of text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

import pygame

from visualizer.assets import ASSETS
from visualizer.render.font_choice import PROBE_SIZE, Stretch, coverage, in_memory, stand_in

Face = Literal["regular", "medium", "bold", "mono"]
FILES: dict[Face, str] = {
    "regular": str(ASSETS / "fonts" / "Inter-Regular.otf"),
    "medium": str(ASSETS / "fonts" / "Inter-Medium.otf"),
    "bold": str(ASSETS / "fonts" / "Inter-SemiBold.otf"),
    "mono": str(ASSETS / "fonts" / "JetBrainsMono-Regular.ttf"),
}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_BREAK = re.compile(r" (?!\d+\))")  # any space but the one inside (row, column)
_DIGIT = re.compile("[0-9]")
_LONGEST = 400
NO_FONT = (
    "No installed font has some of these letters, so codes such as [3fa9c] stand for them. "
    "Install a font for their language, such as Noto Sans, and start again."
)


class Style(NamedTuple):
    size: float
    face: Face = "regular"


TITLE = Style(17, "bold")
BODY = Style(13)
LABEL = Style(13, "medium")
STRONG = Style(13, "bold")
SMALL = Style(11.5)
HEADING = Style(11, "bold")
NUMBER = Style(12.5, "mono")


def printable(text: str) -> str:
    """One line of a length that SDL can render."""
    return _UNPRINTABLE.sub(" ", text[:_LONGEST])


class Fonts:
    """Fonts at a scale, in pixels per point."""

    def __init__(self, scale: float) -> None:
        pygame.font.init()
        self.scale = scale
        self._font = lru_cache(maxsize=128)(self._open)
        self.font = lru_cache(maxsize=128)(self._bundled)
        self.stretches = lru_cache(maxsize=4096)(self._stretches)
        self.lacks_letters = False  # in any text so far
        self.width = lru_cache(maxsize=8192)(self._width)
        self.parts = lru_cache(maxsize=4096)(self._parts)
        self.space = lru_cache(maxsize=128)(self._space)
        self.wrapped = lru_cache(maxsize=64)(self._wrapped)

    def _bundled(self, style: Style) -> pygame.Font:
        return self._font(FILES[style.face], self._pixels(style))

    def _parts(self, text: str, style: Style) -> tuple[Sequence[str], int] | None:
        """Its words or digits, and the pixels between them, if it is to be set from those.

        Text with numbers changes from frame to frame and is slow to shape, but its parts recur.
        """
        if len(text) < 4 or not _DIGIT.search(text):
            return None
        if style.face == "mono" and not text.strip("0123456789.,"):
            return text[:_LONGEST], 0
        if " " in text and self.is_bundled(text, style.face):  # else it may run from right to left
            return text[:_LONGEST].split(" "), round(self.space(style) * self.scale)
        return None

    def pieces(self, text: str, style: Style) -> list[tuple[str, pygame.Font]]:
        """The text from left to right, each piece with a font that can draw it."""
        if text.isascii() and text.isprintable():
            return [(text[:_LONGEST], self.font(style))]
        return [
            (part.text, self._font(part.file, self._pixels(style), part.script, part.right_to_left))
            if part.file
            else (stand_in(part.text), self.font(style))
            for part in self.stretches(text, style.face)
        ]

    def is_bundled(self, text: str, face: Face) -> bool:
        return text.isascii() or all(p.file == FILES[face] for p in self.stretches(text, face))

    def _stretches(self, text: str, face: Face) -> list[Stretch]:
        if (text := printable(text)).isascii():
            return [Stretch(text, FILES[face])]
        parts = coverage().stretches(text, FILES[face], lambda file: self._font(file, PROBE_SIZE))
        self.lacks_letters |= any(part.file is None for part in parts)
        return parts

    def _pixels(self, style: Style) -> int:
        return max(round(style.size * self.scale), 1)

    @staticmethod
    def _open(file: str, pixels: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
        font = pygame.Font(in_memory(file), pixels)
        if script:
            font.set_script(script)
        if right_to_left:
            font.set_direction(pygame.DIRECTION_RTL)
        return font

    def _width(self, text: str, style: Style) -> float:
        if split := self.parts(text, style):
            parts, gap = split
            return sum(map(self.width, parts, repeat(style))) + gap * (len(parts) - 1) / self.scale
        return sum(font.size(piece)[0] for piece, font in self.pieces(text, style)) / self.scale

    def _space(self, style: Style) -> float:
        return self.width("a a", style) - self.width("aa", style)

    def shortened(self, text: str, style: Style, width: float) -> str:
        """The text, cut with an ellipsis if it is wider than that."""
        if (whole := self.width(text, style)) <= width:
            return text
        keep = min(int(len(printable(text)) * width / whole) + 1, len(text) - 1)
        while keep > 0 and self.width(text[:keep].rstrip() + "…", style) > width:
            keep -= 1
        return text[: max(keep, 0)].rstrip() + "…"

    def fitted(self, text: str, style: Style, width: float, most: int) -> tuple[str, ...]:
        """Wrapped, and cut with an ellipsis after that many lines."""
        if len(lines := self.wrapped(text, style, width)) <= most:
            return lines
        return *lines[: most - 1], self.shortened(" ".join(lines[most - 1 :]), style, width)

    def _wrapped(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        lines: list[str] = []
        space = self.space(style)
        for paragraph in text.split("\n"):
            if len(paragraph) * style.size < 2.4 * width and self.width(paragraph, style) <= width:
                lines.append(paragraph)
                continue
            line, used = "", 0.0
            for word in _BREAK.split(paragraph):
                # Words are measured alone, as they recur from frame to frame and lines do not.
                length = self.width(word, style)
                if line and used + length > width - 6:
                    lines.append(line.rstrip())
                    line, used = "", 0.0
                while length > width and len(word) > 1:
                    head = self.shortened(word, style, width)[:-1] or word[0]
                    lines.append(head)
                    length = self.width(word := word[len(head) :], style)
                line, used = f"{line}{word} ", used + length + space
            lines.append(line.rstrip())
        return tuple(lines)
