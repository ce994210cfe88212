"""Asking before a board is left whose draft could not be written."""

from collections.abc import Callable

from visualizer.app.actions.storage.saving import Save
from visualizer.app.context import Context
from visualizer.app.model.storage.drafts import Drafts, Unkept
from visualizer.app.widgets.question import Question


class Leaving:
    def __init__(self, context: Context, drafts: Drafts, ask_save: Callable[[Save], None]) -> None:
        self._context, self._drafts, self._ask_save = context, drafts, ask_save
        self._document = context.session.document

    def board(self, go: Callable[[], object]) -> None:
        """`go` puts another map on the board."""
        if unkept := self._drafts.unkept(self._document):
            self._ask(unkept, lambda: self.board(go))
            return
        self._context.notices.clear()
        origin, was_unsaved = self._document.origin, self._document.unsaved
        go()
        if was_unsaved:
            self._drafts.confirm(origin, self._document)

    def window(self, go: Callable[[], object]) -> None:
        """`go` closes the window. It stays open if a save that was under way did not succeed."""
        context, popup = self._context, self._context.popups.current
        if not context.jobs.finish_saving() or context.popups.current not in (None, popup):
            return
        if unkept := self._drafts.flush(self._document):
            self._ask(unkept[0], lambda: self.window(go))
        else:
            go()

    def _ask(self, unkept: Unkept, go_on: Callable[[], None]) -> None:
        origin = unkept.origin

        def save() -> None:
            saving = Save(self._context, origin, unkept.scene, go_on)
            saving.to(origin.scene_file) if origin.scene_file else self._ask_save(saving)

        def drop() -> None:
            self._drafts.give_up(origin)
            go_on()

        question = Question(
            f"Save '{origin.name}' first?",
            f"This board could not be kept as a draft, because {unkept.reason}. "
            "Its changes will be lost unless you save it.",
            safe=("Save" if origin.scene_file else "Save…", save),
            risky=("Discard changes", drop),
        )
        self._context.popups.open(question)
