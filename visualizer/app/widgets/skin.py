"""Our theme in pygame_gui's terms."""

from typing import Any, get_args

from visualizer.app.widgets.buttons import PADDING, RADIUS, State, look_of
from visualizer.render.fonts import FILES, LABEL
from visualizer.render.theme import Theme, mix, to_hex


def skin(theme: Theme, scale: float) -> dict[str, Any]:
    def pixels(points: float) -> str:
        return str(max(round(points * scale), 1))

    paper, ink, line = theme.paper, theme.ink, theme.line
    # A resource is read into memory, whereas a path would hold a file descriptor for each size.
    file = {"package": "visualizer", "resource": FILES["medium"]}
    font = {"name": "inter", "size": pixels(LABEL.size), "regular_resource": file}
    square = {"shape": "rectangle", "shadow_width": "0", "border_width": "1"}
    # Only for small things: large rounded shapes take whole frames to make.
    rounded = square | {"shape": "rounded_rectangle", "shape_corner_radius": pixels(RADIUS)}
    borderless = {"border_width": "0"}
    left = {"text_horiz_alignment": "left", "text_horiz_alignment_padding": pixels(PADDING)}
    item, slider = dict[str, str](), dict[str, str]()
    looks = {state: look_of(theme, "item", state) for state in get_args(State)}
    for state, look in (looks | {"selected": look_of(theme, "item", "normal", True)}).items():
        item |= {f"{state}_bg": to_hex(look.fill or paper), f"{state}_text": to_hex(look.text)}
        slider[f"{state}_bg"] = to_hex(line)
    colours = {
        "dark_bg": paper, "normal_text": ink, "text_cursor": ink, "normal_border": theme.muted,
        "selected_bg": mix(paper, theme.accent, 0.25), "selected_text": ink,
    }  # fmt: skip
    field = {"colours": {name: to_hex(colour) for name, colour in colours.items()}, "font": font}
    lines = field | {"misc": square | {"padding": f"{pixels(8)},{pixels(6)}"}}
    return {
        "text_entry_line": field | {"misc": rounded | {"padding": f"{pixels(6)},{pixels(2)}"}},
        **dict.fromkeys(("text_box", "text_entry_box"), lines),  # it is built as the first
        "selection_list": {
            "colours": {"dark_bg": to_hex(paper), "normal_border": to_hex(line)},
            "misc": square | {"list_item_height": pixels(26)},
        },
        "selection_list.@selection_list_item": {
            "colours": item,
            "font": font,
            "misc": square | left | borderless,
        },
        "vertical_scroll_bar": {
            # Its border shows even with no width.
            "colours": dict.fromkeys(("dark_bg", "normal_border"), to_hex(theme.ground)),
            "misc": square | borderless | {"enable_arrow_buttons": "0"},
        },
        "vertical_scroll_bar.#sliding_button": {"colours": slider, "misc": rounded | borderless},
    }
