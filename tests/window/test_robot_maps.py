import json

import pytest


def test_the_headline_gives_the_paths_length_in_metres(start, tmp_path):
    grid = {"metres_per_cell": 0.5, "rows": ["77777"]}
    scene = {"version": 1, "start": [0, 0], "target": [0, 4], "grid": grid}
    (tmp_path / "m.json").write_text(json.dumps(scene))
    user = start(tmp_path / "m.json")
    user.keys("end")
    user.settle()
    canvas, drawn = user.window.screen.buttons.canvas, []
    text = type(canvas).text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(canvas), "text", lambda *a, **k: (drawn.extend(a), text(*a, **k))[1])
        user.resize((1300, 720))
    assert any(str(words).startswith("2 m: cost 28") for words in drawn)
