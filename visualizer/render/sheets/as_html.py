"""Worksheets as one web page that needs no other file, and prints a question to a sheet."""

from collections.abc import Sequence
from html import escape

from visualizer.classroom.kinds import exercise_on
from visualizer.classroom.questions import Page
from visualizer.render.canvases.svg import SvgCanvas
from visualizer.render.sheets.figure import SCALE, SIZE, draw_figure
from visualizer.render.theme import PRINT

_STYLE = """
@page { margin: 12mm }
body { font: 12px/1.35 Inter, Helvetica, Arial, sans-serif; color: #1b2230; background: white;
  max-width: 690px; margin: auto; padding: 0 8px }
section + section { break-before: page }
@media screen { section { margin: 3em 0 } }
h2 { font-size: 18px; margin: 0 0 8px }
svg { display: block; margin-top: 8px; width: 100%; height: auto }
dl { display: grid; grid-template-columns: 68px 1fr; gap: 2px 0; margin: 6px 0;
  align-items: baseline }
dt { font-weight: 600 }
dd { margin: 0 }
dd:empty { border-bottom: 1px solid #444c5e; height: 26px; max-width: 300px }
table { border-collapse: collapse; table-layout: fixed; width: 100%; margin-top: 12px }
th, td { border: 1px solid #444c5e; padding: 2px 6px; text-align: left }
td span { display: inline-block }
.blank { height: 290px }
"""


def write(pages: Sequence[Page], title: str) -> bytes:
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>"
    )
    body = "\n".join(map(_section, pages))
    text = f'<!DOCTYPE html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'
    return text.encode()


def _section(page: Page) -> str:
    canvas = SvgCanvas((SIZE[0] * SCALE, SIZE[1] * SCALE), PRINT, SCALE)
    draw_figure(canvas, page)
    drawing = canvas.document()
    parts = [
        f"<h2>{escape(page.title)}</h2>",
        _fields(page.above),
        f'<div role="img" aria-label="{escape(exercise_on(page.scene).in_words())}">',
        drawing[drawing.index("<svg") :] + "</div>",
        _fields(page.rule),
        _table(page),
        _fields([*page.below, *(("Note", note) for note in page.table.notes)]),
    ]
    return "<section>{}</section>".format("\n".join(parts))


def _fields(fields: Sequence[tuple[str, str]]) -> str:
    items = (f"<dt>{escape(heading)}</dt><dd>{escape(text)}</dd>" for heading, text in fields)
    return f"<dl>{''.join(items)}</dl>"


def _table(page: Page) -> str:
    headings = "".join(
        f'<th style="width:{share:.0%}">{escape(heading)}</th>'
        for heading, share in zip(page.table.headings, page.shares, strict=True)
    )
    rows = "\n".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in page.table.rows)
    kind = ' class="blank"' * page.is_blank
    return f"<table{kind}><thead><tr>{headings}</tr></thead><tbody>\n{rows}</tbody></table>"


def _cell(pieces: list[str]) -> str:
    return "<td>{}</td>".format(" ".join(f"<span>{escape(piece)}</span>" for piece in pieces))
