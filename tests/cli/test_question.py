import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.pdf import read_pdf

ASK = "question --algorithm astar --count 2 --seed 1"


@pytest.fixture(autouse=True)
def short_survey(monkeypatch):
    monkeypatch.setattr("visualizer.classroom.questions.maker._SURVEYED", 30)


def test_a_sheet_its_key_and_its_scenes_agree(run):
    assert "sheet-key.pdf" in run(f"{ASK} --course berkeley -o sheet.pdf").out
    sheet, key = read_pdf("sheet.pdf"), read_pdf("sheet-key.pdf")
    again = re.search(r"Made by (question .* --seed 1)", key[0].text)[1]
    assert run(f"{again} -o sheet.json").status == 0
    assert sorted(map(str, Path().glob("*.json"))) == ["sheet-1.json", "sheet-2.json"]
    for number, (asked, answered) in enumerate(zip(sheet, key, strict=True), 1):
        selected, cost = re.search(r"Selected (.*) Path .* Cost (\d+)", answered.text).groups()
        assert run(f"check sheet-{number}.json --strict --selected", selected).status == 0
        assert run(f"solve sheet-{number}.json --json").json["cost"] == int(cost)
        assert f"Question {number}." in asked.text and "fringe" in asked.text and not asked.images
        assert "seed" not in asked.text and asked.text.endswith("12 Path Cost")


def test_a_web_page_needs_no_other_file(run):
    assert run(f"{ASK} --order UDLR --size small -o sheet.html").status == 0
    sheet, key = (Path(name).read_text("utf-8") for name in ("sheet.html", "sheet-key.html"))
    assert sheet.count("<svg") == key.count("<svg") == 2 and "up, down, left, right" in sheet
    assert "<dt>Selected" in key and "<dt>Selected" not in sheet
    assert not re.search("src=|href=", sheet)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles(run):
    assert run("question -a bidirectional-astar --moves 8 --paths -o sheet.tex").status == 0
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "sheet-key.tex"]
    subprocess.run(command, check=True, capture_output=True)
    assert "Key to question 1" in read_pdf("sheet-key.pdf")[0].text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-o sheet.doc", "must end in"),
        ("-o nowhere/sheet.pdf", "folder does not exist"),
        ("--grid --graph -o sheet.pdf", "not allowed with"),
        ("--count 0 -o sheet.pdf", "from 1 up"),
    ],
)
def test_bad_requests_write_nothing(run, line, cause):
    ran = run(f"question {line}")
    assert ran.status == 2 and cause in ran.err and not list(Path().iterdir())
