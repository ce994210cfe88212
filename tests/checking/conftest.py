import pytest

from visualizer.classroom.grading.maps import samples


@pytest.fixture
def few_maps(monkeypatch):
    """A third of the checker's maps, of every kind but the two largest."""

    def thinned(like, seed):
        every = samples(like, seed)
        return every[:60] + every[60:300:15] + every[300:-4:3] + every[-4:-2]

    monkeypatch.setattr("visualizer.classroom.grading.trial.samples", thinned)


@pytest.fixture
def write(tmp_path):
    """Saves a program, and gives its path."""

    def save(code):
        path = tmp_path / "miné.py"
        path.write_text(code, "utf-8")
        return str(path)

    return save
