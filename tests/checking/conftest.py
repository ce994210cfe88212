import pytest

from visualizer.classroom.grading.maps import samples


@pytest.fixture
def few_maps(monkeypatch):
    """A fifth of the checker's maps, of every kind but the largest."""

    def thinned(like, seed):
        every = samples(like, seed)
        return every[:30] + every[30:300:13] + every[302:-4:5] + every[-4:-2]

    monkeypatch.setattr("visualizer.classroom.grading.trial.samples", thinned)


@pytest.fixture
def write(tmp_path):
    """Saves a program, and gives its path."""

    def save(code):
        path = tmp_path / "miné.py"
        path.write_text(code, "utf-8")
        return str(path)

    return save
