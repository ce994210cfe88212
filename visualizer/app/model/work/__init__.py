"""Slow work: `jobs` runs it off the event loop, and the other files ask for it or do it."""
