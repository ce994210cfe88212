"""What the window is working on. Nothing here draws or reads events."""
