import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def patient_clocks(monkeypatch):
    """A busy machine must not trip the product's own limits. Tests of a limit give their own."""
    for clock in (
        "user_code.TIME_LIMIT",
        "cli.compare._SENSIBLE_SECONDS",
    ):
        monkeypatch.setattr(f"visualizer.{clock}", 600.0)


@pytest.fixture(scope="session")
def public_maps():
    """The folder of other people's maps, which are not part of the project."""
    folder = os.environ.get("SEARCHSCOPE_MAPS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set SEARCHSCOPE_MAPS to the folder of public maps")
    return Path(folder)
