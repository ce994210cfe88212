"""What Berkeley's `search.py` imports, for a file that is handed in without the course's own."""
