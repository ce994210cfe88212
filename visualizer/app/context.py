"""What the parts of the window have in common."""

from dataclasses import dataclass

from visualizer.app.model.notices import Notices
from visualizer.app.model.session import Session
from visualizer.app.model.work.jobs import Jobs
from visualizer.app.screen.board import Board
from visualizer.app.widgets.popups import Popups


@dataclass(frozen=True)
class Context:
    session: Session
    board: Board
    notices: Notices
    jobs: Jobs
    popups: Popups
