import pytest

from tests.pdf import read_pdf


@pytest.mark.parametrize(("item", "pages"), [("This step, PDF", 1), ("A page a step", 7)])
def test_pages_on_white_whatever_the_theme(start, tmp_path, monkeypatch, item, pages):
    user = start("romania")
    # In this process, which has the fonts loaded already.
    monkeypatch.setattr(user.context.jobs, "start", lambda title, work, *_, **__: work(float))
    user.keys("end")
    user.click("Display", "Dark")
    user.keys("escape")
    user.click("Export", item)
    user.fill("figure")
    written = read_pdf(tmp_path / "figure.pdf")
    assert len(written) == pages and "Step 7" in written[-1].text
