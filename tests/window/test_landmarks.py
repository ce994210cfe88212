import pytest

from tests import oracle
from visualizer.app.model.work import surveyor
from visualizer.search.true_costs.landmarks import Landmarks


@pytest.fixture
def builders(monkeypatch):
    """The scenes whose landmarks were measured in this process."""
    build, built = Landmarks.build, []

    def noting(landmarks, problem, *rest):
        built.extend([] if landmarks.nodes else [problem.scene])
        build(landmarks, problem, *rest)

    monkeypatch.setattr(Landmarks, "build", noting)
    return built


def choose_landmarks(user):
    user.session.panes.configure(algorithm="astar", heuristic="landmarks")


def test_they_are_marked_and_a_card_tells_which_gives_h(start):
    user = start("romania")
    choose_landmarks(user)
    user.settle()
    assert user.trace.cost == 418
    assert {*"12345", "Landmark"} <= {each.text for each in user.reads()}
    user.hover(user.at("Arad"))
    assert "gives h: " in user.sees() and "= 418" in user.sees()


def test_panes_share_them_and_an_edit_brings_new_ones(start, builders):
    user = start("trap")
    choose_landmarks(user)
    user.session.panes.add("greedy")
    user.settle()
    assert len(builders) == 1
    wall = next(
        node for node in range(user.scene.world.size) if not user.scene.world.can_enter(node)
    )
    user.drag(user.at(user.scene.world.cell(wall)), button=3)
    user.settle()
    assert len(builders) == 2
    assert user.session.panes.runs[0].trace.cost == oracle.best_cost(user.scene)


def test_a_large_map_gets_them_from_another_process(start, builders, monkeypatch):
    monkeypatch.setattr(surveyor, "_AT_ONCE", 0)
    monkeypatch.setattr(surveyor, "_IN_A_THREAD", 0)
    user = start("trap")
    user.is_patient = False
    choose_landmarks(user)
    user.until(lambda: user.context.jobs.running)
    user.keys("escape")
    user.settle()
    assert user.scene.settings.heuristic is None and "not measured" in user.notices
    choose_landmarks(user)
    user.settle()
    assert not builders and user.trace.heuristic == "landmarks"
    assert user.trace.cost == oracle.best_cost(user.scene) and user.trace.problem.preparation
