"""The theme, the text size and the panel's folds, kept from one start to the next."""

import json
from pathlib import Path

from visualizer.app.model.notices import Notices
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.render.panel import PARTS, Part

TEXT_SIZES = (1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 3.0)


class Preferences:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self.dark = False
        self.text_size: float | None = None  # None follows the size of the window
        self.folded: frozenset[Part] = frozenset()
        self.hides_panel = False
        try:
            saved = json.loads(path.read_bytes())
            dark, size = saved["dark"], saved["text_size"]
            if not isinstance(dark, bool) or size not in (None, *TEXT_SIZES):
                raise ValueError
            self.folded = frozenset(part for part in PARTS if part in saved.get("folded", ()))
            self.hides_panel = saved.get("hides_panel") is True
            self.dark, self.text_size = dark, size
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            notices.warn(
                f"The display settings in {path} could not be read, so the defaults are used."
            )

    def choose(self, dark: bool, text_size: float | None) -> None:
        self.dark, self.text_size = dark, text_size
        self._keep()

    def fold(self, part: Part) -> None:
        """Or unfold it."""
        self.folded ^= {part}
        self._keep()

    def toggle_panel(self) -> None:
        self.hides_panel = not self.hides_panel
        self._keep()

    def _keep(self) -> None:
        chosen = {
            "dark": self.dark,
            "text_size": self.text_size,
            "folded": sorted(self.folded),
            "hides_panel": self.hides_panel,
        }
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(chosen).encode())
        except (InputError, OSError) as error:
            self._notices.warn(f"The display settings could not be kept: {error}")
