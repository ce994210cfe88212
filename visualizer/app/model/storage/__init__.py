"""What the window reads from disk, and keeps there."""
