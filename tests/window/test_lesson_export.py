def test_the_export_menu_writes_a_comparison_as_a_lesson(start, tmp_path):
    user = start("romania")
    user.click("Compare")
    user.settle()
    user.click("Export", "Lesson")
    user.keys("return")
    user.settle()
    page = (tmp_path / "romania-lesson.html").read_text("utf-8")
    assert page.count('"verdict":') == 2 and "Step 7: Bucharest is selected" in page
