"""The scene file, which holds everything."""
