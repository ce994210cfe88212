"""The right side: the explanation of the step, or a comparison's results."""

from dataclasses import replace
from functools import partial

from visualizer.app.context import Context
from visualizer.app.model.mistake import Mistake
from visualizer.app.model.run import Run
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.icons import draw_icon
from visualizer.explain.narration import Story
from visualizer.explain.results import Result, pane_labels
from visualizer.explain.walking.story import tell
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, TITLE
from visualizer.render.geometry import Box, Point
from visualizer.render.lists import Listed
from visualizer.render.panel import Caption, PanelState, Part, draw_panel
from visualizer.render.panes import draw_results
from visualizer.render.walking.panel import draw_walk_panel
from visualizer.world.scene import MOST_PANES

_TALL = 530  # a panel that keeps eight rows for the opened list


class SidePanel:
    def __init__(self, context: Context, preferences: Preferences) -> None:
        self._context, self._session, self._preferences = context, context.session, preferences
        self.shows_results = True
        self._state = PanelState()
        self._lists: tuple[Listed, ...] = ()
        self._headings: dict[Part, Box] = {}
        self._box = Box(0, 0, 0, 0)
        self._step = 0
        self._mistake: Mistake | None = None

    @property
    def is_shown(self) -> bool:
        return self._is_needed or not self._preferences.hides_panel

    @property
    def _is_needed(self) -> bool:
        """Whether it has something to say that nothing else does."""
        run = self._session.panes.run
        return bool(self._session.quiz or run.obstacle or run.error)

    @property
    def _is_in_a_plan(self) -> bool:
        return self._session.panes.settings.is_walk and self._session.playback.line is not None

    def press(self, point: Point) -> None:
        for part, heading in self._headings.items():
            if self._box.contains(point) and heading.inset(-20, 0).contains(point):
                self._preferences.fold(part)

    def node_at(self, point: Point) -> int | None:
        return next(
            (node for each in self._lists if (node := each.node_at(point)) is not None), None
        )

    def scroll(self, point: Point, rows: int) -> None:
        state = self._state
        for each, name, by in zip(
            self._lists, ("opened_scroll", "closed_scroll"), (-rows, rows), strict=False
        ):
            if each.box.inset(-16, -4).contains(point):
                by *= 1 + each.most_scroll // 300
                setattr(state, name, min(max(getattr(state, name) + by, 0), each.most_scroll))

    def draw(self, canvas: Canvas, whole: Box, box: Box) -> list[Control]:
        """`box` is what the notices leave of the `whole` panel."""
        self._box, self._lists, self._headings = box, (), {}
        if self._mistake is not self._session.mistake:  # the steps explain it
            self._mistake = self._session.mistake
            self.shows_results = self._mistake is None
        controls = []
        if self.is_shown:
            with canvas.clipped(box):
                controls = self._draw_contents(canvas, box, whole.height >= _TALL)
        if not self._is_needed:
            icon, verb = ("hide", "Hide") if self.is_shown else ("show", "Show")
            place, flip = Box(box.right - 26, box.y + 12, 24, 24), self._preferences.toggle_panel
            controls.append(
                Control(place, "", flip, "link", tip=f"{verb} the panel (P)", icon=icon)
            )
        return controls

    def _draw_contents(self, canvas: Canvas, box: Box, is_tall: bool) -> list[Control]:
        session, run, controls = self._session, self._session.panes.run, []
        if session.panes.comparing and not session.is_presenting:
            controls, box = self._tabs(box), box.below(38)
        story, snapshot = session.story(), session.snapshot(run)
        wants_results = session.tells_outcome if session.is_presenting else self.shows_results
        if session.panes.comparing and wants_results and not self._is_in_a_plan:
            if run.obstacle:
                place = Box(box.x + 20, box.y + 6, box.width - 40, 28)
                controls.append(
                    Control(place, run.obstacle.remedy, partial(self._remedy, run), selected=True)
                )
                box = box.below(32)
            draw_results(canvas, box.inset(20, 10), self._results(), run.scene.settings.words)
        elif moment := session.moment(run):
            self._prepare(moment.step, 4)
            caption = Caption(*tell(moment))
            if moment.is_last and run.verdict:
                caption = caption._replace(text=f"{caption.text} {run.verdict.reason}")
            self._lists, self._headings = draw_walk_panel(canvas, box, moment, caption, self._state)
        elif story is None or snapshot is None:
            controls += self._draw_trouble(canvas, box.inset(20, 12), run)
        else:
            state = self._prepare(story.step, 8 if is_tall else 4)
            if session.quiz:  # it needs the feedback, and every candidate
                state.folded -= {"words"}
                state.least_rows = min(max(snapshot.opened_count, state.least_rows), 14)
            caption = self._caption(canvas, story, run)
            self._lists, self._headings = draw_panel(canvas, box, snapshot, caption, state)
            if session.quiz:
                del self._headings["words"]
        for part, heading in self._headings.items():
            icon = "folded" if part in self._state.folded else "unfolded"
            draw_icon(canvas, icon, (box.x + 10, heading.centre[1]), canvas.theme.muted, 1.3)
        return controls

    def _prepare(self, step: int, least_rows: int) -> PanelState:
        state = self._state
        if self._step != step:
            self._step, state.opened_scroll, state.closed_scroll = step, 0, 0
        state.marked, state.hide_order = self._context.board.marked, self._session.quiz is not None
        state.folded, state.least_rows = self._preferences.folded, least_rows
        return state

    def _tabs(self, box: Box) -> list[Control]:
        panes, y = self._session.panes, box.y + 10
        show = partial(setattr, self, "shows_results")
        return [
            Control(
                Box(box.x + 20, y, 80, 28),
                "Results",
                partial(show, True),
                selected=self.shows_results,
            ),
            Control(
                Box(box.x + 104, y, 120, 28),
                f"Steps of pane {panes.active + 1}",
                partial(show, False),
                selected=not self.shows_results,
            ),
            Control(
                Box(box.right - 114, y, 84, 28),
                "Add pane",
                panes.add,
                enabled=len(panes.runs) < MOST_PANES,
                tip="Click a pane's title to change its algorithm",
            ),
        ]

    def _results(self) -> list[Result]:
        runs = self._session.panes.runs
        return [
            judged.result(label)
            if (judged := run.judged if isinstance(run, WalkRun) else run.appraisal)
            else Result(label, "running" if run.searching else "cannot run", None, None, 0, 0, 0)
            for run, label in zip(runs, pane_labels([run.scene for run in runs]), strict=True)
        ]

    def _caption(self, canvas: Canvas, story: Story, run: Run) -> Caption:
        session, caption = self._session, Caption.of(story)
        if (quiz := session.quiz) and story.after.is_last:
            return Caption(
                f"Score: {quiz.score}", f"{quiz.feedback} {story.ending}".strip(), story.role
            )
        if quiz and run.searching:  # a click would be lost
            share = f"{run.steps:,} of {quiz.first_step + len(quiz.choices):,} steps so far."
            return Caption("Catching up…", f"{quiz.feedback} {share}".strip(), "select")
        if quiz:
            title = f"After step {story.step}: which is next?"
            if not quiz.last_was_right:
                return Caption(title, quiz.feedback, "select", canvas.theme.path)
            past = story.why
            if story.selected:
                last = quiz.feedback or f"{story.trace.label(story.selected.node)} was selected."
                past = f"{last} {story.consequence} {story.dropping}".strip()
            return Caption(title, f"{past}\nClick the next on the board or in the list.", "select")
        if line := session.line_run():
            title = (
                caption.title if line.progress and line.progress.taken else f"Step {story.step:,}"
            )
            return Caption(title, line.text, line.role)
        if (
            story.after.is_last
            and run.verdict
            and run.verdict.reason
            and story.trace.status == "found"
        ):
            return caption._replace(text=f"{caption.text}\n{run.verdict.reason}")
        if story.step == 1:
            return caption._replace(text=f"{caption.text}\n{run.guarantee}")
        return caption

    def _draw_trouble(self, canvas: Canvas, box: Box, run: Run) -> list[Control]:
        theme = canvas.theme
        title, text = "Running your code…" if run.files else "Getting ready…", ""
        if run.obstacle:
            title, text = "Not on this map", f"{run.problem}."
        elif run.is_log:
            title = "The log cannot play" if run.error else "Reading the log…"
            text = f"{run.error}\nIt is read again when the file changes." * bool(run.error)
        elif run.error:
            title, text = (
                "Your code cannot run",
                f"{run.error}\nIt runs again when you save the file.",
            )
        elif found := run.states_found:
            limit = run.scene.settings.max_states
            text = f"{min(found, limit):,} states found so far, of at most {limit:,}."
            text += " Getting them ready to show." * (found >= limit)
        canvas.text(title, (box.x, box.y + 14), TITLE, theme.ink)
        used = canvas.paragraph(text, box.below(32), BODY, theme.ink)
        if run.obstacle is None:
            return []
        return [
            Control(
                Box(box.x, box.y + 44 + used, 170, 32),
                run.obstacle.remedy,
                partial(self._remedy, run),
                selected=True,
            )
        ]

    def _remedy(self, run: Run) -> None:
        assert run.obstacle is not None
        session, fixed = self._session, run.obstacle.fixed()
        if (fixed.world, fixed.ends) != (run.scene.world, run.scene.ends):
            session.document.edit(
                replace(
                    session.document.scene,
                    world=fixed.world,
                    start=fixed.start,
                    targets=fixed.targets,
                )
            )
        session.panes.configure(algorithm=fixed.settings.algorithm)
        session.panes.configure_all(moves=fixed.settings.moves)
