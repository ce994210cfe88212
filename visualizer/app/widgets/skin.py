"""Our theme in pygame_gui's terms."""

from typing import Any

from visualizer.render.fonts import FILES, LABEL
from visualizer.render.theme import Colour, Theme, mix, to_hex

PADDING = 11
_STATES = "normal", "hovered", "active", "selected", "disabled"


def faded(theme: Theme) -> Colour:
    return mix(theme.muted, theme.paper, 0.45)


def skin(theme: Theme, scale: float) -> dict[str, Any]:
    def pixels(points: float) -> str:
        return str(max(round(points * scale), 1))

    def colours(**parts: list[Colour]) -> dict[str, str]:
        return {
            f"{state}_{part}": to_hex(colour)
            for part, each in parts.items()
            for state, colour in zip(_STATES, each, strict=True)
        }

    paper, ink, line, accent = theme.paper, theme.ink, theme.line, theme.accent
    hover, tint = mix(paper, accent, 0.07), mix(paper, accent, 0.14)
    # A resource is read into memory, whereas a path would hold a file descriptor for each size.
    file = {"package": "visualizer", "resource": FILES["medium"]}
    font = {"name": "inter", "size": pixels(LABEL.size), "regular_resource": file}
    shape = {
        "shape": "rounded_rectangle",
        "shape_corner_radius": pixels(7),
        "shadow_width": "0",
        "border_width": "1",
    }
    left = {"text_horiz_alignment": "left", "text_horiz_alignment_padding": pixels(PADDING)}
    boxed = colours(
        bg=[paper, hover, tint, accent, paper],
        border=[line, mix(line, accent, 0.5), accent, accent, line],
        text=[ink, ink, ink, theme.on_colour, faded(theme)],
    )
    plain = colours(
        bg=[paper, hover, tint, tint, paper], text=[ink, ink, ink, accent, faded(theme)]
    )
    link = colours(bg=[paper, hover, tint, paper, paper], text=[accent] * 4 + [faded(theme)])
    quiet = colours(
        bg=[theme.ground, tint, tint, tint, theme.ground], text=[accent] * 4 + [faded(theme)]
    )
    field = {
        "dark_bg": paper, "normal_text": ink, "text_cursor": ink, "normal_border": theme.muted,
        "selected_bg": mix(paper, accent, 0.25), "selected_text": ink,
    }  # fmt: skip
    square = {"shape": "rectangle"}  # large rounded shapes take whole frames to make
    borderless = {"border_width": "0"}
    item = {"colours": plain, "font": font, "misc": shape | left | borderless}
    lines = {
        "colours": {name: to_hex(colour) for name, colour in field.items()},
        "font": font,
        "misc": shape | square | {"padding": f"{pixels(8)},{pixels(6)}"},
    }
    return {
        "button": {
            "colours": boxed,
            "font": font,
            "misc": shape | {"text_horiz_alignment_padding": "0"},
        },
        "@wide": {"misc": left},
        "@item": item,
        "@quiet": {
            "colours": quiet,
            "font": font | {"size": pixels(12)},
            "misc": shape | left | borderless,
        },
        "@link": {"colours": link, "font": font | {"size": pixels(12)}, "misc": borderless},
        "text_entry_line": {
            "colours": {name: to_hex(colour) for name, colour in field.items()},
            "font": font,
            "misc": shape | {"padding": f"{pixels(6)},{pixels(2)}"},
        },
        **dict.fromkeys(("text_box", "text_entry_box"), lines),  # it is built as the first
        "selection_list": {
            "colours": {"dark_bg": to_hex(paper), "normal_border": to_hex(line)},
            "misc": shape | square | {"list_item_height": pixels(26)},
        },
        "selection_list.@selection_list_item": item | {"misc": shape | left | borderless | square},
        "vertical_scroll_bar": {
            "colours": {"dark_bg": to_hex(theme.ground)},
            "misc": {"shadow_width": "0", "border_width": "0", "enable_arrow_buttons": "0"},
        },
        "vertical_scroll_bar.#sliding_button": {"colours": colours(bg=[line] * 5)},
    }
