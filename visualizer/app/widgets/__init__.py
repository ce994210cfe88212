"""Buttons, menus and dialogs, which know nothing of search."""
