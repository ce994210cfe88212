import pytest

from visualizer.cli import main


@pytest.mark.parametrize(
    ("command", "file"), [("question -a greedy", "q-1.json"), ("counterexample", "q.json")]
)
def test_a_question_opens_without_its_answer(start, tmp_path, monkeypatch, command, file):
    monkeypatch.setattr("visualizer.classroom.questions.maker._SURVEYED", 40)
    assert main([*command.split(), "-o", str(tmp_path / "q.json")]) == 0
    launched = start(tmp_path / file)
    for dropped in False, True:
        if dropped:
            launched.keys("5")
            launched.click("Compare")
            launched.drop(tmp_path / file)
        launched.settle()
        launched.keys("end")
        assert launched.session.quiz and launched.session.playback.step == 1
        assert launched.scene.settings.algorithm == "greedy"
        assert "Ends with" not in launched.sees() and "best path" not in launched.sees()
        launched.keys("q", "end")
        launched.settle()
        assert "Ends with" in launched.sees()
