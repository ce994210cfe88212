"""Fresh exercises of equal difficulty, each with one right answer under the rule that it states."""

from visualizer.classroom.questions.maker import make_questions
from visualizer.classroom.questions.pages import Page, key_page, sheet_page

__all__ = ["Page", "key_page", "make_questions", "sheet_page"]
