from tests.cli.conftest import run, write  # noqa: F401
