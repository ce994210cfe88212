from tests.pdf import read_pdf


def test_one_step_and_a_page_a_step(start, tmp_path):
    user = start("romania")
    user.keys("end")
    for item, name, pages in ("This step, PDF", "one", 1), ("A page a step", "all", 7):
        user.click("Export", item)
        user.fill(name)
        user.settle()
        written = read_pdf(tmp_path / f"{name}.pdf")
        assert len(written) == pages and "Step 7" in written[-1].text
