"""What a reader is given: a file or pasted text, and the user's word on how to read it."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from visualizer.errors import InputError
from visualizer.world.reading import Choice, Reading

if TYPE_CHECKING:
    from visualizer.formats.text.page import Page

MAX_FILE_BYTES = 256 * 2**20
MAX_LINES = 2_000_000
TOO_LARGE = f"larger than the limit of {MAX_FILE_BYTES // 2**20} MB"
_NOT_TEXT = "this is not text in UTF-8, Windows-1252, or UTF-16 with a BOM"
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Source:
    path: Path | None = None
    pasted: str = ""
    reading: Reading = field(default_factory=Reading)
    opened: list[Path] = field(default_factory=list)  # by it, and by the sources beside it
    _found: dict[object, Any] = field(default_factory=dict)

    def beside(self, reference: str) -> "Source":
        """A file that this one refers to. A reader opens no file in any other way."""
        assert self.path is not None
        return Source(_file_beside(self.path, reference), opened=self.opened)

    def read_as(self, choice: Choice) -> "Source":
        """The same contents, which are not fetched or split again."""
        twin = replace(self, reading=replace(self.reading, **choice.changes))
        vars(twin).update(vars(self) | {"reading": twin.reading})
        return twin

    def once(self, find: Callable[["Source"], _Found]) -> _Found:
        """What a function finds in the contents, whatever the reading. It is called only once."""
        if find not in self._found:
            self._found[find] = find(self)
        found: _Found = self._found[find]
        return found

    @property
    def name(self) -> str:
        return self.path.name if self.path else ""

    @cached_property
    def data(self) -> bytes:
        assert self.path is not None
        if self.path.is_dir():
            raise InputError("this is a folder, not a file")
        try:
            if self.path.stat().st_size > MAX_FILE_BYTES:
                raise InputError(f"the file is {TOO_LARGE}")
            with self.path.open("rb") as file:
                # A pipe does not tell its size. A read allocates all that it asks for.
                data = file.read(-1 if self.path.is_file() else MAX_FILE_BYTES + 1)
        except OSError as error:
            raise InputError(f"cannot read the file: {cause(error)}") from None
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"the file is {TOO_LARGE}")
        if not data:
            raise InputError("the file is empty")
        self.opened.append(real_path(self.path))
        return data

    @cached_property
    def text(self) -> str:
        """The contents, with every kind of line end as a newline."""
        text = self.pasted if self.path is None else _decode(self.data)
        if "\0" in text:
            raise InputError(_NOT_TEXT)
        # Files that were joined or passed through DOS have stray BOMs, or end in Ctrl+Z.
        text = text.lstrip("\ufeff").removesuffix("\x1a")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if text.lstrip().startswith("```"):  # copied from Markdown with its fence
            text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
        if not text or text.isspace():
            raise InputError("the text is empty" if self.path is None else "the file is empty")
        return text

    @cached_property
    def lines(self) -> list[str]:
        if self.text.count("\n") > MAX_LINES:
            raise InputError(f"there are more lines than the limit of {MAX_LINES:,}")
        return self.text.split("\n")

    @cached_property
    def page(self) -> "Page":
        from visualizer.formats.text.page import Page

        return Page(self)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A maze looks like noise, so nothing is scored: the first encoding that fits is taken.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError(_NOT_TEXT)
    return str(match)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def real_path(path: Path) -> Path:
    """The whole path, past any links; as it is, if the working directory is gone."""
    try:
        return Path(os.path.realpath(path))
    except OSError:
        return path


def _file_beside(path: Path, reference: str) -> Path:
    """The file that `path` refers to. Such references are often paths on another computer."""
    reference = reference.replace("\\", "/")
    name = reference.rpartition("/")[2]
    try:
        for candidate in path.parent / reference, path.parent / name:
            if candidate.is_file():
                return candidate
        for candidate in sorted(path.parent.iterdir()):
            if candidate.name.casefold() == name.casefold() and candidate.is_file():
                return candidate
    except (OSError, ValueError):
        pass
    raise InputError(f"{name[:80]!r} is not in the same folder")
