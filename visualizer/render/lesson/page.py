"""The one file: markup, styles, fonts, script and steps."""

import json
from dataclasses import dataclass
from html import escape
from string import Template
from typing import Any

from visualizer.assets import ASSETS
from visualizer.explain.results import show_excess
from visualizer.render.canvases.svg import MONO, SANS, data_address
from visualizer.render.export.subjects import name_of
from visualizer.render.legend_keys import Key, draw_key, legend_keys
from visualizer.render.lesson.page_canvas import PageCanvas
from visualizer.render.lesson.pane import LessonPane
from visualizer.render.panes import pane_colour
from visualizer.render.theme import DARK, Theme, to_hex
from visualizer.render.view import ViewName
from visualizer.world.numbers import decimals_apart, show
from visualizer.world.scene import MOST_PANES, Scene

_FOLDER = ASSETS / "lesson"
_FONTS = {
    "Inter-Regular": ("Inter", 400),
    "Inter-Medium": ("Inter", 500),
    "Inter-SemiBold": ("Inter", 600),
    "JetBrainsMono-Regular": ("JetBrains Mono", 400),
}


@dataclass
class LessonPage:
    panes: list[LessonPane[Any]]
    views: list[ViewName]
    columns: int
    theme: Theme

    def text(self, steps: list[int], notice: str) -> str:
        scene = self.panes[0].run.scene
        lesson = {
            "steps": steps,
            "total": max(len(pane.run) for pane in self.panes),
            "columns": self.columns,
            "phoneColumns": min(len(self.panes), 2) if self.panes[0].boards[0].is_plain else 1,
            "legend": self._legend(),
            "results": self._results() if len(self.panes) > 1 else None,
            "panes": [pane.packed(steps) for pane in self.panes],
        }
        data = json.dumps(lesson, ensure_ascii=False, separators=(",", ":"))
        page = Template(_read("page.html")).substitute(
            name=escape(name_of(scene)),
            searches=escape(", ".join(pane.label for pane in self.panes)),
            note=escape(scene.note) * (not _is_example(scene)),
            notice=escape(notice),
            styles=_fonts() + self._colours() + _read("lesson.css"),
            lesson=data.replace("<", "\\u003c"),  # so that no name can end the element
            script=_read("showing.js") + _read("player.js"),
        )
        return page.encode(errors="replace").decode()  # a name can have half a character

    def _colours(self) -> str:
        theme = self.theme
        colours = {name: colour for name, colour in vars(theme).items() if name != "ramp"}
        colours |= {f"pane{pane}": pane_colour(theme, pane) for pane in range(MOST_PANES)}
        listed = "".join(f"--{name}:{to_hex(colour)};" for name, colour in colours.items())
        scheme = "dark" if theme is DARK else "light"
        return f":root{{{listed}--sans:{SANS};--mono:{MONO};color-scheme:{scheme}}}\n"

    def _legend(self) -> list[tuple[str, str]]:
        canvas = PageCanvas(self.theme, 1)

        def swatch(key: Key) -> str:
            draw_key(canvas, (0, 8), key._replace(text=""))
            return "".join(canvas.take())

        keys = (
            key
            for pane, view in zip(self.panes, self.views, strict=True)
            for key in legend_keys(self.theme, pane.run.picture(len(pane.run)), view, any_step=True)
        )
        return [(swatch(key), key.text) for key in dict.fromkeys(keys)]

    def _results(self) -> list[tuple[str, list[tuple[float | None, str]]]]:
        """Each measure, with each search's value and its text."""
        results = [pane.run.result(pane.label) for pane in self.panes]
        decimals = decimals_apart(each.cost or 0 for each in results)
        costs = [
            each.status if each.cost is None else show(each.cost, decimals) for each in results
        ]
        largest = self.panes[0].run.scene.settings.words("largest opened list")
        return [
            ("cost", [(each.cost, text) for each, text in zip(results, costs, strict=True)]),
            ("excess over the best", [(r.excess, show_excess(r.excess) or "–") for r in results]),
            ("expanded", [(each.expanded, f"{each.expanded:,}") for each in results]),
            (largest, [(each.largest_opened, f"{each.largest_opened:,}") for each in results]),
        ]


def _is_example(scene: Scene) -> bool:
    """An example's note tells of its own algorithm and endpoints, which may have been changed."""
    return any(source.is_relative_to(ASSETS) for source in scene.sources)


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


def _fonts() -> str:
    """Latin letters only; the reader's own fonts have the rest."""
    return "".join(
        f"@font-face{{font-family:'{family}';font-weight:{weight};src:url("
        f"{data_address((_FOLDER / f'{file}.woff2').read_bytes(), 'font/woff2')})}}\n"
        for file, (family, weight) in _FONTS.items()
    )
