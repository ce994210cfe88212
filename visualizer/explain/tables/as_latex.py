"""The table as a LaTeX document that pdflatex compiles, and from which it can be pasted."""

import re
import unicodedata

from visualizer.explain.tables.table import Cell, Layout, Table

LAYOUT = Layout(rows=100, column=60_000, cell=800)  # a row cannot break across pages

_LINE = 80  # characters that are sure to fit across the page
_WIDTH = 17  # cm, of the page; on a slide the table is scaled down rather than wrapped further
_PAGE = 36  # lines that are sure to fit down it
_UNBROKEN = 18  # characters; a longer piece may break at its spaces
_LONG_WORD = re.compile(r"\S{11,}")
_LIGATURE = re.compile(r"([-,])(?=\1)")
_ESCAPES = str.maketrans(
    {mark: "\\" + mark for mark in "#$%&_{}"}
    | {
        mark: f"\\text{name}{{}}"
        for mark, name in {
            "\\": "backslash",
            "~": "asciitilde",
            "^": "asciicircum",
            "<": "less",
            ">": "greater",
            "|": "bar",
            '"': "quotedbl",
            "'": "quotesingle",
            "`": "asciigrave",
        }.items()
    }
)
_NOT_IN_THE_FONT = re.compile("[^ -ſȘ-ț–—‘’“”…€←→]|[ĦħĸĿŀŉŦŧſ]")
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"
_SHRINK_TO_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"  # a slide
_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern}
\usepackage[margin=2cm]{geometry}
\usepackage{array,booktabs,graphicx,longtable}
\pagestyle{empty}"""


def write(table: Table) -> str:
    rows = [[heading.split() for heading in table.headings], *table.rows]
    columns, lines = _columns(rows)
    kind = "tabular" if lines <= _PAGE else "longtable"  # a slide takes only the first
    heading, *steps = (" & ".join(map(written_cell, row)) + r" \\" for row in rows)
    parts = [
        r"\begin{center}\small",
        *[_SHRINK_TO_FIT] * (kind == "tabular"),
        rf"\begin{{{kind}}}{{@{{}}{columns}@{{}}}}",
        r"\toprule",
        heading,
        r"\midrule" + (r"\endhead" if kind == "longtable" else ""),
        ("\n\\addlinespace[2pt]\n" if lines > len(rows) else "\n").join(steps),
        r"\bottomrule",
        rf"\end{{{kind}}}" + "}" * (kind == "tabular"),
        r"\end{center}",
        *(rf"\noindent {escaped(note)}\par" for note in table.notes),
    ]
    return document("\n".join(parts))


def document(body: str, preamble: str = _PREAMBLE) -> str:
    body = unicodedata.normalize("NFC", body)
    return "\n".join([preamble, *_stand_ins(body), r"\begin{document}", body, "\\end{document}\n"])


def _columns(rows: list[list[Cell]]) -> tuple[str, int]:
    """How the columns are set, and about how many lines they then take."""
    lengths = [[len(" ".join(cell)) for cell in row] for row in rows]
    widest = [max(column) for column in zip(*lengths, strict=True)]
    if sum(widest) <= _LINE:
        return "r" + "l" * (len(widest) - 1), len(rows)
    shares = [*[0.08] * (len(widest) - 3), 0.18]
    opened = min(max(widest[-2] / sum(widest[-2:]), 0.4), 0.6) * (1 - sum(shares))
    shares += [opened, 1 - sum(shares) - opened]
    columns = "".join(
        rf">{{\raggedright\arraybackslash}}p{{\dimexpr{share * _WIDTH:.2f}cm-2\tabcolsep}}"
        for share in shares
    )
    lines = sum(
        1 + max(int(length / (share * _LINE)) for length, share in zip(row, shares, strict=True))
        for row in lengths
    )
    return columns, lines


def written_cell(cell: Cell) -> str:
    return " ".join(map(_piece, cell))


def _piece(piece: str) -> str:
    piece = unicodedata.normalize("NFC", piece)
    if len(piece) <= _UNBROKEN:
        return escaped(piece).replace(" ", "~")
    # No cell holds a control character, so one can mark where a long word may break.
    marked = _LONG_WORD.sub(lambda word: "\0".join(re.findall(".{1,10}", word[0])), piece)
    return escaped(marked).replace("\0", r"\allowbreak{}")


def escaped(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", text.translate(_ESCAPES))


def _stand_ins(body: str) -> list[str]:
    """What pdflatex is to print for letters that it lacks. The table itself keeps them."""
    missing = sorted(set(_NOT_IN_THE_FONT.findall(body)) - {"\n"})
    lines = [rf"\DeclareUnicodeCharacter{{{ord(c):04X}}}{{{_stand_in(c)}}}" for c in missing]
    return [r"\ifdefined\DeclareUnicodeCharacter", *lines, r"\fi"] if lines else []


def _stand_in(letter: str) -> str:
    if letter == "√":
        return r"\ensuremath{\surd}"
    if letter in _GREEK:
        name = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
        return rf"\ensuremath{{\{name.title() if letter.isupper() else name}}}"
    return rf"{{\tiny[U+{ord(letter):04X}]}}\allowbreak"
