"""Keeps the searches, the cursor and the quiz in step with the document."""

import math

from visualizer.app.model.breakpoints import Breakpoints
from visualizer.app.model.document import Document, Origin
from visualizer.app.model.lead import Lead
from visualizer.app.model.mistake import Mistake
from visualizer.app.model.notices import Notices
from visualizer.app.model.panes import Panes
from visualizer.app.model.playback import Playback
from visualizer.app.model.run import Run
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.model.work.dragged_path import DraggedPath
from visualizer.app.model.work.jobs import Jobs
from visualizer.app.model.work.surveyor import Surveyor
from visualizer.classroom.quiz import Quiz
from visualizer.explain.lines import LineRun, lines_run
from visualizer.explain.narration import Story
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.walking.moment import Moment
from visualizer.user_code.stand_in import StandIn


class Session:
    def __init__(self, document: Document, jobs: Jobs, notices: Notices) -> None:
        self._notices = notices
        self.document = document
        self.surveyor, self.dragged_path = Surveyor(jobs), DraggedPath(jobs)
        self.panes = Panes(document)
        self.playback, self.breakpoints = Playback(), Breakpoints(self.panes)
        self.quiz: Quiz | None = None
        self.hides_f = False  # in a quiz
        self.is_presenting = False
        self.mistake: Mistake | None = None
        self._checked: object = None
        self._origin: Origin | None = None
        self._quizzed: object = None
        self._story: Story | None = None
        self._told_done = False

    def update(self, elapsed: float, budget: float, overlay: str | None = None) -> bool:
        """Catch up with any edit, search for a while, and move on. Returns whether it is busy."""
        self.panes.match_count()
        if is_new_map := self.document.origin is not self._origin:
            self._begin_map()
        self._drop_outdated_exercises()
        restarted = self._restart_searches(is_new_map)
        worked = self._work(budget, overlay)
        was_playing = self._play(elapsed)
        return restarted or worked or was_playing

    def _begin_map(self) -> None:
        origin, scene = self.document.origin, self.document.scene
        is_next_query = (
            origin.scenario and self._origin and self._origin.scenario is origin.scenario
        )
        if not is_next_query:
            self.playback.begin(scene.world.size)
            self.breakpoints.clear()
        self._origin, self.quiz = origin, Quiz() if scene.is_question else None

    def _drop_outdated_exercises(self) -> None:
        if self.quiz and (self.panes.comparing or not self.can_quiz):
            self.quiz = None
        if self.quiz and self._quizzed is not self.document.scene:
            self.quiz, self._quizzed = Quiz(), self.document.scene
        if self.mistake and (self.quiz or self._checked != self._subject(self.mistake)):
            self.mistake = None

    def _restart_searches(self, is_new_map: bool) -> bool:
        """Those that an edit has outdated. Returns whether there were any."""
        document, playback = self.document, self.playback
        if is_new_map:
            self.panes.forget_edits()
            if (scene := document.scene).wrong_step and scene.note and not self.mistake:
                self.show_mistake(Mistake(scene.wrong_step, scene.note))
        elif self.panes.pass_edit_to_walks(playback.step):
            playback.hold()
        before = list(self.panes.runs)
        restarted = self.panes.follow_document(self._lead())
        if restarted:
            playback.line, self._story = None, None
            for old, run in zip(before, self.panes.runs, strict=True):
                if run is not old and not (is_new_map or self.quiz):
                    run.succeed(old, playback.step)
                elif self.quiz and self.quiz.choices:  # the board waits while the search catches up
                    run.stand_in = old.stand_in or old.snapshot(playback.step)
        if self.panes.walks and (restarted or is_new_map):
            playback.expect(2 * math.isqrt(document.scene.world.size))
        return restarted

    def _work(self, budget: float, overlay: str | None) -> bool:
        document, playback = self.document, self.playback
        worked = self.surveyor.follow(self.panes.runs, overlay)
        worked |= self.panes.work(budget)
        worked |= self.surveyor.follow(self.panes.runs, overlay)  # for a search that just ended
        self._drop_lost_landmarks()
        if isinstance(document.scene.world, StandIn) and (lost := document.drop_lost_heuristics()):
            self._notices.warn(f"{document.scene.world.title} has no heuristic {lost.pop()!r}.")
            self.panes.follow_document()
        for run in self.panes.runs:
            if not (run.searching and (self.quiz or playback.is_beyond(run.steps))):
                run.drop_stand_in()
        return worked

    def _play(self, elapsed: float) -> bool:
        """Returns whether it was playing."""
        playback = self.playback
        self.breakpoints.update()
        was_playing, stop = playback.playing, self.breakpoints.after(playback.step)
        is_complete = not (self.panes.searching or self.panes.run.is_asking)
        playback.tick(elapsed, self.panes.steps, is_complete)
        if was_playing and stop and stop <= playback.step:
            playback.go_to(stop)
        if self.quiz and self.panes.steps:
            playback.go_to(self.panes.steps)
        return was_playing

    def _drop_lost_landmarks(self) -> None:
        """If measuring was cancelled or failed, a search would wait for ever."""
        if any(lost := list(map(self.surveyor.gets_no_landmarks, self.panes.runs))):
            searches = zip(self.document.scene.searches, lost, strict=True)
            self.document.configure([s.changed(heuristic=None) if no else s for s, no in searches])
            self._notices.say("The landmarks were not measured, so h is the default again.")

    def _lead(self) -> Lead | None:
        if self.quiz is None:
            return self.mistake.lead if self.mistake else None
        return Lead(self.quiz.guide(self.panes.settings), True, "f" if self.hides_f else None)

    def show_mistake(self, mistake: Mistake) -> None:
        self.mistake, self._checked, self.quiz = mistake, self._subject(mistake), None
        self.update(0, 0)  # a new map rewinds, so let that happen first
        self.playback.go_to(mistake.step)

    def _subject(self, mistake: Mistake) -> object:
        """What it is true of."""
        return self.document.scene, mistake.lead and self.panes.active

    def story(self) -> Story | None:
        """The active pane's current step."""
        run = self.panes.run
        if run.stand_in:
            if not self._story or self._story.history is not run.stand_in.history:
                self._story = Story(run.stand_in.history, run.stand_in.step)
            return self._story
        if run.history is None or not run.steps:
            return None
        step, story = min(self.playback.step, run.steps), self._story
        is_done = run.is_whole  # the last step is told differently once it is known to be
        told = (story.history, story.step, self._told_done) if story else None
        if told != (run.history, step, is_done):
            self._story, self._told_done = Story(run.history, step), is_done
        return self._story

    def line_run(self) -> LineRun | None:
        """The line of pseudocode that playback is on, if it is part of the way through a step."""
        story, line = self.story(), self.playback.line
        parts = lines_run(story)[:-1] if story and line is not None else []
        return parts[line] if line is not None and line < len(parts) else None

    def snapshot(self, run: Run) -> Snapshot | None:
        if run is self.panes.run and (story := self.story()):
            line = self.line_run()
            return Snapshot(story.history, story.step, line.progress) if line else story.after
        return run.stand_in or run.snapshot(self.playback.step)

    def moment(self, run: Run) -> Moment | None:
        """Of a walk. Only the active pane goes inside a plan."""
        if not isinstance(run, WalkRun):
            return None
        return run.moment(self.playback.step, self.playback.line if run is self.panes.run else None)

    def start_walking(self, algorithm: str) -> None:
        self.panes.configure(algorithm=algorithm)
        self._play_from_start()

    def walk_again(self) -> None:
        self.panes.forget_edits()
        self._play_from_start()

    def _play_from_start(self) -> None:
        self.playback.go_to(0)
        self.playback.playing = True

    def line_forward(self) -> None:
        playback, run = self.playback, self.panes.run
        if isinstance(run, WalkRun):
            playback.go_to(*run.line_after(playback) or (playback.step + 1, None))
            return
        step, line = (
            (playback.step + 1, 0) if playback.line is None else (playback.step, playback.line + 1)
        )
        if run.history and step <= run.steps:
            playback.go_to(
                step, line if line < len(lines_run(Story(run.history, step))) - 1 else None
            )

    def line_back(self) -> None:
        if isinstance(run := self.panes.run, WalkRun):
            self.playback.go_to(*run.line_before(self.playback) or (1, None))
        elif story := self.story():
            line = len(lines_run(story)) - 1 if self.playback.line is None else self.playback.line
            self.playback.go_to(story.step - (line == 0), line - 1 if line else None)

    @property
    def node_in_question(self) -> int | None:
        """The one that is ringed while the pointer is on no other."""
        if self.mistake:
            return self.mistake.node
        return None if self.quiz else self.breakpoints.node

    def next_breakpoint(self) -> None:
        run = self.panes.run
        after = run.detour_after if isinstance(run, WalkRun) else self.breakpoints.after
        if step := after(self.playback.step):
            self.playback.go_to(step)

    def previous_breakpoint(self) -> None:
        run = self.panes.run
        before = run.detour_before if isinstance(run, WalkRun) else self.breakpoints.before
        if step := before(self.playback.step):
            self.playback.go_to(step)

    def closing_step(self, node: int) -> int | None:
        """The step that selects this node: the latest so far, or else the first to come."""
        story = self.story()
        if story is None or self.quiz or self.panes.run.stand_in:
            return None
        return story.history.selection_step(node, story.step)

    def jump_to(self, node: int | None) -> None:
        if node is not None and (step := self.closing_step(node)):
            self.playback.go_to(step)

    @property
    def can_quiz(self) -> bool:
        run = self.panes.run
        return not (run.is_external or isinstance(run, WalkRun) or run.obstacle or run.error)

    def toggle_quiz(self) -> None:
        """It starts from the current step, unless nothing is left to ask there."""
        run, step = self.panes.run, self.playback.step
        may_go_on = step < run.steps or (step == run.steps and not run.is_whole)
        first_step = step if may_go_on else 1
        while self.panes.comparing and self.can_quiz:
            self.panes.remove(0 if self.panes.active else 1)
        self.quiz, self._quizzed = None if self.quiz else Quiz(first_step), self.document.scene

    @property
    def tells_outcome(self) -> bool:
        """Whether the verdict, the best path and the map's note may be shown."""
        return not self.is_locked or (self.playback.at_end and self.playback.line is None)

    @property
    def is_locked(self) -> bool:
        """Whether the map is to stay as it is."""
        return self.quiz is not None or self.is_presenting

    def toggle_presenting(self) -> None:
        self.is_presenting = not self.is_presenting

    def answer(self, node: int) -> None:
        if self.quiz and self.panes.run.is_asking and (story := self.story()):
            self.quiz.answer(story.after, node)
