"""Dialogs without fields: one that tells a result, and one that offers two ways on."""

from collections.abc import Sequence

from visualizer.app.widgets.control import Action
from visualizer.app.widgets.form import Form, Switch


class CheckResult(Form):
    def __init__(self, name: str, passed: bool, lines: Sequence[str]) -> None:
        title = f"{name} {'passed' if passed else 'failed'}"
        super().__init__(title, [], lambda: None, advice="\n".join(lines), width=520)


class Question(Form):
    """Enter gives the `safe` answer. The `risky` one stands apart, and needs a click."""

    def __init__(
        self, title: str, text: str, safe: tuple[str, Action], risky: tuple[str, Action]
    ) -> None:
        def take_risk() -> None:
            self.close()
            risky[1]()

        switch = Switch(lambda: risky[0], take_risk)
        super().__init__(
            title, [], safe[1], advice=text, button=safe[0], switches=[switch], width=460
        )
