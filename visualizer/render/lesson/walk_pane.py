"""All that a page holds of one walk, in the form of a search's pane. It asks no questions."""

from visualizer.explain.walking.story import column_texts, column_titles, figures, tell
from visualizer.render.export.finished_walk import FinishedWalk
from visualizer.render.lesson.pane import LessonPane
from visualizer.search.walking.moment import Moment

_MOST_LISTED = 24  # entries of each list


class WalkPane(LessonPane[FinishedWalk]):
    def _add(self, step: int) -> int:
        picture = self.run.picture(step)
        moment = picture.walk
        assert moment is not None
        self._steps[step] = words = self._words(step, moment)
        size = len(str(words)) + sum(board.add(step, picture, []) for board in self.boards)
        lists = _lists(moment)
        return size + sum(reel.add(step, lists.get(name, [])) for name, reel in self._lists.items())

    def _lasting(self) -> dict[str, object]:
        walk = self.run.walk
        return {
            "openedTitle": "queue",
            "closedTitle": "expanded by this plan",
            "chartTitle": "size of the queue",
            "columns": column_titles(walk),
            "code": walk.algorithm.lines,
        }

    def _words(self, step: int, moment: Moment) -> dict[str, object]:
        told, workings = tell(moment), moment.workings
        return {
            "step": step,
            "title": told.title,
            "why": told.text,
            "then": "",
            "remark": self.run.finish().reason * moment.is_last,
            "role": told.role,
            "bound": "",
            "opened": workings.queue_size if workings else 0,
            "closed": len(workings.expansions[0]) if workings else 0,
            "figures": figures(moment),
            "state": figures(moment),
            "isLast": moment.is_last,
        }


def _lists(moment: Moment) -> dict[str, list[tuple[object, ...]]]:
    if (workings := moment.workings) is None:
        return {}
    label, queue = moment.grid.label, workings.queue(0, _MOST_LISTED)
    nodes, raised = (each[-_MOST_LISTED:].tolist() for each in workings.expansions)
    return {
        "opened": [(r.node, 0, label(r.node), *column_texts(moment.walk, r)) for r in queue],
        "closed": [(label(node), int(up), 0) for node, up in zip(nodes, raised, strict=True)],
    }
