"""The theme and the text size, kept from one start to the next."""

import json
from pathlib import Path

from visualizer.app.model.notices import Notices
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically

TEXT_SIZES = (1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 3.0)


class Preferences:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self.dark = False
        self.text_size: float | None = None  # None follows the size of the window
        try:
            saved = json.loads(path.read_bytes())
            dark, size = saved["dark"], saved["text_size"]
            if not isinstance(dark, bool) or size not in (None, *TEXT_SIZES):
                raise ValueError
            self.dark, self.text_size = dark, size
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            notices.warn(
                f"The display settings in {path} could not be read, so the defaults are used."
            )

    def choose(self, dark: bool, text_size: float | None) -> None:
        self.dark, self.text_size = dark, text_size
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(
                self._path, json.dumps({"dark": dark, "text_size": text_size}).encode()
            )
        except (InputError, OSError) as error:
            self._notices.warn(f"The display settings could not be kept: {error}")
