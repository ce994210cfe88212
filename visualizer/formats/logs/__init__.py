"""Logs of another program's search: Posthoc's traces, or the same events as JSON Lines."""
