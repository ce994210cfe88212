import pytest


@pytest.fixture
def write(tmp_path):
    """Saves a program, and gives its path."""

    def save(code):
        path = tmp_path / "miné.py"
        path.write_text(code, "utf-8")
        return str(path)

    return save
