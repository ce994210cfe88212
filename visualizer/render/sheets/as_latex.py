"""Worksheets as one LaTeX document that pdflatex compiles, with the figures in it as TikZ."""

from collections.abc import Sequence

from visualizer.classroom.questions import Page
from visualizer.explain.tables.as_latex import document, escaped, written_cell
from visualizer.render.canvases.tikz import TikzCanvas
from visualizer.render.sheets.figure import SCALE, SIZE, draw_figure
from visualizer.render.theme import PRINT

_PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern}
\usepackage[margin=13mm]{geometry}
\usepackage{array,longtable,tikz}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\LTpre}{8pt}
\setlength{\LTpost}{4pt}
\newcolumntype{S}[1]{>{\raggedright\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep-1pt}}
\newcommand{\field}[2]{\par{\small\hangindent=18mm\makebox[18mm][l]{\textbf{#1}}#2\par}}
\newcommand{\blank}{\rule{0pt}{7mm}\rule[-2pt]{8cm}{0.4pt}}"""
_BLANK_TABLE, _LOWEST_ROW, _ROW = 235, 15, 11  # points: all its rows; to write in; as set


def write(pages: Sequence[Page], title: str) -> bytes:
    return document("\n\n\\clearpage\n".join(map(_page, pages)), _PREAMBLE).encode()


def _page(page: Page) -> str:
    canvas = TikzCanvas(SIZE, PRINT, SCALE)
    draw_figure(canvas, page)
    parts = [
        rf"{{\Large\bfseries {escaped(page.title)}}}\par\smallskip",
        *_fields(page.above),
        r"\smallskip",
        canvas.picture(),
        *_fields(page.rule),
        _table(page),
        *_fields([*page.below, *(("Note", note) for note in page.table.notes)]),
    ]
    return "\n".join(parts)


def _fields(fields: Sequence[tuple[str, str]]) -> list[str]:
    return [
        r"\field{{{}}}{{{}}}".format(escaped(heading), escaped(text) or r"\blank")
        for heading, text in fields
    ]


def _table(page: Page) -> str:
    table = page.table
    height = max(_BLANK_TABLE * page.is_blank / len(table.rows), _LOWEST_ROW)
    columns = "|".join(f"S{{{share:.2f}}}" for share in page.shares)
    headings = " & ".join(rf"\textbf{{{escaped(heading)}}}" for heading in table.headings)
    lines = [
        rf"{{\small\renewcommand{{\arraystretch}}{{{height / _ROW:.2f}}}",
        rf"\begin{{longtable}}{{|{columns}|}}",
        rf"\hline {headings} \\ \hline\endhead",
        *(" & ".join(map(written_cell, row)) + r" \\ \hline" for row in table.rows),
        r"\end{longtable}}",
    ]
    return "\n".join(lines)
