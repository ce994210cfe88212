"""Files that are opened, followed, saved and exported. `files` is where each begins."""
