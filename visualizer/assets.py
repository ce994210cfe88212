"""Where the fonts, the widget theme and the example maps are."""

from pathlib import Path

_IN_WHEEL = Path(__file__).with_name("bundled")
ASSETS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parent.with_name("assets")
