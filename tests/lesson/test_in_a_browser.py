import networkx as nx

import visualizer
from visualizer import load, solve

PHONE = 360, 740
BOOK_ORDER = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]


def text(page, selector):
    return page.locator(selector).text_content()


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def choose(page, name):
    page.locator("#opened").get_by_role("button", name=name, exact=True).dispatch_event("click")


def test_keys_mouse_and_clock_step_through_the_books_trace(lesson):
    page = lesson(solve(load("romania"), "astar"))
    for number, name in enumerate(BOOK_ORDER, 2):
        assert text(page, "#verdict") == ""
        page.keyboard.press("ArrowRight")
        assert text(page, "#title") == f"Step {number}: {name} is selected"
    assert text(page, "#verdict") == "Ends with cost 418, the best possible."
    page.mouse.click(*middle(page, "#back"))
    assert texts(page, "#opened tbody tr:first-child > *") == [
        "Bucharest next",
        *("418", "418", "0", "Pitesti"),
    ]
    assert texts(page, ".chip") == BOOK_ORDER[:-1]
    assert "open child" in text(page, "#code [aria-current]")
    assert "f 418" in texts(page, "figure text")
    page.mouse.click(*middle(page, "#scrub"))
    assert text(page, "#place") == "step 4 of 7"
    assert "f 418" not in texts(page, "figure text")
    page.select_option("#speed", "15")
    page.mouse.click(*middle(page, "#play"))
    page.get_by_text("step 7 of 7").wait_for()
    spoken = page.locator("body").aria_snapshot()
    for part in 'button "Play"', 'slider "Step"', 'rowheader "Timisoara"', 'heading "Step 7':
        assert part in spoken


def test_a_prediction_is_not_given_away_and_is_scored(lesson):
    page = lesson(solve(load("romania"), "astar"), fragment="#predict")
    choose(page, "Arad")
    choose(page, "Sibiu")
    for key in "ArrowRight", "End", " ":
        page.keyboard.press(key)
    assert text(page, "#title") == "After step 3: which is next?"
    names = texts(page, "#opened tbody th")
    assert names == sorted(names) and len(names) == 5
    assert page.locator(".next").count() == 0 and page.locator("#chart").is_hidden()
    choose(page, "Fagaras")
    assert text(page, "#feedback") == "Not that one: Fagaras has f 415, but another node has 413."
    for name in BOOK_ORDER[2:]:
        row = page.locator("#opened tr", has=page.get_by_role("button", name=name))
        page.mouse.click(*middle(page, f'.spot[data-node="{row.get_attribute("data-node")}"]'))
    assert text(page, "#title") == "Score: 5 of 6 right the first time"


def test_a_phone_fits_a_puzzle_and_takes_touches(lesson):
    page = lesson(solve(load("8-puzzle"), "astar", start="142658730"), PHONE)
    page.touchscreen.tap(*middle(page, "#next"))
    x, y = middle(page, "figure")
    touch = page.context.new_cdp_session(page)
    for kind, places in ("Start", [x + 80]), ("Move", [x]), ("Move", [x - 80]), ("End", []):
        points = [{"x": place, "y": y} for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.get_by_text("step 3 of").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert middle(page, "#play")[1] < PHONE[1]
    heights = page.locator("figure text").evaluate_all(
        "all => all.map(text => text.getBoundingClientRect().height)"
    )
    assert min(heights) >= 9


def test_a_comparison_keeps_its_searches_in_step(lesson):
    page = lesson([solve(load("romania"), name) for name in ("greedy", "astar")], view="tree")
    for _ in range(5):
        page.keyboard.press("PageDown")
    assert texts(page, "figcaption .aside") == ["3 expanded · cost 450", "5 expanded"]
    page.locator("#tabs button").first.dispatch_event("click")
    assert texts(page, "#results .value")[:4] == ["450", "418", "+7.7%", "0%"]
    page.locator("#tabs button").last.dispatch_event("click")
    page.keyboard.press("q")
    assert page.locator("figure:visible").count() == 1  # the other could give the answer away
    assert page.locator(".spot").count() == len(texts(page, "#opened tbody tr"))


def test_names_stay_text_and_players_in_a_notebook_stay_apart(visit, tmp_path):
    names = ["</script><script>fail()</script>", "<img src=x>'\"&amp;", "<!--$script", "</iframe>"]
    marked_up = solve(nx.path_graph(names), "bfs", start=names[0], target=names[-1])
    outputs = marked_up._repr_html_() + solve(load("greedy-maze"))._repr_html_()
    listener = "<script>keys = []; onkeydown = (event) => keys.push(event.key)</script>"
    (path := tmp_path / "notebook.html").write_text(listener + outputs, "utf-8")
    page = visit(path)
    first, second = page.main_frame.child_frames
    page.keyboard.press("End")
    assert page.evaluate("keys") == ["End"] and text(first, "#place") == "step 1 of 5"
    first.locator("#next").press("End")
    assert page.evaluate("keys") == ["End"] and text(second, "#place") == "step 1 of 9"
    assert text(first, "#title") == "Step 5: </iframe> is selected"
    assert texts(first, ".chip") == names[:-1]
    assert names[2] in texts(first, "figure text")
    assert first.locator("img").count() == 0


def test_a_part_of_a_run_says_so(lesson):
    page = lesson(visualizer.load("greedy-maze"), steps=(3, 5))
    assert text(page, "#notice") == "This page shows steps 3 to 5 of 9."
    assert text(page, "#title") == "Step 3: B is selected"
