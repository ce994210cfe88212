import base64
import io
import weakref
from xml.etree import ElementTree

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from visualizer.render.canvases.svg import SvgCanvas
from visualizer.render.export import ExportOptions
from visualizer.render.export.gif import write_gif
from visualizer.render.export.timing import plan_frames
from visualizer.render.export.webp import write_webp
from visualizer.render.fonts import BODY
from visualizer.render.geometry import Box
from visualizer.render.theme import LIGHT


def through_gif(frames, flat=()):
    file = io.BytesIO()
    write_gif(file, ((frame.astype(np.uint32), 100) for frame in frames), flat)
    return [
        np.asarray(frame.convert("RGB"), int) @ [1 << 16, 1 << 8, 1]
        for frame in ImageSequence.Iterator(Image.open(file))
    ]


@given(st.integers(0, 999), st.integers(1, 255), st.sampled_from([0, 0.01, 0.5, 1]))
def test_a_gif_of_few_colours_is_exact(seed, count, change):
    random = np.random.default_rng(seed)
    frames = [np.zeros((23, 31), int)]
    for _ in range(3):
        new = random.choice(random.integers(0, 1 << 24, count), (23, 31))
        frames.append(np.where(random.random(new.shape) < change, new, frames[-1]))
    assert np.array_equal(through_gif(frames), frames)


def test_a_crowded_gif_keeps_rare_flat_colours_and_does_not_flicker():
    first = np.random.default_rng(0).integers(0, 1 << 24, (40, 40)).repeat(2, 0)
    first[5, 5] = 0xC2255C
    second = np.concatenate([first[:40], first[40:] ^ 0x808080])
    shown = through_gif([first, second], [(0xC2, 0x25, 0x5C)])
    assert shown[0][5, 5] == 0xC2255C
    assert np.array_equal(shown[0][:40], shown[1][:40])


def test_encoders_let_go_of_frames():
    made = []

    def stream(make):
        for number in range(20):
            frame = make(number)
            made.append(weakref.ref(frame))
            assert sum(reference() is not None for reference in made) <= 3
            yield frame

    arrays = stream(lambda number: np.full((8, 8), number, np.uint32))
    write_gif(io.BytesIO(), ((array, 100) for array in arrays), [])
    write_webp(io.BytesIO(), stream(lambda number: Image.new("RGB", (8, 8), number)), [100] * 20)
    assert len(made) == 40


@given(st.integers(1, 40) | st.integers(1, 10**7), st.none() | st.floats(0.5, 600), st.booleans())
def test_a_plan_runs_from_first_to_last_in_the_time_given(count, seconds, lists):
    plan = plan_frames(count, ExportOptions(seconds=seconds, lists=lists))
    steps, durations, _ = zip(*plan, strict=True)
    assert (steps[0], steps[-1]) == (1, count) and list(steps) == sorted(set(steps))
    assert all(duration >= 50 and duration % 10 == 0 for duration in durations)
    assert durations[-1] >= max(durations) - 10 or seconds < 1
    if seconds is not None:
        assert abs(sum(durations) - 1000 * seconds) <= 5.001
    elif count <= 30:
        assert len(steps) == count and min(durations) >= 700


@given(st.text(st.characters(exclude_categories=()), max_size=30))
@example("</text><script>&amp;]]>\"'")
@example("a\x00\x1b\x85\ud800\uffffb")
def test_any_text_stays_text_in_svg(text):
    canvas = SvgCanvas((100, 100), LIGHT)
    canvas.text(text, (0, 0), BODY, LIGHT.ink)
    (element,) = ElementTree.fromstring(canvas.document().encode())
    assert len(element) == 0
    assert [c for c in element.text or "" if c.isprintable() and c != " "] == [
        c for c in text if c.isprintable() and c != " "
    ]


def test_an_outline_lies_inside_its_box_in_svg():
    canvas = SvgCanvas((100, 100), LIGHT)
    canvas.box(Box(10, 20, 30, 40), None, 6, LIGHT.ink, 4)
    (rect,) = ElementTree.fromstring(canvas.document().encode())
    names = "x", "y", "width", "height", "rx", "stroke-width", "fill"
    assert [rect.get(name) for name in names] == ["12", "22", "26", "36", "4", "4", "none"]


def test_pixels_are_embedded_exactly():
    canvas, indices = SvgCanvas((60, 40), LIGHT, 2), np.array([[0, 1, 2], [2, 2, 0]], np.uint8)
    colours = [LIGHT.paper, LIGHT.wall, LIGHT.closed]
    canvas.pixels(indices, colours, Box(0, 0, 30, 20))
    (image,) = ElementTree.fromstring(canvas.document().encode())
    png = base64.b64decode(image.get("{http://www.w3.org/1999/xlink}href").split(",")[1])
    shown = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    assert np.array_equal(shown, np.array(colours)[indices].repeat(20, 0).repeat(20, 1))
    assert "pixelated" in image.get("style")
