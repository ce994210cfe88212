"""The table as CSV, for a spreadsheet."""

import csv
import io

from visualizer.explain.tables.table import Layout, Table
from visualizer.formats.graphs.typed.edge_list import FORMULA

# A spreadsheet's cell holds 32,767 characters.
LAYOUT = Layout(rows=2000, column=4_000_000, cell=30_000, remarks=False)


def write(table: Table) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(table.headings)
    writer.writerows([as_text(" ".join(cell)) for cell in row] for row in table.rows)
    writer.writerows(["note", cut, *[""] * (len(table.headings) - 2)] for cut in table.cuts)
    return text.getvalue()


def as_text(field: str) -> str:
    return "'" + field if FORMULA.match(field) else field
