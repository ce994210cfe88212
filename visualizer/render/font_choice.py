"""Which font draws which letters: the bundled one, else one of the system's, else none."""

import io
import unicodedata
import warnings
import zlib
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

PROBE_SIZE = 16
_NO_LETTER = "\U0010fffd"  # it draws a font's box for a missing letter
_MOST_MISSES = 3  # searches of every font in vain, for one script; each takes a while
_LIKELY = (
    "notosanscjk", "sourcehansans", "pingfang", "hiraginosans", "applesdgothic", "microsoftyahei",
    "yugothic", "malgungothic", "wenquanyi", "segoeui", "nirmala", "arialunicode", "dejavusans",
)  # fmt: skip
_UNSUITABLE = "emoji", "lastresort"  # pictures of a fixed size, and boxes
# ISO 15924 codes, by which letters are joined, where they are not a name's first four letters.
_CODES = {
    "TAMIL": "Taml", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "LAO": "Laoo",
    "MALAYALAM": "Mlym", "ORIYA": "Orya", "KHMER": "Khmr", "MYANMAR": "Mymr", "TIBETAN": "Tibt",
    "SYRIAC": "Syrc", "CJK": "Hani",
}  # fmt: skip


class Stretch(NamedTuple):
    """Letters that one font draws."""

    text: str
    file: str | None  # None if no font has them
    script: str = ""
    right_to_left: bool = False


@lru_cache(maxsize=24)
def _contents(file: str) -> bytes:
    return Path(file).read_bytes()


def in_memory(file: str) -> io.BytesIO:
    """A font opened by its name would hold a file descriptor, for each size, until collected."""
    return io.BytesIO(_contents(file))


def has_letter(font: pygame.Font, letter: str) -> bool:
    def look(text: str) -> bytes:
        try:
            return pygame.image.tobytes(font.render(text, True, "black"), "RGBA")
        except pygame.error:  # it has no width
            return b""

    return look(letter) != look(_NO_LETTER)


def installed_fonts() -> dict[str, str]:
    """Each family's file, by its name in lower case without spaces."""
    with warnings.catch_warnings(action="ignore"):  # of a system with no list of fonts
        files = {name: pygame.font.match_font(name) for name in pygame.font.get_fonts()}
    return {name: file for name, file in files.items() if file}


class Coverage:
    """What has been learnt about the fonts. The system's are not listed until one is needed."""

    def __init__(self) -> None:
        self._chosen: dict[tuple[str, str], str | None] = {}
        self._useful: dict[str, list[str]] = {}
        self._misses = Counter[str]()
        self._installed: dict[str, str] | None = None

    def stretches(self, text: str, own: str, probe: Callable[[str], pygame.Font]) -> list[Stretch]:
        """`own` is the file to prefer; `probe` gives a file's font at `PROBE_SIZE`."""
        if all(letter.isascii() or self._chosen.get((letter, own)) == own for letter in set(text)):
            return [Stretch(text, own)]  # as most captions are, and each step has new ones
        parts: list[Stretch] = []
        for place, letter in enumerate(text):
            between_words = letter == " " and not text[place + 1 :].lstrip()[:1].isascii()
            if parts and (between_words or unicodedata.category(letter) in ("Mn", "Mc", "Cf")):
                part = parts[-1]
            elif letter.isascii() or (file := self._file_for(letter, own, probe)) == own:
                part = Stretch("", own)
            elif file is None:
                part = Stretch("", None)
            else:
                name, backwards = _script(letter), unicodedata.bidirectional(letter) in ("R", "AL")
                part = Stretch("", file, _CODES.get(name, name[:4].title().ljust(4)), backwards)
            before = parts.pop().text if parts and parts[-1][1:] == part[1:] else ""
            parts.append(part._replace(text=before + letter))
        return parts

    def _file_for(self, letter: str, own: str, probe: Callable[[str], pygame.Font]) -> str | None:
        if (letter, own) not in self._chosen:
            known = own, *self._useful.get(_script(letter), ())
            file = next((file for file in known if has_letter(probe(file), letter)), None)
            self._chosen[letter, own] = file or self._search(letter)
        return self._chosen[letter, own]

    def _search(self, letter: str) -> str | None:
        script = _script(letter)
        if self._misses[kind := f"{script} {ord(letter) >> 12}"] >= _MOST_MISSES:
            return None
        if self._installed is None:
            self._installed = installed_fonts()

        def rank(name: str) -> tuple[int, bool, int]:
            likely = (place for place, start in enumerate(_LIKELY) if name.startswith(start))
            named = "sans" in name and script.lower() in name
            return -1 if named else next(likely, len(_LIKELY)), "sans" not in name, len(name)

        names = (name for name in self._installed if not any(bad in name for bad in _UNSUITABLE))
        for file in dict.fromkeys(self._installed[name] for name in sorted(names, key=rank)):
            try:
                if has_letter(pygame.Font(file, PROBE_SIZE), letter):
                    self._useful.setdefault(script, []).append(file)
                    return file
            except (OSError, pygame.error):  # not a kind of font that SDL reads
                continue
        self._misses[kind] += 1
        return None


@cache
def coverage() -> Coverage:
    """One for the process, as the fonts are the system's and looking through them is slow."""
    return Coverage()


def stand_in(letters: str) -> str:
    """A short code for letters that no font has, so that different names still differ."""
    return f"[{zlib.crc32(letters.encode()) & 0xFFFFF:05x}]"


def _script(letter: str) -> str:
    return unicodedata.name(letter, "UNNAMED").replace("-", " ").split()[0]
